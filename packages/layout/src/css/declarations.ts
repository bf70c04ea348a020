import { asciiLowercase, CssTokens, Token } from "@stillpage/html-parser";
import { type Component, ident, keywordOf, quantity, readComponents, type Value } from "./components.js";
import { canonicalName, isCustomProperty, type Longhand, longhand, longhands, parseLonghand } from "./properties.js";
import type { PropertySubset } from "./property-subsets.js";
import { findShorthand } from "./shorthands/table.js";
import { CSS_WIDE_KEYWORD } from "./terminals.js";
import { hasReferences, mayHaveReferences, readTemplate, type Template } from "./variables.js";

export interface ParseContext {
  /** What `url()` is relative to. Null for the document's base URL. */
  readonly baseUrl: string | null;
  readonly isQuirks: boolean;
}

export const STANDARD_CONTEXT: ParseContext = { baseUrl: null, isQuirks: false };

/** One longhand or custom property. Shorthands are expanded as they are parsed. */
export interface Declaration {
  readonly name: string;
  /** Null for a custom property. */
  readonly property: Longhand | null;
  readonly isImportant: boolean;
  /** Null when there is a `template` instead. */
  readonly value: Value | null;
  /** `inherit` or another CSS-wide keyword, or "". */
  readonly keyword: string;
  /** Set for a custom property, and for a value that has a `var()`. */
  readonly template: Template | null;
  /** The property that `template` was written for: this one, or a shorthand of it. */
  readonly writtenName: string;
  readonly context: ParseContext;
}

interface Parsed {
  readonly declarations: readonly Declaration[];
  /** Whether a declaration was dropped for its depth. */
  readonly isTooComplex: boolean;
}

/** A list of declarations that never changes. Most rules of a framework match nothing, so it is parsed on first use. */
export class DeclarationBlock {
  /** What `source` gave, if that stays text because a declaration was dropped: a subset may or may not include it. */
  private incomplete: readonly Declaration[] | null = null;
  private part: (Parsed & { readonly subset: PropertySubset }) | null = null;

  constructor(
    private source: string | readonly Declaration[],
    readonly context: ParseContext,
  ) {}

  get declarations(): readonly Declaration[] {
    if (typeof this.source !== "string") return this.source;
    if (this.incomplete !== null) return this.incomplete;
    const { declarations, isTooComplex } = this.parse(null);
    if (isTooComplex) this.incomplete = declarations;
    else this.source = declarations;
    return declarations;
  }

  /** Told without parsing, so it may be true of a block that sets none of them. */
  maySet(subset: PropertySubset): boolean {
    const { source } = this;
    return typeof source === "string" ? subset.mayBeSetIn(source) : source.some(({ name }) => subset.has(name));
  }

  /** The declarations of some properties, or with null of all. The others are not parsed. */
  declarationsOf(subset: PropertySubset | null): readonly Declaration[] {
    if (subset === null) return this.declarations;
    if (this.part?.subset !== subset) {
      const { declarations, isTooComplex } = this.parse(subset);
      this.part = { subset, isTooComplex, declarations: declarations.filter(({ name }) => subset.has(name)) };
    }
    return this.part.declarations;
  }

  /** Whether `declarationsOf` dropped one for its depth, whatever other documents have asked of a shared block. */
  wasTooComplexFor(subset: PropertySubset | null): boolean {
    return subset === null ? this.incomplete !== null : this.part?.subset === subset && this.part.isTooComplex;
  }

  private parse(subset: PropertySubset | null): Parsed {
    if (typeof this.source !== "string") return { declarations: this.source, isTooComplex: false };
    const tokens = new CssTokens(this.source);
    const declarations = parseDeclarations(tokens, this.context, subset);
    return { declarations, isTooComplex: tokens.isTooComplex };
  }
}

/** https://drafts.csswg.org/css-syntax-3/#consume-list-of-declarations. Each property is kept once. */
function parseDeclarations(
  tokens: CssTokens,
  context: ParseContext,
  subset: PropertySubset | null,
): readonly Declaration[] {
  const found = new Map<string, Declaration>();
  for (let start = 0, end = 0; start < tokens.length; start = end + 1) {
    for (end = start; end < tokens.length && tokens.type(end) !== Token.semicolon; ) end = tokens.closer(end) + 1;
    if (subset?.isSetBy(canonicalName(tokens.value(tokens.skipWhitespace(start, end)))) === false) continue;
    for (const declaration of readDeclaration(tokens, start, Math.min(end, tokens.length), context) ?? []) {
      if (found.get(declaration.name)?.isImportant && !declaration.isImportant) continue;
      found.delete(declaration.name);
      found.set(declaration.name, declaration);
    }
  }
  return [...found.values()];
}

function lastSignificant(tokens: CssTokens, before: number): number {
  let index = before - 1;
  while (index >= 0 && tokens.type(index) === Token.whitespace) index--;
  return index;
}

/** Parses `name: value !important`. Null when it is invalid. */
export function readDeclaration(
  tokens: CssTokens,
  from: number,
  to: number,
  context: ParseContext,
): Declaration[] | null {
  const nameAt = tokens.skipWhitespace(from, to);
  const colon = tokens.skipWhitespace(nameAt + 1, to);
  if (colon >= to || tokens.type(nameAt) !== Token.ident || tokens.type(colon) !== Token.colon) return null;
  const last = lastSignificant(tokens, to);
  const bang = lastSignificant(tokens, last);
  const isImportant = bang > colon && tokens.isDelim(bang, "!") && asciiLowercase(tokens.value(last)) === "important";
  return readValue(
    canonicalName(tokens.value(nameAt)),
    tokens,
    [colon + 1, isImportant ? bang : to],
    isImportant,
    context,
  );
}

/** The declarations that giving `text` to a property makes. Null when either is invalid. */
export function parseProperty(
  name: string,
  text: string,
  isImportant: boolean,
  context: ParseContext,
): Declaration[] | null {
  const tokens = new CssTokens(text);
  return readValue(canonicalName(name), tokens, [0, tokens.length], isImportant, context);
}

/** The longhands that a property sets: none if it is unknown. */
export function longhandsOf(name: string): readonly string[] {
  return isCustomProperty(name) || longhands().has(name) ? [name] : (findShorthand(name)?.longhands ?? []);
}

function readValue(
  writtenName: string,
  tokens: CssTokens,
  [from, to]: readonly [number, number],
  isImportant: boolean,
  context: ParseContext,
): Declaration[] | null {
  const names = longhandsOf(writtenName);
  if (names.length === 0) return null;
  const isCustom = isCustomProperty(writtenName);
  const declare = (name: string, value: Value | null, template: Template | null): Declaration => {
    const keyword = value?.length === 1 && CSS_WIDE_KEYWORD.test(keywordOf(value[0])) ? keywordOf(value[0]) : "";
    return {
      name,
      property: isCustom ? null : longhand(name),
      isImportant,
      value,
      keyword,
      template,
      writtenName,
      context,
    };
  };

  const first = tokens.skipWhitespace(from, to);
  const isOneWord = tokens.type(first) === Token.ident && first === lastSignificant(tokens, to);
  const word = isOneWord ? asciiLowercase(tokens.value(first)) : "";
  if (CSS_WIDE_KEYWORD.test(word)) return names.map((name) => declare(name, [ident(word)], null));

  if (isCustom || mayHaveReferences(tokens.text(from, to))) {
    const template = readTemplate(tokens, from, to);
    if (template === null) return null;
    if (isCustom || hasReferences(template)) return names.map((name) => declare(name, null, template));
  }
  const value = readComponents(tokens, from, to);
  if (value === null) return null;
  const values =
    expand(writtenName, value) ?? (context.isQuirks ? expand(writtenName, withQuirks(writtenName, value)) : null);
  return values && names.map((name, index) => declare(name, values[index], null));
}

function expand(name: string, value: Value): readonly Value[] | null {
  const property = longhands().get(name);
  if (property === undefined) return findShorthand(name)?.expand(value) ?? null;
  const parsed = parseLonghand(property, value);
  return parsed && [parsed];
}

const SIDE = "(?:-top|-right|-bottom|-left)?";
const HASHLESS_COLOR = new RegExp(`^(?:background-|border${SIDE}-)?color$`);
const UNITLESS_LENGTH = new RegExp(
  `^(?:(?:margin|padding)${SIDE}|(?:min-|max-|border${SIDE}-)?(?:width|height)|top|right|bottom|left|font-size|text-indent|` +
    "vertical-align|background-position|(?:border|letter|word)-spacing)$",
);

/** https://quirks.spec.whatwg.org/#the-hashless-hex-color-quirk and #the-unitless-length-quirk */
function withQuirks(name: string, value: Value): Value {
  if (UNITLESS_LENGTH.test(name)) {
    return value.map((each) => (each.kind === "number" && each.unit === "" ? quantity(each.value, "px") : each));
  }
  if (!HASHLESS_COLOR.test(name)) return value;
  return value.map((each): Component => {
    const text = each.kind === "number" ? `${each.value}${each.unit}`.padStart(6, "0") : keywordOf(each);
    return /^(?:[0-9a-f]{3}){1,2}$/.test(text) ? { kind: "hash", text } : each;
  });
}
