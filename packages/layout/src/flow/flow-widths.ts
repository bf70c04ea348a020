import { Box } from "../box/box.js";
import { hasGroups } from "../box/groups.js";
import { isIndependent } from "../box/traits.js";
import { Paragraph } from "../inline/paragraph.js";
import { paragraphWidths } from "../inline/paragraph-widths.js";
import { marginsOf } from "../sizing/box-model.js";
import { widthContributions } from "../sizing/contributions.js";
import type { MinMax } from "../sizing/units.js";
import { FloatWidths } from "./float-widths.js";
import { BlockInInline, type FlowEntry, flowPlanOf } from "./flow-plan.js";

/** A block container's min-content and max-content widths, with floats side by side until something clears them. */
export function flowWidths(block: Box): MinMax {
  const { entries, legend } = flowPlanOf(block);
  const floats = new FloatWidths();
  const stacked = hasGroups(block) ? entries.flatMap(openGroup) : entries;
  const measured = legend === null ? stacked : [legend, ...stacked];
  let min = 0;
  let max = 0;
  for (const entry of measured) {
    if (entry instanceof Paragraph) {
      const widths = paragraphWidths(entry);
      min = Math.max(min, widths.min);
      max = Math.max(max, widths.max + floats.total());
      floats.clear("both");
      continue;
    }
    const box = entry instanceof BlockInInline ? entry.box : entry;
    if (box.isOutOfFlow) continue;
    const widths = widthContributions(box);
    min = Math.max(min, widths.min);
    if (box.isFloat) {
      floats.add(box, widths.max);
      max = Math.max(max, floats.total());
    } else {
      max = Math.max(max, widths.max + roomForFloats(box, floats));
      floats.clear("both");
    }
  }
  return { min, max: Math.max(min, max) };
}

/** Floats stand side by side across the edges of groups, so a group that has any is not measured apart. */
function openGroup(entry: FlowEntry): FlowEntry | readonly FlowEntry[] {
  if (!(entry instanceof Box) || entry.role !== "group") return entry;
  const plan = flowPlanOf(entry);
  return plan.hasFloats ? plan.entries : entry;
}

/** What the floats before a block add to its margin box, if it must stand beside them. */
function roomForFloats(box: Box, floats: FloatWidths): number {
  if (floats.total() === 0 || !isIndependent(box)) return 0;
  floats.clear(box.style.clear);
  const { left, right } = marginsOf(box.style, 0);
  return Math.max(0, floats.left - Math.max(0, left)) + Math.max(0, floats.right - Math.max(0, right));
}
