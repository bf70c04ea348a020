// https://svgwg.org/svg2-draft/text.html#TextLayoutAlgorithm, left to right, and with one position for each element.
import type { Element } from "@stillpage/html-parser";
import { keywordOf } from "../css/components.js";
import { longhand } from "../css/properties.js";
import { TextMeasurer } from "../font/measure.js";
import { glyphMetrics } from "../font/metrics.js";
import type { Size } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";
import type { StyleEngine } from "../style/engine.js";
import { storedValue } from "../style/stored-value.js";
import { lengthAttribute } from "./shapes.js";

/** The characters of one text node, and their cells. */
export interface TextRun {
  readonly element: Element;
  readonly style: ComputedStyle;
  text: string;
  x: number;
  readonly y: number;
  width: number;
  readonly height: number;
}

const MAX_DEPTH = 32;
const SPANS = ["tspan", "a", "textPath"];
const ANCHORS: Partial<Record<string, number>> = { middle: 0.5, end: 1 };

const keywordIn = (style: ComputedStyle, name: string): string => keywordOf(storedValue(longhand(name), style)[0]);

/** How far the top of the cells is above the point that places them. */
function riseOf(style: ComputedStyle): number {
  const { ascent, descent, xHeight } = glyphMetrics(style);
  const rises: Partial<Record<string, number>> = {
    middle: ascent - xHeight / 2,
    central: (ascent + descent) / 2,
    hanging: ascent * 0.2,
    mathematical: ascent / 2,
    ideographic: ascent + descent,
  };
  return rises[keywordIn(style, "dominant-baseline")] ?? ascent;
}

class TextLayout {
  /** Each begins at a position of its own, and is anchored as a whole. */
  readonly chunks: TextRun[][] = [[]];
  private x = 0;
  private y = 0;
  private followsSpace = true;

  constructor(
    private readonly styles: StyleEngine,
    private readonly viewport: Size,
  ) {}

  add(element: Element, depth: number): void {
    const style = this.styles.styleOf(element);
    if (style.display === "none" || depth > MAX_DEPTH) return;
    const { width, height } = this.viewport;
    const [x, dx] = ["x", "dx"].map((name) => lengthAttribute(element, name, width, style.fontSize));
    const [y, dy] = ["y", "dy"].map((name) => lengthAttribute(element, name, height, style.fontSize));
    if (x !== null || y !== null) this.chunks.push([]);
    this.x = (x ?? this.x) + (dx ?? 0);
    this.y = (y ?? this.y) + (dy ?? 0);
    for (let child = element.firstChild; child !== null; child = child.nextSibling) {
      if (child.isText()) this.addText(element, style, child.data);
      else if (child.isElement() && SPANS.includes(child.localName)) this.add(child, depth + 1);
    }
  }

  private addText(element: Element, style: ComputedStyle, data: string): void {
    const text = data.replace(/[ \t\r\n]+/g, " ").replace(/^ /, this.followsSpace ? "" : " ");
    if (text === "") return;
    const { ascent, descent } = glyphMetrics(style);
    const width = new TextMeasurer(style).width(text);
    this.chunks
      .at(-1)
      ?.push({ element, style, text, x: this.x, y: this.y - riseOf(style), width, height: ascent + descent });
    this.x += width;
    this.followsSpace = text.endsWith(" ");
  }
}

export function textRuns(text: Element, viewport: Size, styles: StyleEngine): TextRun[] {
  const layout = new TextLayout(styles, viewport);
  layout.add(text, 0);
  const chunks = layout.chunks.filter((chunk) => chunk.length > 0);
  const last = chunks.at(-1)?.at(-1);
  if (last?.text.endsWith(" ")) {
    last.text = last.text.slice(0, -1);
    last.width = new TextMeasurer(last.style).width(last.text);
  }
  for (const chunk of chunks) {
    const [first, end] = [chunk[0], chunk[chunk.length - 1]];
    const shift = (end.x + end.width - first.x) * (ANCHORS[keywordIn(first.style, "text-anchor")] ?? 0);
    for (const run of chunk) run.x -= shift;
  }
  return chunks.flat().filter((run) => run.text !== "");
}

/** The `text` that an element is, or is a span of. */
export function textAround(element: Element): Element | null {
  let each: Element | null = element;
  while (each !== null && SPANS.includes(each.localName)) each = each.parentElement;
  return each?.localName === "text" ? each : null;
}
