// Most of a style sheet is declarations, and most of those are never read, because their rules match nothing.
import { Token } from "./token-types.js";
import { CssTokenizer } from "./tokenizer.js";

/** Bounds the regular expression's stack. */
const MAX_SKIPPED_LENGTH = 1 << 16;

const TEXT = String.raw`[^{()[\]"'\\/]*`;
/** A slash that opens no comment, or a string. A bad URL would end at a bracket in one, so they have none. */
const ATOM = String.raw`/(?!\*)|"[^"()\\\n\r\f]*"|'[^'()\\\n\r\f]*'`;
const withCalls = (depth: number): string =>
  `${TEXT}(?:(?:${ATOM}${depth === 0 ? "" : String.raw`|\(${withCalls(depth - 1)}\)`})${TEXT})*`;
/** Text that leaves no block, string, URL, comment or escape open, so that a `}` after it is sure to be a token. */
const SELF_CONTAINED = new RegExp(`^${withCalls(3)}$`);

/** Gives one `unread` token for the inside of a style rule with nothing nested in it. */
export class SheetTokenizer extends CssTokenizer {
  private isAtRule = false;
  private parentheses = 0;
  private isAtBlockStart = false;
  /** The first `}` after the last rule's start, kept so that the search is linear. */
  private closer = 0;

  override next(): Token {
    if (this.isAtBlockStart && this.skipDeclarations()) return Token.unread;
    const type = super.next();
    if (type === Token.atKeyword) this.isAtRule = true;
    else if (type === Token.function || type === Token.openParen || type === Token.openSquare) this.parentheses++;
    else if (type === Token.closeParen || type === Token.closeSquare)
      this.parentheses = Math.max(0, this.parentheses - 1);
    else if (type === Token.openCurly) {
      // A block inside brackets is at most part of a value. One stray bracket puts the rest of a sheet there.
      this.isAtBlockStart = this.parentheses > 0 || !this.isAtRule;
      if (this.parentheses === 0) this.isAtRule = false;
    }
    return type;
  }

  private skipDeclarations(): boolean {
    const { source, position } = this;
    this.isAtBlockStart = false;
    if (this.closer !== -1 && this.closer < position) this.closer = source.indexOf("}", position);
    const isShort = this.closer > position && this.closer - position <= MAX_SKIPPED_LENGTH;
    if (!isShort || !SELF_CONTAINED.test(source.slice(position, this.closer))) return false;
    this.position = this.closer;
    return true;
  }
}
