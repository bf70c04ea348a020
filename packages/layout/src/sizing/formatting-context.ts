import type { Box } from "../box/box.js";
import type { InheritedAxes } from "../grid/subgrid.js";
import type { AnyFragment } from "./fragment.js";
import type { Edges, MinMax } from "./units.js";

/** What a parent asks of a child. Forced sizes are border-box sizes, and are not clamped again. */
export interface Constraints {
  /** The basis of percentages. A null height is indefinite. */
  readonly containingWidth: number;
  readonly containingHeight: number | null;
  /** The room for the margin box. Defaults to `containingWidth`. */
  readonly availableWidth?: number;
  /** The same for an orthogonal box's lines. Defaults to `containingHeight`. */
  readonly availableHeight?: number;
  /** The basis of percentage margins and padding, where that is not `containingWidth`. */
  readonly edgeBasis?: number;
  /** `width: auto` shrinks to fit rather than filling the room. */
  readonly fitContent?: boolean;
  readonly width?: number;
  readonly height?: number;
  /** Percentages inside do not resolve against the forced height. */
  readonly indefiniteHeight?: boolean;
  /** The same for the forced width of an orthogonal box. */
  readonly indefiniteWidth?: boolean;
  /** Disregards `height`, `min-height` and `max-height`, to find the content's own height. */
  readonly ignoreHeight?: boolean;
  /** Replaces the style's border widths, for collapsed table borders. */
  readonly border?: Edges;
  /** Only the size and baselines will be read. Pass `Frame.measuring` on to children. */
  readonly measuring?: boolean;
  /** Floats that reach into a block that shares its parent's formatting context, from its own border box. */
  readonly floats?: readonly FloatRect[];
  /** For a group: how its parent's flow stands where it starts. */
  readonly resume?: FlowState;
  /** For a subgrid: the tracks that it takes from its parent. */
  readonly subgrid?: InheritedAxes | null;
}

/** The box's own geometry, settled before its children are laid out. Sizes are of the content box. */
export interface Frame {
  readonly width: number;
  /** Null when the content decides. */
  readonly height: number | null;
  /** Whether the parent decided the height. A table's captions then come out of it. */
  readonly heightIsForced: boolean;
  /** For an orthogonal box: its content decided the width, so percentages inside do not resolve against that. */
  readonly widthIsIndefinite: boolean;
  /** The limits that will be applied to a height that the content decides. */
  readonly minHeight: number;
  readonly maxHeight: number;
  /** The `containingHeight` of the children: `height` if that is definite. */
  readonly percentHeight: number | null;
  readonly border: Edges;
  readonly padding: Edges;
  /** Border plus padding, so `inset.left` and `inset.top` are where the content box starts. */
  readonly inset: Edges;
  /** Work that changes neither height nor baselines, such as stretching items, may be skipped. */
  readonly measuring: boolean;
  readonly floats: readonly FloatRect[];
  readonly resume: FlowState | null;
  readonly subgrid: InheritedAxes | null;
}

export interface Content {
  /** The content box's height if the content decides. Tables are never shorter than this. */
  readonly height: number;
  /** Positioned from the border box. Each out-of-flow child needs a `staticPosition` here. */
  readonly children: readonly AnyFragment[];
  /** From the top border edge. */
  readonly firstBaseline: number | null;
  readonly lastBaseline: number | null;
  /** Passed on as `Fragment.details`, for painting and for used values. */
  readonly details?: unknown;
  /** False vouches that a measuring pass skipped nothing, so that its result can be used as it is. */
  readonly partial?: boolean;
  /** True vouches that any other `height`, `minHeight`, `maxHeight` or `percentHeight` would give the same. */
  readonly ignoresHeight?: boolean;
  readonly flow?: FlowResult;
}

/** Both functions must depend only on their arguments and the subtree: their results are cached. */
export interface FormattingContext {
  layout(box: Box, frame: Frame): Content;
  /** The min-content and max-content widths of the content box, whatever the box's own `width` says. */
  contentWidths(box: Box): MinMax;
  /** For a box whose border and padding are not what its style says. */
  edges?(box: Box, containingWidth: number): BoxEdges | null;
}

export interface BoxEdges {
  readonly border: Edges;
  readonly padding: Edges;
}

/** A float's margin box. */
export interface FloatRect {
  readonly side: "left" | "right";
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** Adjoining margins: the largest and the most negative. */
export interface CollapsedMargin {
  readonly positive: number;
  readonly negative: number;
  /** The largest margin that quirks mode drops at the edge of the body or a cell, kept apart from `positive`. */
  readonly quirky: number;
}

/** What a block container tells its parent. Margins and floats leave only one that is not independent. */
export interface FlowResult {
  /** The descendants' margins that adjoin the block's own. */
  readonly marginTop: CollapsedMargin;
  readonly marginBottom: CollapsedMargin;
  /** Nothing inside separates the top margin from the bottom one. */
  readonly empty: boolean;
  /** The floats that began inside, from the block's border box. */
  readonly floats: readonly FloatRect[];
  /** The top and then the bottom of each of the block's own lines. */
  readonly lines: readonly number[];
  readonly end: FlowState;
}

/** How far the stacking of a block's children has come. */
export interface FlowState {
  /** The bottom of the last thing that took room, and the margins that have gathered since. */
  y: number;
  pending: CollapsedMargin;
  hasContent: boolean;
  /** While this holds, margins pass out through the top edge. */
  topIsOpen: boolean;
  /** An empty block with clearance keeps the margins after it from passing out through the bottom edge. */
  endsInClearance: boolean;
}

export interface CachedContent {
  readonly frame: Frame;
  readonly content: Content;
  readonly partial: boolean;
}
