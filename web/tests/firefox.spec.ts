import { firefox } from "@playwright/test";
import { Player } from "./support/player.ts";
import { built, installed } from "./support/programs.ts";
import { expect, test } from "./support/test.ts";

test("Firefox plays a whole game against the computer, through a reload", async ({ server }) => {
  // This channel drives an ordinary Firefox, by WebDriver BiDi.
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: installed("firefox"),
  });
  try {
    const page = await browser.newPage({ hasTouch: false });
    await page.addInitScript(() => (globalThis.millstoneLaunch = { seed: 1, pace_millis: 0 }));
    const player = await new Player(page).open(server.origin);
    await player.press("Play Navkakari", "Start");
    await player.screen.locator("[data-point=d6]").click();
    await player.expectStones("b2 d6");
    await player.reload();
    await player.expectStones("b2 d6");
    while (!(await player.screen.locator(".ending").isVisible())) {
      await player.press("Hint", "Play hint");
    }
    await expect(player.screen.locator(".ending")).toContainText("You win");
    await page.screenshot({ path: built("shots/web-firefox/morris-ending.png") });
  } finally {
    await browser.close();
  }
});
