/** x, y, width and height, as `getBoundingClientRect` gives them. */
export type Box = readonly [number, number, number, number];

/** An element, in document order. `box` is null when it has no client rectangle. */
export interface Measured {
  readonly tag: string;
  readonly box: Box | null;
}

export interface Measurements {
  readonly elements: readonly Measured[];
  /** The index of the element at each of `HIT_POINTS`. */
  readonly hits: readonly number[];
}

export const TOLERANCE = 2;
export const BARS = { xAndWidth: 0.9, height: 0.85 };

export interface Score {
  /** Elements that have a box in either engine. One that has it in only one engine misses on every count. */
  readonly elements: number;
  readonly xAndWidth: number;
  readonly height: number;
  readonly y: number;
  readonly points: number;
  /** Points at which both engines hit the same element. */
  readonly hits: number;
}

export function agreement(
  ours: Box | null,
  theirs: Box | null,
  tolerance = TOLERANCE,
): Record<"xAndWidth" | "height" | "y", boolean> {
  const near = (at: number): boolean =>
    ours !== null && theirs !== null && Math.abs(ours[at] - theirs[at]) <= tolerance;
  return { xAndWidth: near(0) && near(2), height: near(3), y: near(1) };
}

export function score(stillpage: Measurements, chromium: Measurements): Score {
  const [ours, theirs] = [stillpage.elements, chromium.elements];
  const differs = theirs.findIndex(({ tag }, index) => tag !== ours[index]?.tag);
  if (differs >= 0 || ours.length !== theirs.length) {
    throw new Error(`the trees differ: ${ours.length} and ${theirs.length} elements, first at ${differs}`);
  }
  const results = theirs.flatMap(({ box }, index) => (box || ours[index].box ? [agreement(ours[index].box, box)] : []));
  const count = (key: keyof (typeof results)[number]): number => results.filter((result) => result[key]).length;
  return {
    elements: results.length,
    xAndWidth: count("xAndWidth"),
    height: count("height"),
    y: count("y"),
    points: chromium.hits.length,
    hits: chromium.hits.filter((hit, at) => hit === stillpage.hits[at]).length,
  };
}

export function total(scores: readonly Score[]): Score {
  const sum = (key: keyof Score): number => scores.reduce((subtotal, each) => subtotal + each[key], 0);
  return {
    elements: sum("elements"),
    xAndWidth: sum("xAndWidth"),
    height: sum("height"),
    y: sum("y"),
    points: sum("points"),
    hits: sum("hits"),
  };
}

export function meetsBars({ elements, xAndWidth, height }: Score): boolean {
  return xAndWidth / elements >= BARS.xAndWidth && height / elements >= BARS.height;
}
