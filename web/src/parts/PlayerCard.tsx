import type { VNode } from "preact";
import type { BoardStyle, SideCard } from "#core";
import { FittedPicture, Picture } from "../art/Picture.tsx";

interface PlayerCardProps {
  card: SideCard;
  style: BoardStyle;
  place: "far" | "near";
}

/** One side's name, stones and clock. The side to move has a heavy border and a bright ground. */
export function PlayerCard({ card, style, place }: PlayerCardProps): VNode {
  const { side, on_board, in_hand, taken, clock } = card;
  return (
    <div
      class={`player plaque ${place}`}
      data-to-move={card.to_move}
      role="img"
      aria-label={[card.label, clock?.label].join(" ").trim()}
    >
      <div>
        <Picture kind="emblem" motif={{ Emblem: { style, side } }} />
        <strong class="name">{card.name}</strong>
        <span class="detail">{card.detail}</span>
        <FittedPicture
          kind="tally"
          motif={(size) => ({ Counts: { side, on_board, in_hand, taken, size } })}
        />
        {clock && (
          <span class="clock" data-running={clock.running} data-low={clock.low}>
            {clock.reading}
          </span>
        )}
      </div>{" "}
    </div>
  );
}
