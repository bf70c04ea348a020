import type { Box } from "../box/box.js";
import { isIndependent } from "../box/traits.js";
import { Paragraph } from "../inline/paragraph.js";
import { bordersOf, marginsOf, paddingsOf } from "../sizing/box-model.js";
import type { CollapsedMargin } from "../sizing/formatting-context.js";
import { addEdges, horizontal } from "../sizing/units.js";
import type { Floats } from "./floats.js";
import { BlockInInline, flowPlanOf } from "./flow-plan.js";
import { marginSize, withMargin } from "./margins.js";

/**
 * Foresees the margin that will collapse above a block. Beside floats a block's place must be known before it is laid
 * out, yet that place depends on the margins of its first descendants.
 */
export class LeadingMargin {
  private passedFloat = false;

  constructor(
    private margin: CollapsedMargin,
    private readonly floats: Floats,
    private readonly y: number,
  ) {}

  of(box: Box, containingWidth: number): CollapsedMargin {
    this.enter(box, containingWidth, true);
    return this.margin;
  }

  /** True when margins collapse right through the box, so that the next one adjoins too. */
  private enter(box: Box, containingWidth: number, isOutermost: boolean): boolean {
    const { style } = box;
    const margins = marginsOf(style, containingWidth);
    const withTop = withMargin(this.margin, margins.top, style.marginTopIsQuirky);
    if (style.clear !== "none" && !isOutermost) {
      if (this.passedFloat || this.floats.clearance(style.clear) > this.y + marginSize(withTop)) return false;
    }
    this.margin = withTop;
    const inset = addEdges(bordersOf(style), paddingsOf(style, containingWidth));
    if (isIndependent(box) || inset.top > 0) return false;
    const width =
      typeof style.width === "number" ? style.width : containingWidth - horizontal(addEdges(margins, inset));
    if (!this.passChildren(box, width) || isOutermost || inset.bottom > 0) return false;
    if (!isZeroOrAuto(style.height) || !isZeroOrAuto(style.minHeight)) return false;
    this.margin = withMargin(this.margin, margins.bottom, style.marginBottomIsQuirky);
    return true;
  }

  private passChildren(box: Box, width: number): boolean {
    for (const entry of flowPlanOf(box).entries) {
      if (entry instanceof Paragraph) {
        if (entry.text !== "") return false;
        continue;
      }
      const child = entry instanceof BlockInInline ? entry.box : entry;
      this.passedFloat ||= child.isFloat;
      if (!child.isFloat && !child.isOutOfFlow && !this.enter(child, width, false)) return false;
    }
    return true;
  }
}

function isZeroOrAuto(size: unknown): boolean {
  return size === 0 || size === "auto";
}
