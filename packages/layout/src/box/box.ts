import type { Document, Element, Text } from "@stillpage/html-parser";
import type { CachedExtent } from "../paint/extent.js";
import type { CachedContent } from "../sizing/formatting-context.js";
import type { AnyFragment, Fragment, TextFragment } from "../sizing/fragment.js";
import type { KeptItem } from "../sizing/kept-items.js";
import type { MinMax, Rect, Size } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";
import type { ContentItem } from "../style/values.js";
import type { WritingMode } from "../writing-mode/axes.js";
import type { TurnedStyles } from "../writing-mode/turn-box.js";
import type { TurnedFragments } from "../writing-mode/turn-fragments.js";

/** What a box does with its children. Whether it sits on a line is `isInlineLevel`. */
export type BoxKind =
  | "block"
  | "inline"
  | "line-break"
  | "word-break"
  | "replaced"
  | "flex"
  | "grid"
  | "table"
  | "row-group"
  | "row"
  | "cell"
  | "caption"
  | "column-group"
  | "column";

/**
 * A `group` is an anonymous block that holds a stretch of a long list of children, so that changes stay local.
 * A `part` is something that the browser puts inside an element, such as a file input's button.
 */
export type BoxRole =
  "element" | "anonymous" | "group" | "viewport" | "before" | "after" | "marker" | "backdrop" | "part";

export type ControlKind =
  | "button"
  | "field"
  | "textarea"
  | "select"
  | "listbox"
  | "checkbox"
  | "radio"
  | "range"
  | "progress"
  | "color"
  | "file";

/** https://drafts.csswg.org/css-images/#natural-dimensions, for the content box. */
export interface NaturalSize {
  readonly width: number | null;
  readonly height: number | null;
  /** Width over height. */
  readonly ratio: number | null;
}

export interface ReplacedContent {
  readonly kind: "image" | "broken-image" | "svg" | "frame" | "canvas" | "video" | "audio" | "embed" | "control";
  /** Set for an image that CSS named. An element's own image is asked for by element. */
  readonly url: string | null;
}

export type BoxChild = Box | TextBox;

const NONE: never[] = [];

/** https://drafts.csswg.org/css-display/#box-tree */
export class Box {
  readonly isText = false;
  parent: Box | null = null;
  /**
   * A block container holds blocks, inlines and text side by side, with no anonymous wrappers. Flex and grid
   * containers hold only block-level boxes, sorted by `order`. Tables are fixed up.
   */
  children: readonly BoxChild[] = NONE;
  /** Where the box is: one fragment, or one a line for an inline box. Valid after `Layout` has updated. */
  fragments: Fragment[] = NONE;

  /** The writing mode in whose axes the box is placed, and in which `style` and `natural` give sizes and sides. */
  axes: WritingMode = "horizontal-tb";
  /** The style with the page's own sizes and sides. */
  pageStyle: ComputedStyle;
  /** Stands for the inside of a box whose writing mode is not that of its `axes`. */
  isInside = false;
  isInlineLevel = false;
  isFloat = false;
  /** Absolutely positioned or fixed. */
  isOutOfFlow = false;
  /** Set on replaced boxes, and on controls whose size does not come from their content. */
  natural: NaturalSize | null = null;
  replaced: ReplacedContent | null = null;
  /** A control's value, placeholder or label is ordinary text inside its box. */
  control: ControlKind | null = null;

  /** What the formatting context derives from the children, such as a table's grid. Cleared by any change within. */
  derived: unknown = null;
  /** What a formatting context with many children keeps across changes, and checks against their `revision`. */
  kept: unknown = null;
  /** What a flex or grid container with many children knows about this one. */
  asItem: KeptItem | null = null;
  /** Moves with any change within that can affect its layout. */
  revision = 0;
  contents: CachedContent[] | null = null;
  contentWidths: MinMax | null = null;
  /** Whether another height would give other `contentWidths`. Null until that is asked. */
  widthsReadHeight: boolean | null = null;
  /** What percentage heights inside resolve against while `contentWidths` is being found. */
  heightBasis: number | null = null;
  /** The child fragments that the descendants' `fragments` now reflect. */
  committed: readonly AnyFragment[] | null = null;
  /** The placeholder that an out-of-flow box left in its parent. */
  staticPosition: Fragment | null = null;
  /** The version of the layout for which an out-of-flow box was last placed. */
  placedAt = -1;
  scrollableOverflow: Rect | null = null;
  paintExtent: CachedExtent | null = null;
  /** How many elements lie above it. */
  depth = 0;
  /** No longer in the tree. */
  disposed = false;
  /** What it counts for against `maxBoxes`. */
  weight = 0;

  constructor(
    readonly kind: BoxKind,
    readonly role: BoxRole,
    /** The originating element for a pseudo-element. Null for anonymous boxes and the viewport. */
    readonly element: Element | null,
    public style: ComputedStyle,
    readonly tree: TreeFacts,
  ) {
    this.pageStyle = style;
  }

  get fragment(): Fragment | null {
    return this.fragments.length > 0 ? this.fragments[0] : null;
  }

  /** The HTML element's name, or "" for any box that is not an HTML element's own. */
  get tag(): string {
    return this.role === "element" && this.element !== null ? this.element.htmlTag : "";
  }
}

/** What every box of one document needs to know. */
export interface TreeFacts {
  readonly document: Document;
  /** Whether the page as a whole asks for so many tracks that each box gets only a few. */
  readonly spans: { readonly cutsTables: boolean; readonly cutsGrids: boolean };
  /** Full quirks mode. */
  readonly quirks: boolean;
  /** Quirks or limited-quirks mode. */
  readonly lineHeightQuirks: boolean;
  /** The element whose `overflow` applies to the viewport and not to its own box. */
  readonly overflowSource: Element | null;
  readonly turnedStyles: TurnedStyles;
  readonly turnedFragments: TurnedFragments;
  /** The viewport's size, for lines that have no other limit. A new size then undoes every layout. */
  viewportForLines(): Size;
}

export class TextBox {
  readonly isText = true;
  parent: Box | null = null;
  /** What generated text is made from, when that depends on counters or on the depth of quotes. */
  template: readonly ContentItem[] | null = null;
  /** One a line, or more where the direction changes. */
  fragments: TextFragment[] = NONE;

  constructor(
    /** Null for generated text. */
    readonly node: Text | null,
    /** Before white space is collapsed and `text-transform` applied. */
    public text: string,
    public style: ComputedStyle,
  ) {}
}
