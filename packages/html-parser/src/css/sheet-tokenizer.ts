/// <reference path="./css-tree.d.ts" />
// Most of a style sheet is declarations, and most of those are never read, because their rules match nothing.
import { tokenize } from "css-tree/tokenizer";
import { Token } from "./token-types.js";

/** Bounds the regular expression's stack. */
const MAX_SKIPPED_LENGTH = 1 << 16;

const TEXT = String.raw`[^{()[\]"'\\/]*`;
/** A slash that opens no comment, or a string. A bad URL would end at a bracket in one, so they have none. */
const ATOM = String.raw`/(?!\*)|"[^"()\\\n\r\f]*"|'[^'()\\\n\r\f]*'`;
const withCalls = (depth: number): string =>
  `${TEXT}(?:(?:${ATOM}${depth === 0 ? "" : String.raw`|\(${withCalls(depth - 1)}\)`})${TEXT})*`;
/** Text that leaves no block, string, URL, comment or escape open, so that a `}` after it is sure to be a token. */
const SELF_CONTAINED = new RegExp(`^${withCalls(3)}$`);

/** Keeps css-tree from taking the start of a piece for a byte order mark. */
const LEAD = "/**/";

/** As css-tree's `tokenize`, but gives one `unread` token for the inside of a style rule with nothing nested in it. */
export function tokenizeSheet(source: string, onToken: (type: number, start: number, end: number) => void): void {
  let from = 0;
  let to = 0;
  let offset = 0;
  let isAtRule = false;
  let parentheses = 0;
  const forward = (type: number, start: number, end: number): void => {
    // The end of a piece may have cut its last token short, if that `{` was in a string, a URL or a comment.
    if (end + offset <= from || (end + offset >= to && type !== Token.openCurly && to < source.length)) return;
    if (type === Token.atKeyword) isAtRule = true;
    else if (type === Token.function || type === Token.openParen || type === Token.openSquare) parentheses++;
    else if (type === Token.closeParen || type === Token.closeSquare) parentheses--;
    from = end + offset;
    onToken(type, start + offset, from);
  };

  for (let closer = 0; from < source.length; ) {
    // Doubling what was cut short keeps the work linear.
    to = source.indexOf("{", to + (to - from)) + 1 || source.length;
    const lead = from === 0 ? "" : LEAD;
    offset = from - lead.length;
    tokenize(lead + source.slice(from, to), forward);
    if (to === source.length) return;
    if (from < to || parentheses !== 0) continue;

    if (closer !== -1 && closer < from) closer = source.indexOf("}", from);
    const isShort = closer > from && closer - from <= MAX_SKIPPED_LENGTH;
    if (!isAtRule && isShort && SELF_CONTAINED.test(source.slice(from, closer))) {
      onToken(Token.unread, from, closer);
      from = to = closer;
    }
    isAtRule = false;
  }
}
