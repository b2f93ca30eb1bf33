import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { drawMotif, type Motif, type Spot } from "#core";
import { useAppearance } from "../context.ts";
import { Painter } from "./Painter.tsx";

/** Keeps what `make` gave for as long as `inputs` read the same. Each frame brings new objects. */
export function useDrawn<Drawn>(make: () => Drawn, ...inputs: unknown[]): Drawn {
  return useMemo(make, [JSON.stringify(inputs)]);
}

export function MotifPainter({ motif, lift = 0 }: { motif: Motif; lift?: number }): VNode {
  const appearance = useAppearance();
  const drawing = useDrawn(() => drawMotif(motif, appearance), motif, appearance);
  return useMemo(() => <Painter drawing={drawing} lift={lift} />, [drawing, lift]);
}

/** A square motif. Its `kind` is the class that gives it a size. */
export function Picture({ motif, kind }: { motif: Motif; kind: string }): VNode {
  return (
    <span class={`picture ${kind}`}>
      <MotifPainter motif={motif} />
    </span>
  );
}

/** A motif that is made for the room that it has. */
export function FittedPicture(props: { motif: (size: Spot) => Motif; kind: string }): VNode {
  const element = useRef<HTMLSpanElement>(null);
  const [size, setSize] = useState<Spot>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry?.contentRect.width) {
        setSize({ x: entry.contentRect.width, y: entry.contentRect.height });
      }
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return (
    <span ref={element} class={`picture fitted ${props.kind}`}>
      {size && <MotifPainter motif={props.motif(size)} />}
    </span>
  );
}
