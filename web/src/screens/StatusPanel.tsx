import type { TargetedKeyboardEvent, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Badge, Ending, PlayScreen, Status } from "#core";
import { Picture } from "../art/Picture.tsx";
import { CommandRows } from "../parts/Buttons.tsx";
import { Icon } from "../parts/Icon.tsx";
import { TurnList } from "../parts/TurnList.tsx";
import { Advice, News, Stars, Trouble } from "../parts/Words.tsx";

/** What is going on, the most urgent first, and the buttons for this moment. */
export function StatusPanel({ play }: { play: PlayScreen }): VNode {
  const { status, ending, badges, curtain, list } = play;
  const words = useRef<HTMLDivElement>(null);
  const urgent = [
    status.headline,
    status.warning,
    status.news?.text,
    ending?.title,
    play.coaching,
  ].join();
  // Not before the frame's own layout, which a tap would then pay for twice.
  useEffect(() => words.current?.scrollTo({ top: 0 }), [urgent]);
  return (
    <div class="panel">
      <div ref={words} onKeyDown={stepThroughTurns} class="scrolling" tabIndex={0}>
        {ending ? (
          <EndingCard ending={ending} badges={badges} />
        ) : (
          <StatusLines status={status} badges={badges} />
        )}
        <Advice sentences={play.coaching} mark={play.objection} />
        {list && <TurnList list={list} />}
      </div>
      <CommandRows commands={[...play.prompts, ...(curtain?.commands.slice(1) ?? [])]} />
    </div>
  );
}

/** In a match the arrows belong to the board, except while the focus is on a listed turn. */
function stepThroughTurns(event: TargetedKeyboardEvent<HTMLElement>): void {
  const turns = [...event.currentTarget.querySelectorAll<HTMLElement>(".turns button")];
  const at = turns.findIndex((turn) => turn === event.target);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: turns.length - 1 }[event.key];
  if (at < 0 || to === undefined || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  turns[to]?.click();
}

function StatusLines({ status, badges }: { status: Status; badges: Badge[] }): VNode {
  return (
    <div class="status">
      <p class="facts">
        <strong class="phase">{status.phase}</strong>
        {badges.map(badgeLine)}
      </p>
      <h2 class="headline" data-thinking={status.thinking}>
        {status.headline}
      </h2>
      {status.warning && <Trouble text={status.warning} />}
      {status.news && <News news={status.news} />}
      {status.latest && <p class="aside latest">{status.latest}</p>}
    </div>
  );
}

function EndingCard({ ending, badges }: { ending: Ending; badges: Badge[] }): VNode {
  return (
    <>
      <div class="ending">
        <div class="outcome" data-mood={ending.mood}>
          {ending.mood === "Won" && <Picture kind="laurel" motif="Laurel" />}
          <h2>{ending.title}</h2>
          {ending.stars !== null && <Stars earned={ending.stars} />}
        </div>
        <p class="aside">{ending.detail}</p>
      </div>
      <div class="next-step">
        <CommandRows commands={ending.commands.slice(0, 2)} />
      </div>
      <CommandRows commands={ending.commands.slice(2)} />
      <p class="facts">{badges.map(badgeLine)}</p>
    </>
  );
}

function badgeLine({ glyph, text }: Badge): VNode {
  return (
    <span class="badge">
      <Icon name={glyph} />
      {text}
    </span>
  );
}
