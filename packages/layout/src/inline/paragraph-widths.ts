import { FloatWidths } from "../flow/float-widths.js";
import { Char } from "../font/measure.js";
import { lengthOf } from "../sizing/box-model.js";
import { widthContributions } from "../sizing/contributions.js";
import { type MinMax, snapUp } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";
import { edgeWidth } from "./inline-edges.js";
import { isClusterBoundary, isSpace, opportunitiesOf } from "./opportunities.js";
import { itemWidth, type Paragraph, type TextItem } from "./paragraph.js";
import { collapsesSpaces, wraps } from "./white-space.js";

/** The widest of a series of lines, without the spaces at their ends. */
class WidestLine {
  widest = 0;
  trailing = 0;

  constructor(public position: number) {}

  add(width: number, trailing: number): void {
    this.trailing = trailing === width ? this.trailing + trailing : trailing;
    this.position += width;
  }

  end(extra = 0): void {
    this.widest = Math.max(this.widest, this.position - this.trailing + extra);
    this.position = 0;
    this.trailing = 0;
  }
}

/** The widths of a paragraph that breaks wherever it may, and of one that breaks only where it must. */
export function paragraphWidths(paragraph: Paragraph): MinMax {
  const { text, items, block } = paragraph;
  const opportunities = opportunitiesOf(paragraph);
  const indent = paragraph.isFirst ? lengthOf(block.style.textIndent, 0) : 0;
  const min = new WidestLine(indent);
  const max = new WidestLine(indent);
  const floats = new FloatWidths();
  const glued = gluedImageEdges(paragraph);
  let brokenAt = 0;
  for (const item of items) {
    if (item.kind !== "close" && item.start > brokenAt && opportunities[item.start] === 1 && !glued?.has(item.start)) {
      min.end();
      brokenAt = item.start;
    }
    if (item.kind === "text") {
      addWords(text, item, opportunities, min);
      const width = snapUp(itemWidth(text, item, item.start, item.end, max.position));
      const endsInSpace = text.charCodeAt(item.end - 1) === Char.space && collapsesSpaces(item.box.style);
      max.add(width, endsInSpace ? width - snapUp(itemWidth(text, item, item.start, item.end - 1, max.position)) : 0);
    } else if (item.kind === "atomic") {
      const widths = widthContributions(item.box);
      min.add(widths.min, 0);
      max.add(widths.max, 0);
    } else if (item.kind === "open" || item.kind === "close") {
      const width = edgeWidth(item.box, item.kind, 0);
      min.position += width;
      max.position += width;
    } else if (item.kind === "break") {
      min.end();
      max.end(floats.total());
      floats.clear("both");
    } else if (item.kind === "float") {
      const widths = widthContributions(item.box);
      min.widest = Math.max(min.widest, widths.min);
      if (item.box.style.clear !== "none") max.widest = Math.max(max.widest, max.position + floats.total());
      floats.add(item.box, widths.max);
    }
  }
  min.end();
  max.end(floats.total());
  return { min: min.widest, max: Math.max(min.widest, max.widest) };
}

/**
 * The offsets beside images at which a cell's min-content width allows no break, so that sliced pictures stay whole.
 * https://quirks.spec.whatwg.org/#the-table-cell-width-calculation-quirk
 */
function gluedImageEdges({ block, items, text }: Paragraph): Set<number> | null {
  if (!block.tree.quirks || block.kind !== "cell" || block.style.width !== "auto") return null;
  const images = items.filter((item) => item.kind === "atomic" && item.box.tag === "img");
  return new Set(images.flatMap(({ start, end }) => (isSpace(text.charCodeAt(start - 1)) ? [end] : [start, end])));
}

function breaksAnywhere(style: ComputedStyle): boolean {
  return wraps(style) && (style.overflowWrap === "anywhere" || style.wordBreak === "break-word");
}

function addWords(text: string, item: TextItem, opportunities: Uint8Array, line: WidestLine): void {
  const { style } = item.box;
  const anywhere = breaksAnywhere(style);
  const spacesHang = collapsesSpaces(style) || (wraps(style) && style.whiteSpaceCollapse === "preserve");
  for (let start = item.start, end = start + 1; end <= item.end; end++) {
    if (end < item.end && opportunities[end] === 0 && !(anywhere && isClusterBoundary(text, end))) continue;
    let wordEnd = end;
    while (spacesHang && wordEnd > start && isSpace(text.charCodeAt(wordEnd - 1))) wordEnd--;
    const width = snapUp(itemWidth(text, item, start, end, line.position));
    line.add(width, wordEnd === end ? 0 : width - snapUp(itemWidth(text, item, start, wordEnd, line.position)));
    if (end < item.end || anywhere)
      line.end(text.charCodeAt(end - 1) === Char.softHyphen ? snapUp(item.measurer.step) : 0);
    start = end;
  }
}
