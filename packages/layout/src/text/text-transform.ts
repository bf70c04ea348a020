import type { ComputedStyle } from "../style/computed-style.js";

const WORD_START = /(?<![\p{L}\p{N}\p{M}_]['’.]?)\p{Ll}/gu;

/** https://drafts.csswg.org/css-text-3/#text-transform. `previous` is the character before the text. */
export function transformText(text: string, transform: ComputedStyle["textTransform"], previous = ""): string {
  if (transform === "none") return text;
  if (transform !== "capitalize") return transform === "uppercase" ? text.toUpperCase() : text.toLowerCase();
  const capitalize = (letter: string, at: number): string => (at < previous.length ? letter : letter.toUpperCase());
  return (previous + text).replace(WORD_START, capitalize).slice(previous.length);
}
