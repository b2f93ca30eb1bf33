import type { Player } from "./support/player.ts";
import { expect, test } from "./support/test.ts";

/** Hands the core a time that is no number, on which the real module really panics. */
function breakTheClock() {
  Date.now = () => NaN;
}

async function panic({ page }: Player) {
  const reloaded = page.waitForEvent("load");
  await page.evaluate(breakTheClock);
  await page.keyboard.press("Escape");
  await reloaded;
}

test("a panic reloads the core from its saves, and says so", async ({ player, faults }) => {
  await player.press("Play Dara", "Two players", "Start");
  await player.tap("c3 d4");
  for (let times = 0; times < 2; times++) {
    await panic(player);
    expect(faults.splice(0)).toEqual([expect.stringContaining("panicked")]);
    await expect(player.notice).toContainText("ran into an error");
    await player.press("Dismiss", "Continue Dara");
    await player.expectStones("c3 d4");
  }
  await player.reload();
  await player.expectStones("c3 d4");
  await expect(player.notice).toHaveCount(0);
});

test("a core that panics at every start is tried only twice", async ({
  visitor,
  server,
  faults,
}) => {
  await visitor.page.addInitScript(breakTheClock);
  await visitor.page.goto(server.origin, { waitUntil: "commit" });
  await expect(visitor.page.getByRole("alert")).toContainText("error as it started");
  expect(faults.splice(0)).toHaveLength(2);
});

test("a worker that breaks costs one search, and is replaced", async ({ player }) => {
  await player.press("Play Navkakari", "Two players", "Start", "Hint", "Play hint");
  await player.page.evaluate(() => {
    const post = Object.getOwnPropertyDescriptors(Worker.prototype).postMessage;
    Worker.prototype.postMessage = function () {
      Object.defineProperty(Worker.prototype, "postMessage", post);
      this.postMessage("no job");
    };
  });
  await player.press("Hint");
  await expect(player.control("Play hint")).toHaveCount(0);
  await player.press("Hint", "Play hint");
  expect((await player.stones()).split(" ")).toHaveLength(2);
});

test("Undo stops a search, and the same turn brings the same reply", async ({ player }) => {
  await player.press("Play Navkakari", "Master", "Start");
  for (let turns = 0; turns < 3; turns++)
    await player.tap((await player.points(/empty/)).slice(0, 2));
  const [before, point] = [await player.stones(), (await player.points(/empty/)).slice(0, 2)];
  await player.tap(point);
  const answered = await player.stones();
  await player.press("Undo");

  await player.screen.locator(`[data-point=${point}]`).evaluate((element: HTMLElement) => {
    element.click();
    dispatchEvent(new KeyboardEvent("keydown", { key: "u" }));
  });
  await player.settle();
  expect(await player.stones()).toBe(before);
  await player.tap(point);
  expect(await player.stones()).toBe(answered);
});

for (const [locale, sentence] of [
  ["en-GB", "Millstone needs WebAssembly"],
  ["fr-CA", "Millstone a besoin de WebAssembly"],
] as const) {
  test(`a browser without WebAssembly is told so, in ${locale}`, async ({ stranger, server }) => {
    const { page } = await stranger({ locale });
    await page.addInitScript(() => Reflect.deleteProperty(globalThis, "WebAssembly"));
    await page.goto(server.origin);
    await expect(page.getByRole("alert")).toContainText(sentence);
  });
}

test("a core that cannot be fetched is told of", async ({ visitor, staticHost }) => {
  staticHost.withheld = /core_bg/;
  await visitor.page.goto(staticHost.address);
  await expect(visitor.page.getByRole("alert")).toContainText("could not be loaded");
});
