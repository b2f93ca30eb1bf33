// The places, the fold and the settings: by keys, by roles, and across a reload.

import type { Player } from "./support/player.ts";
import { expect, test } from "./support/test.ts";

async function useByKeys(player: Player, role: "button" | "switch", name: string | RegExp) {
  const control = player.screen.getByRole(role, { name, exact: true });
  await expect(async () => {
    await player.page.keyboard.press("Tab");
    await expect(control).toBeFocused({ timeout: 1 });
  }).toPass({ intervals: [0] });
  await player.page.keyboard.press("Space");
  await player.settle();
}

test("keys alone visit every place, change a setting and confirm a turn", async ({ player }) => {
  const { keyboard } = player.page;
  for (const place of ["Learn", "Analyse", "You"]) {
    await useByKeys(player, "button", place);
    await player.expectTitle(place);
    await expect(player.screen.locator("[aria-current=page]")).toHaveText(place);
  }
  await useByKeys(player, "button", /^Settings/);
  await useByKeys(player, "switch", /^Confirm each turn/);
  await keyboard.press("Escape");
  await useByKeys(player, "button", "Play");
  await useByKeys(player, "button", "Play Navkakari");
  await player.screen.locator("summary").press("Enter");
  await useByKeys(player, "switch", /^Flying/);
  await player.expectText("Navkakari · − Flying");
  await useByKeys(player, "button", "Start");
  for (const key of ["ArrowDown", "Enter"]) await keyboard.press(key);
  await player.expectText("Your turn: confirm it");
  await keyboard.press("Enter");
  await expect(player.listed("a7")).toBeVisible();
});

test("the keys return to the board from Confirm", async ({ player }) => {
  await player.press("You", "Settings");
  await useByKeys(player, "switch", /^Confirm each turn/);
  await player.page.keyboard.press("Escape");
  await player.press("Play", "Play Navkakari", "Two players", "Start");
  await player.tap("d6");
  await player.expectText("Place on d6.");
  await useByKeys(player, "button", "Confirm");
  await expect(player.screen.locator(".board")).toBeFocused();
});

test("a place is an entry of the history", async ({ player }) => {
  await player.press("Learn", "You", "Progress");
  await player.reload();
  await player.page.goBack();
  await player.expectTitle("You");
  await player.page.goBack();
  await player.expectTitle("Millstone");
  await player.page.goForward();
  await player.expectTitle("You");
});

test("a theme and a language overrule the browser's, and outlive a reload", async ({ player }) => {
  const root = player.page.locator("html");
  await player.press("Settings", "Dark", "Deutsch");
  await player.expectTitle("Einstellungen");
  await player.reload();
  await player.expectTitle("Einstellungen");
  await expect(root).toHaveAttribute("lang", "de");
  await expect(root).toHaveCSS("background-color", "rgb(24, 19, 15)");
});

test("a language that cannot be fetched leaves English", async ({ visitor, staticHost }) => {
  staticHost.withheld = /\/de-|sw\.js/;
  await visitor.open(staticHost.address);
  await visitor.press("Settings", "Deutsch");
  await expect(visitor.screen.getByRole("radio", { name: "Deutsch" })).toBeChecked();
  await visitor.expectTitle("Settings");
  await expect(visitor.page.locator("html")).toHaveAttribute("lang", "en");
});
