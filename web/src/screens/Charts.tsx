import type { VNode } from "preact";
import type { ResultBar } from "#core";
import { FittedPicture } from "../art/Picture.tsx";

interface ChartProps {
  label: string;
  reading: string;
  values: number[];
  note: string;
}

export function RatingChart({ label, reading, values, note }: ChartProps): VNode {
  return (
    <figure class="chart plaque">
      <p class="reading">
        <strong>{label}</strong>
        <output>{reading}</output>
      </p>
      <FittedPicture kind="curve" motif={(size) => ({ Curve: { values, size } })} />
      <figcaption class="aside">{note}</figcaption>
    </figure>
  );
}

export function ResultBars({ bars }: { bars: ResultBar[] }): VNode {
  return (
    <ul class="bars plaque">
      {bars.map(({ label, reading, good, even, bad }) => (
        <li>
          <p class="reading">
            <strong>{label}</strong>
            <span class="aside">{reading}</span>
          </p>
          <FittedPicture kind="result" motif={(size) => ({ Bar: { good, even, bad, size } })} />
        </li>
      ))}
    </ul>
  );
}
