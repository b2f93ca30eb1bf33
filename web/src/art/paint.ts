// Paints the core's shapes on a canvas. It knows nothing of boards or marks.

import type { Colouring, Contour, Drawing, Figure, Ink, Tone } from "#core";
import { match } from "../match.ts";

type Brush = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Browsers round small font sizes, so letters are set at this one and then scaled. */
const FONT_SIZE = 100;
const FONT = `700 ${FONT_SIZE}px ui-serif, "Noto Serif", Georgia, serif`;

/** Paints `drawing`, with its bleed, across the whole width of the canvas. */
export function paint(brush: Brush, { corner, width, bleed, layers }: Drawing): void {
  const unit = brush.canvas.width / (width + 2 * bleed);
  brush.reset();
  brush.setTransform(unit, 0, 0, unit, unit * (bleed - corner.x), unit * (bleed - corner.y));
  brush.lineCap = brush.lineJoin = "round";
  for (const { figures, clip, opacity } of layers) {
    brush.save();
    brush.globalAlpha = opacity;
    if (clip) brush.clip(pathOf([clip]));
    for (const figure of figures) paintFigure(brush, figure);
    brush.restore();
  }
}

function paintFigure(brush: Brush, figure: Figure): void {
  match(figure, {
    Area: ({ contour, colouring }) => {
      brush.fillStyle = styleOf(brush, colouring);
      brush.fill(pathOf([contour]));
    },
    Lines: ({ contours, colouring, width, dashes }) => {
      [brush.strokeStyle, brush.lineWidth] = [styleOf(brush, colouring), width];
      brush.setLineDash(dashes);
      brush.stroke(pathOf(contours));
    },
    Letters: ({ text, centre, size, ink }) => {
      brush.save();
      brush.transform(size / FONT_SIZE, 0, 0, size / FONT_SIZE, centre.x, centre.y);
      [brush.font, brush.fillStyle, brush.textAlign] = [FONT, colourOf(ink), "center"];
      const { fontBoundingBoxAscent, fontBoundingBoxDescent } = brush.measureText(text);
      brush.fillText(text, 0, (fontBoundingBoxAscent - fontBoundingBoxDescent) / 2);
      brush.restore();
    },
  });
}

function pathOf(contours: Contour[]): Path2D {
  const path = new Path2D();
  for (const contour of contours) {
    match(contour, {
      Circle: ({ centre, radius }) => {
        path.moveTo(centre.x + radius, centre.y);
        path.arc(centre.x, centre.y, radius, 0, 2 * Math.PI);
      },
      Rectangle: ({ from, to, rounding }) =>
        path.roundRect(from.x, from.y, to.x - from.x, to.y - from.y, rounding),
      Polyline: ({ spots }) =>
        spots.forEach(({ x, y }, index) => (index ? path.lineTo(x, y) : path.moveTo(x, y))),
    });
  }
  return path;
}

function styleOf(brush: Brush, colouring: Colouring): string | CanvasGradient {
  return match<Colouring, string | CanvasGradient>(colouring, {
    Flat: ({ ink }) => colourOf(ink),
    Linear: ({ tones, from, to }) =>
      withTones(brush.createLinearGradient(from.x, from.y, to.x, to.y), tones),
    Radial: ({ tones, centre: { x, y }, radius }) =>
      withTones(brush.createRadialGradient(x, y, 0, x, y, radius), tones),
  });
}

function withTones(gradient: CanvasGradient, tones: Tone[]): CanvasGradient {
  for (const { place, ink } of tones) gradient.addColorStop(place, colourOf(ink));
  return gradient;
}

function colourOf({ red, green, blue, opacity }: Ink): string {
  return `rgba(${[red, green, blue].map((part) => Math.round(255 * part)).join()},${opacity})`;
}
