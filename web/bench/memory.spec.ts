import { readFileSync } from "node:fs";
import { test } from "../tests/support/test.ts";
import { playOut } from "./playing.ts";

const GAMES = 20;
const LEVELS = ["Easy", "Medium", "Hard", "Expert", "Master"];

test.use({ deviceScaleFactor: 2 });

/** In megabytes, as Linux counts them. */
function memoryOf(process: number, kind: "Anonymous" | "Pss"): number {
  const summary = readFileSync(`/proc/${process}/smaps_rollup`, "utf8");
  return Math.round((1.024 * Number(RegExp(`^${kind}: +(\\d+)`, "m").exec(summary)?.[1])) / 1000);
}

test(`memory over ${GAMES} games`, async ({ player, browser }) => {
  const session = await browser.newBrowserCDPSession();
  for (let game = 1; game <= GAMES; game++) {
    const level = LEVELS[(game - 1) % LEVELS.length] ?? "";
    await player.press(game % 2 ? "Play Dara" : "Play Navkakari", level, "Start");
    await playOut(player);
    if (level === "Master") await player.press("Review", "Back");
    await player.press("Back");
    if (level !== "Master") continue;

    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const renderers = processInfo.filter(({ type }) => type === "renderer");
    // The site's is the one that has worked. It holds the worker and the service worker too.
    const [{ id } = { id: NaN }] = renderers.sort((one, other) => other.cpuTime - one.cpuTime);
    console.log(
      `After ${game} games the tab's process has ${memoryOf(id, "Anonymous")} MB of its own,`,
      `and ${memoryOf(id, "Pss")} MB with its share of Chromium's code`,
    );
  }
});
