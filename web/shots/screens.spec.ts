// Pictures of every screen, for a person to look at: target/shots/DEVICE/SCREEN.png.

import { built } from "../tests/support/programs.ts";
import { type Look, SCENES, translationsOf } from "../tests/support/scenes.ts";
import { test } from "../tests/support/test.ts";

const DEVICES = [
  ["web-phone", 390, 844, "light"],
  ["web-phone-dark", 390, 844, "dark"],
  // What is left of a phone beside its browser's own bars.
  ["web-phone-short", 390, 664, "light"],
  ["web-small", 320, 568, "light"],
  ["web-landscape", 844, 390, "dark"],
  ["web-tablet", 820, 1180, "light"],
  ["web-desktop", 1440, 900, "light"],
] as const;
const wanted = new RegExp(process.env.MILLSTONE_SHOTS ?? "");

test.use({ deviceScaleFactor: 2, reducedMotion: "reduce" });

const look: Look = async (name, player) => {
  const { page } = player;
  const played = page.viewportSize();
  await page.mouse.move(0, 0);
  for (const [device, width, height, colorScheme] of DEVICES) {
    if (!wanted.test(`${device}/${name}`)) continue;
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: built(`shots/${device}/${name}.png`) });
  }
  for (const language of translationsOf(name)) {
    if (!wanted.test(`web-${language}/${name}`)) continue;
    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ colorScheme: "light" });
    await player.setLanguage(language);
    await page.screenshot({ path: built(`shots/web-${language}/${name}.png`) });
    await player.setLanguage("en");
  }
  if (played) await page.setViewportSize(played);
};

for (const [part, act] of Object.entries(SCENES)) {
  test(part, ({ player, stranger }) => act({ player, friend: stranger, look }));
}
