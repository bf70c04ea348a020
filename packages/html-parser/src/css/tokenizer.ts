// https://drafts.csswg.org/css-syntax-3/#consume-token
//
// Runs of characters are left to regular expressions, which are machine code from their second use. A loop over
// characters is slow until V8 has optimised it, and optimising it costs more than a large sheet does. Only single
// characters are repeated, so no pattern needs a stack that grows with the input.
import { Token } from "./token-types.js";

const SPACES = /[\t\n\f\r ]*/y;
const NAME_TEXT = /[\w\x80-\uffff-]*/y;
const DOUBLE_QUOTED_TEXT = /[^"\\\n\f\r]*/y;
const SINGLE_QUOTED_TEXT = /[^'\\\n\f\r]*/y;
const URL_TEXT = /[!#-&*-[\]-~\x80-\uffff]*/y;
const BAD_URL_TEXT = /[^)\\]*/y;
const ESCAPE = /\\(?:[\da-fA-F]{1,6}(?:\r\n|[\t\n\f\r ])?|[^\n\f\r])/y;
const STRING_ESCAPE = /\\(?:[\da-fA-F]{1,6}(?:\r\n|[\t\n\f\r ])?|\r\n|.|$)/sy;
/** The character after an escape is passed over too, as in css-tree, to whose tokens the tests hold these. */
const BAD_URL_ESCAPE = /\\(?:(?:[\da-fA-F]{1,6}(?:\r\n|[\t\n\f\r ])?|[^\n\f\r]).?)?/sy;
const NEWLINE = /\r\n|[\n\f\r]/y;
const NUMBER = /[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d+)?/y;
const IDENT_START = /(?=--|-?(?:[a-zA-Z_\x80-\uffff]|\\[^\n\f\r]))/y;
const URL_CALL = /url\((?![\t\n\f\r ]*["'])/iy;

const BACKSLASH = 0x5c;

/** What an ASCII character begins. `eof` stands for those whose token depends on what follows. */
const BEGINS = new Uint8Array(0x80).fill(Token.delim);
for (const [characters, type] of [
  ["abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_", Token.ident],
  ["\t\n\f\r ", Token.whitespace],
  ["0123456789+-.#@/<\\\"'", Token.eof],
  [":", Token.colon],
  [";", Token.semicolon],
  [",", Token.comma],
  ["[", Token.openSquare],
  ["]", Token.closeSquare],
  ["(", Token.openParen],
  [")", Token.closeParen],
  ["{", Token.openCurly],
  ["}", Token.closeCurly],
] as const) {
  for (let at = 0; at < characters.length; at++) BEGINS[characters.charCodeAt(at)] = type;
}

/** Gives one token at a time. The source must hold no NUL. */
export class CssTokenizer {
  /** Where the last token ended, and the next begins. */
  position: number;

  constructor(protected readonly source: string) {
    this.position = source[0] === "\ufeff" || source[0] === "\ufffe" ? 1 : 0;
  }

  next(): Token {
    const { source, position } = this;
    if (position >= source.length) return Token.eof;
    const code = source.charCodeAt(position);
    const type = code < 0x80 ? (BEGINS[code] as Token) : Token.ident;
    if (type === Token.ident) return this.identLike();
    if (type === Token.eof) return this.ambiguous(source[position]);
    if (type === Token.whitespace) this.take(SPACES);
    else this.position++;
    return type;
  }

  private take(pattern: RegExp): boolean {
    pattern.lastIndex = this.position;
    if (!pattern.test(this.source)) return false;
    this.position = pattern.lastIndex;
    return true;
  }

  /** Reading past the end would undo V8's optimisation of the reader. */
  private peek(): number {
    return this.position < this.source.length ? this.source.charCodeAt(this.position) : 0;
  }

  private takeText(text: string): boolean {
    if (!this.source.startsWith(text, this.position)) return false;
    this.position += text.length;
    return true;
  }

  private takeEscaped(run: RegExp, escaped: RegExp): void {
    do this.take(run);
    while (this.peek() === BACKSLASH && this.take(escaped));
  }

  private ambiguous(first: string): Token {
    const start = this.position;
    switch (first) {
      case '"':
      case "'":
        return this.string(first);
      case "#":
        this.position++;
        this.takeEscaped(NAME_TEXT, ESCAPE);
        return this.position > start + 1 ? Token.hash : Token.delim;
      case "@":
        this.position++;
        return this.takeIdent() ? Token.atKeyword : Token.delim;
      case "/":
        if (!this.takeText("/*")) break;
        this.position = this.source.indexOf("*/", start + 2) + 2;
        if (this.position === 1) this.position = this.source.length;
        return Token.comment;
      case "<":
        if (this.takeText("<!--")) return Token.cdo;
        break;
      default:
        if (this.take(NUMBER)) {
          if (this.takeIdent()) return Token.dimension;
          return this.takeText("%") ? Token.percentage : Token.number;
        }
        if (first === "-" && this.takeText("-->")) return Token.cdc;
        if (first !== "." && this.take(IDENT_START)) return this.identLike();
    }
    this.position++;
    return Token.delim;
  }

  private takeIdent(): boolean {
    if (!this.take(IDENT_START)) return false;
    this.takeEscaped(NAME_TEXT, ESCAPE);
    return true;
  }

  /** https://drafts.csswg.org/css-syntax-3/#consume-ident-like-token */
  private identLike(): Token {
    const start = this.position;
    this.takeEscaped(NAME_TEXT, ESCAPE);
    if (this.peek() !== 0x28) return Token.ident;
    this.position++;
    URL_CALL.lastIndex = start;
    return URL_CALL.test(this.source) ? this.url() : Token.function;
  }

  /** https://drafts.csswg.org/css-syntax-3/#consume-string-token. A bad string takes its newline along. */
  private string(quote: string): Token {
    this.position++;
    this.takeEscaped(quote === '"' ? DOUBLE_QUOTED_TEXT : SINGLE_QUOTED_TEXT, STRING_ESCAPE);
    return this.takeText(quote) || !this.take(NEWLINE) ? Token.string : Token.badString;
  }

  /** https://drafts.csswg.org/css-syntax-3/#consume-url-token */
  private url(): Token {
    this.take(SPACES);
    this.takeEscaped(URL_TEXT, ESCAPE);
    this.take(SPACES);
    if (this.takeText(")") || this.position === this.source.length) return Token.url;
    this.takeEscaped(BAD_URL_TEXT, BAD_URL_ESCAPE);
    this.takeText(")");
    return Token.badUrl;
  }
}
