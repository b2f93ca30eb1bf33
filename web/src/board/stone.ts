import type { Spot } from "#core";
import type { Sprite } from "../art/Sprite.ts";
import { Glide } from "./glide.ts";

const GLIDE_MILLIS = 280;
const LIFT_MILLIS = 160;
const FADE_MILLIS = 360;
/** A stone that is higher than this has been picked up. */
const GLOWING_LIFT = 0.5;
/** How much larger a stone is as it drops in, or fades. */
const SWELL = 0.3;

/** How a stone looks at one moment. Its place is in widths of the board. */
export interface Pose extends Spot {
  lift: number;
  presence: number;
}

/** One stone, which drops in, glides, rises and fades. */
export class Stone {
  private readonly glides: Record<keyof Pose, Glide>;

  constructor(
    readonly sprite: Sprite,
    { x, y, lift, presence }: Pose,
  ) {
    this.glides = {
      x: new Glide(x),
      y: new Glide(y),
      lift: new Glide(lift),
      presence: new Glide(presence),
    };
  }

  goTo({ x, y }: Spot, lift: number, isHeld: boolean, now: number): void {
    this.glides.x.aim(x, now, isHeld ? 0 : GLIDE_MILLIS);
    this.glides.y.aim(y, now, isHeld ? 0 : GLIDE_MILLIS);
    // The stone in hand answers at once. The glow of the others can follow, and so never delays it.
    const isInHand = Math.max(lift, this.glides.lift.at(now)) > GLOWING_LIFT;
    this.glides.lift.aim(lift, now, LIFT_MILLIS, isInHand ? 0 : LIFT_MILLIS / 2);
    this.glides.presence.aim(1, now, LIFT_MILLIS);
  }

  /** It waits for the stone that takes it to be on its way. */
  leave(now: number): void {
    this.glides.presence.aim(0, now, FADE_MILLIS, GLIDE_MILLIS / 2);
  }

  isAtRest(now: number): boolean {
    return Object.values(this.glides).every((glide) => glide.hasArrived(now));
  }

  poseAt(now: number): Pose {
    const { x, y, lift, presence } = this.glides;
    return { x: x.at(now), y: y.at(now), lift: lift.at(now), presence: presence.at(now) };
  }

  /** Paints it about the origin, `side` pixels wide once it is wholly there. */
  paint(brush: CanvasRenderingContext2D, side: number, pose: Pose): void {
    brush.scale(scaleOf(pose), scaleOf(pose));
    brush.globalAlpha = pose.presence;
    this.sprite.stamp(brush, side, pose.lift);
  }
}

export function scaleOf({ presence }: Pose): number {
  return 1 + SWELL * (1 - presence);
}

export function isSame(one: Pose, other: Pose): boolean {
  return (
    one.x === other.x &&
    one.y === other.y &&
    one.lift === other.lift &&
    one.presence === other.presence
  );
}
