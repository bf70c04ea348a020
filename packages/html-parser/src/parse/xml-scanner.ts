// The lexical part of https://www.w3.org/TR/xml/
import { decodeHTMLStrict } from "entities/decode";
import type { SourcePosition } from "../tree/element.js";

const NAME_START =
  "A-Z_a-z\\xc0-\\xd6\\xd8-\\xf6\\xf8-\\u02ff\\u0370-\\u037d\\u037f-\\u1fff\\u200c-\\u200d\\u2070-\\u218f" +
  "\\u2c00-\\u2fef\\u3001-\\udb7f\\udc00-\\udfff\\uf900-\\ufdcf\\ufdf0-\\ufffd";
const NAME = new RegExp(`[:${NAME_START}][-.:0-9\\xb7\\u0300-\\u036f\\u203f\\u2040${NAME_START}]*`, "y");
const NOT_A_CHARACTER = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;
const MAX_CODE_POINT = 0x10ffff;
/** How much text entities may add to a document. Nested ones would otherwise grow without bound. */
const MAX_EXPANSION = 1_000_000;

export function isXmlName(text: string): boolean {
  NAME.lastIndex = 0;
  return NAME.exec(text)?.[0] === text;
}

/** The document is not well-formed. */
export class XmlError extends Error {}

export class XmlScanner {
  /** Whether HTML's named characters are entities, as they are under an XHTML doctype. */
  knowsHtmlEntities = false;
  private readonly source: string;
  private readonly entities = new Map(Object.entries({ lt: "<", gt: ">", amp: "&", apos: "'", quot: '"' }));
  private offset = 0;
  private expansion = 0;
  private line = 1;
  private lineStart = 0;
  private counted = 0;

  constructor(source: string) {
    this.source = source.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  }

  checkCharacters(): void {
    const forbidden = this.source.search(NOT_A_CHARACTER);
    if (forbidden >= 0) this.fail("this character is not allowed in XML", forbidden);
  }

  get isDone(): boolean {
    return this.offset === this.source.length;
  }

  get remaining(): string {
    return this.source.slice(this.offset);
  }

  /** Lines are counted on from the last call, so `offset` must never go back. */
  position(offset = this.offset): SourcePosition {
    for (; this.counted < offset; this.counted++) {
      if (this.source[this.counted] !== "\n") continue;
      this.line++;
      this.lineStart = this.counted + 1;
    }
    return { line: this.line, column: offset - this.lineStart + 1 };
  }

  fail(reason: string, offset = this.offset): never {
    const { line, column } = this.position(offset);
    throw new XmlError(`error on line ${line} at column ${column}: ${reason}`);
  }

  take(text: string): boolean {
    const isNext = this.source.startsWith(text, this.offset);
    if (isNext) this.offset += text.length;
    return isNext;
  }

  expect(text: string): void {
    if (!this.take(text)) this.fail(`expected '${text}'`);
  }

  /** `pattern` is sticky. Gives "" if it does not match. */
  match(pattern: RegExp): string {
    pattern.lastIndex = this.offset;
    const text = pattern.exec(this.source)?.[0] ?? "";
    this.offset += text.length;
    return text;
  }

  skipSpace(): boolean {
    return this.match(/[ \t\n]+/y) !== "";
  }

  name(): string {
    return this.match(NAME) || this.fail("expected a name");
  }

  /** The text before `end`, which is passed too. */
  until(end: string): string {
    const index = this.source.indexOf(end, this.offset);
    if (index < 0) this.fail(`expected '${end}'`, this.source.length);
    const text = this.source.slice(this.offset, index);
    this.offset = index + end.length;
    return text;
  }

  /** Null if no quotation mark is next. */
  quoted(): string | null {
    const quote = this.match(/["']/y);
    return quote === "" ? null : this.until(quote);
  }

  /** Only an entity that is plain text can be used: to any other, a reference is an error. */
  declareEntity(name: string, value: string): void {
    if (!this.entities.has(name) && !value.includes("<")) this.entities.set(name, this.expand(value));
  }

  /** Replaces character and entity references. */
  expand(text: string): string {
    return text.replace(/&([^&;]*)(;?)/g, (reference, name: string, end: string) => {
      if (end === "") this.fail("a reference must end with ';'");
      const value = this.entities.get(name) ?? this.htmlEntity(reference) ?? this.character(name);
      this.expansion += Math.max(0, value.length - reference.length);
      return this.expansion > MAX_EXPANSION ? this.fail("entities expand to too much text") : value;
    });
  }

  private htmlEntity(reference: string): string | null {
    const value = this.knowsHtmlEntities && /^&\w+;$/.test(reference) ? decodeHTMLStrict(reference) : reference;
    return value === reference ? null : value;
  }

  private character(name: string): string {
    if (!/^#(?:\d+|x[\da-fA-F]+)$/.test(name)) this.fail(`the entity '${name}' is not defined as text`);
    const code = Number(`0${name.slice(1)}`);
    const character = code > MAX_CODE_POINT ? "\0" : String.fromCodePoint(code);
    return NOT_A_CHARACTER.test(character) ? this.fail(`'&${name};' is not a character`) : character;
  }
}
