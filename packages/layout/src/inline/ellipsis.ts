import { fontMetrics } from "../font/metrics.js";
import type { AnyFragment } from "../sizing/fragment.js";
import type { Rect } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";

/**
 * Marks the text of one line, given from left to right, that an ellipsis hides. Geometry stays as it was.
 * https://drafts.csswg.org/css-overflow/#text-overflow
 */
export function truncateLine(fragments: AnyFragment[], slot: Rect, blockStyle: ComputedStyle): void {
  const rightToLeft = blockStyle.direction === "rtl";
  const room = slot.width - fontMetrics(blockStyle).advance;
  let cut = false;
  for (const fragment of rightToLeft ? fragments.reverse() : fragments) {
    const start = rightToLeft ? slot.x + slot.width - fragment.x - fragment.width : fragment.x - slot.x;
    if (!fragment.isText || start + fragment.width <= room) continue;
    fragment.visibleWidth = Math.max(0, room - start);
    fragment.suffix = cut || start > slot.width ? "" : "…";
    cut = true;
  }
}
