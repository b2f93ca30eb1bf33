import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Spot } from "#core";

export interface Sheet {
  brush: CanvasRenderingContext2D;
  /** In the page's pixels, where the canvas has the screen's. */
  size: Spot;
  /** Whether it has lost what was last painted on it. */
  isBlank: boolean;
}

/** Says whether it has more to paint in the next frame. */
export type Painter = (sheet: Sheet) => boolean;

/** Covers its parent, and `bleed` times the parent's width beyond. Each new painter has a turn. */
export function Canvas({ painter, bleed = 0 }: { painter: Painter; bleed?: number }): VNode {
  const element = useRef<HTMLCanvasElement>(null);
  const [easel] = useState(() => new Easel());
  useLayoutEffect(() => (element.current ? easel.hold(element.current) : undefined), [easel]);
  useLayoutEffect(() => easel.offer(painter), [easel, painter]);
  return <canvas ref={element} class="art" aria-hidden style={{ "--bleed": bleed }} />;
}

/** Each is called when the window is zoomed, or moves to a screen with other pixels. */
const sharpeners = new Set<() => void>();

function watchPixels(): void {
  const asNow = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  const follow = (): void => {
    for (const sharpen of sharpeners) sharpen();
    watchPixels();
  };
  asNow.addEventListener("change", follow, { once: true });
}
watchPixels();

class Easel {
  private sheet: Sheet | undefined;
  private painter: Painter | undefined;
  private request = 0;

  /** Keeps `canvas` sharp and painted, until what this returns is called. */
  hold(canvas: HTMLCanvasElement): () => void {
    const begin = ({ width, height }: DOMRectReadOnly): void => {
      const brush = canvas.getContext("2d");
      canvas.width = Math.ceil(width * devicePixelRatio);
      canvas.height = Math.ceil(height * devicePixelRatio);
      this.sheet = brush ? { brush, size: { x: width, y: height }, isBlank: true } : undefined;
      this.paint();
    };
    // It reports the first size too, before the frame is painted.
    const observer = new ResizeObserver(([entry]) => {
      if (entry?.contentRect.width) begin(entry.contentRect);
    });
    observer.observe(canvas);
    const beginAgain = (): void => {
      observer.unobserve(canvas);
      observer.observe(canvas);
    };
    // A phone that is short of memory takes a canvas's pixels away.
    canvas.oncontextrestored = beginAgain;
    sharpeners.add(beginAgain);
    return () => {
      sharpeners.delete(beginAgain);
      observer.disconnect();
      cancelAnimationFrame(this.request);
      // Frees the pixels now, and not at some later collection.
      canvas.width = 0;
    };
  }

  offer(painter: Painter): void {
    this.painter = painter;
    if (this.sheet) this.paintSoon();
  }

  private paintSoon(): void {
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      this.paint();
    });
  }

  private paint(): void {
    if (!this.sheet) return;
    if (this.painter?.(this.sheet)) this.paintSoon();
    this.sheet.isBlank = false;
  }
}
