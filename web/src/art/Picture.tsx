import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Drawing, drawMotif, type Motif, type Spot } from "#core";
import { useAppearance } from "../context.ts";
import { Canvas, type Painter } from "./Canvas.tsx";
import { paint } from "./paint.ts";

/** Keeps what `make` gave for as long as `inputs` read the same. Each frame brings new objects. */
export function useDrawn<Drawn>(make: () => Drawn, ...inputs: unknown[]): Drawn {
  return useMemo(make, [JSON.stringify(inputs)]);
}

/** A canvas that covers its parent with `drawing`. */
export function still(drawing: Drawing): VNode {
  return <Canvas painter={painterOf(() => drawing)} bleed={drawing.bleed / drawing.width} />;
}

/** A square motif. Its `kind` is the class that gives it a size. */
export function Picture({ motif, kind }: { motif: Motif; kind: string }): VNode {
  return <FittedPicture motif={() => motif} kind={`square ${kind}`} />;
}

/** A motif that is made for the room that it has. */
export function FittedPicture(props: { motif: (size: Spot) => Motif; kind: string }): VNode {
  const { motif, kind } = props;
  const appearance = useAppearance();
  const canvas = useDrawn(
    () => <Canvas painter={painterOf((size) => drawMotif(motif(size), appearance))} />,
    motif({ x: 0, y: 0 }),
    appearance,
  );
  return <span class={`picture ${kind}`}>{canvas}</span>;
}

function painterOf(draw: (size: Spot) => Drawing): Painter {
  return ({ brush, size }) => {
    paint(brush, draw(size));
    return false;
  };
}
