// https://drafts.csswg.org/css-content/#content-property and https://drafts.csswg.org/css-lists/#markers
import type { Element } from "@stillpage/html-parser";
import { fontMetrics } from "../font/metrics.js";
import type { LayoutHost } from "../host.js";
import { cssImage } from "../replaced/replaced-elements.js";
import { snap } from "../sizing/units.js";
import { anonymousStyle } from "../style/anonymous.js";
import type { ComputedStyle } from "../style/computed-style.js";
import type { ContentItem } from "../style/values.js";
import { PAGE } from "../writing-mode/axes.js";
import { turnNatural } from "../writing-mode/turn-box.js";
import { adopt } from "./anonymous.js";
import { Box, type BoxChild, TextBox } from "./box.js";
import { symbolOf } from "./counter-styles.js";
import { LIST_ITEM } from "./counters.js";
import { createReplacedBox } from "./create-box.js";

/** The children that `content` makes. Text that counters or quotes decide is left for `updateCounters`. */
export function generatedContent(
  box: Box,
  element: Element,
  items: readonly ContentItem[],
  host: LayoutHost,
): BoxChild[] {
  const children: BoxChild[] = [];
  for (const item of items) {
    if (item.kind === "text") {
      if (item.text !== "") children.push(new TextBox(null, item.text, box.style));
    } else if (item.kind !== "image") {
      const text = new TextBox(null, "", box.style);
      text.template = [item];
      children.push(text);
    } else if (item.image.kind === "url") {
      const style = anonymousStyle(box.style, "inline");
      children.push(createReplacedBox(element, "part", style, box.tree, cssImage(element, item.image.url, host)));
    }
  }
  return children;
}

function markerContent(item: Box, element: Element, style: ComputedStyle, host: LayoutHost): readonly ContentItem[] {
  if (style.content !== "normal") return style.content === "none" ? [] : style.content;
  const { listStyleType, listStyleImage } = item.style;
  if (listStyleImage?.kind === "url" && typeof host.image?.(element, listStyleImage.url) === "object") {
    return [
      { kind: "image", image: listStyleImage },
      { kind: "text", text: " " },
    ];
  }
  if (typeof listStyleType !== "string") return [{ kind: "text", text: listStyleType.text }];
  if (listStyleType === "none") return [];
  const symbol = symbolOf(listStyleType);
  if (symbol !== null) return [{ kind: "text", text: `${symbol} ` }];
  return [
    { kind: "counter", name: LIST_ITEM, style: listStyleType, separator: null },
    { kind: "text", text: ". " },
  ];
}

/** Chromium draws a bullet or a triangle as a shape. This is the room that it takes on a line, with the gap after. */
function symbolWidth(style: ComputedStyle, listStyleType: string): number {
  const { fontSize } = style;
  if (listStyleType.startsWith("disclosure")) return snap(fontSize * 0.66) + snap(fontSize * 0.4);
  const bullet = Math.floor((Math.floor((fontMetrics(style).ascent * 2) / 3) + 1) / 2);
  return bullet + 1 + snap(fontSize);
}

export function createMarker(item: Box, element: Element, style: ComputedStyle, host: LayoutHost): Box | null {
  const content = markerContent(item, element, style, host);
  if (content.length === 0) return null;
  const { listStyleType, listStylePosition } = item.style;
  const isInside = listStylePosition === "inside" || item.kind === "inline";
  const isSymbol = style.content === "normal" && content.length === 1 && typeof listStyleType === "string";
  const marker = new Box(isInside && !isSymbol ? "inline" : "block", "marker", element, style, item.tree);
  marker.isInlineLevel = isInside;
  if (isInside && isSymbol) {
    const natural = { width: symbolWidth(style, listStyleType), height: null, ratio: null };
    marker.natural = turnNatural(natural, style.writingMode, PAGE);
  }
  return adopt(marker, generatedContent(marker, element, content, host));
}
