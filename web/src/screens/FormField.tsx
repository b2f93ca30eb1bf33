import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Action, Field } from "#core";
import { useSend } from "../context.ts";
import { match } from "../match.ts";
import { CommandRows, GlyphButton, TileButton } from "../parts/Buttons.tsx";
import { RatingChart, ResultBars } from "./Charts.tsx";
import { TypedText } from "./TypedText.tsx";

type Of<Name extends string> = Extract<Field, Record<Name, unknown>>[Name];

/** One line of a form. */
export function FormField({ field }: { field: Field }): VNode {
  return match(field, {
    Heading: ({ text }) => <h2>{text}</h2>,
    Paragraph: ({ text }) => <p class="aside">{text}</p>,
    OneOf: (fields) => <Picks {...fields} />,
    Switch: (fields) => <SwitchLine {...fields} />,
    Minutes: ({ minutes, ...fields }) => (
      <Slider {...fields} value={minutes} set={(minutes) => ({ SetMinutes: { minutes } })} />
    ),
    Seconds: ({ seconds, ...fields }) => (
      <Slider {...fields} value={seconds} set={(seconds) => ({ SetIncrement: { seconds } })} />
    ),
    Count: (fields) => <Counter {...fields} />,
    Typed: (fields) => <TypedText {...fields} />,
    Buttons: ({ commands }) => <CommandRows commands={commands} />,
    Tiles: ({ tiles }) => (
      <div class="tiles">
        {tiles.map((tile) => (
          <TileButton tile={tile} />
        ))}
      </div>
    ),
    Chart: (fields) => <RatingChart {...fields} />,
    Bars: ({ bars }) => <ResultBars bars={bars} />,
  });
}

function Picks({ label, picks, note }: Of<"OneOf">): VNode {
  const [send, name] = [useSend(), useId()];
  return (
    <fieldset data-count={picks.length}>
      <legend>{label}</legend>
      <div class="picks plaque">
        {picks.map(({ label, selected, action }) => (
          <label>
            <input type="radio" name={name} checked={selected} onChange={() => send(action)} />
            {label}
          </label>
        ))}
      </div>
      {note && <p class="aside">{note}</p>}
    </fieldset>
  );
}

function SwitchLine({ label, note, on, action }: Of<"Switch">): VNode {
  const send = useSend();
  return (
    <label class="switch plaque">
      <span class="lines">
        <strong>{label}</strong>
        {note && <span class="aside">{note}</span>}
      </span>
      <input type="checkbox" role="switch" checked={on} onChange={() => send(action)} />
    </label>
  );
}

interface SliderProps extends Omit<Of<"Minutes">, "minutes"> {
  value: number;
  set: (value: number) => Action;
}

function Slider({ label, reading, value, most, less, more, set }: SliderProps): VNode {
  const [send, id] = [useSend(), useId()];
  return (
    <div class="slider plaque">
      <label for={id}>{label}</label>
      <span class="aside">{reading}</span>
      <div>
        <GlyphButton command={less} />
        <input
          id={id}
          type="range"
          max={most}
          value={value}
          aria-valuetext={reading}
          style={{ "--share": `${(100 * value) / most}%` }}
          onInput={(event) => send(set(event.currentTarget.valueAsNumber))}
        />
        <GlyphButton command={more} />
      </div>
    </div>
  );
}

function Counter({ label, reading, less, more }: Of<"Count">): VNode {
  const id = useId();
  return (
    <div class="count" role="group" aria-labelledby={id}>
      <strong id={id}>{label}</strong>
      <div class="plaque">
        <GlyphButton command={less} />
        <output>{reading}</output>
        <GlyphButton command={more} />
      </div>
    </div>
  );
}
