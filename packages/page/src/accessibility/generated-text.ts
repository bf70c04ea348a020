import type { Element } from "@stillpage/html-parser";
import { alternativeContent, type ComputedStyle, transformText } from "@stillpage/layout";
import { wordSet } from "./aria.js";
import type { Structure } from "./structure.js";

export type GeneratedPart = "before" | "after";

export interface GeneratedText {
  readonly text: string;
  readonly style: ComputedStyle;
  /** It is the alternative text of the content, and not what is drawn. */
  readonly isAlternative: boolean;
}

const REPLACED = wordSet("input textarea select img video audio canvas iframe embed br progress meter");

/** The strings of a `::before` or `::after`. Counters count only in alternative text, and quotes never. */
export function generatedText(structure: Structure, element: Element, part: GeneratedPart): GeneratedText | null {
  if (element.htmlTag === "" || REPLACED.has(element.htmlTag)) return null;
  const style = structure.styles.pseudoStyleOf(element, part);
  if (style === null || typeof style.content === "string" || style.visibility !== "visible") return null;
  const alternative = alternativeContent(style);
  const text = (alternative ?? style.content).map((item) => (item.kind === "text" ? item.text : "")).join("");
  if (alternative !== undefined) {
    const counted = alternative.some(({ kind }) => kind === "counter")
      ? structure.countedText(element, part)
      : undefined;
    return { text: counted ?? text, style, isAlternative: true };
  }
  return { text: transformText(text, style.textTransform), style, isAlternative: false };
}
