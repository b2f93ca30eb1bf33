const FOLDER = "../../../core/engine/supplements/";
const ADDRESSES = import.meta.glob<string>("../../../core/engine/supplements/*.bin", {
  eager: true,
  import: "default",
  query: "?url",
});

/** How long jobs wait for a file before they do without. One from the cache takes far less. */
const PATIENCE_MILLIS = 2000;
/** After a failure, so that a page with no connection does not ask at every turn. */
const RETRY_MILLIS = 30_000;

/** The engine's larger networks and tables, which are fetched only once a job wants them. */
export class Supplements {
  /** Kept for every worker, since one may be replaced at any time. */
  readonly files = new Map<string, ArrayBuffer>();
  private readonly asked = new Set<string>();
  private readonly awaited = new Set<string>();

  /** `settle` is called whenever a file has come, or is no longer worth waiting for. */
  constructor(private readonly settle: () => void) {}

  fetch(names: readonly string[]): void {
    for (const name of names.filter((it) => !this.asked.has(it))) {
      this.asked.add(name);
      this.awaited.add(name);
      const stopWaiting = (): void => {
        this.awaited.delete(name);
        this.settle();
      };
      setTimeout(stopWaiting, PATIENCE_MILLIS);
      download(name)
        .then((bytes) => this.files.set(name, bytes))
        .catch(() => setTimeout(() => this.asked.delete(name), RETRY_MILLIS))
        .finally(stopWaiting);
    }
  }

  isAnyAwaited(names: readonly string[]): boolean {
    return names.some((name) => this.awaited.has(name));
  }
}

async function download(name: string): Promise<ArrayBuffer> {
  const response = await fetch(ADDRESSES[FOLDER + name] ?? name, { priority: "low" });
  if (!response.ok) throw new Error(`${name}: ${response.statusText}`);
  return response.arrayBuffer();
}
