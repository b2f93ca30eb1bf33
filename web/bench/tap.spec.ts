import { expect, test } from "../tests/support/test.ts";
import { isOver, nextPoint, percentile, slowDown } from "./playing.ts";
import { type Answer, answersIn, CATEGORIES } from "./trace.ts";

const TAPS = 200;

test.use({ deviceScaleFactor: 2 });

for (const slowness of [1, 4]) {
  for (const [game, opponent] of [
    ["Dara", "Two players"],
    ["Navkakari", "Two players"],
    ["Dara", "Master"],
  ] as const) {
    test(`taps in ${game}, ${opponent}, slowed ${slowness} times`, async ({ player, browser }) => {
      const { page } = player;
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await player.press(`Play ${game}`, opponent, "Start");
      const session = await page.context().newCDPSession(page);
      await slowDown(page, slowness);

      const answers: Answer[] = [];
      let [taps, whileThinking] = [0, 0];
      while (taps < TAPS) {
        await browser.startTracing(page, { categories: CATEGORIES });
        for (; taps < TAPS && !(await isOver(player)); taps++) {
          if (await player.control("Pass").isVisible()) await player.press("Pass");
          const { x, y } = await player.centreOf(await nextPoint(player, taps));
          // As quick as a hurried player, and with no wait for the computer.
          await page.waitForTimeout(120);
          whileThinking += await page.locator("[data-thinking=true]").count();
          // Playwright's own touch is stamped a frame or two before it is sent.
          const touch = { x, y, duration: 60, gestureSourceType: "touch" } as const;
          await session.send("Input.synthesizeTapGesture", touch);
        }
        answers.push(...answersIn(await browser.stopTracing()));
        if (await isOver(player)) await player.press("New match");
      }
      expect(answers.length).toBeGreaterThan(TAPS);
      const spread = (part: keyof Answer) => {
        const values = answers.map((answer) => answer[part]);
        return [0.5, 0.99].map((share) => percentile(values, share).toFixed(1)).join(" / ");
      };
      console.log(
        `${game}, ${opponent}, slowed ${slowness} times, median / 99th percentile:`,
        `busy for ${spread("busy")} ms, painted after ${spread("whole")} ms;`,
        `${answers.length} events of ${TAPS} taps, ${whileThinking} of them while thinking`,
      );
    });
  }
}
