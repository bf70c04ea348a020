import type { Box } from "../box/box.js";
import type { BlockFlow } from "./block-flow.js";

/** Hangs a list item's marker beside its first line. https://drafts.csswg.org/css-lists/#list-style-position-outside */
export function placeOutsideMarker(marker: Box, flow: BlockFlow, contentBottom: number): void {
  const { frame } = flow;
  const fragment = flow.layoutShrunk(marker);
  const ascent = fragment.firstBaseline ?? fragment.height;
  if (flow.firstBaseline === null) {
    // With no line to sit on, the marker makes one.
    const top = frame.inset.top;
    flow.addLine(top, Math.max(fragment.height, contentBottom - top), top + ascent);
  }
  const overhang = frame.inset.top + ascent - (flow.firstBaseline ?? ascent);
  if (overhang > 0) flow.pushDown(overhang);
  fragment.y = (flow.firstBaseline ?? ascent) - ascent;
  const band = flow.floats.band(fragment.y, 0);
  const rightToLeft = marker.parent?.style.direction === "rtl";
  fragment.x = rightToLeft ? band.right + frame.inset.right : band.left - frame.inset.left - fragment.width;
  flow.children.push(fragment);
}
