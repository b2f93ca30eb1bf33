import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { BoardArt, Spot, StoneArt } from "#core";
import { MotifPainter } from "../art/Picture.tsx";

/** The stones, which drop in, glide and fade by their style sheet. */
export function Stones({ art, finger }: { art: BoardArt; finger: Spot | null }): VNode {
  const present = new Set(art.stones.map(({ id }) => id));
  // A stone that has left the board stays here until it has faded.
  const [drawn] = useState(new Map<number, StoneArt>());
  const [fromTheStart] = useState(present);
  for (const stone of art.stones) drawn.set(stone.id, stone);

  const offset = (length: number): string => `${100 * (length / art.stone_size - 0.5)}%`;
  return (
    <div class="stones">
      {Array.from(drawn.values(), ({ id, motif, centre, lift, carried }) => {
        const held = carried ? finger : null;
        const { x, y } = held ?? centre;
        if (!present.has(id)) fromTheStart.delete(id);
        const life = !present.has(id) ? "leaving" : fromTheStart.has(id) ? "" : "arriving";
        return (
          <div
            key={id}
            class={`stone ${life} ${held ? "held" : ""}`}
            style={{
              width: `${100 * art.stone_size}%`,
              translate: `${offset(x)} ${offset(y)}`,
              zIndex: Math.round(10 * lift),
            }}
            onAnimationEnd={() => present.has(id) || drawn.delete(id)}
          >
            <MotifPainter motif={motif} lift={lift} />
          </div>
        );
      })}
    </div>
  );
}
