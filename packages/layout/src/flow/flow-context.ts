import type { Box } from "../box/box.js";
import { isMultiColumn } from "../box/traits.js";
import { asListBox } from "../replaced/list-box.js";
import type { Content, FormattingContext, Frame } from "../sizing/formatting-context.js";
import { movedFragments } from "../sizing/fragment.js";
import { clamp, snap } from "../sizing/units.js";
import { BlockFlow } from "./block-flow.js";
import { columnWidths, layoutColumns } from "./columns.js";
import { layoutFieldset } from "./fieldset.js";
import { flowPlanOf } from "./flow-plan.js";
import { flowWidths } from "./flow-widths.js";
import { clampLines } from "./line-clamp.js";

/** Block containers: blocks, inline blocks, table cells and captions, and the insides of controls. */
export const flowContext: FormattingContext = {
  layout(box, frame) {
    const plan = flowPlanOf(box);
    if (plan.legend !== null) return layoutFieldset(box, frame, plan, plan.legend);
    if (hasColumns(box)) return layoutColumns(box, frame, plan);
    const content = new BlockFlow(box, frame).run(plan);
    if (box.control === "listbox" && box.element !== null) return asListBox(box, box.element, content);
    return alignContent(box, frame, clampLines(box, frame, content));
  },

  contentWidths(box) {
    return hasColumns(box) ? columnWidths(box, flowWidths(box)) : flowWidths(box);
  },
};

function hasColumns(box: Box): boolean {
  return isMultiColumn(box.style) && box.control === null;
}

/** The share of the free height that goes above the content. Tables align their cells themselves, unless turned. */
function topShare({ control, kind, style, isInside }: Box): number {
  if (control === "button" || control === "field" || control === "select") return 0.5;
  if (kind === "cell")
    return !isInside ? 0 : style.verticalAlign === "middle" ? 0.5 : Number(style.verticalAlign === "bottom");
  switch (style.alignContent.keyword) {
    case "center":
    case "space-around":
    case "space-evenly":
      return 0.5;
    case "end":
    case "flex-end":
      return 1;
    default:
      return 0;
  }
}

/** https://drafts.csswg.org/css-align/#distribution-block */
function alignContent(box: Box, frame: Frame, content: Content): Content {
  const share = topShare(box);
  if (share === 0) return content;
  const free = clamp(content.height, frame.minHeight, frame.maxHeight) - content.height;
  // A field's one line stays centred even when it is too tall.
  const shift = snap((box.control === "field" ? free : Math.max(0, free)) * share);
  const emptyBaseline = box.control === "button" ? frame.inset.top + content.height + free : null;
  return {
    ...content,
    children: shift === 0 ? content.children : movedFragments(content.children, 0, shift),
    firstBaseline: content.firstBaseline === null ? emptyBaseline : content.firstBaseline + shift,
    lastBaseline: content.lastBaseline === null ? emptyBaseline : content.lastBaseline + shift,
    ignoresHeight: false,
  };
}
