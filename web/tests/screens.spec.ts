// Every screen, checked by axe-core and for anything that spills or is too small to touch.

import axe from "axe-core";
import type { Page } from "@playwright/test";
import { type Look, SCENES, translationsOf } from "./support/scenes.ts";
import { expect, test } from "./support/test.ts";

declare const window: { axe?: typeof axe };

const SETTINGS = [
  { width: 320, height: 568, colorScheme: "light", textScale: 1 },
  { width: 1280, height: 720, colorScheme: "dark", textScale: 1 },
  { width: 390, height: 844, colorScheme: "light", textScale: 2 },
] as const;

test.use({ reducedMotion: "reduce" });

async function violations(page: Page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const results = await page.evaluate(() => window.axe?.run({ resultTypes: ["violations"] }));
  return results?.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

function misfits() {
  const shown = [
    ...document.querySelectorAll<HTMLElement>(":is(button, a, summary, h1, h2, p, label)"),
  ];
  return shown.flatMap((element) => {
    if (!element.checkVisibility() || element.closest("[inert], .unseen")) return [];
    const { left, right, width, height } = element.getBoundingClientRect();
    const isCut = !element.closest(".bar") && element.scrollWidth > element.clientWidth + 1;
    // These are set like text, and the steps or the board do the same as each of them.
    const least = element.closest(".turns, .engine-lines") ? 27.5 : 47.5;
    const isSmall = element.matches("button, a, summary") && Math.min(width, height) < least;
    return left < 0 || right > innerWidth + 1 || isCut || isSmall ? [element.outerHTML] : [];
  });
}

const look: Look = async (name, player) => {
  const { page } = player;
  const played = page.viewportSize();
  const scaleText = (scale: string) =>
    page.evaluate((it) => (document.documentElement.style.fontSize = it), scale);
  for (const { width, height, colorScheme, textScale } of SETTINGS) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await scaleText(`${100 * textScale}%`);
    const where = `${name}, ${width} wide with text at ${textScale}`;
    expect.soft(await page.evaluate(misfits), where).toEqual([]);
    if (textScale === 1) expect.soft(await violations(page), where).toEqual([]);
  }
  // The page is now at twice the size.
  for (const language of translationsOf(name)) {
    await player.setLanguage(language);
    expect.soft(await page.evaluate(misfits), `${name} in ${language}`).toEqual([]);
    await player.setLanguage("en");
  }
  await scaleText("");
  if (played) await page.setViewportSize(played);
};

for (const [part, act] of Object.entries(SCENES)) {
  test(`the screens of ${part}`, ({ player, stranger }) => act({ player, friend: stranger, look }));
}

test("nothing lies under a notch or a home bar", async ({ player }) => {
  const session = await player.page.context().newCDPSession(player.page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 50, bottom: 30 } });
  await player.press("Play Dara", "Two players", "Start");
  const [back, undo] = await Promise.all(
    ["Back", "Hint"].map((it) => player.control(it).boundingBox()),
  );
  expect(back?.y).toBeGreaterThanOrEqual(50);
  expect(undo && undo.y + undo.height).toBeLessThanOrEqual(844 - 30);
});

test("a short phone shows a hint's reason and the next step whole", async ({ player }) => {
  await player.page.setViewportSize({ width: 375, height: 553 });
  await player.press("Studies", "1", "Hint");
  await expect(player.screen.locator(".advice")).toBeInViewport({ ratio: 0.99 });
  await player.press("Play hint");
  await expect(player.control("Next study")).toBeInViewport({ ratio: 0.99 });
});

test("the smallest phone shows both games, today's study and every place at once", async ({
  player,
}) => {
  await player.page.setViewportSize({ width: 320, height: 568 });
  for (const label of ["Learn Dara", "Learn Navkakari", "Study of the day", "Play online", "You"]) {
    await expect(player.control(label)).toBeInViewport({ ratio: 0.99 });
  }
});

test("a small phone with large text shows an invite's QR code and buttons", async ({ player }) => {
  await player.page.setViewportSize({ width: 320, height: 568 });
  await player.page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  const link = new URL(`r/${await player.createRoom()}`, player.page.url()).href;
  await expect.poll(() => player.scan()).toBe(link);
  await expect(player.screen.locator(".link")).toHaveText(link);
  const buttons = ["Share invite", "Copy link", "Close room"].map((it) => player.control(it));
  for (const part of [player.screen.locator(".qr"), ...buttons]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});

test("at 400 % zoom the board keeps its width", async ({ player }) => {
  await player.page.setViewportSize({ width: 320, height: 225 });
  await player.press("Play Dara", "Start");
  expect((await player.screen.locator(".board").boundingBox())?.width).toBeGreaterThan(250);
});
