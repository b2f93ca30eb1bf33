import type { Page } from "@playwright/test";
import type { Player } from "../tests/support/player.ts";

/** A point that is worth a tap, picked by `count` so that every run plays the same games. */
export async function nextPoint(player: Player, count: number): Promise<string> {
  for (const words of [/can be taken/, /move here/, /can move/, /empty/]) {
    const points = (await player.points(words)).split(" ").filter(Boolean);
    const point = points[((count * 7919) % 101) % points.length];
    if (point) return point;
  }
  throw new Error("there is nothing to tap");
}

export function isOver(player: Player): Promise<boolean> {
  return player.screen.locator(".ending").isVisible();
}

export async function slowDown(page: Page, rate: number): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1] ?? NaN;
}
