import type { ComputedStyle } from "../style/computed-style.js";

const NEEDS_COLLAPSING = /[\t\n\r]| {2}/;
const WHITE_SPACE_RUN = /[ \t\n\r]+/g;
const SPACE_RUN = /[ \t\r]+/g;
const SPACE_AROUND_NEWLINE = / ?\n ?/g;
const NOT_WHITE_SPACE = /[^ \t\n\r\f]/;
const WORD_START = /(?<![\p{L}\p{N}\p{M}_]|[\p{L}]['’])\p{L}/gu;

export function collapsesSpaces({ whiteSpaceCollapse }: ComputedStyle): boolean {
  return whiteSpaceCollapse === "collapse" || whiteSpaceCollapse === "preserve-breaks";
}

export function wraps(style: ComputedStyle): boolean {
  return style.textWrapMode === "wrap";
}

export function isAllWhiteSpace(text: string): boolean {
  return !NOT_WHITE_SPACE.test(text);
}

/** https://drafts.csswg.org/css-text/#white-space-phase-1, within one text node. */
export function collapseWhiteSpace(text: string, style: ComputedStyle): string {
  switch (style.whiteSpaceCollapse) {
    case "collapse":
      return NEEDS_COLLAPSING.test(text) ? text.replace(WHITE_SPACE_RUN, " ") : text;
    case "preserve-breaks":
      return text.replace(SPACE_RUN, " ").replace(SPACE_AROUND_NEWLINE, "\n");
    default:
      return text;
  }
}

/** https://drafts.csswg.org/css-text/#text-transform. `previous` is the character before `text`, if any. */
export function transformText(text: string, { textTransform }: ComputedStyle, previous: string): string {
  switch (textTransform) {
    case "none":
      return text;
    case "uppercase":
      return text.toUpperCase();
    case "lowercase":
      return text.toLowerCase();
    case "capitalize":
      return (previous + text)
        .replace(WORD_START, (letter: string, index: number) =>
          index < previous.length ? letter : letter.toUpperCase(),
        )
        .slice(previous.length);
  }
}
