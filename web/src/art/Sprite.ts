import type { Drawing, Layer } from "#core";
import { paint } from "./paint.ts";

/** A square drawing whose layers are each painted once, and after that only copied. */
export class Sprite {
  private readonly bitmaps = new Map<Layer, ImageBitmap>();

  constructor(private readonly drawing: Drawing) {}

  /** Stamps it about the origin, `side` pixels wide, as it looks when held at `lift`. */
  stamp(brush: CanvasRenderingContext2D, side: number, lift: number): void {
    const [alpha, travel] = [brush.globalAlpha, (lift * side) / this.drawing.width];
    for (const layer of this.drawing.layers) {
      const opacity = Math.min(1, layer.opacity + layer.brightening * lift);
      if (opacity === 0) continue;
      const grown = side * (1 + layer.growth * lift);
      const [x, y] = [layer.shift.x * travel - grown / 2, layer.shift.y * travel - grown / 2];
      brush.globalAlpha = alpha * opacity;
      brush.drawImage(this.bitmapOf(layer, side), x, y, grown, grown);
    }
  }

  /** Frees the pixels now, and not at some later collection. */
  release(): void {
    for (const bitmap of this.bitmaps.values()) bitmap.close();
    this.bitmaps.clear();
  }

  private bitmapOf(layer: Layer, side: number): ImageBitmap {
    const known = this.bitmaps.get(layer);
    if (known?.width === side) return known;
    const canvas = new OffscreenCanvas(side, side);
    // That keeps it in ordinary memory, from which a phone never takes pixels away.
    const brush = canvas.getContext("2d", { willReadFrequently: true });
    if (brush) paint(brush, { ...this.drawing, layers: [{ ...layer, opacity: 1 }] });
    const bitmap = canvas.transferToImageBitmap();
    known?.close();
    this.bitmaps.set(layer, bitmap);
    return bitmap;
  }
}
