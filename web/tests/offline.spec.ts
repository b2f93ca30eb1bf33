// The site as static files under a sub-path: offline, and from one version to the next.

import type { Player } from "./support/player.ts";
import { expect, test } from "./support/test.ts";

async function awaitCache({ page }: Player) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test("after one visit it all works offline, in any language", async ({ visitor, staticHost }) => {
  await awaitCache(await visitor.open(staticHost.address));
  staticHost.stop();
  await visitor.page.context().setOffline(true);
  await visitor.open(`${staticHost.address}?from=homescreen`);
  await visitor.press("Play Navkakari", "Start");
  await visitor.tap("d6");
  await visitor.expectStones("b2 d6");

  await visitor.page.addInitScript(() => {
    Object.defineProperty(navigator, "languages", { value: ["ja", "fr-CA"] });
  });
  await visitor.reload();
  await expect(visitor.control("Indice")).toBeVisible();
  await expect(visitor.page.locator("html")).toHaveAttribute("lang", "fr");
});

test("it can be added to the home screen", async ({ visitor, staticHost }) => {
  await visitor.open(staticHost.address);
  const session = await visitor.page.context().newCDPSession(visitor.page);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: staticHost.address, display: "kStandalone" });
  expect(manifest.icons).toHaveLength(2);
  for (const { url } of manifest.icons ?? [])
    await expect(await visitor.page.request.get(url)).toBeOK();
});

test("a new version waits until no game is on show", async ({ visitor, staticHost }) => {
  const { page } = visitor;
  await awaitCache(await visitor.open(staticHost.address));
  await visitor.press("Play Dara", "Two players", "Start");
  await visitor.tap("c3");

  staticHost.edits.set("index.html", (text) => text.replace("<body", "<body data-new"));
  staticHost.edits.set("sw.js", (text) => text.replace(/(index\.html.,revision:.)/, "$1new"));
  const registration = await page.evaluateHandle(() => navigator.serviceWorker.ready);
  await registration.evaluate((it) => it.update());
  await page.waitForFunction((it) => it.waiting, registration);
  await visitor.tap("d4");
  await visitor.press("Menu", "Settings", "Back");
  expect(await registration.evaluate((it) => it.waiting?.state)).toBe("installed");

  await visitor.control("Back").click();
  await expect(page.locator("[data-new]")).toBeAttached();
  await visitor.press("Continue Dara");
  await visitor.expectStones("c3 d4");
});

test("the computer waits for an engine that is late, and says so", async ({
  visitor,
  staticHost,
}) => {
  staticHost.withheld = /thinker_bg/;
  await visitor.open(staticHost.address);
  await visitor.press("Play Navkakari", "Start");
  await visitor.screen.locator("[data-point=d6]").click();
  await expect(visitor.notice).toContainText("has not finished downloading");
  expect(await visitor.stones()).toBe("d6");
  staticHost.withheld = undefined;
  await visitor.expectStones("b2 d6");
  await expect(visitor.notice).toHaveCount(0);
});

test("home needs under a megabyte, and no engine or other language", async ({
  visitor,
  staticHost,
}) => {
  staticHost.withheld = /thinker|fr-|sounds|sw\.js/;
  await visitor.open(staticHost.address);
  await visitor.press("Play Dara");
  await visitor.expectTitle("Dara");
  expect(staticHost.gzippedBytes).toBeGreaterThan(100_000);
  expect(staticHost.gzippedBytes).toBeLessThan(1_000_000);
});
