import type { Box } from "../box/box.js";
import { Char, isLowSurrogate } from "../font/measure.js";
import type { ComputedStyle } from "../style/computed-style.js";
import { breaksBetween, continuesCluster, type WordRule } from "./break-rules.js";
import type { InlineItem, Paragraph, TextItem } from "./paragraph.js";
import { wraps } from "./white-space.js";

export function isSpace(unit: number): boolean {
  return unit === Char.space || unit === Char.tab;
}

/** 1 at each offset before which a line may break. https://drafts.csswg.org/css-text/#line-breaking */
export function opportunitiesOf(paragraph: Paragraph): Uint8Array {
  paragraph.opportunities ??= findOpportunities(paragraph, paragraph.items);
  return paragraph.opportunities;
}

/** Looks only among `items`, which are all of the paragraph's or those of some of the block's children. */
export function findOpportunities(
  { text, block, continued, collapsedBreaks }: Paragraph,
  items: readonly InlineItem[],
): Uint8Array {
  const found = new Uint8Array(text.length + 1);
  for (const offset of collapsedBreaks) found[offset] = Number(text.charCodeAt(offset) !== Char.newline);
  const open: Box[] = [block, ...continued];
  let previous: InlineItem | null = null;
  // The depth of the innermost box that holds both the previous content and what comes next.
  let commonDepth = open.length;
  let commonStyle = open[commonDepth - 1].style;
  for (const item of items) {
    if (item.kind === "open") {
      open.push(item.box);
      if (item.box.kind === "word-break") found[item.start] = 1;
    } else if (item.kind === "close") {
      open.pop();
      if (open.length < commonDepth) commonStyle = open[--commonDepth - 1].style;
    } else if (item.end > item.start) {
      if (previous !== null && breaksAtBoundary(text, previous, item, commonStyle)) found[item.start] = 1;
      if (item.kind === "text" && wraps(item.box.style)) markWithin(text, item, found);
      previous = item;
      commonDepth = open.length;
      commonStyle = open[commonDepth - 1].style;
    }
  }
  return found;
}

function breaksAtBoundary(text: string, previous: InlineItem, item: InlineItem, common: ComputedStyle): boolean {
  if (item.kind === "break" || previous.kind === "break") return false;
  if (previous.kind === "atomic" && previous.box.role === "marker") return false;
  const afterSpace = isSpace(text.charCodeAt(item.start - 1));
  if (!wraps(afterSpace ? previous.box.style : common)) return false;
  if (item.kind === "atomic" || (afterSpace && !wraps(item.box.style))) return true;
  if (previous.kind === "atomic") return !isSpace(text.charCodeAt(item.start)) || !wraps(item.box.style);
  return breaksBefore(text, item.start, afterSpace ? previous.box.style : item.box.style);
}

function markWithin(text: string, { start, end, box }: TextItem, found: Uint8Array): void {
  const { style } = box;
  const keepsWords = style.wordBreak !== "break-all" && style.lineBreak !== "anywhere";
  for (let offset = start + 1; offset < end; offset++) {
    // Most neighbours are two lower-case letters.
    if (keepsWords && isLowerCase(text.charCodeAt(offset)) && isLowerCase(text.charCodeAt(offset - 1))) continue;
    if (breaksBefore(text, offset, style)) found[offset] = 1;
  }
}

function isLowerCase(unit: number): boolean {
  return unit >= 0x61 && unit <= 0x7a;
}

function breaksBefore(text: string, offset: number, style: ComputedStyle): boolean {
  const before = text.charCodeAt(offset - 1);
  const after = text.charCodeAt(offset);
  if (isSpace(after)) return isSpace(before) && style.whiteSpaceCollapse === "break-spaces";
  if (isSpace(before) || before === Char.zeroWidthSpace) return true;
  if (isLowSurrogate(after)) return false;
  if (style.lineBreak === "anywhere") return isClusterBoundary(text, offset);
  if (before === Char.softHyphen && style.hyphens === "none") return false;
  const earlier = text.charCodeAt(offset - 2);
  return breaksBetween(earlier, codePointBefore(text, offset), text.codePointAt(offset) ?? after, wordRule(style));
}

function wordRule({ wordBreak }: ComputedStyle): WordRule {
  return wordBreak === "break-all" || wordBreak === "keep-all" ? wordBreak : "normal";
}

function codePointBefore(text: string, offset: number): number {
  const unit = text.charCodeAt(offset - 1);
  return isLowSurrogate(unit) ? (text.codePointAt(offset - 2) ?? unit) : unit;
}

export function isClusterBoundary(text: string, offset: number): boolean {
  if (isLowSurrogate(text.charCodeAt(offset))) return false;
  return !continuesCluster(text.charCodeAt(offset - 1), text.codePointAt(offset) ?? 0);
}

/** Whether a word that does not fit may be broken anywhere. */
export function breaksLongWords(style: ComputedStyle): boolean {
  return wraps(style) && (style.overflowWrap !== "normal" || style.wordBreak === "break-word");
}
