import type { Box } from "../box/box.js";
import { containment, isRootBox, isScrollContainer } from "../box/traits.js";
import { marginSize, NO_MARGIN, withMargin } from "../flow/margins.js";
import { replacedSize } from "../replaced/replaced-size.js";
import { Containment } from "../style/values.js";
import { autoTableWidth } from "../table/table-context.js";
import { isOrthogonal, isTurned } from "../writing-mode/turn-box.js";
import { heightFromWidth, isContentKeyword, widthFromHeight } from "./box-model.js";
import { BoxSizes } from "./box-sizes.js";
import { cachedContent } from "./content-cache.js";
import { contentWidths } from "./content-widths.js";
import type { Constraints, Content, FlowResult, Frame } from "./formatting-context.js";
import { Fragment, NO_CHILDREN } from "./fragment.js";
import { clamp, horizontal, snap, vertical } from "./units.js";

/** A border-box height as far as it is known before the children are laid out. */
interface HeightPlan {
  readonly height: number | null;
  readonly definite: boolean;
  readonly min: number;
  readonly max: number;
}

export function sizesUnder(box: Box, constraints: Constraints): BoxSizes {
  const { containingWidth, containingHeight, availableWidth } = constraints;
  return new BoxSizes(box, containingWidth, containingHeight, availableWidth, constraints);
}

/**
 * Lays out a box that is not an inline box, and returns a new fragment at (0, 0) for the caller to position.
 * Cheap when the box has already been laid out at the same size.
 */
export function layoutBox(box: Box, constraints: Constraints, sizes = sizesUnder(box, constraints)): Fragment {
  const width = usedWidth(sizes, constraints);
  const plan = planHeight(sizes, constraints, width);
  const frame = frameFor(sizes, constraints, width, plan);
  const { content, partial } = cachedContent(box, frame);
  const fragment = new Fragment(box, width, usedHeight(sizes, plan, content));
  fragment.margin = sizes.margin;
  fragment.border = sizes.border;
  fragment.padding = sizes.padding;
  fragment.children = content.children;
  fragment.details = content.details ?? null;
  fragment.flow = content.flow ?? null;
  fragment.partial = partial;
  fragment.percentHeight = !isOrthogonal(box) ? frame.percentHeight : frame.widthIsIndefinite ? null : frame.width;
  if ((containment(box) & Containment.layout) === 0) {
    fragment.firstBaseline = content.firstBaseline;
    fragment.lastBaseline = content.lastBaseline;
  }
  return fragment;
}

/** The border-box width that `layoutBox` will give, found without laying the box out. */
export function usedWidth(sizes: BoxSizes, constraints: Constraints): number {
  const { box } = sizes;
  if (constraints.width !== undefined) return Math.max(constraints.width, horizontal(sizes.inset));
  if (box.kind === "replaced") return replacedSize(sizes, undefined, constraints.height).width;
  const width = sizes.clampWidth(sizes.width ?? autoWidth(sizes, constraints));
  return box.kind === "table" ? Math.max(width, sizes.intrinsicWidths().min) : width;
}

function autoWidth(sizes: BoxSizes, constraints: Constraints): number {
  const { box, ratio } = sizes;
  const height = constraints.height ?? (sizes.height === null ? null : sizes.clampHeight(sizes.height));
  if (ratio !== null && height !== null) {
    const keepsContent = box.style.minWidth === "auto" && !isScrollContainer(box);
    return Math.max(
      widthFromHeight(height, ratio),
      keepsContent ? contentWidths(box).min + horizontal(sizes.inset) : 0,
    );
  }
  if (isOrthogonal(box)) return sizes.fitContentWidth(constraints.height);
  if (box.kind === "table" && isTurned(box)) return sizes.fitContentWidth();
  if (box.kind === "table") return autoTableWidth(sizes);
  if (constraints.fitContent || box.control !== null) return sizes.fitContentWidth();
  return sizes.clampWidthByRatio(sizes.stretchWidth());
}

function planHeight(sizes: BoxSizes, constraints: Constraints, width: number): HeightPlan {
  const { box, ratio } = sizes;
  const inset = vertical(sizes.inset);
  if (constraints.height !== undefined) {
    return fixedPlan(Math.max(constraints.height, inset), !constraints.indefiniteHeight);
  }
  const ignore = constraints.ignoreHeight === true;
  if (box.kind === "replaced" && !ignore) return fixedPlan(replacedSize(sizes, constraints.width).height, true);
  const min = ignore ? inset : Math.max(sizes.minHeight, box.kind === "block" ? 0 : viewportFillHeight(sizes));
  const max = ignore ? Infinity : sizes.maxHeight;
  if (sizes.height !== null && !ignore) return fixedPlan(clamp(sizes.height, min, max), true);
  if (ratio !== null) {
    const height = clamp(heightFromWidth(width, ratio), min, max);
    // https://drafts.csswg.org/css-sizing-4/#aspect-ratio-minimum
    const grows = box.style.minHeight === "auto" && !isScrollContainer(box) && box.kind !== "replaced";
    return { height, definite: true, min: height, max: grows ? max : height };
  }
  if (isOrthogonal(box)) return fixedPlan(ignore ? sizes.intrinsicHeights().max : sizes.orthogonalHeight(), true);
  const natural = naturalHeight(box);
  if (natural !== null) return fixedPlan(clamp(natural + inset, min, max), false);
  return { height: null, definite: false, min, max };
}

function fixedPlan(height: number, definite: boolean): HeightPlan {
  return { height, definite, min: height, max: height };
}

function naturalHeight(box: Box): number | null {
  if ((containment(box) & Containment.size) === 0) return box.natural?.height ?? null;
  const { containIntrinsicHeight } = box.style;
  return containIntrinsicHeight === "none" ? 0 : snap(containIntrinsicHeight);
}

/** https://quirks.spec.whatwg.org/#the-html-element-fills-the-viewport-quirk, and the body's. */
function viewportFillHeight({ box, containingHeight, height, margin }: BoxSizes, flow?: FlowResult): number {
  if (!box.tree.quirks || height !== null || containingHeight === null) return 0;
  if (box.isOutOfFlow || box.isFloat || box.isInlineLevel) return 0;
  if (box.tag !== "body" && !isRootBox(box)) return 0;
  const above = marginSize(withMargin(flow?.marginTop ?? NO_MARGIN, margin.top, false));
  const below = marginSize(withMargin(flow?.marginBottom ?? NO_MARGIN, margin.bottom, false));
  return containingHeight - above - below;
}

function frameFor(sizes: BoxSizes, constraints: Constraints, width: number, plan: HeightPlan): Frame {
  const inset = vertical(sizes.inset);
  const height = plan.height === null ? null : plan.height - inset;
  return {
    width: Math.max(0, width - horizontal(sizes.inset)),
    height,
    heightIsForced: constraints.height !== undefined,
    widthIsIndefinite:
      isOrthogonal(sizes.box) && (constraints.indefiniteWidth ?? (constraints.width ?? sizes.width) === null),
    minHeight: plan.min - inset,
    maxHeight: plan.max - inset,
    percentHeight: plan.definite ? height : inheritedPercentHeight(sizes),
    border: sizes.border,
    padding: sizes.padding,
    inset: sizes.inset,
    measuring: constraints.measuring === true,
    floats: constraints.floats ?? NO_CHILDREN,
    resume: constraints.resume ?? null,
    subgrid: constraints.subgrid ?? null,
  };
}

/** https://quirks.spec.whatwg.org/#the-percentage-height-calculation-quirk */
function inheritedPercentHeight({ box, containingHeight, margin, inset }: BoxSizes): number | null {
  if (box.role === "group") return containingHeight;
  if (!box.tree.quirks || containingHeight === null || box.kind !== "block" || box.isOutOfFlow) return null;
  const fills = box.tag === "body" || isRootBox(box);
  return fills ? Math.max(0, containingHeight - vertical(margin) - vertical(inset)) : containingHeight;
}

function usedHeight(sizes: BoxSizes, plan: HeightPlan, content: Content): number {
  const { kind, style } = sizes.box;
  const contentHeight = snap(content.height) + vertical(sizes.inset);
  const height = clamp(Math.max(contentHeight, viewportFillHeight(sizes, content.flow)), plan.min, plan.max);
  // https://quirks.spec.whatwg.org/#the-collapsing-table-quirk
  if (kind === "table" && sizes.box.tree.quirks && sizes.box.children.length === 0) return vertical(sizes.inset);
  if (isOrthogonal(sizes.box)) return kind === "table" ? Math.max(height, sizes.intrinsicHeights().min) : height;
  if (kind === "table" || isContentKeyword(style.minHeight)) return Math.max(height, contentHeight);
  return isContentKeyword(style.maxHeight) ? Math.max(sizes.minHeight, Math.min(height, contentHeight)) : height;
}
