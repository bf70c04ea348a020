import { evaluateMath, type MathNode } from "../css/math-tree.js";

/** A length that depends on a percentage: `px + percent% of the basis`, unless it has an `expression`. */
export interface PercentLength {
  readonly px: number;
  readonly percent: number;
  /** Set only when the percentage is inside `min()`, `clamp()` or the like. */
  readonly expression: MathNode | null;
}

/** A plain number is CSS pixels, so `typeof length === "object"` means that it needs a basis. */
export type Length = number | PercentLength;
export type AutoLength = Length | "auto";
export type SizeKeyword = "min-content" | "max-content" | "fit-content" | "stretch";
export type Size = AutoLength | SizeKeyword;
export type MaxSize = Length | SizeKeyword | "none";

/** Lengths are clamped to this, as Chromium's are, so that sums stay finite. */
export const MAX_LENGTH = 33_554_428;

/** The result of a `calc()` may be negative even where a property allows no negative value: clamp it. */
export function resolveLength(length: Length, basis: number): number {
  if (typeof length === "number") return length;
  if (length.expression === null) return length.px + (length.percent * basis) / 100;
  return clampLength(evaluateMath(length.expression, (value, unit) => (unit === "%" ? (value * basis) / 100 : value)));
}

export function clampLength(px: number): number {
  return px > MAX_LENGTH ? MAX_LENGTH : px < -MAX_LENGTH ? -MAX_LENGTH : px || 0;
}

export function percentage(percent: number): PercentLength {
  return { px: 0, percent, expression: null };
}

/** sRGB packed as the unsigned number `0xRRGGBBAA`, not premultiplied. */
export type Color = number;
export const TRANSPARENT: Color = 0;
export const BLACK: Color = 0x000000ff;

/** A horizontal and a vertical value. */
export type Pair<T> = readonly [T, T];

export type Display =
  | "none"
  | "contents"
  | "block"
  | "flow-root"
  | "inline"
  | "inline-block"
  | "list-item"
  | "inline list-item"
  | "flex"
  | "inline-flex"
  | "grid"
  | "inline-grid"
  | "table"
  | "inline-table"
  | "table-row-group"
  | "table-header-group"
  | "table-footer-group"
  | "table-row"
  | "table-cell"
  | "table-column-group"
  | "table-column"
  | "table-caption"
  | "ruby"
  | "ruby-text"
  | "-webkit-box"
  | "-webkit-inline-box";

export type Overflow = "visible" | "hidden" | "clip" | "scroll" | "auto";

export type BorderStyle =
  "none" | "hidden" | "solid" | "dashed" | "dotted" | "double" | "groove" | "ridge" | "inset" | "outset";

export type VerticalAlign =
  | Length
  | "baseline"
  | "sub"
  | "super"
  | "text-top"
  | "text-bottom"
  | "middle"
  | "top"
  | "bottom"
  | "-webkit-baseline-middle";

export type TextAlign =
  "start" | "end" | "left" | "right" | "center" | "justify" | "-webkit-left" | "-webkit-right" | "-webkit-center";

/** A number is pixels. A factor multiplies the font size of each element that inherits it. */
export type LineHeight = "normal" | number | { readonly factor: number };

export type AlignmentKeyword =
  | "auto"
  | "normal"
  | "stretch"
  | "baseline"
  | "last baseline"
  | "start"
  | "end"
  | "center"
  | "self-start"
  | "self-end"
  | "flex-start"
  | "flex-end"
  | "left"
  | "right"
  | "space-between"
  | "space-around"
  | "space-evenly";

/** https://drafts.csswg.org/css-align/#alignment-values */
export interface Alignment {
  readonly keyword: AlignmentKeyword;
  readonly modifier: "safe" | "unsafe" | "legacy" | null;
}

export interface AspectRatio {
  /** Whether a replaced element's natural ratio comes first. */
  readonly auto: boolean;
  /** Width and height. A zero in either makes the ratio degenerate: treat it as none. */
  readonly ratio: Pair<number> | null;
}

export type TrackBreadth = Length | "auto" | "min-content" | "max-content" | { readonly fr: number };

/** Every track size as `minmax(min, max)`. */
export interface TrackSize {
  readonly min: TrackBreadth;
  readonly max: TrackBreadth;
  /** The argument of `fit-content()`. */
  readonly fitContent: Length | null;
}

export interface TrackRepeat {
  readonly count: number | "auto-fill" | "auto-fit";
  readonly list: TrackList;
}

export interface TrackList {
  readonly tracks: readonly (TrackSize | TrackRepeat)[];
  /** The names before each entry of `tracks`, and after the last. */
  readonly lineNames: readonly (readonly string[])[];
  readonly subgrid: boolean;
}

/** Rows of cell names, "." for an empty cell. Each named area is a rectangle. */
export type GridAreas = readonly (readonly string[])[];

/** `auto` is `{ span: false, index: 0, name: null }`. An index of 0 means that none was given. */
export interface GridLine {
  readonly span: boolean;
  readonly index: number;
  readonly name: string | null;
}

/** Three-dimensional functions are flattened to their effect in the plane. */
export type TransformFunction =
  | { readonly kind: "translate"; readonly x: Length; readonly y: Length }
  | {
      readonly kind: "matrix";
      readonly matrix: readonly [number, number, number, number, number, number];
      /** Whether it shows the box from behind, which a mirror image in the plane does not. */
      readonly turnsOver?: boolean;
    };

export interface ColorStop {
  readonly color: Color | "currentcolor";
  readonly position: Length | null;
}

export type Image =
  /** `url` is absolute. */
  | { readonly kind: "url"; readonly url: string }
  | {
      readonly kind: "gradient";
      /** Degrees clockwise from upwards, or "radial" for radial and conic gradients. */
      readonly direction: number | "radial";
      readonly stops: readonly ColorStop[];
      readonly text: string;
    };

export type BackgroundSize = "cover" | "contain" | Pair<AutoLength>;
export type BackgroundRepeat = "repeat" | "no-repeat" | "space" | "round";
export type BackgroundBox = "border-box" | "padding-box" | "content-box" | "text";

export interface Shadow {
  readonly x: number;
  readonly y: number;
  readonly blur: number;
  readonly spread: number;
  readonly color: Color;
  readonly inset: boolean;
}

/** `attr()` is already replaced by its text. */
export type ContentItem =
  /** The text after a `/`, which is for assistive technology, is the `alternative` of an empty last item. */
  | { readonly kind: "text"; readonly text: string; readonly alternative?: readonly ContentItem[] }
  | { readonly kind: "image"; readonly image: Image }
  /** `separator` is null for `counter()` and set for `counters()`. */
  | { readonly kind: "counter"; readonly name: string; readonly style: string; readonly separator: string | null }
  | { readonly kind: "open-quote" | "close-quote" | "no-open-quote" | "no-close-quote" };

export interface CounterChange {
  readonly name: string;
  readonly value: number;
}

/** Top, right, bottom, left. */
export type Sides<T> = readonly [T, T, T, T];

export type ClipPath =
  | { readonly kind: "inset"; readonly insets: Sides<Length>; readonly text: string }
  | { readonly kind: "polygon"; readonly points: readonly Pair<Length>[]; readonly text: string }
  | {
      readonly kind: "circle" | "ellipse";
      readonly radii: Pair<ShapeRadius>;
      readonly centre: Pair<Length>;
      readonly text: string;
    }
  | { readonly kind: "other"; readonly text: string };

export type ShapeRadius = Length | "closest-side" | "farthest-side";

/** The bits of `ComputedStyle.textDecorationLine`. */
export const TextDecoration = { underline: 1, overline: 2, lineThrough: 4 } as const;

/** The bits of `ComputedStyle.contain`. */
export const Containment = { size: 1, inlineSize: 2, layout: 4, style: 8, paint: 16 } as const;
