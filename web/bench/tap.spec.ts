import { test } from "../tests/support/test.ts";
import { isOver, nextPoint, percentile, slowDown } from "./playing.ts";

const TAPS = 300;

test.use({ deviceScaleFactor: 2 });

/** Times each touch and release, from the event's own stamp to the end of the next paint. */
function timeTouches() {
  const timings: { whole: number; work: number; isThinking: boolean }[] = [];
  const time = ({ timeStamp }: Event) => {
    const handled = performance.now();
    const isThinking = document.querySelector("[data-thinking=true]") !== null;
    requestAnimationFrame(() => {
      const begun = performance.now();
      // A frame's callbacks are followed at once by its style, layout and paint.
      void scheduler.postTask(
        () => {
          const painted = performance.now();
          const work = handled - timeStamp + painted - begun;
          timings.push({ whole: painted - timeStamp, work, isThinking });
        },
        { priority: "user-blocking" },
      );
    });
  };
  for (const type of ["pointerdown", "pointerup"]) {
    addEventListener(type, (event) => (event.target as Element).closest(".board") && time(event));
  }
  return timings;
}

for (const slowness of [1, 4]) {
  for (const [game, opponent] of [
    ["Dara", "Two players"],
    ["Navkakari", "Two players"],
    ["Dara", "Master"],
  ] as const) {
    test(`taps in ${game}, ${opponent}, slowed ${slowness} times`, async ({ player }) => {
      const { page } = player;
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await player.press(`Play ${game}`, opponent, "Start");
      const timings = await page.evaluateHandle(timeTouches);
      const session = await page.context().newCDPSession(page);
      await slowDown(page, slowness);
      for (let count = 0; count < TAPS; count++) {
        if (await isOver(player)) await player.press("New match");
        if (await player.control("Pass").isVisible()) await player.press("Pass");
        const touchPoints = [await player.centreOf(await nextPoint(player, count))];
        // As quick as a hurried player, and with no wait for the computer.
        await page.waitForTimeout(120);
        await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
        await page.waitForTimeout(60);
        await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      }
      const all = await timings.jsonValue();
      const spread = (values: number[]) =>
        [0.5, 0.99].map((share) => percentile(values, share).toFixed(1)).join(" / ");
      console.log(
        `${game}, ${opponent}, slowed ${slowness} times, median / 99th percentile:`,
        `${spread(all.map((it) => it.whole))} ms to the painted frame,`,
        `${spread(all.map((it) => it.work))} ms of it work;`,
        `${all.length} events, ${all.filter((it) => it.isThinking).length} while thinking`,
      );
    });
  }
}
