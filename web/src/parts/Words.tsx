import type { VNode } from "preact";
import type { Badge, Progress, TurnMark } from "#core";
import { Icon } from "./Icon.tsx";

/** What the coach has to say, if anything. Of a turn with a `mark`, it is a warning in that colour. */
export function Advice({
  sentences,
  mark,
}: {
  sentences: string[];
  mark: TurnMark | null;
}): VNode | null {
  if (sentences.length === 0) return null;
  return (
    <p class="callout advice" data-grade={mark}>
      <Icon name={mark ? "Warning" : "Learn"} />
      {sentences.join(" ")}
    </p>
  );
}

/** Why something was refused. */
export function Trouble({ text }: { text: string }): VNode {
  return (
    <p class="callout trouble">
      <Icon name="Warning" />
      {text}
    </p>
  );
}

/** A friend's offer, their absence or a queued turn. */
export function News({ news: { glyph, text } }: { news: Badge }): VNode {
  return (
    <p class="callout news">
      <Icon name={glyph} />
      {text}
    </p>
  );
}

export function ProgressLine({ progress }: { progress: Progress }): VNode {
  return (
    <label class="progress">
      <progress value={progress.fraction} />
      {progress.text}
    </label>
  );
}

/** Three stars, of which the `earned` ones are solid. */
export function Stars({ earned }: { earned: number }): VNode {
  return (
    <span class="stars">
      {[1, 2, 3].map((star) => (
        <Icon name="Star" kind={star <= earned ? "earned" : ""} />
      ))}
    </span>
  );
}
