import type { Box } from "../box/box.js";
import type { Content, Frame } from "../sizing/formatting-context.js";
import type { Fragment } from "../sizing/fragment.js";
import { layoutBox } from "../sizing/layout-box.js";
import { snap } from "../sizing/units.js";
import { BlockFlow } from "./block-flow.js";
import { blockLeft } from "./block-position.js";
import type { FlowPlan } from "./flow-plan.js";

export interface FieldsetDetails {
  /** How far down the top border is drawn, so that it runs through the legend. */
  readonly borderTop: number;
  readonly legend: Fragment;
}

/** https://html.spec.whatwg.org/multipage/rendering.html#the-fieldset-and-legend-elements */
export function layoutFieldset(box: Box, frame: Frame, plan: FlowPlan, legendBox: Box): Content {
  const { border, inset, width } = frame;
  const legend = layoutBox(legendBox, {
    containingWidth: width,
    containingHeight: frame.percentHeight,
    fitContent: true,
  });
  legend.x = blockLeft(legendBox, box.style, legend.width, legend.margin, inset.left, inset.left + width);
  legend.y = Math.max(0, snap((border.top - legend.height) / 2));
  const extra = Math.max(0, legend.y + legend.height + legend.margin.bottom - border.top);
  const percentHeight = frame.percentHeight === null ? null : Math.max(0, frame.percentHeight - extra);
  const content = new BlockFlow(box, { ...frame, percentHeight, inset: { ...inset, top: inset.top + extra } }).run(
    plan,
  );
  const details: FieldsetDetails = { borderTop: Math.max(0, snap((legend.height - border.top) / 2)), legend };
  return { ...content, height: content.height + extra, children: [legend, ...content.children], details };
}
