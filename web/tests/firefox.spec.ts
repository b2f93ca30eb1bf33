import puppeteer, { type Browser } from "puppeteer-core";
import { installed } from "./support/programs.ts";
import { expect, test } from "./support/test.ts";

// Playwright needs commands that Debian's Firefox lacks, so Puppeteer drives it.
let browser: Browser | undefined;
test.afterEach(() => browser?.close());

test("Firefox plays a whole game against the computer, through a reload", async ({ server }) => {
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: installed("firefox"),
    defaultViewport: { width: 1000, height: 700 },
  });
  const page = await browser.newPage();
  const settle = () => page.waitForSelector("[data-busy=false]");
  const click = async (selector: string) => {
    await page.locator(`.screen:not([inert]) ${selector}`).click();
    await settle();
  };
  const press = (label: string) => click(`button::-p-text(${label})`);
  const stones = () =>
    page.$$eval("[data-point][aria-label*=kukri]", (all) =>
      all.map((point) => point.getAttribute("data-point")).sort(),
    );

  await page.evaluateOnNewDocument(() => {
    globalThis.millstoneLaunch = { seed: 1, pace_millis: 0 };
  });
  await page.goto(server.origin);
  await press("Play Navkakari");
  await press("Start");
  await click("[data-point=d6]");
  expect(await stones()).toEqual(["b2", "d6"]);
  await page.reload();
  await settle();
  expect(await stones()).toEqual(["b2", "d6"]);
  while (!(await page.$(".ending"))) {
    await press("Hint");
    await press("Play hint");
  }
  expect(await page.$eval(".ending", (ending) => ending.textContent)).toContain("You win");
});
