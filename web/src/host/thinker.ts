import type { News } from "#core";
import moduleAddress from "#generated/thinker_bg.wasm?url";
import { Supplements } from "./supplements.ts";

const RETRY_MILLIS = 3000;
/** How long a worker may take to drop its job. Pondering takes far shorter steps than this. */
const STOP_MILLIS = 150;

/**
 * The worker that searches. It shares no memory with the page, so it hears of a stop only between
 * a job's steps, and is replaced if the step goes on for long.
 */
export class Thinker {
  /** Compiled once, for every worker. */
  private module: Promise<WebAssembly.Module> | undefined;
  private worker: Worker | undefined;
  private isReady = false;
  /** The job that no worker has been given yet. */
  private waiting: { job: string; wants: string[] } | undefined;
  private readonly supplements = new Supplements(() => this.handOver());
  /** The supplements that the present worker has. */
  private readonly given = new Set<string>();
  private isMissed = false;
  /** Set while the worker has yet to say that it has dropped its job. */
  private stopping: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly tell: (news: News) => void) {}

  /** Fetches the engine, and starts a worker with it. */
  prepare(): void {
    if (this.worker) return;
    const worker = new Worker(new URL("./thinker.worker.ts", import.meta.url), { type: "module" });
    this.worker = worker;
    this.given.clear();
    const whileCurrent =
      <Given>(handle: (given: Given) => void) =>
      (given: Given) => {
        if (this.worker === worker) handle(given);
      };
    worker.onmessage = whileCurrent(({ data }: MessageEvent<string | null>) => {
      if (data === null) this.becomeReady();
      else if (this.isReady) this.tell({ Thought: { report: data } });
    });
    const fail = whileCurrent(() => this.fail());
    worker.onerror = fail;
    this.module ??= compile();
    this.module.then(
      (module) => worker.postMessage(module),
      (error: unknown) => {
        this.module = undefined;
        fail(error);
      },
    );
  }

  think(job: string, wants: string[]): void {
    this.waiting = { job, wants };
    this.supplements.fetch(wants);
    this.handOver();
    this.prepare();
  }

  stop(): void {
    this.waiting = undefined;
    if (!this.isReady) return;
    this.isReady = false;
    this.worker?.postMessage(null);
    this.stopping = setTimeout(() => this.replaceWorker(), STOP_MILLIS);
  }

  /** Gives a ready worker the supplements that have come, even in mid-review, and then its job. */
  private handOver(): void {
    const { waiting, worker, supplements } = this;
    if (!this.isReady || !worker) return;
    for (const [name, bytes] of supplements.files) {
      if (!this.given.has(name)) worker.postMessage({ name, bytes });
      this.given.add(name);
    }
    if (!waiting || supplements.isAnyAwaited(waiting.wants)) return;
    this.waiting = undefined;
    worker.postMessage(waiting.job);
  }

  private becomeReady(): void {
    this.endStopping();
    const { isMissed } = this;
    [this.isReady, this.isMissed] = [true, false];
    this.handOver();
    if (isMissed) this.tell("ThinkerArrived");
  }

  /** A worker that was ready has panicked. Any other could not be fetched, and its job waits. */
  private fail(): void {
    if (this.stopping !== undefined) {
      this.replaceWorker();
      return;
    }
    if (this.isReady) {
      this.replaceWorker();
      this.tell("ThinkerFailed");
      return;
    }
    this.endWorker();
    if (this.waiting === undefined) return;
    setTimeout(() => this.prepare(), RETRY_MILLIS);
    if (!this.isMissed) {
      this.isMissed = true;
      this.tell("ThinkerMissing");
    }
  }

  private replaceWorker(): void {
    this.endWorker();
    this.prepare();
  }

  private endStopping(): void {
    clearTimeout(this.stopping);
    this.stopping = undefined;
  }

  private endWorker(): void {
    this.endStopping();
    this.worker?.terminate();
    [this.worker, this.isReady] = [undefined, false];
  }
}

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(moduleAddress, { priority: "low" });
  return WebAssembly.compile(await response.arrayBuffer());
}
