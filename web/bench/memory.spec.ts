// Playwright keeps its own scripts and every response in the tab, so here the page plays by itself.

import { readFileSync } from "node:fs";
import puppeteer, { type Browser } from "puppeteer-core";
import { installed } from "../tests/support/programs.ts";
import { test } from "../tests/support/test.ts";

const GAMES = 20;
const LEVELS = ["Easy", "Medium", "Hard", "Expert", "Master"];

/** Clicks away at a match until it ends, reviews it if that was against Master, and goes home. */
async function play(game: string, level: string) {
  const find = (selector: string) => [
    ...document.querySelectorAll<HTMLElement>(`.screen:not([inert]) :is(${selector})`),
  ];
  const control = (label: string) =>
    find("button:enabled, label, strong").find((it) => (it.ariaLabel ?? it.textContent) === label);
  const click = async (element: HTMLElement | undefined) => {
    if (!element) throw new Error("there is nothing to click");
    element.click();
    do await new Promise((resolve) => setTimeout(resolve, 50));
    while (!document.querySelector("[data-busy=false]"));
  };

  for (const label of [`Play ${game}`, level, "Start"]) await click(control(label));
  for (let count = 0; !find(".ending").length; count++) {
    const points = ["can be taken", "move here", "can move", "empty"]
      .map((words) => find(`[data-point][aria-label*="${words}"]`))
      .find((found) => found.length);
    await click(control("Pass") ?? points?.[((count * 7919) % 101) % points.length]);
  }
  const leaving = level === "Master" ? ["Review", "Back", "Back"] : ["Back"];
  for (const label of leaving) await click(control(label));
}

/** In megabytes, as Linux counts them. */
function memoryOf(process: number, kind: "Anonymous" | "Pss"): number {
  const summary = readFileSync(`/proc/${process}/smaps_rollup`, "utf8");
  return Math.round((1.024 * Number(RegExp(`^${kind}: +(\\d+)`, "m").exec(summary)?.[1])) / 1000);
}

async function report(browser: Browser, when: string) {
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  // The site's is the one that has worked. It holds the worker and the service worker too.
  const [{ id } = { id: NaN }] = renderers.sort((one, other) => other.cpuTime - one.cpuTime);
  console.log(
    `${when} the tab's process has ${memoryOf(id, "Anonymous")} MB of its own,`,
    `and ${memoryOf(id, "Pss")} MB with its share of Chromium's code and shared pictures`,
  );
}

test(`memory over ${GAMES} games`, async ({ server }) => {
  const browser = await puppeteer.launch({
    executablePath: installed("chromium"),
    args: ["--no-sandbox", "--lang=en"],
    defaultViewport: { width: 390, height: 844, deviceScaleFactor: 2 },
    networkEnabled: false,
  });
  try {
    const page = await browser.newPage();
    await page.evaluateOnNewDocument(() => {
      globalThis.millstoneLaunch = { seed: 1, pace_millis: 0 };
    });
    await page.goto(server.origin);
    await page.waitForSelector("[data-busy=false]");
    for (let game = 1; game <= GAMES; game++) {
      const level = LEVELS[(game - 1) % LEVELS.length] ?? "";
      await page.evaluate(play, game % 2 ? "Dara" : "Navkakari", level);
      if (level === "Master") await report(browser, `After ${game} games`);
    }
    await new Promise((resolve) => setTimeout(resolve, 30_000));
    await report(browser, "Half a minute later");
  } finally {
    await browser.close();
  }
});
