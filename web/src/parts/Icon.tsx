import type { VNode } from "preact";
import type { Glyph } from "#core";

type Name = Glyph | "Star" | "Padlock" | "Warning";

/** Line drawings on a grid of 24. */
const OUTLINES: Record<Name, string> = {
  Play: "M8 5l11 7-11 7z",
  Pause: "M7 5.5h3v13h-3z M14 5.5h3v13h-3z",
  Undo: "M8.5 5L4 9.5 8.5 14 M4 9.5h11a5 5 0 0 1 0 10h-4",
  Hint: "M9.3 17c0-2.8-3.3-3.8-3.3-7.8a6 6 0 0 1 12 0c0 4-3.3 5-3.3 7.8z M10.2 20.6h3.6",
  Pass: `M3.5 15c2-9 13-10 16.5-1 M21 9l-1 5-5-1 ${ring(11.5, 17, 2)}`,
  Check: "M5 12.5l4.5 4.5L19 7.5",
  Close: "M6.5 6.5l11 11 M17.5 6.5l-11 11",
  Restart: "M19.3 9A7.8 7.8 0 1 0 19.4 14.6 M20 4v5h-5",
  Add: "M12 5.5v13 M5.5 12h13",
  Remove: "M5.5 12h13",
  Resign: "M6 21V4 M6 5c4-2.5 8 2.5 13 0v9c-5 2.5-9-2.5-13 0",
  Draw: `${ring(12, 12, 9)} M8.5 10h7 M8.5 14h7`,
  Help: `${ring(12, 12, 9)} M9.5 9.6a2.5 2.5 0 1 1 3.7 2.2q-1.2 .7-1.2 1.7 M12 16.7v.1`,
  Rules: `${box(5, 3.5, 14, 17)} M9 8.5h6 M9 12h6 M9 15.5h3`,
  Review: "M4 4v16h16 M8 15l3.5-5 3.5 3 5-7",
  Copy: `${box(8.5, 8.5, 11.5, 12)} M4.5 15V6a2 2 0 0 1 2-2H15`,
  Paste: "M8.5 5.5H5.5v15h13v-15h-3 M8.5 3.5h7v4h-7z M9 12.5h6 M9 16h4",
  Share: `${ring(6, 12, 2.5)} ${ring(17.5, 6, 2.5)} ${ring(17.5, 18, 2.5)} M8.3 10.8l7-3.6 M8.3 13.2l7 3.6`,
  Delete: "M4.5 7h15 M9.5 7V4h5v3 M6.5 7l1 13h9l1-13 M10.3 11v5 M13.7 11v5",
  First: "M6.5 6v12 M17 6l-6 6 6 6",
  Previous: "M14.5 6l-6 6 6 6",
  Next: "M9.5 6l6 6-6 6",
  Last: "M17.5 6v12 M7 6l6 6-6 6",
  Learn: "M12 7Q8.5 4.3 3 5.3v13Q8.5 17.3 12 20q3.5-2.7 9-1.7v-13Q15.5 4.3 12 7v13",
  Study: `${ring(12, 12, 9)} ${ring(12, 12, 4.8)} ${ring(12, 12, 0.7)}`,
  Calendar: `${box(4, 5.5, 16, 15)} M4 10.5h16 M8.5 3.5v4 M15.5 3.5v4 ${ring(12, 15.5, 0.7)}`,
  History: `${ring(12, 12, 9)} M12 7v5l3.5 2`,
  Online: `${ring(12, 12, 9)} M3 12h18 M12 3c-5.2 5-5.2 13 0 18c5.2-5 5.2-13 0-18`,
  Offline: `${ring(12, 12, 9)} M3 12h9 M12 12v9 M4 4l16 16`,
  Gear: `M4 7.5h2.5 M11.5 7.5H20 ${ring(9, 7.5, 2.5)} M4 16.5h8.5 M17.5 16.5H20 ${ring(15, 16.5, 2.5)}`,
  Back: "M19.5 12h-15 M11 5.5L4.5 12l6.5 6.5",
  More: `${ring(12, 5.5, 0.8)} ${ring(12, 12, 0.8)} ${ring(12, 18.5, 0.8)}`,
  Analysis: `${ring(10.5, 10.5, 6.5)} M15.3 15.3l5.2 5.2 ${ring(10.5, 10.5, 2)}`,
  Edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19z M14 6.5l3.5 3.5",
  Comment:
    "M6 4.5h12q2 0 2 2v8q0 2-2 2h-6.5l-4 3.5v-3.5H6q-2 0-2-2v-8q0-2 2-2z M8.5 9h7 M8.5 12.3h4",
  Promote: "M5.5 4h13 M12 20.5V8.5 M7 13l5-5 5 5",
  File: "M13.5 3.5H6v17h12.5v-12z M13.5 3.5v5h5 M9.3 13h6 M9.3 16.5h4",
  Person: `${ring(12, 8, 4)} M4.5 20.5c.7-4 3.7-5.7 7.5-5.7s6.8 1.7 7.5 5.7`,
  Star: "M12 3l2.8 5.8 6.2 .9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3-4.5-4.4 6.2-.9z",
  Padlock: `${box(5.5, 10.5, 13, 9)} M8.5 10.5v-3a3.5 3.5 0 0 1 7 0v3`,
  Warning: `${ring(12, 12, 9)} M12 7.5v5.5 M12 16.4v.1`,
};

export function Icon({ name, kind = "" }: { name: Name; kind?: string }): VNode {
  return (
    <svg class={`icon ${kind}`} viewBox="0 0 24 24" aria-hidden>
      <path d={OUTLINES[name]} />
    </svg>
  );
}

function ring(x: number, y: number, radius: number): string {
  const half = (across: number): string => `a${radius} ${radius} 0 1 0 ${across} 0`;
  return `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}z`;
}

function box(left: number, top: number, width: number, height: number): string {
  const [across, down] = [width - 4, height - 4];
  return `M${left + 2} ${top}h${across}q2 0 2 2v${down}q0 2-2 2h-${across}q-2 0-2-2v-${down}q0-2 2-2z`;
}
