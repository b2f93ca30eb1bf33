import type { VNode } from "preact";
import type { ReviewedTurn, ReviewScreen } from "#core";
import { FittedPicture } from "../../art/Picture.tsx";
import { Board, useArt } from "../../board/Board.tsx";
import { useSend } from "../../context.ts";
import { CommandButton, GlyphButton } from "../../parts/Buttons.tsx";
import { type Chrome, TopBar } from "../../parts/TopBar.tsx";
import { TurnList } from "../../parts/TurnList.tsx";
import { Trouble } from "../../parts/Words.tsx";
import { Summary } from "./Summary.tsx";
import { EngineLines, Verdict } from "./Verdict.tsx";

/** A review, or the analysis board. */
export function ReviewPage({ review, chrome }: { review: ReviewScreen; chrome: Chrome }): VNode {
  const art = useArt(review.board);
  const hasGraph = review.turns.length > 0;
  return (
    <div class="table review" style={{ "--aspect": art.aspect }}>
      <TopBar title={review.title} subtitle={review.subtitle} chrome={chrome} menu={review.menu} />
      <div class="stage">
        <Board board={review.board} art={art} />
      </div>
      <div class="panel">
        <Verdict review={review} />
        <div class="scrolling" data-graph={hasGraph} tabIndex={0}>
          <div class="findings">
            <Commentary review={review} />
            <EngineLines lines={review.lines} room={review.line_room} />
          </div>
          <div class="course">
            {hasGraph && <Graph review={review} />}
            {review.list && <TurnList list={review.list} />}
          </div>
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

function Commentary({ review }: { review: ReviewScreen }): VNode {
  const { warning, caption, summary, comments, mark } = review;
  // The key makes each turn's words start at their top, wherever the last were scrolled to.
  return (
    <div class="commentary" key={caption}>
      {warning ? <Trouble text={warning} /> : <h2>{caption}</h2>}
      {summary.length > 0 && <Summary sides={summary} />}
      {comments.length > 0 && (
        <p class="remarks" data-grade={mark}>
          {comments.join(" ")}
        </p>
      )}
    </div>
  );
}

/** Who stood better, over how much of the game has been gone through. A tap goes to that turn. */
function Graph({ review: { turns, graph_label, progress } }: { review: ReviewScreen }): VNode {
  const send = useSend();
  const turnAt = (share: number): ReviewedTurn | undefined =>
    turns[Math.floor(share * turns.length)];
  return (
    <div class="graph">
      <div
        role="img"
        aria-label={graph_label}
        onClick={({ clientX, currentTarget }) => {
          const { left, width } = currentTarget.getBoundingClientRect();
          const turn = turnAt((clientX - left) / width);
          if (turn) send(turn.action);
        }}
      >
        <FittedPicture kind="" motif={(size) => ({ Graph: { turns, size } })} />
      </div>
      {progress && <progress value={progress.fraction} aria-label={progress.text} />}
    </div>
  );
}
