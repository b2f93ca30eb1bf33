// Replays tests/journeys on the page itself: by its controls, and by what it shows.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Player } from "./support/player.ts";
import { CHECKOUT } from "./support/programs.ts";
import { expect, test } from "./support/test.ts";

const FOLDER = join(CHECKOUT, "tests/journeys");
const names = readdirSync(FOLDER).filter((name) => name.endsWith(".journey"));
if (names.length === 0) throw new Error("there are no journeys");

for (const name of names) {
  test(name, async ({ visitor: player, server }) => {
    let millis = 0;
    await player.page.addInitScript(setClock, millis);
    await player.open(server.origin);
    for (const [index, line] of readFileSync(join(FOLDER, name), "utf8").split("\n").entries()) {
      const [step, rest] = firstWordAndRest(line);
      if (step === "press") await player.press(rest);
      else if (step === "tap") await player.tap(rest);
      else if (step === "wait") await player.page.evaluate(setClock, (millis += 1000 * +rest));
      else if (step === "relaunch") await relaunch(player, server.origin, millis);
      else if (step === "expect") await check(player, rest, `${name}:${index + 1}`);
      else expect(step, "the step is known").toMatch(/^#?$/);
    }
  });
}

function setClock(millis: number) {
  performance.now = () => millis;
}

async function relaunch(player: Player, origin: string, millis: number) {
  await player.page.goto("about:blank");
  await player.open(origin);
  await player.page.evaluate(setClock, millis);
}

async function check(player: Player, claim: string, where: string) {
  const [what, expected] = firstWordAndRest(claim);
  const texts = (selector: string) => player.screen.locator(selector).allTextContents();
  const clock = async (place: string) => {
    const face = player.screen.locator(`.${place} .clock`);
    const isRunning = (await face.getAttribute("data-running")) === "true";
    return `${await face.innerText()}${isRunning ? "*" : ""}`;
  };
  const readers: Record<string, () => Promise<string[] | string>> = {
    title: () => texts("h1"),
    headline: () => texts(".headline"),
    latest: () => texts(".latest"),
    warning: () => texts(".trouble"),
    ending: () => texts(".ending h2"),
    badges: () => texts(".badge"),
    clocks: async () => `${await clock("near")} ${await clock("far")}`,
    white: () => player.points(/White|Ivory/),
    black: () => player.points(/Black|Ebony/),
  };
  const read = readers[what];
  if (!read) throw new Error(`${where} expects an unknown thing: ${what}`);
  await expect.poll(async () => [await read()].flat().join(", "), where).toBe(expected);
}

function firstWordAndRest(line: string): [string, string] {
  const [first = "", ...rest] = line.split(" ");
  return [first, rest.join(" ")];
}
