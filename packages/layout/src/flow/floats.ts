// https://drafts.csswg.org/css2/#float-position
import type { FloatRect } from "../sizing/formatting-context.js";
import { NO_CHILDREN } from "../sizing/fragment.js";
import type { ComputedStyle } from "../style/computed-style.js";

/** The room that floats leave over some height. */
export interface Band {
  readonly left: number;
  readonly right: number;
  /** Where the first float that narrows it ends. Infinity when none does. */
  readonly nextTop: number;
}

/** Past this many floats, those that can no longer matter are dropped. */
const COMPACTION_THRESHOLD = 16;

/** The floats that one block must flow around, in the coordinates of its border box. */
export class Floats {
  /** Those that began in this block. */
  own: FloatRect[] = [];
  /** No float may start above an earlier one. */
  private lastTop = -Infinity;
  private compactAt = COMPACTION_THRESHOLD;
  private readonly whole: Band;

  constructor(
    private readonly inherited: readonly FloatRect[],
    left: number,
    right: number,
  ) {
    this.whole = { left, right, nextTop: Infinity };
    for (const float of inherited) this.lastTop = Math.max(this.lastTop, float.top);
  }

  get isEmpty(): boolean {
    return this.own.length === 0 && this.inherited.length === 0;
  }

  band(top: number, height: number): Band {
    if (this.isEmpty) return this.whole;
    let { left, right, nextTop } = this.whole;
    for (const float of this.all()) {
      if (float.bottom <= top || float.bottom <= float.top || (float.top > top && float.top >= top + height)) continue;
      if (float.side === "left" ? float.right <= this.whole.left : float.left >= this.whole.right) continue;
      if (float.side === "left") left = Math.max(left, float.right);
      else right = Math.min(right, float.left);
      nextTop = Math.min(nextTop, float.bottom);
    }
    return { left, right, nextTop };
  }

  /** The bottom of the lowest float on the given sides, or -Infinity. */
  clearance(side: ComputedStyle["clear"]): number {
    let bottom = -Infinity;
    if (side === "none" || this.isEmpty) return bottom;
    for (const float of this.all()) if (side === "both" || side === float.side) bottom = Math.max(bottom, float.bottom);
    return bottom;
  }

  /** Finds the highest place for a margin box, at or below `minTop`, and keeps it. */
  place(style: ComputedStyle, width: number, height: number, minTop: number): FloatRect {
    let top = Math.max(minTop, this.lastTop, this.clearance(style.clear));
    let band = this.band(top, 0);
    while (band.nextTop !== Infinity && band.right - band.left < width) {
      top = band.nextTop;
      band = this.band(top, 0);
    }
    const side = style.float === "left" ? "left" : "right";
    const left = side === "left" ? band.left : band.right - width;
    const float: FloatRect = { side, left, right: left + width, top, bottom: top + Math.max(0, height) };
    this.add(float);
    return float;
  }

  /** Takes over the floats of a child block whose border box is at (x, y). */
  adopt(floats: readonly FloatRect[], x: number, y: number): void {
    for (const float of floats) this.add(moved(float, x, y));
  }

  /** The floats that may reach into a child block whose border box is at (x, y), in its coordinates. */
  seenFrom(x: number, y: number): readonly FloatRect[] {
    if (this.isEmpty) return NO_CHILDREN;
    return this.all()
      .filter((float) => float.bottom > y)
      .map((float) => moved(float, -x, -y));
  }

  /** Says that the flow has reached `y`, so that a long page does not slow down for the floats above. */
  advanceTo(y: number): void {
    if (this.own.length >= COMPACTION_THRESHOLD) this.own = this.own.filter((float) => float.bottom > y);
  }

  private all(): readonly FloatRect[] {
    if (this.inherited.length === 0) return this.own;
    return this.own.length === 0 ? this.inherited : this.inherited.concat(this.own);
  }

  private add(float: FloatRect): void {
    this.lastTop = Math.max(this.lastTop, float.top);
    if (this.own.push(float) < this.compactAt) return;
    this.own = [...outline(this.own, "left"), ...outline(this.own, "right")];
    this.compactAt = Math.max(COMPACTION_THRESHOLD, this.own.length * 2);
  }
}

function moved({ side, left, right, top, bottom }: FloatRect, x: number, y: number): FloatRect {
  return { side, left: left + x, right: right + x, top: top + y, bottom: bottom + y };
}

function reach(float: FloatRect): number {
  return float.side === "left" ? float.right : -float.left;
}

/** Fewer rectangles that keep out the same area on one side: a row becomes its last float, and equal rows one. */
function outline(floats: readonly FloatRect[], side: FloatRect["side"]): FloatRect[] {
  const rows: FloatRect[] = [];
  for (const float of floats) {
    if (float.side !== side) continue;
    while (rows.length > 0 && covers(float, rows[rows.length - 1])) rows.pop();
    rows.push(float);
  }
  const merged: FloatRect[] = [];
  rows.forEach((float, index) => {
    const above = merged.at(-1);
    // The last row stays apart: its top is the highest that the next float may go.
    const joins = above?.bottom === float.top && reach(above) === reach(float) && index < rows.length - 1;
    if (joins) merged[merged.length - 1] = { ...above, bottom: float.bottom };
    else merged.push(float);
  });
  return merged;
}

function covers(outer: FloatRect, inner: FloatRect): boolean {
  return outer.top <= inner.top && outer.bottom >= inner.bottom && reach(outer) >= reach(inner);
}
