import type { ComputedStyle } from "../style/computed-style.js";

const NEEDS_COLLAPSING = /[\t\n\r]| {2}/;
const WHITE_SPACE_RUN = /[ \t\n\r]+/g;
const SPACE_RUN = /[ \t\r]+/g;
const SPACE_AROUND_NEWLINE = / ?\n ?/g;
const NOT_WHITE_SPACE = /[^ \t\n\r\f]/;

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
