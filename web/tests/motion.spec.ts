import type { Spot } from "#core";
import { MORRIS_GAME } from "./support/games.ts";
import type { Player } from "./support/player.ts";
import { expect, test } from "./support/test.ts";

/** How much of a stone is painted at a place on the page. */
function stoneAt({ screen }: Player, spot: Spot) {
  const stones = screen.locator(".board canvas").nth(2);
  const read = (canvas: HTMLCanvasElement, { x, y }: Spot) => {
    const { left, top, width } = canvas.getBoundingClientRect();
    const scale = canvas.width / width;
    const pixel = canvas
      .getContext("2d")
      ?.getImageData((x - left) * scale, (y - top) * scale, 1, 1);
    const alpha = pixel?.data[3];
    return alpha === 0 ? "none" : alpha === 255 ? "all" : "some";
  };
  return expect.poll(() => stones.evaluate(read, spot));
}

/** Moves the page's clock on, and holds it there. */
function stepTime({ page }: Player, millis: number) {
  return page.evaluate((millis) => {
    const later = performance.now() + millis;
    performance.now = () => later;
  }, millis);
}

function between(one: Spot, other: Spot) {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}

test.beforeEach(async ({ player }) => {
  await player.press("Play Navkakari", "Two players", "Start");
  await player.tap(MORRIS_GAME.slice(0, MORRIS_GAME.indexOf("c5-d5xa4")));
  await stepTime(player, 1000);
});

test("a stone follows the mouse, fades when it is taken, and glides", async ({ player }) => {
  const { mouse } = player.page;
  const [c5, a4, g7, g4] = [
    await player.centreOf("c5"),
    await player.centreOf("a4"),
    await player.centreOf("g7"),
    await player.centreOf("g4"),
  ];
  const aside = between(g7, g4);
  await mouse.move(c5.x, c5.y);
  await mouse.down();
  await mouse.move(aside.x, aside.y);
  await stoneAt(player, aside).toBe("all");
  await stoneAt(player, c5).toBe("none");
  const d5 = await player.centreOf("d5");
  await mouse.move(d5.x, d5.y);
  await mouse.up();

  await player.tap("a4");
  for (const left of ["all", "some", "none"]) {
    await stoneAt(player, a4).toBe(left);
    await stepTime(player, 300);
  }

  await player.tap("g7-g4");
  await stepTime(player, 110);
  await stoneAt(player, aside).toBe("all");
  await stepTime(player, 200);
  await stoneAt(player, g4).toBe("all");
  await stoneAt(player, aside).toBe("none");
});

test("with reduced motion, a turn takes no time", async ({ player }) => {
  await player.page.emulateMedia({ reducedMotion: "reduce" });
  await player.tap("c5-d5xa4");
  await stoneAt(player, await player.centreOf("d5")).toBe("all");
  await stoneAt(player, await player.centreOf("a4")).toBe("none");
});
