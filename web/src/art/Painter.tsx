// Turns the core's shapes into SVG. It knows nothing of boards or marks.

import type { VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import type { Colouring, Contour, Drawing, Figure, Ink, Layer, Tone } from "#core";
import { match } from "../match.ts";

/** Browsers round small font sizes, so letters are set at this one and then scaled. */
const FONT_SIZE = 100;

/** Paints `drawing` across the whole width of its parent, as it looks when held at `lift`. */
export function Painter({ drawing, lift = 0 }: { drawing: Drawing; lift?: number }): VNode {
  const id = useId();
  const { corner, width, layers } = drawing;
  const painted = useMemo(
    () => layers.map((layer, index) => paintLayer(layer, `${id}-${index}`)),
    [layers, id],
  );
  const moved = (length: number): string => `${(100 * length * lift) / width}%`;
  return (
    <>
      {layers.map(({ shift, growth, opacity, brightening }, index) => (
        <svg
          class="layer"
          aria-hidden
          viewBox={`${corner.x} ${corner.y} ${width} ${width}`}
          style={{
            translate: lift ? `${moved(shift.x)} ${moved(shift.y)}` : "none",
            scale: lift ? 1 + growth * lift : "none",
            opacity: Math.min(1, opacity + brightening * lift),
          }}
        >
          {painted[index]}
        </svg>
      ))}
    </>
  );
}

function paintLayer({ figures, clip }: Layer, id: string): VNode {
  return (
    <g clip-path={clip ? `url(#${id})` : undefined}>
      {clip && (
        <clipPath id={id}>
          <path d={trace(clip)} />
        </clipPath>
      )}
      {figures.map((figure, index) => paintFigure(figure, `${id}-${index}`))}
    </g>
  );
}

function paintFigure(figure: Figure, id: string): VNode {
  return match(figure, {
    Area: ({ contour, colouring }) =>
      withPaint(colouring, id, (paint) => <path d={trace(contour)} fill={paint} />),
    Lines: ({ contours, colouring, width, dashes }) =>
      withPaint(colouring, id, (paint) => (
        <path
          d={contours.map(trace).join("")}
          stroke={paint}
          stroke-width={width}
          stroke-dasharray={dashes.join(" ") || undefined}
        />
      )),
    Letters: ({ text, centre, size, ink }) => (
      <text
        transform={`translate(${centre.x} ${centre.y}) scale(${size / FONT_SIZE})`}
        font-size={FONT_SIZE}
        fill={colour(ink)}
      >
        {text}
      </text>
    ),
  });
}

function withPaint(colouring: Colouring, id: string, shape: (paint: string) => VNode): VNode {
  const shared = { id, gradientUnits: "userSpaceOnUse" };
  const using = (gradient: VNode): VNode => (
    <>
      {gradient}
      {shape(`url(#${id})`)}
    </>
  );
  return match(colouring, {
    Flat: ({ ink }) => shape(colour(ink)),
    Linear: ({ tones, from, to }) =>
      using(
        <linearGradient {...shared} x1={from.x} y1={from.y} x2={to.x} y2={to.y}>
          {tones.map(stop)}
        </linearGradient>,
      ),
    Radial: ({ tones, centre, radius }) =>
      using(
        <radialGradient {...shared} cx={centre.x} cy={centre.y} r={radius}>
          {tones.map(stop)}
        </radialGradient>,
      ),
  });
}

function trace(contour: Contour): string {
  return match(contour, {
    Circle: ({ centre, radius }) =>
      `M${centre.x + radius} ${centre.y}` +
      `${arc(radius, centre.x - radius, centre.y)}${arc(radius, centre.x + radius, centre.y)}z`,
    Rectangle: ({ from, to, rounding }) =>
      `M${from.x + rounding} ${from.y}` +
      `H${to.x - rounding}${arc(rounding, to.x, from.y + rounding)}` +
      `V${to.y - rounding}${arc(rounding, to.x - rounding, to.y)}` +
      `H${from.x + rounding}${arc(rounding, from.x, to.y - rounding)}` +
      `V${from.y + rounding}${arc(rounding, from.x + rounding, from.y)}z`,
    Polyline: ({ spots }) => `M${spots.map(({ x, y }) => `${x} ${y}`).join("L")}`,
  });
}

function arc(radius: number, x: number, y: number): string {
  return `A${radius} ${radius} 0 0 1 ${x} ${y}`;
}

function stop({ place, ink }: Tone): VNode {
  return <stop offset={place} stop-color={colour(ink)} />;
}

function colour({ red, green, blue, opacity }: Ink): string {
  return `rgba(${[red, green, blue].map((part) => Math.round(255 * part)).join()},${opacity})`;
}
