// The engine's larger networks and tables: who fetches them, and play without them.

import type { Player } from "./support/player.ts";
import { expect, test } from "./support/test.ts";

/** A slow win for Ivory, which only the large tables show at once. */
const ENDING = '[Rules "morris"]\n[Position "BW./.W./.WB/.B.BW./.WB/.W./BW. w 0 0 0"]\n\n1. d2-f2';
const WON = "Ivory wins by the endgame tables";

/** The supplements that the page has asked for, by the start of their names. */
function asked({ page }: Player) {
  return page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => /(\w+-(?:network|tables|gauge))-[^/]+\.bin$/.exec(name)?.[1] ?? [])
      .sort(),
  );
}

test("only Master and analysis fetch them, and only for their own game", async ({ player }) => {
  await player.press("Play Navkakari", "Expert", "Start", "Hint", "Play hint");
  expect(await asked(player)).toEqual([]);
  await player.press("Back", "Play Dara", "Master", "Start", "Hint", "Play hint");
  await expect.poll(() => asked(player)).toEqual(["dara-network"]);
  await player.press("Back");
  await player.review(ENDING);
  await expect
    .poll(() => asked(player))
    .toEqual(["dara-network", "morris-gauge", "morris-network", "morris-tables"]);
});

test("once fetched, they work offline", async ({ visitor, staticHost }) => {
  const { page } = await visitor.open(staticHost.address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await visitor.review(ENDING);
  await expect
    .poll(() => page.evaluate(async () => (await (await caches.open("supplements")).keys()).length))
    .toBe(3);
  staticHost.stop();
  await page.context().setOffline(true);
  await visitor.reload();
  await expect(visitor.screen.getByLabel(WON).first()).toBeVisible();
});

test("Master and the analysis do without them", async ({ visitor, staticHost }) => {
  staticHost.withheld = /\.bin$/;
  await visitor.open(staticHost.address);
  await visitor.press("Play Navkakari", "Master", "Start");
  await visitor.tap("d6");
  expect((await visitor.stones()).split(" ")).toHaveLength(2);
  await visitor.press("Back");
  await visitor.review(ENDING);
  await visitor.press("To the end");
  await expect(visitor.engineLines.first()).toBeVisible();
  await expect(visitor.screen.getByLabel(WON)).toHaveCount(0);
});

test("Move now ends a search that is slow", async ({ player }) => {
  await player.press("Play Navkakari", "Master", "Start");
  // The first job is lost on its way, as if it took for ever.
  await player.page.evaluate(() => {
    const post = Object.getOwnPropertyDescriptors(Worker.prototype).postMessage.value;
    let jobs = 0;
    Worker.prototype.postMessage = function (message: unknown) {
      if (typeof message !== "string" || jobs++ > 0) post?.call(this, message);
    };
  });
  await player.screen.locator("[data-point=d6]").click();
  await player.expectText("The computer is still thinking");
  await player.press("Move now");
  expect((await player.stones()).split(" ")).toHaveLength(2);
});
