import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { built } from "../tests/support/programs.ts";
import { expect, test } from "../tests/support/test.ts";

const TURNS = 16;

interface Search {
  job: string;
  report: string;
  millis: number;
}

/** Notes each job that the page gives its worker, with the answer and the time that it took. */
function overhear() {
  const searches: Search[] = [];
  const post = Object.getOwnPropertyDescriptors(Worker.prototype).postMessage.value;
  Worker.prototype.postMessage = function (job: unknown) {
    const start = performance.now();
    const note = ({ data: report }: MessageEvent<string>) => {
      if (typeof job === "string")
        searches.push({ job, report, millis: performance.now() - start });
    };
    this.addEventListener("message", note, { once: true });
    post?.call(this, job);
  };
  return searches;
}

for (const game of ["Dara", "Navkakari"]) {
  test(`the engine in ${game}, beside the native build`, async ({ player }) => {
    await player.page.emulateMedia({ reducedMotion: "reduce" });
    await player.press(`Play ${game}`, "Master", "Start");
    const overheard = await player.page.evaluateHandle(overhear);
    for (let turn = 0; turn < TURNS; turn++) await player.press("Hint", "Play hint");
    const searches = await overheard.jsonValue();

    const native = spawn(built("release/examples/native"));
    const reports = createInterface(native.stdout);
    const hints = { nodes: 0, here: 0, native: 0 };
    for (const { job, report, millis } of searches) {
      const start = performance.now();
      native.stdin.write(`${job}\n`);
      expect(await once(reports, "line"), job).toEqual([report]);
      // Only a hint's answer says how many nodes it took.
      const nodes = /"nodes":(\d+)/.exec(report)?.[1];
      if (!nodes) continue;
      hints.nodes += Number(nodes);
      hints.here += millis;
      hints.native += performance.now() - start;
    }
    native.kill();
    const speed = (millis: number) => (hints.nodes / millis / 1000).toFixed(2);
    console.log(
      `${game}: ${speed(hints.here)} M nodes/s here, ${speed(hints.native)} natively,`,
      `${Math.round((100 * hints.native) / hints.here)}%; all ${searches.length} answers agree`,
    );
  });
}
