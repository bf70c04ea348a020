import { SheetTokenizer } from "./sheet-tokenizer.js";
import { Token } from "./token-types.js";
import { CssTokenizer } from "./tokenizer.js";

const ESCAPE = /\\(?:([0-9a-fA-F]{1,6})(?:\r\n|[\t\n\f\r ])?|(\r\n|[\n\f\r])|([\s\S])|$)/g;

function closerOf(type: number): Token {
  if (type === Token.function || type === Token.openParen) return Token.closeParen;
  if (type === Token.openSquare) return Token.closeSquare;
  return type === Token.openCurly ? Token.closeCurly : Token.eof;
}

/** https://drafts.csswg.org/css-syntax-3/#consume-escaped-code-point */
function unescapeCss(text: string, atEnd: string): string {
  if (!text.includes("\\")) return text;
  return text.replace(ESCAPE, (_, hex?: string, newline?: string, literal?: string) => {
    if (hex === undefined) return literal ?? (newline === undefined ? atEnd : "");
    const code = Number.parseInt(hex, 16);
    return code === 0 || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff) ? "\ufffd" : String.fromCodePoint(code);
  });
}

/** The tokens of some CSS, without its comments, addressed by index. Blocks are matched up front, so skipping one is free. */
export class CssTokens {
  readonly source: string;
  readonly length: number;
  /** Set by a reader that has given something up for its depth or length, and not for a mistake in it. */
  isTooComplex = false;
  private readonly types: Token[] = [];
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private readonly closers: number[] = [];

  /** With `skipsDeclarations`, the inside of a style rule that is plainly only declarations is one `unread` token. */
  constructor(css: string, { skipsDeclarations = false } = {}) {
    this.source = css.includes("\0") ? css.replaceAll("\0", "\ufffd") : css;
    const { types, starts, ends, closers } = this;
    const open: number[] = [];
    let awaited: Token = Token.eof;
    const tokenizer = skipsDeclarations ? new SheetTokenizer(this.source) : new CssTokenizer(this.source);
    while (tokenizer.position < this.source.length) {
      const start = tokenizer.position;
      const type = tokenizer.next();
      if (type === Token.comment) continue;
      const index = types.push(type) - 1;
      starts.push(start);
      ends.push(tokenizer.position);
      closers.push(index);
      if (type === awaited) {
        closers[open.pop() as number] = index;
        awaited = open.length === 0 ? Token.eof : closerOf(types[open[open.length - 1]]);
      } else if (closerOf(type) !== Token.eof) {
        open.push(index);
        awaited = closerOf(type);
      }
    }
    this.length = types.length;
    for (const index of open) closers[index] = this.length;
  }

  type(index: number): Token {
    return index < this.length ? this.types[index] : Token.eof;
  }

  /** The index of the token that closes the block or function at `index`: `length` if none does, `index` for other tokens. */
  closer(index: number): number {
    return this.closers[index];
  }

  /** The source of the tokens from `from` up to, not including, `to`. */
  text(from: number, to: number = from + 1): string {
    const last = Math.min(to, this.length) - 1;
    return last < from ? "" : this.source.slice(this.starts[from], this.ends[last]);
  }

  /** The unescaped value of an ident, function, at-keyword, hash, string or url token; the source of any other. */
  value(index: number): string {
    const text = this.text(index);
    switch (this.type(index)) {
      case Token.ident:
        return unescapeCss(text, "\ufffd");
      case Token.function:
        return unescapeCss(text.slice(0, -1), "");
      case Token.atKeyword:
      case Token.hash:
        return unescapeCss(text.slice(1), "\ufffd");
      case Token.string:
        return unescapeCss(text.slice(1, endsUnescaped(text, text[0]) ? -1 : undefined), "");
      case Token.url:
        return unescapeCss(
          text.slice(text.indexOf("(") + 1, endsUnescaped(text, ")") ? -1 : undefined).trim(),
          "\ufffd",
        );
      default:
        return text;
    }
  }

  isDelim(index: number, character: string): boolean {
    return this.type(index) === Token.delim && this.source[this.starts[index]] === character;
  }

  /** The first index from `index` on that is not white space, or `end`. */
  skipWhitespace(index: number, end: number = this.length): number {
    let next = index;
    while (next < end && this.types[next] === Token.whitespace) next++;
    return next;
  }

  /** The ranges between the top-level commas of `from` up to `to`. */
  splitOnCommas(from: number, to: number): [number, number][] {
    const ranges: [number, number][] = [];
    let start = from;
    for (let index = from; index < to; index = this.closers[index] + 1) {
      if (this.types[index] !== Token.comma) continue;
      ranges.push([start, index]);
      start = index + 1;
    }
    ranges.push([start, to]);
    return ranges;
  }
}

/** The end of the input also ends a string or a URL, so the closing character may be missing. */
function endsUnescaped(text: string, closing: string): boolean {
  if (text.length < 2 || !text.endsWith(closing)) return false;
  let backslashes = 0;
  while (text[text.length - 2 - backslashes] === "\\") backslashes++;
  return backslashes % 2 === 0;
}
