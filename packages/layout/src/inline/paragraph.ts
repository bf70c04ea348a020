import type { Box, TextBox } from "../box/box.js";
import type { TextMeasurer } from "../font/measure.js";
import { NO_CHILDREN } from "../sizing/fragment.js";
import type { KeptLines } from "./kept-lines.js";

interface ItemBase {
  /** The item's range in the paragraph's text. An atomic inline takes one character, an edge or a float none. */
  start: number;
  end: number;
  /** The bidirectional embedding level. */
  level: number;
}

export interface TextItem extends ItemBase {
  readonly kind: "text";
  readonly box: TextBox;
  readonly measurer: TextMeasurer;
  readonly uniform: boolean;
  /** Where `start` lies within all that the box shows. */
  readonly offset: number;
}

/** A `<br>`, or a preserved newline. */
export interface BreakItem extends ItemBase {
  readonly kind: "break";
  readonly box: Box | TextBox;
  readonly offset: number;
}

export interface BoxItem extends ItemBase {
  readonly kind: "open" | "close" | "atomic" | "float" | "out-of-flow";
  readonly box: Box;
}

export type InlineItem = TextItem | BreakItem | BoxItem;

/** A run of inline content between blocks, flattened, with white space collapsed. It does not depend on a width. */
export class Paragraph {
  text = "";
  items: readonly InlineItem[] = NO_CHILDREN;
  /** Where a space that could have wrapped collapsed into one that cannot. A line may still break there. */
  collapsedBreaks: readonly number[] = NO_CHILDREN;
  /** Whether any text runs right to left. */
  bidirectional = false;
  /** 1 at each offset before which a line may break. Found when first needed. */
  opportunities: Uint8Array | null = null;
  /** Whether it outlasts changes to its block, so that its lines are worth keeping. */
  isEditable = false;
  keptLines: KeptLines | null = null;

  constructor(
    /** The block container. */
    readonly block: Box,
    /** The inline boxes that a block interrupted, and that go on here, outermost first. */
    readonly continued: readonly Box[],
    /** Whether its first line is the block's first, which is indented. */
    readonly isFirst: boolean,
  ) {}
}

export function itemWidth(text: string, item: TextItem, start: number, end: number, position: number): number {
  return item.uniform ? (end - start) * item.measurer.step : item.measurer.width(text, start, end, position);
}
