// Back, Forward and Reload.

import { longGame } from "./support/games.ts";
import { expect, test } from "./support/test.ts";

test("a reload in mid-game keeps the game, and the computer plays on", async ({ player }) => {
  await player.press("Play Navkakari", "Start");
  const { x, y } = await player.centreOf("d6");
  // With no wait for the disk or the reply.
  await player.page.touchscreen.tap(x, y);
  await player.reload();
  await player.expectStones("b2 d6");
  await player.expectText("Your turn");
});

test("Back and Forward walk the screens, and the arrow keeps in step", async ({ player }) => {
  const { page } = player;
  await player.press("Settings", "About Millstone", "Licences");
  await page.goBack();
  await player.expectTitle("About Millstone");
  await player.press("Back");
  await player.expectTitle("Settings");
  await expect(page).toHaveTitle("Settings · Millstone");
  await page.waitForFunction(() => navigation.currentEntry?.index === 2);
  await page.evaluate(() => history.go(2));
  await player.expectTitle("Licences");
  await player.reload();
  await player.expectTitle("Licences");
  await page.evaluate(() => history.go(-4));
  await player.expectTitle("Millstone");
  await page.goBack();
  expect(page.url(), "Back from home leaves the site").toBe("about:blank");
});

test("Back leaves a match for Continue, and Forward returns to it", async ({ player }) => {
  await player.press("Play Dara", "Two players", "Start");
  await player.tap("c3 d4");
  await player.press("Menu", "Resign");
  await player.page.goBack();
  await expect(player.control("Continue Dara")).toBeVisible();
  await expect(player.page.locator("dialog")).toHaveCount(0);
  await player.page.goForward();
  await player.expectStones("c3 d4");
});

test("a reload keeps what was chosen, typed and being reviewed", async ({ player }) => {
  await player.press("Play Navkakari", "28 points");
  await player.reload();
  await player.screen.getByText("Navkakari · 28 points").click();
  await expect(player.screen.getByRole("radio", { name: "28 points" })).toBeChecked();

  await player.press("Back", "Open a record");
  await player.screen.getByRole("textbox").fill("1. a7 b2 2. d5 a4");
  await player.press("Review", "To the end");
  await player.page.keyboard.press("ArrowLeft");
  await player.reload();
  await player.expectStones("a7 b2 d5");
  await player.page.goBack();
  await expect(player.screen.getByRole("textbox")).toHaveValue("1. a7 b2 2. d5 a4");
});

test("the analysis board, a comment and the editor come back as they were", async ({ player }) => {
  const { page } = player;
  await player.press("Analysis board");
  await player.tap("d6 f4 d2");
  await player.press("Previous turn", "Comment");
  await page.keyboard.type("Solid.");
  await player.reload();
  await expect(player.screen.getByRole("textbox")).toHaveValue("Solid.");
  await page.goBack();
  await expect(player.screen.locator(".comment")).toHaveText("Solid.");

  await player.press("Menu", "Set up a position");
  await player.tap("a1");
  await player.reload();
  await player.expectStones("a1 d6 f4");
  await page.evaluate(() => history.go(-2));
  await player.expectTitle("Analyse");
  await page.goForward();
  await player.expectStones("d6 f4");
  await expect(player.screen.locator(".turn")).toHaveText(["1. d6", "f4", "2. d2"]);
});

test("a long record is not written to the history at each step, yet its place is", async ({
  player,
}) => {
  const { page } = player;
  await player.beginReview(longGame(10_000));
  const writes = await page.evaluateHandle(() => {
    const states: string[] = [];
    navigation.oncurrententrychange = () => states.push(JSON.stringify(history.state).slice(-40));
    for (let step = 0; step < 40; step++) {
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    }
    return states;
  });
  await expect.poll(async () => (await writes.jsonValue()).at(-1)).toContain(":40}");
  expect((await writes.jsonValue()).length).toBeLessThan(5);
  await page.reload();
  await expect(player.shownTurn).toHaveAttribute("aria-description", /^20, Ebony/);
});

test("going back finds a list scrolled as it was left", async ({ player }) => {
  await player.press("Studies");
  const last = player.screen.locator(".study:enabled").last();
  await last.click();
  await player.page.goBack();
  await expect(last).toBeInViewport();
  await expect(last).toBeFocused();
});

test("hiding the tab pauses a game with a clock", async ({ player }) => {
  await player.press("Play Dara", "Two players", "3+2", "Start");
  await player.tap("c3 d4");
  await player.setHidden(true);
  await player.setHidden(false);
  await player.press("Resume");
  await expect(player.screen.locator(".clock[data-running=true]")).toHaveCount(1);
});
