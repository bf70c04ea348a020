// https://dom.spec.whatwg.org/#interface-domtokenlist
import { asciiLowercase, DomError, type Element, splitOnWhitespace } from "@stillpage/html-parser";
import { attribute, conversionError, defineInterface, idl, operation } from "../idl/index.js";
import { chargeVisits, traceNode } from "./metering.js";

export class TokenList {
  private parsedValue = "";
  private parsed: readonly string[] = [];

  constructor(
    readonly element: Element,
    private readonly attributeName: string,
    private readonly supportedTokens?: readonly string[],
  ) {}

  get value(): string {
    return this.element.attribute(this.attributeName) ?? "";
  }

  set value(value: string) {
    this.element.setAttribute(this.attributeName, value);
  }

  get tokens(): readonly string[] {
    const { value } = this;
    if (value !== this.parsedValue) {
      this.parsed = [...new Set(splitOnWhitespace(value))];
      this.parsedValue = value;
    }
    return this.parsed;
  }

  add(tokens: readonly string[]): void {
    validate(tokens);
    this.update([...this.tokens, ...tokens]);
  }

  remove(tokens: readonly string[]): void {
    validate(tokens);
    const removed = new Set(tokens);
    this.update(this.tokens.filter((token) => !removed.has(token)));
  }

  toggle(token: string, force: boolean | undefined): boolean {
    validate([token]);
    const present = this.tokens.includes(token);
    const wanted = force ?? !present;
    if (wanted && !present) this.add([token]);
    else if (present && !wanted) this.remove([token]);
    return wanted;
  }

  replace(token: string, replacement: string): boolean {
    validate([token, replacement]);
    if (!this.tokens.includes(token)) return false;
    this.update(this.tokens.map((each) => (each === token ? replacement : each)));
    return true;
  }

  supports(token: string): boolean {
    if (this.supportedTokens === undefined) throw conversionError("DOMTokenList has no supported tokens.");
    return this.supportedTokens.includes(asciiLowercase(token));
  }

  private update(tokens: readonly string[]): void {
    chargeVisits(tokens.length * 4);
    if (tokens.length > 0 || this.element.hasAttribute(this.attributeName)) this.value = [...new Set(tokens)].join(" ");
  }
}

function validate(tokens: readonly string[]): void {
  if (tokens.includes("")) throw new DomError("SyntaxError", "The token provided must not be empty.");
  const spaced = tokens.find((token) => /[\t\n\f\r ]/.test(token));
  if (spaced === undefined) return;
  throw new DomError("InvalidCharacterError", `The token provided ('${spaced}') contains HTML space characters.`);
}

export const tokenListBinding = defineInterface({ name: "DOMTokenList", impl: TokenList }, () => ({
  attributes: {
    length: (list) => list.tokens.length,
    value: attribute(
      idl.DOMString,
      (list) => list.value,
      (list, value) => {
        list.value = value;
      },
    ),
  },
  operations: {
    item: operation([idl.unsignedLong], (list, index) => list.tokens[index] ?? null),
    contains: operation([idl.DOMString], (list, token) => list.tokens.includes(token)),
    add: operation([idl.variadic(idl.DOMString)], (list, tokens) => list.add(tokens)),
    remove: operation([idl.variadic(idl.DOMString)], (list, tokens) => list.remove(tokens)),
    toggle: operation([idl.DOMString, idl.optional(idl.boolean)], (list, token, force) => list.toggle(token, force)),
    replace: operation([idl.DOMString, idl.DOMString], (list, token, replacement) => list.replace(token, replacement)),
    supports: operation([idl.DOMString], (list, token) => list.supports(token)),
    toString: operation([], (list: TokenList) => list.value),
  },
  indexed: { length: (list) => list.tokens.length, get: (list, index) => list.tokens[index], iterable: true },
  trace: (list, tracer) => traceNode(list.element, tracer),
}));
