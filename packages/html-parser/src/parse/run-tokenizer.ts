import { Token, type TokenHandler, Tokenizer } from "parse5";
import { readPlainTag } from "./plain-tag.js";

/** What parse5's preprocessor keeps to itself of its place in the input. */
interface Place {
  pos: number;
  line: number;
  lineStartPos: number;
  isEol: boolean;
  skipNextNewLine: boolean;
}

const LESS_THAN = 0x3c;

// Each pattern stops before whatever its state, or the preprocessor, does more with than copy.
const SPACES = /[\t\n\f ]+/y;
const TEXT = /[^<&\0\r]+/y;
const RAW_TEXT = /[^<\0\r]+/y;
const COMMENT_TEXT = /[^<\-\0\r]+/y;
const QUOTED_VALUE = /[^"&\0\r]+/y;

/**
 * parse5's tokenizer, which takes one character at a time, with short cuts over runs of plain text and over plainly
 * written tags. Anything else, and whatever the end of the input cuts short, goes parse5's own way.
 */
export class RunTokenizer extends Tokenizer {
  /** @param mayJoinWords Whether the handler now treats spaces that follow other characters as it treats those. */
  constructor(
    handler: TokenHandler,
    private readonly mayJoinWords: () => boolean,
  ) {
    super({}, handler);
  }

  protected override _stateData(cp: number): void {
    if (cp !== LESS_THAN) {
      const { state } = this;
      super._stateData(cp);
      if (this.state === state) this.takeText(TEXT);
    } else if (!this.takeTag()) {
      super._stateData(cp);
    }
  }

  protected override _stateRcdata(cp: number): void {
    const { state } = this;
    super._stateRcdata(cp);
    if (this.state === state) this.takeText(TEXT);
  }

  protected override _stateRawtext(cp: number): void {
    super._stateRawtext(cp);
    if (cp !== LESS_THAN) this.takeText(RAW_TEXT);
  }

  protected override _stateScriptData(cp: number): void {
    super._stateScriptData(cp);
    if (cp !== LESS_THAN) this.takeText(RAW_TEXT);
  }

  protected override _stateComment(cp: number): void {
    const { state } = this;
    super._stateComment(cp);
    if (this.state === state) this.takeRun(COMMENT_TEXT);
  }

  protected override _stateAttributeValueDoubleQuoted(cp: number): void {
    const { state } = this;
    super._stateAttributeValueDoubleQuoted(cp);
    if (this.state === state) this.takeRun(QUOTED_VALUE);
  }

  private takeText(pattern: RegExp): void {
    const type = this.currentCharacterToken?.type;
    if (type === Token.TokenType.WHITESPACE_CHARACTER) this.takeRun(SPACES);
    else if (type === Token.TokenType.CHARACTER && this.mayJoinWords()) this.takeRun(pattern);
  }

  /** Adds what `pattern` matches to the run that the current character has just joined. */
  private takeRun(pattern: RegExp): void {
    const { html: input, pos } = this.preprocessor;
    if (this.runEnd !== pos + 1 || (this.preprocessor as unknown as Place).skipNextNewLine) return;
    pattern.lastIndex = pos + 1;
    if (!pattern.test(input)) return;
    this.runEnd = pattern.lastIndex;
    this.skipTo(this.runEnd);
  }

  /** Emits the tag that starts at the current `<`. False, with nothing changed, if it is not plainly written. */
  private takeTag(): boolean {
    const tag = readPlainTag(this.preprocessor.html, this.preprocessor.pos);
    if (tag === null) return false;
    this.skipTo(tag.end);
    if (tag.isEndTag) this._createEndTagToken();
    else this._createStartTagToken();
    const token = this.currentToken as Token.TagToken;
    token.tagName = tag.name;
    token.attrs = tag.attrs;
    token.selfClosing = tag.selfClosing;
    this.emitCurrentTagToken();
    return true;
  }

  /** Consumes the input before `end`, which holds no carriage return, and counts its lines. */
  private skipTo(end: number): void {
    const place = this.preprocessor as unknown as Place;
    const { pos } = place;
    // A line is counted when the character after its end is consumed.
    const passed = this.preprocessor.html.slice(pos, end - 1);
    for (let at = passed.indexOf("\n"); at !== -1; at = passed.indexOf("\n", at + 1)) {
      place.line++;
      place.lineStartPos = pos + at + 1;
    }
    place.pos = end - 1;
    place.isEol = this.preprocessor.html.charCodeAt(end - 1) === 0x0a;
  }
}
