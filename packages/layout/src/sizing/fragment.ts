import type { Box, TextBox } from "../box/box.js";
import type { FlowResult } from "./formatting-context.js";
import { type Edges, NO_EDGES, type Rect } from "./units.js";

export const NO_CHILDREN: readonly never[] = [];

/** An array that grew by `push` keeps spare room for about 16 more items, which adds up in what a cache retains. */
export function trimmed<T>(items: readonly T[]): readonly T[] {
  return items.length === 0 ? NO_CHILDREN : items.slice();
}

/**
 * A box's border box, or one line's piece of an inline box. Whoever asks for a fragment owns it and sets its
 * position; its `children` come from a cache and must never be changed.
 */
export class Fragment {
  readonly isText = false;
  /** From the border box of `container`, before relative positioning, scrolling and transforms. */
  x = 0;
  y = 0;
  /** The box whose coordinates `x` and `y` are in: for an out-of-flow box, its containing block. */
  container: Box | null = null;
  /** Used values. `auto` margins are 0 until the parent's formatting context replaces this. */
  margin: Edges = NO_EDGES;
  border: Edges = NO_EDGES;
  padding: Edges = NO_EDGES;
  /** From the top border edge. Null when the content offers none. */
  firstBaseline: number | null = null;
  lastBaseline: number | null = null;
  children: readonly AnyFragment[] = NO_CHILDREN;
  /** What the formatting context returned as `Content.details`. */
  details: unknown = null;
  /** Only the size and baselines are right: it came from a measuring pass. */
  partial = false;
  /** What percentage heights inside resolve against, in the axes of the content. */
  percentHeight: number | null = null;
  flow: FlowResult | null = null;
  /** Set when this only marks where an out-of-flow box would have been. */
  placeholder: Placeholder | null = null;

  constructor(
    readonly box: Box,
    public width: number,
    public height: number,
  ) {}

  /** A copy that the caller may move. */
  copy(): Fragment {
    // Several times faster than `Object.assign`.
    const copy = new Fragment(this.box, this.width, this.height);
    copy.x = this.x;
    copy.y = this.y;
    copy.container = this.container;
    copy.margin = this.margin;
    copy.border = this.border;
    copy.padding = this.padding;
    copy.firstBaseline = this.firstBaseline;
    copy.lastBaseline = this.lastBaseline;
    copy.children = this.children;
    copy.details = this.details;
    copy.partial = this.partial;
    copy.percentHeight = this.percentHeight;
    copy.flow = this.flow;
    copy.placeholder = this.placeholder;
    return copy;
  }
}

/** A stretch of text in one direction on one line. The rectangle is as tall as the font, not the line. */
export class TextFragment {
  readonly isText = true;
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  container: Box | null = null;
  /** From the top of the rectangle. */
  baseline = 0;
  rightToLeft = false;
  /** From the start of the line, which decides where tab stops fall. */
  lineOffset = 0;
  /** What justification adds to each space. */
  spaceExtra = 0;
  /** How much of the width shows, from the start side, when an ellipsis cuts the line short. */
  visibleWidth: number | null = null;
  /** Drawn after the visible text: a hyphen or an ellipsis. */
  suffix = "";

  constructor(
    readonly box: TextBox,
    /** As shown, in logical order. */
    readonly text: string,
    /** Where `text` starts within all that `box` shows. */
    readonly offset: number,
  ) {}

  copy(): TextFragment {
    return Object.assign(new TextFragment(this.box, this.text, this.offset), this);
  }
}

export type AnyFragment = Fragment | TextFragment;

/** Physical: `start` is the left or the top. */
export type StaticAlignment = "start" | "center" | "end";

export interface Placeholder {
  readonly alignX: StaticAlignment;
  readonly alignY: StaticAlignment;
}

/** https://drafts.csswg.org/css-position/#static-position-rectangle. The box itself is laid out later. */
export function staticPosition(box: Box, rect: Rect, alignX: StaticAlignment, alignY: StaticAlignment): Fragment {
  const fragment = new Fragment(box, rect.width, rect.height);
  fragment.x = rect.x;
  fragment.y = rect.y;
  fragment.placeholder = { alignX, alignY };
  return fragment;
}

export function movedFragments(fragments: readonly AnyFragment[], dx: number, dy: number): AnyFragment[] {
  return fragments.map((fragment) => {
    const moved = fragment.copy();
    moved.x += dx;
    moved.y += dy;
    return moved;
  });
}

/** Moves a fragment's content and baselines down without laying it out again, as a table cell's alignment does. */
export function shiftContent(fragment: Fragment, dy: number): void {
  if (dy === 0) return;
  fragment.children = movedFragments(fragment.children, 0, dy);
  if (fragment.firstBaseline !== null) fragment.firstBaseline += dy;
  if (fragment.lastBaseline !== null) fragment.lastBaseline += dy;
}
