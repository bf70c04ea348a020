import { displaySize } from "@stillpage/dom-events";
import type { Element } from "@stillpage/html-parser";
import type { Box } from "../box/box.js";
import { fontMetrics } from "../font/metrics.js";
import type { Content } from "../sizing/formatting-context.js";
import type { AnyFragment } from "../sizing/fragment.js";

function tallestRow(fragments: readonly AnyFragment[]): number {
  let tallest = 0;
  for (const row of fragments) {
    if (!row.isText) tallest = Math.max(tallest, row.box.tag === "optgroup" ? tallestRow(row.children) : row.height);
  }
  return tallest;
}

/** A list box shows a number of rows, however many options it has. */
export function asListBox({ style }: Box, select: Element, content: Content): Content {
  if (style.fieldSizing === "content") return content;
  const { ascent, descent } = fontMetrics(style);
  const row = tallestRow(content.children) || ascent + descent + 1;
  return { ...content, height: row * displaySize(select) };
}
