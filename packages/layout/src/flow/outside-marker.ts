import type { Box } from "../box/box.js";
import { TextMeasurer } from "../font/measure.js";
import { fontMetrics, lineAscentOf, lineHeightOf } from "../font/metrics.js";
import { Fragment, TextFragment } from "../sizing/fragment.js";
import { snapUp } from "../sizing/units.js";
import type { BlockFlow } from "./block-flow.js";

/** Most markers are a few characters from left to right, which need none of the work of a paragraph. */
function layoutPlainMarker(marker: Box): Fragment | null {
  const { style, children } = marker;
  if (style.direction === "rtl" || !children.every((child) => child.isText)) return null;
  const { ascent, descent } = fontMetrics(style);
  const measurer = new TextMeasurer(style);
  const fragment = new Fragment(marker, 0, lineHeightOf(style));
  const baseline = lineAscentOf(style);
  fragment.firstBaseline = baseline;
  fragment.children = children.map((child) => {
    const text = new TextFragment(child, child.text, 0);
    text.x = fragment.width;
    text.y = baseline - ascent;
    text.width = snapUp(measurer.width(child.text));
    text.height = ascent + descent;
    text.baseline = ascent;
    fragment.width += text.width;
    return text;
  });
  return fragment;
}

/** Hangs a list item's marker beside its first line. https://drafts.csswg.org/css-lists/#list-style-position-outside */
export function placeOutsideMarker(marker: Box, flow: BlockFlow, contentBottom: number): void {
  const { frame } = flow;
  const fragment = layoutPlainMarker(marker) ?? flow.layoutShrunk(marker);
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
