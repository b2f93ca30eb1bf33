import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Appearance, type BoardArt, drawMotif, type Spot, type StoneArt } from "#core";
import { Canvas, type Sheet } from "../art/Canvas.tsx";
import { useDrawn } from "../art/Picture.tsx";
import { Sprite } from "../art/Sprite.ts";
import { useAppearance } from "../context.ts";
import { isSame, type Pose, scaleOf, Stone } from "./stone.ts";

/** All the stones on one canvas: an element for each would be too slow to answer a tap. */
export function Stones({ art, finger }: { art: BoardArt; finger: Spot | null }): VNode {
  const appearance = useAppearance();
  const [flock] = useState(() => new Flock(art, appearance));
  useEffect(() => () => flock.release(), [flock]);
  return useDrawn(
    () => {
      flock.follow(art, finger);
      return <Canvas painter={(sheet) => flock.paint(sheet)} bleed={flock.bleed} />;
    },
    art.stones,
    finger,
  );
}

class Flock {
  /** Room for a stone that is held at the board's edge. */
  readonly bleed: number;
  /** By motif, which holds the id. One that has left the board stays here until it has faded. */
  private readonly stones = new Map<string, Stone>();
  private painted = new Map<Stone, Pose>();

  constructor(
    art: BoardArt,
    private readonly appearance: Appearance,
  ) {
    this.bleed = art.stone_size / 2;
    for (const stone of art.stones) this.admit(stone, 1);
  }

  follow(art: BoardArt, finger: Spot | null): void {
    const now = performance.now();
    const present = new Set<Stone>();
    for (const drawn of art.stones) {
      const stone = this.admit(drawn, 0);
      const held = drawn.carried && finger ? onBoard(finger, art) : null;
      stone.goTo(held ?? drawn.centre, drawn.lift, held !== null, now);
      present.add(stone);
    }
    for (const [key, stone] of this.stones) {
      if (present.has(stone)) continue;
      stone.leave(now);
      if (stone.isAtRest(now)) this.stones.delete(key);
    }
  }

  /** Paints again only around the stones that have changed, and says whether any still moves. */
  paint({ brush, isBlank }: Sheet): boolean {
    const [now, stones] = [performance.now(), [...this.stones.values()]];
    const unit = brush.canvas.width / (1 + 2 * this.bleed);
    // Even, so that a stone at rest is copied pixel for pixel.
    const side = 2 * Math.round(unit * this.bleed);
    const pixel = (length: number): number => Math.round(unit * (length + this.bleed));
    const squareOf = (pose: Pose): Square => ({
      x: pixel(pose.x),
      y: pixel(pose.y),
      reach: Math.ceil((side / 2) * scaleOf(pose)),
    });

    const poses = new Map(stones.map((stone) => [stone, stone.poseAt(now)]));
    const changed = [...new Set([...stones, ...this.painted.keys()])].flatMap((stone) => {
      const [before, after] = [this.painted.get(stone), poses.get(stone)];
      if (!isBlank && before && after && isSame(before, after)) return [];
      return [before, after].filter((pose) => pose !== undefined).map(squareOf);
    });
    this.painted = poses;

    brush.save();
    brush.beginPath();
    for (const { x, y, reach } of changed) {
      brush.clearRect(x - reach, y - reach, 2 * reach, 2 * reach);
      brush.rect(x - reach, y - reach, 2 * reach, 2 * reach);
    }
    brush.clip();
    for (const [stone, pose] of [...poses].sort(([, one], [, other]) => one.lift - other.lift)) {
      const square = squareOf(pose);
      if (!changed.some((other) => overlap(square, other))) continue;
      brush.setTransform(1, 0, 0, 1, square.x, square.y);
      stone.paint(brush, side, pose);
    }
    brush.restore();
    return !stones.every((stone) => stone.isAtRest(now));
  }

  release(): void {
    for (const { sprite } of this.stones.values()) sprite.release();
  }

  /** Finds a stone. One that is new here starts with this `presence`. */
  private admit({ motif, centre, lift }: StoneArt, presence: number): Stone {
    const key = JSON.stringify(motif);
    let stone = this.stones.get(key);
    if (!stone) {
      const sprite = new Sprite(drawMotif(motif, this.appearance));
      stone = new Stone(sprite, { ...centre, lift, presence });
      this.stones.set(key, stone);
    }
    return stone;
  }
}

function onBoard({ x, y }: Spot, { aspect }: BoardArt): Spot {
  return { x: Math.min(Math.max(x, 0), 1), y: Math.min(Math.max(y, 0), 1 / aspect) };
}

interface Square extends Spot {
  /** Half its side. */
  reach: number;
}

function overlap(one: Square, other: Square): boolean {
  return Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y)) < one.reach + other.reach;
}
