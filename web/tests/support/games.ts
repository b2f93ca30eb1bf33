/** Ivory starts, and wins. */
export const MORRIS_GAME = `
  a7 b2 d5 a4 d7 g7 d6xg7 g7 b4 f4 d2 d3 g4 c4 a1 d1 b6 f6 d5-c5 c4-c3 g4-g1 d3-e3 c5-d5xa4 g7-g4
  b4-a4xf4 b2-b4 d7-g7 b4-c4 a7-d7xg4 c4-b4 d7-a7xd1 f6-f4 a7-d7xc3 b4-a7 d2-d1xa7`
  .trim()
  .split(/\s+/);

/** The points that `turns` name, in the order in which they are tapped. */
export function pointsOf(turns: string | string[]): string[] {
  return [turns].flat().flatMap((turn) => turn.split(/[\sx-]+/));
}
