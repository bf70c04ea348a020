import type { Element } from "@stillpage/html-parser";
import { type ComputedStyle, type StyleEngine, transformText } from "@stillpage/layout";
import { wordSet } from "./aria.js";

export type GeneratedPart = "before" | "after";

export interface GeneratedText {
  readonly text: string;
  readonly style: ComputedStyle;
  /** It is the alternative text of the content, and not what is drawn. */
  readonly isAlternative: boolean;
}

const REPLACED = wordSet("input textarea select img video audio canvas iframe embed br progress meter");

/** The strings of a `::before` or `::after`. Counters and quotes, which need boxes, are left out. */
export function generatedText(styles: StyleEngine, element: Element, part: GeneratedPart): GeneratedText | null {
  if (element.htmlTag === "" || REPLACED.has(element.htmlTag)) return null;
  const style = styles.pseudoStyleOf(element, part);
  if (style === null || typeof style.content === "string" || style.visibility !== "visible") return null;
  const alternative = style.content.find((item) => item.kind === "text" && item.alternative !== undefined);
  if (alternative?.kind === "text") return { text: alternative.alternative ?? "", style, isAlternative: true };
  const text = style.content.map((item) => (item.kind === "text" ? item.text : "")).join("");
  return { text: transformText(text, style.textTransform), style, isAlternative: false };
}
