import { expect, type Locator, type Page } from "@playwright/test";
import readQr from "jsqr";
import { pointsOf } from "./games.ts";

/** A person with the site open in one tab. They know only what is on the page. */
export class Player {
  /** The screen on top. */
  readonly screen: Locator;
  readonly notice: Locator;
  readonly engineLines: Locator;
  /** The listed turn after which the board stands. */
  readonly shownTurn: Locator;

  constructor(readonly page: Page) {
    this.screen = page.locator(".screen:not([inert])");
    this.notice = page.locator(".notice");
    this.engineLines = this.screen.locator(".engine-lines button");
    this.shownTurn = this.screen.locator(".turn[aria-current]");
  }

  async open(address: string) {
    await this.page.goto(address);
    await this.settle();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** Waits for the computer and the disk. */
  async settle() {
    await this.page.waitForFunction(() => document.querySelector("[data-busy=false]"));
  }

  /** The control with this label: in the dialog if one is open, otherwise on the screen. */
  control(label: string) {
    const scope = this.page.locator("dialog, main:not(:has(dialog))");
    const saying = this.page.getByText(label, { exact: true });
    return scope
      .locator("button:enabled, label:has(input)")
      .filter({ has: saying })
      .or(scope.locator(".picks label").and(saying))
      .or(scope.getByRole("button", { name: label, exact: true }))
      .or(this.setupOnCard(label))
      .filter({ visible: true })
      .first();
  }

  /** `Play Dara` is the way to the set-up, which its card calls Set up once the game is known. */
  private setupOnCard(label: string) {
    const [, game = "no game"] = /^Play (Dara|Navkakari)$/.exec(label) ?? [];
    return this.screen.locator(`.game[aria-label="${game}"] .ways-in > :last-child`);
  }

  /** Looks for a control that is not on show: in each of home's places, or behind a form's fold. */
  async seek(label: string) {
    for (const way of await this.screen.locator("nav button, details:not([open]) summary").all()) {
      if (await this.control(label).or(this.page.locator("dialog")).count()) return;
      await way.click();
      await this.settle();
    }
  }

  async press(...labels: string[]) {
    for (const label of labels) {
      await this.seek(label);
      await this.control(label).click();
      await this.settle();
    }
  }

  /** The first turn in the list that is written so. */
  listed(turn: string) {
    return this.screen.locator(".turn", { hasText: turn }).first();
  }

  /** Opens the review of `record`, from home, and does not wait for the engine. */
  async beginReview(record: string) {
    await this.press("Open a record");
    await this.screen.getByRole("textbox").fill(record);
    await this.control("Review").click();
    await this.screen.locator(".turn").first().waitFor();
  }

  async review(record: string) {
    await this.beginReview(record);
    await this.settle();
  }

  async centreOf(point: string) {
    const box = await this.screen.locator(`[data-point="${point}"]`).boundingBox();
    if (!box) throw new Error(`${point} is not on show`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** Touches each point that `turns` name. */
  async tap(turns: string | string[]) {
    for (const point of pointsOf(turns)) {
      const { x, y } = await this.centreOf(point);
      await this.page.touchscreen.tap(x, y);
      await this.settle();
    }
  }

  /** Makes `turn` once it is theirs to make. */
  async play(turn: string) {
    await this.expectText(/^Your turn/);
    await this.tap(turn);
  }

  /** The points whose labels, as a screen reader would say them, match `words`. */
  async points(words: RegExp) {
    const labels = await this.screen
      .locator("[data-point]")
      .evaluateAll((points) => points.map((point) => point.ariaLabel ?? ""));
    const found = labels.filter((label) => words.test(label)).map((label) => label.split(",")[0]);
    return found.sort().join(" ");
  }

  stones() {
    return this.points(/stone|kukri/);
  }

  async expectStones(points: string) {
    await expect.poll(() => this.stones()).toBe(points);
  }

  async expectTitle(title: string) {
    await expect(this.screen.getByRole("heading", { level: 1 })).toHaveText(title);
  }

  async expectText(text: string | RegExp) {
    await expect(this.screen.getByText(text).first()).toBeVisible();
  }

  /** Stands in for changing the browser's language. */
  async setLanguage(tag: string) {
    await this.page.evaluate((it) => {
      Object.defineProperty(navigator, "languages", { value: [it], configurable: true });
      dispatchEvent(new Event("languagechange"));
    }, tag);
    await this.page.locator(`html[lang=${tag}]`).waitFor({ state: "attached" });
  }

  /** Stands in for switching tabs, since a driven browser shows all of its pages. */
  async setHidden(hidden: boolean) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** What a camera would read in the QR code. */
  async scan() {
    const picture = this.screen.getByRole("img", { name: /QR/ }).locator("canvas");
    const { pixels, side } = await picture.evaluate((canvas: HTMLCanvasElement) => {
      const side = canvas.width;
      const pixels = canvas.getContext("2d")?.getImageData(0, 0, side, side).data ?? [];
      return { pixels: Uint8ClampedArray.from(pixels), side };
    });
    return readQr(pixels, side, side)?.data;
  }

  /** Creates a room from the lobby, and returns its code. */
  async createRoom(...choices: string[]) {
    await this.press("Play online", ...choices, "Create a room");
    return (await this.screen.locator(".code").innerText()).replace(" ", "");
  }
}
