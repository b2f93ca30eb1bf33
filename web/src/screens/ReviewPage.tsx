import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ReviewedTurn, ReviewScreen } from "#core";
import { FittedPicture, Picture } from "../art/Picture.tsx";
import { Board, useArt } from "../board/Board.tsx";
import { useSend } from "../context.ts";
import { CommandButton, GlyphButton } from "../parts/Buttons.tsx";
import { type Chrome, TopBar } from "../parts/TopBar.tsx";
import { Advice, ProgressLine } from "../parts/Words.tsx";

export function ReviewPage({ review, chrome }: { review: ReviewScreen; chrome: Chrome }): VNode {
  const art = useArt(review.board);
  return (
    <div class="table review" style={{ "--aspect": art.aspect }}>
      <TopBar title={review.title} subtitle={review.subtitle} chrome={chrome} menu={review.menu} />
      <div class="stage">
        <Board board={review.board} art={art} />
      </div>
      <div class="panel">
        <div class="scrolling">
          <div class="commentary">
            <h2>{review.caption}</h2>
            <Advice sentences={review.comments} />
            {review.progress && <ProgressLine progress={review.progress} />}
          </div>
          <Graph turns={review.turns} label={review.graph_label} />
          <TurnList turns={review.turns} />
        </div>
      </div>
      <div class="tools">
        {review.steps.map((step) => (
          <GlyphButton command={step} />
        ))}
        <CommandButton command={review.play} kind="tool" />
      </div>
    </div>
  );
}

/** Who stood better. A tap goes to that turn. */
function Graph({ turns, label }: { turns: ReviewedTurn[]; label: string }): VNode {
  const send = useSend();
  return (
    <div
      class="graph"
      role="img"
      aria-label={label}
      onClick={({ clientX, currentTarget }) => {
        const { left, width } = currentTarget.getBoundingClientRect();
        const turn = turns[Math.floor(((clientX - left) / width) * turns.length)];
        if (turn) send(turn.action);
      }}
    >
      <FittedPicture kind="" motif={(size) => ({ Graph: { turns, size } })} />
    </div>
  );
}

/** The turns, which scroll to follow the shown one. It is their one Tab stop: the arrows do the rest. */
function TurnList({ turns }: { turns: ReviewedTurn[] }): VNode {
  const send = useSend();
  const element = useRef<HTMLDivElement>(null);
  const shown = Math.max(
    0,
    turns.findIndex((turn) => turn.shown),
  );
  // Marks widen the turns as they arrive, which can push the shown one out of sight.
  const marks = turns.filter((turn) => turn.mark).length;
  useLayoutEffect(() => {
    const [list, turn] = [element.current, element.current?.children[shown]];
    if (!list || !(turn instanceof HTMLElement)) return undefined;
    if (list.contains(document.activeElement)) turn.focus({ preventScroll: true });
    const follow = (): void =>
      list.scrollTo({
        left: turn.offsetLeft - (list.clientWidth - turn.offsetWidth) / 2,
        top: turn.offsetTop - (list.clientHeight - turn.offsetHeight) / 2,
      });
    // It reports the size at once, and again when the phone is turned.
    const observer = new ResizeObserver(follow);
    observer.observe(list);
    return () => observer.disconnect();
  }, [shown, marks]);
  return (
    <div ref={element} class="turns">
      {turns.map((turn, index) => (
        <button
          type="button"
          tabIndex={index === shown ? 0 : -1}
          aria-current={turn.shown ? "step" : undefined}
          aria-description={turn.label}
          data-mark={turn.mark}
          onClick={() => send(turn.action)}
        >
          <Picture kind="dot" motif={{ Dot: { side: turn.side } }} />
          {turn.text}
        </button>
      ))}
    </div>
  );
}
