import {
  Attr,
  chargeBytes,
  chargeSteps,
  createArray,
  createObject,
  enterStack,
  holding,
  type Key,
  leaveStack,
  type ScriptThrow,
  Size,
  stringKey,
  syntaxError,
  type Value,
} from "../../runtime/index.js";
import { sliceText } from "../string/text.js";

/** https://tc39.es/ecma262/#sec-json-parse-record */
export interface ParseRecord {
  readonly value: Value;
  /** The text of a primitive. */
  readonly source: string | null;
  readonly children: Map<Key, ParseRecord> | null;
}

const enum Char {
  Tab = 0x09,
  LineFeed = 0x0a,
  Return = 0x0d,
  Space = 0x20,
  Quote = 0x22,
  Plus = 0x2b,
  Comma = 0x2c,
  Minus = 0x2d,
  Dot = 0x2e,
  Zero = 0x30,
  Nine = 0x39,
  Colon = 0x3a,
  UpperE = 0x45,
  OpenBracket = 0x5b,
  Backslash = 0x5c,
  CloseBracket = 0x5d,
  LowerE = 0x65,
  LowerF = 0x66,
  LowerN = 0x6e,
  LowerT = 0x74,
  OpenBrace = 0x7b,
  CloseBrace = 0x7d,
  End = -1,
}

export const LEVEL_STACK_BYTES = 400;
export const VALUE_STEPS = 12;
/** Up to this many characters, a whole number is a small integer on every host. */
const MAX_SMALL_INTEGER_LENGTH = 9;
const ERROR_CONTEXT_LENGTH = 10;
const WHOLLY_QUOTED_TEXTS = ["undefined", "NaN", "Infinity", "[object Object]"];

/** Up to a quotation mark, a backslash or a control character. */
const PLAIN_RUN = /[ !#-[\]-\uffff]*/y;

function isDigit(unit: number): boolean {
  return unit >= Char.Zero && unit <= Char.Nine;
}

/** https://tc39.es/ecma262/#sec-ParseJSON, with V8's error messages. */
export class JsonReader {
  /** The record of the value last read, if records are kept. */
  record: ParseRecord | null = null;
  private position = 0;
  /** The objects and lists still being filled, for the heap walk. */
  private readonly open: unknown[] = [];

  constructor(
    private readonly text: string,
    private readonly keepsRecords: boolean,
  ) {}

  read(): Value {
    chargeSteps(this.text.length);
    const value = holding(this.open, () => this.value());
    if (this.nextToken() !== Char.End) throw this.errorHere("Unexpected non-whitespace character after JSON");
    return value;
  }

  private unitAt(index: number): number {
    return index < this.text.length ? this.text.charCodeAt(index) : Char.End;
  }

  /** Skips white space and returns the unit after it. */
  private nextToken(): number {
    for (; ; this.position++) {
      const unit = this.unitAt(this.position);
      if (unit !== Char.Space && unit !== Char.LineFeed && unit !== Char.Return && unit !== Char.Tab) return unit;
    }
  }

  private skip(unit: Char): boolean {
    if (this.nextToken() !== unit) return false;
    this.position++;
    return true;
  }

  private value(): Value {
    chargeSteps(VALUE_STEPS);
    const unit = this.nextToken();
    if (unit !== Char.OpenBrace && unit !== Char.OpenBracket) {
      const start = this.position;
      const value = this.primitive(unit);
      if (this.keepsRecords) this.keep(value, sliceText(this.text, start, this.position), null);
      return value;
    }
    this.position++;
    const children = this.keepsRecords ? new Map<Key, ParseRecord>() : null;
    enterStack(LEVEL_STACK_BYTES);
    try {
      const value = unit === Char.OpenBrace ? this.object(children) : this.array(children);
      this.open.pop();
      if (this.keepsRecords) this.keep(value, null, children);
      return value;
    } finally {
      leaveStack(LEVEL_STACK_BYTES);
    }
  }

  private keep(value: Value, source: string | null, children: ParseRecord["children"]): void {
    chargeSteps(VALUE_STEPS * 4);
    chargeBytes(Size.TableEntry);
    this.record = { value, source, children };
  }

  private object(children: ParseRecord["children"]): Value {
    const object = createObject();
    this.open.push(object);
    if (this.skip(Char.CloseBrace)) return object;
    let expectation = "Expected property name or '}'";
    do {
      if (this.nextToken() !== Char.Quote) throw this.error(expectation);
      expectation = "Expected double-quoted property name";
      const key = stringKey(this.string());
      if (!this.skip(Char.Colon)) throw this.error("Expected ':' after property name");
      object.define(key, this.value(), Attr.All);
      children?.set(key, this.record as ParseRecord);
    } while (this.skip(Char.Comma));
    if (!this.skip(Char.CloseBrace)) throw this.error("Expected ',' or '}' after property value");
    return object;
  }

  private array(children: ParseRecord["children"]): Value {
    const array = createArray();
    this.open.push(array);
    if (this.skip(Char.CloseBracket)) return array;
    do {
      array.append(this.value());
      children?.set(array.length - 1, this.record as ParseRecord);
    } while (this.skip(Char.Comma));
    if (!this.skip(Char.CloseBracket)) throw this.error("Expected ',' or ']' after array element");
    return array;
  }

  private primitive(unit: number): Value {
    if (unit === Char.Quote) return this.string();
    if (unit === Char.Minus || isDigit(unit)) return this.number();
    if (unit === Char.LowerT) return this.literal("true", true);
    if (unit === Char.LowerF) return this.literal("false", false);
    if (unit === Char.LowerN) return this.literal("null", null);
    throw this.unexpected();
  }

  private literal(word: string, value: Value): Value {
    for (let index = 0; index < word.length; index++, this.position++) {
      if (this.unitAt(this.position) !== word.charCodeAt(index)) throw this.unexpected();
    }
    return value;
  }

  private string(): string {
    const { text } = this;
    const start = this.position;
    let hasEscape = false;
    PLAIN_RUN.lastIndex = start + 1;
    PLAIN_RUN.test(text);
    let index = PLAIN_RUN.lastIndex;
    for (; index < text.length; index++) {
      const unit = text.charCodeAt(index);
      if (unit === Char.Quote) {
        this.position = index + 1;
        if (!hasEscape) return sliceText(text, start + 1, index);
        chargeBytes(Size.String + index - start);
        return JSON.parse(text.slice(start, index + 1));
      }
      if (unit < Char.Space) break;
      if (unit !== Char.Backslash) continue;
      hasEscape = true;
      index = this.escapeEnd(index + 1);
    }
    this.position = index;
    throw this.error(index < text.length ? "Bad control character in string literal" : "Unterminated string");
  }

  /** The index of the last unit of the escape whose letter is at `index`. */
  private escapeEnd(index: number): number {
    const letter = this.text[index];
    this.position = index;
    if (letter === undefined) throw this.unexpected();
    if ('"\\/bfnrt'.includes(letter)) return index;
    if (letter !== "u") throw this.error("Bad escaped character");
    while (this.position < index + 4) {
      const unit = this.unitAt(++this.position);
      const lower = unit | Char.Space;
      if (!isDigit(unit) && (lower < 0x61 || lower > Char.LowerF)) throw this.error("Bad Unicode escape");
    }
    return this.position;
  }

  private digits(complaint: string): void {
    if (!isDigit(this.unitAt(this.position))) throw this.error(complaint);
    while (isDigit(this.unitAt(this.position))) this.position++;
  }

  private number(): number {
    const start = this.position;
    const isNegative = this.unitAt(start) === Char.Minus;
    if (isNegative) this.position++;
    if (this.unitAt(this.position) === Char.Zero && isDigit(this.unitAt(this.position + 1))) {
      this.position++;
      throw this.unexpected();
    }
    this.digits("No number after minus sign");
    const integerEnd = this.position;
    if (this.unitAt(this.position) === Char.Dot) {
      this.position++;
      this.digits("Unterminated fractional number");
    }
    if (this.unitAt(this.position) === Char.LowerE || this.unitAt(this.position) === Char.UpperE) {
      const sign = this.unitAt(++this.position);
      if (sign === Char.Plus || sign === Char.Minus) this.position++;
      this.digits("Exponent part is missing a number");
    }
    if (isNegative || this.position > integerEnd || integerEnd - start > MAX_SMALL_INTEGER_LENGTH) {
      return Number(this.text.slice(start, this.position));
    }
    let value = 0;
    for (let index = start; index < integerEnd; index++) value = value * 10 + (this.text.charCodeAt(index) - Char.Zero);
    return value;
  }

  private error(complaint: string): ScriptThrow {
    return this.errorHere(`${complaint} in JSON`);
  }

  private errorHere(complaint: string): ScriptThrow {
    const { text, position } = this;
    let line = 1;
    let lineStart = 0;
    for (let index = 0; index < position; index++) {
      if (text[index] !== "\n" && (text[index] !== "\r" || text[index + 1] === "\n")) continue;
      line++;
      lineStart = index + 1;
    }
    return syntaxError(`${complaint} at position ${position} (line ${line} column ${position - lineStart + 1})`);
  }

  private unexpected(): ScriptThrow {
    const { text, position } = this;
    const unit = this.unitAt(position);
    if (unit === Char.End) return syntaxError("Unexpected end of JSON input");
    if (unit === Char.Quote) return this.error("Unexpected string");
    if (unit === Char.Minus || isDigit(unit)) return this.error("Unexpected number");
    if (WHOLLY_QUOTED_TEXTS.includes(text)) return syntaxError(`"${text}" is not valid JSON`);
    const isShort = text.length <= ERROR_CONTEXT_LENGTH * 2;
    const cutsStart = !isShort && position >= ERROR_CONTEXT_LENGTH;
    const cutsEnd = !isShort && position < text.length - ERROR_CONTEXT_LENGTH;
    const excerpt = text.slice(
      cutsStart ? position - ERROR_CONTEXT_LENGTH : 0,
      cutsEnd ? position + ERROR_CONTEXT_LENGTH : text.length,
    );
    const quoted = `${cutsStart ? "..." : ""}"${excerpt}"${cutsEnd ? "..." : ""}`;
    return syntaxError(`Unexpected token '${text[position]}', ${quoted} is not valid JSON`);
  }
}
