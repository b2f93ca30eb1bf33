// Finds the saves, and opens the app on them.

import type { Launch, Preference } from "#core";
import { loadLanguage, systemLanguages } from "../host/languages.ts";
import { Saves } from "../host/saves.ts";
import { holdSight, inSight } from "../host/sight.ts";
import { Shell } from "./shell.ts";
import { offerTakeover } from "./takeover.ts";

declare global {
  /** Set before the page loads, by a test that needs a seed or no pauses. */
  var millstoneLaunch: Partial<Launch> | undefined;
}

export async function start(): Promise<void> {
  const launch: Launch = {
    folder: "",
    languages: systemLanguages(),
    seed: null,
    pace_millis: 650,
    server: defaultServer(),
    ...globalThis.millstoneLaunch,
  };
  // A tab that was opened in the background must not take the saves from the one in use.
  await inSight();
  let sight = await holdSight();
  if (!sight) {
    await Promise.all(launch.languages.map(loadLanguage));
    await offerTakeover(launch);
    sight = await holdSight({ steal: true });
  }
  new Shell(launch, await Saves.claim(), unsupported()).open(sight);
}

function defaultServer(): string | null {
  const named = document.querySelector<HTMLMetaElement>("meta[name=millstone-server]")?.content;
  return named === "same-origin" ? location.origin : named || null;
}

function unsupported(): Preference[] {
  const supported: Record<Preference, boolean> = {
    Sounds: true,
    Coordinates: true,
    ConfirmTurns: true,
    Haptics: "vibrate" in navigator && navigator.maxTouchPoints > 0,
    FullScreen: document.fullscreenEnabled,
  };
  return (Object.keys(supported) as Preference[]).filter((name) => !supported[name]);
}
