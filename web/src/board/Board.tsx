import type { VNode } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type BoardArt, type BoardView, drawBoard, drawGround, type Spot } from "#core";
import { still, useDrawn } from "../art/Picture.tsx";
import { useAppearance, useSend } from "../context.ts";
import { usePointer } from "./pointer.ts";
import { Stones } from "./Stones.tsx";

export function useArt(board: BoardView): BoardArt {
  const appearance = useAppearance();
  return useDrawn(() => drawBoard(board, appearance), board, appearance);
}

/** Any of the four boards. It is one Tab stop, with a labelled element on every point. */
export function Board({ board, art }: { board: BoardView; art: BoardArt }): VNode {
  const [send, id] = [useSend(), useId()];
  const element = useRef<HTMLDivElement>(null);
  const { finger, handlers, isGesture } = usePointer(board);
  const hasCursor = board.cursor !== null;
  useLayoutEffect(() => {
    if (hasCursor) element.current?.focus({ preventScroll: true });
  }, [hasCursor, board.cursor]);
  const percent = (length: number): string => `${100 * length}%`;
  return (
    <div
      ref={element}
      class="board"
      style={{ "--aspect": art.aspect }}
      role="group"
      aria-label={board.label}
      aria-activedescendant={hasCursor ? `${id}-${board.cursor}` : undefined}
      data-interactive={board.interactive}
      tabIndex={board.interactive ? 0 : -1}
      onFocus={({ currentTarget }) => {
        if (currentTarget.matches(":focus-visible")) send({ FocusBoard: { focused: true } });
      }}
      onBlur={() => hasCursor && send({ FocusBoard: { focused: false } })}
      {...handlers}
    >
      <Layers key={art.ground_key} board={board} art={art} finger={finger} />
      {(board.interactive || board.readable) &&
        board.points.map(({ name, label, x, y }, point) => (
          <div
            id={`${id}-${point}`}
            class="point"
            style={{ left: percent(x), top: percent(y * art.aspect), width: percent(art.spacing) }}
            role={board.interactive ? "button" : "img"}
            aria-label={label}
            data-point={name}
            onClick={(event) => board.interactive && !isGesture(event) && send({ Tap: { point } })}
          />
        ))}
    </div>
  );
}

/** A board that is only looked at, and is one element to a screen reader. */
export function BoardPicture({ board }: { board: BoardView }): VNode {
  const art = useArt(board);
  return (
    <div class="board" style={{ "--aspect": art.aspect }} role="img" aria-label={board.label}>
      <Layers key={art.ground_key} board={board} art={art} finger={null} />
    </div>
  );
}

/** Keyed by its ground, so that stones do not glide from one to another. */
function Layers(props: { board: BoardView; art: BoardArt; finger: Spot | null }): VNode {
  const { board, art, finger } = props;
  const appearance = useAppearance();
  const ground = useMemo(() => still(drawGround(board, appearance)), []);
  const below = useDrawn(() => still(art.below), art.below);
  const above = useDrawn(() => still(art.above), art.above);
  return (
    <>
      {ground}
      {below}
      <Stones art={art} finger={finger} />
      {above}
    </>
  );
}
