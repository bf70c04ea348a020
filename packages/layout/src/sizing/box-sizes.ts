import type { Box } from "../box/box.js";
import type { MaxSize, Size } from "../style/values.js";
import { isOrthogonal } from "../writing-mode/turn-box.js";
import { contentHeights, fallbackHeight } from "../writing-mode/turned-context.js";
import {
  type AspectRatio,
  aspectRatioOf,
  bordersOf,
  definiteLength,
  isContentKeyword,
  marginsOf,
  paddingsOf,
  widthFromHeight,
} from "./box-model.js";
import { contentWidths } from "./content-widths.js";
import { contextOf } from "./contexts.js";
import type { Constraints } from "./formatting-context.js";
import { addEdges, clamp, type Edges, horizontal, type MinMax, vertical } from "./units.js";

/** What replaces the usual sources of a box's edges and room. */
export interface SizeOverrides extends Pick<Constraints, "border" | "edgeBasis" | "availableHeight"> {
  readonly padding?: Edges;
}

/**
 * A box's sizing properties resolved against a containing block, all as border-box sizes. A null containing size is
 * indefinite. https://drafts.csswg.org/css-sizing/#sizing-properties
 */
export class BoxSizes {
  /** `auto` counts as 0. */
  declare readonly margin: Edges;
  declare readonly border: Edges;
  declare readonly padding: Edges;
  /** Border plus padding. */
  declare readonly inset: Edges;
  declare readonly ratio: AspectRatio | null;
  /** Null for `auto` and whatever behaves like it. Not clamped. */
  declare readonly width: number | null;
  declare readonly height: number | null;
  /** Never less than border plus padding, which is what `auto` gives here. */
  declare readonly minWidth: number;
  declare readonly minHeight: number;
  /** Infinity for `none`. */
  declare readonly maxWidth: number;
  declare readonly maxHeight: number;

  constructor(
    readonly box: Box,
    readonly containingWidth: number | null,
    readonly containingHeight: number | null,
    readonly availableWidth: number | null = containingWidth,
    private readonly overrides?: SizeOverrides,
  ) {
    const { style } = box;
    const basis = overrides?.edgeBasis ?? containingWidth ?? 0;
    const special = contextOf(box).edges?.(box, basis);
    this.margin = marginsOf(style, basis);
    this.border = overrides?.border ?? special?.border ?? bordersOf(style);
    this.padding = overrides?.padding ?? special?.padding ?? paddingsOf(style, basis);
    this.inset = addEdges(this.border, this.padding);
    this.ratio = aspectRatioOf(box, this.inset);
    this.height = this.resolveHeight(style.height);
    this.minHeight = this.resolveHeight(style.minHeight) ?? vertical(this.inset);
    this.maxHeight = this.resolveHeight(style.maxHeight) ?? Infinity;
    this.width = this.resolveWidth(style.width);
    this.minWidth = this.resolveWidth(style.minWidth) ?? horizontal(this.inset);
    this.maxWidth = this.resolveWidth(style.maxWidth) ?? Infinity;
  }

  /** The border-box width for any value that `width` takes, such as a flex basis. */
  resolveWidth(size: Size | MaxSize): number | null {
    switch (size) {
      case "auto":
      case "none":
        return null;
      case "min-content":
        return this.intrinsicWidths().min;
      case "max-content":
        return this.intrinsicWidths().max;
      case "fit-content":
        return this.availableWidth === null ? null : this.fitContentWidth();
      case "stretch":
        return this.availableWidth === null ? null : this.stretchWidth();
      default:
        return this.toBorderBox(definiteLength(size, this.containingWidth), horizontal(this.inset));
    }
  }

  /** Null for the content-based keywords too, since they need a layout, unless the box is orthogonal. */
  resolveHeight(size: Size | MaxSize): number | null {
    if (size === "stretch" && this.containingHeight !== null) {
      return Math.max(vertical(this.inset), this.containingHeight - vertical(this.margin));
    }
    if (isOrthogonal(this.box) && isContentKeyword(size)) {
      return size === "fit-content"
        ? this.fitContentHeight()
        : this.intrinsicHeights()[size === "min-content" ? "min" : "max"];
    }
    return this.toBorderBox(definiteLength(size, this.containingHeight), vertical(this.inset));
  }

  /** The min-content and max-content heights of an orthogonal box's border box. */
  intrinsicHeights(): MinMax {
    const { style } = this.box;
    const inset = horizontal(this.inset);
    // Keywords are left out, since they would ask for this height.
    const [width, least, most] = [style.width, style.minWidth, style.maxWidth].map((size) =>
      this.toBorderBox(definiteLength(size, this.containingWidth), inset),
    );
    const { min, max } = contentHeights(
      this.box,
      width === null ? null : clamp(width, least ?? 0, most ?? Infinity) - inset,
    );
    return { min: min + vertical(this.inset), max: max + vertical(this.inset) };
  }

  /** The height of an orthogonal box that nothing stretches. */
  orthogonalHeight(): number {
    return this.clampHeight(this.height ?? this.fitContentHeight());
  }

  private fitContentHeight(): number {
    const { min, max } = this.intrinsicHeights();
    if (min === max) return min;
    const room = this.overrides?.availableHeight ?? this.containingHeight ?? fallbackHeight(this.box);
    return clamp(room - vertical(this.margin), min, max);
  }

  clampWidth(width: number): number {
    return clamp(width, this.minWidth, this.maxWidth);
  }

  clampHeight(height: number): number {
    return clamp(height, this.minHeight, this.maxHeight);
  }

  /** Applies the limits on the height to a width, through the aspect ratio. */
  clampWidthByRatio(width: number): number {
    if (this.ratio === null) return width;
    const max = this.maxHeight === Infinity ? Infinity : widthFromHeight(this.maxHeight, this.ratio);
    return clamp(width, widthFromHeight(this.minHeight, this.ratio), max);
  }

  /** The min-content and max-content widths of the border box, whatever `width` and its limits say. */
  intrinsicWidths(height = this.height === null ? null : this.clampHeight(this.height)): MinMax {
    const { ratio, box } = this;
    if (ratio !== null && height !== null) {
      const width = widthFromHeight(height, ratio);
      return { min: width, max: width };
    }
    const outer = height ?? (isOrthogonal(box) ? this.orthogonalHeight() : null);
    const inner = outer === null ? null : outer - vertical(this.inset);
    const { min, max } = contentWidths(box, box.role === "group" ? this.containingHeight : inner);
    const inset = horizontal(this.inset);
    return { min: this.clampWidthByRatio(min + inset), max: this.clampWidthByRatio(max + inset) };
  }

  stretchWidth(): number {
    return Math.max(horizontal(this.inset), (this.availableWidth ?? 0) - horizontal(this.margin));
  }

  fitContentWidth(height?: number): number {
    const { min, max } = this.intrinsicWidths(height);
    return clamp(this.stretchWidth(), min, max);
  }

  private toBorderBox(size: number | null, inset: number): number | null {
    if (size === null) return null;
    return this.box.style.boxSizing === "border-box" ? Math.max(size, inset) : Math.max(0, size) + inset;
  }
}
