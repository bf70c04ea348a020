// https://drafts.csswg.org/selectors-4/#grammar
import { Token } from "../css/token-types.js";
import { CssTokens } from "../css/tokens.js";
import { asciiLowercase } from "../strings.js";
import type {
  AttributeOperator,
  Combinator,
  ComplexSelector,
  CompoundSelector,
  NamespaceTest,
  SelectorList,
  SimpleSelector,
} from "./ast.js";
import { addSpecificity, CLASS_SPECIFICITY, ID_SPECIFICITY, maxSpecificity, TYPE_SPECIFICITY } from "./specificity.js";
import {
  CASE_INSENSITIVE_ATTRIBUTES,
  FUNCTIONAL_PSEUDO_ELEMENTS,
  LEGACY_PSEUDO_ELEMENTS,
  PLAIN_PSEUDO_CLASSES,
  PSEUDO_ELEMENTS,
} from "./vocabulary.js";

export interface SelectorOptions {
  /** The enclosing rule's selectors, which `&` stands for. With it, selectors are relative, as in a nested rule. */
  readonly parent?: SelectorList;
  /** From `@namespace` rules; the default namespace has the prefix "". */
  readonly namespaces?: ReadonlyMap<string, string>;
  /** Makes `:is()` and `:where()` unforgiving, as `@supports selector()` needs. */
  readonly strict?: boolean;
}

// Matching recurses once for each compound and each nested list, so both are bounded.
const MAX_NESTING = 16;
const MAX_COMPOUNDS = 64;

function tooComplex(tokens: CssTokens): typeof INVALID {
  tokens.isTooComplex = true;
  return INVALID;
}

const AN_PLUS_B = /^(?:([+-]?\d*)n(?:\s*([+-])\s*(\d+))?|([+-]?\d+))$/;
const NTH = /^nth-(last-)?(child|of-type)$/;

const NO_SIMPLES: readonly SimpleSelector[] = [];

/** Thrown inside the parser only. Not an `Error`: sheets hold many invalid selectors, and stacks are slow. */
const INVALID = Symbol("invalid selector");

/** Null when the text is not a valid selector list. */
export function parseSelectors(text: string, options?: SelectorOptions): SelectorList | null {
  const tokens = new CssTokens(text);
  return parseSelectorTokens(tokens, 0, tokens.length, options);
}

/** Parses the tokens from `from` up to, not including, `to`. Null when they are not a valid selector list. */
export function parseSelectorTokens(
  tokens: CssTokens,
  from: number,
  to: number,
  options: SelectorOptions = {},
): SelectorList | null {
  const context: Context = { tokens, options, depth: 0, insideHas: false, sawParent: false };
  const kind = options.parent ? "nested" : "top";
  return attempt(() => tokens.splitOnCommas(from, to).map((range) => new ComplexParser(context, ...range).parse(kind)));
}

function attempt<T>(parse: () => T): T | null {
  try {
    return parse();
  } catch (error) {
    if (error === INVALID) return null;
    throw error;
  }
}

/** An array that grew by `push` has room for 16 more, and a sheet keeps tens of thousands of these. */
function fitted<T>(list: T[]): T[] {
  return list.slice();
}

interface Context {
  readonly tokens: CssTokens;
  readonly options: SelectorOptions;
  depth: number;
  insideHas: boolean;
  sawParent: boolean;
}

type ListKind = "top" | "nested" | "argument" | "forgiving" | "relative" | "compound";

class ComplexParser {
  private readonly tokens: CssTokens;
  private specificity = 0;
  private pseudoElement: string | null = null;
  private slotted: SelectorList | null = null;
  private part: string[] | null = null;
  private trailing: SimpleSelector[] | null = null;

  constructor(
    private readonly context: Context,
    private at: number,
    private readonly end: number,
  ) {
    this.tokens = context.tokens;
  }

  parse(kind: ListKind): ComplexSelector {
    if (kind === "nested") this.context.sawParent = false;
    this.skipWhitespace();
    const leading = this.explicitCombinator();
    if (leading !== null && kind !== "nested" && kind !== "relative") throw INVALID;

    const compounds: CompoundSelector[] = [{ simples: this.compound(), combinator: null }];
    for (let combinator = this.combinator(); combinator !== null; combinator = this.combinator()) {
      if (this.afterPseudoElement || kind === "compound") throw INVALID;
      if (compounds.length === MAX_COMPOUNDS) throw tooComplex(this.tokens);
      compounds.push({ simples: this.compound(), combinator });
    }
    if (this.afterPseudoElement && kind !== "top" && kind !== "nested") throw INVALID;

    if (kind === "relative" || (kind === "nested" && (leading !== null || !this.context.sawParent))) {
      compounds[0] = { simples: compounds[0].simples, combinator: leading ?? " " };
      compounds.unshift({
        simples: [kind === "relative" ? { kind: "anchor" } : this.parentSelector()],
        combinator: null,
      });
    }
    const { specificity, pseudoElement, slotted, part } = this;
    const trailing = this.trailing ?? NO_SIMPLES;
    return { compounds: fitted(compounds).reverse(), specificity, pseudoElement, slotted, part, trailing };
  }

  private get afterPseudoElement(): boolean {
    return this.pseudoElement !== null || this.slotted !== null || this.part !== null;
  }

  private peek(ahead = 0): Token {
    return this.at + ahead < this.end ? this.tokens.type(this.at + ahead) : Token.eof;
  }

  private peekDelim(character: string, ahead = 0): boolean {
    return this.at + ahead < this.end && this.tokens.isDelim(this.at + ahead, character);
  }

  private take(type: Token): string {
    if (this.peek() !== type) throw INVALID;
    return this.tokens.value(this.at++);
  }

  private skipWhitespace(): void {
    this.at = this.tokens.skipWhitespace(this.at, this.end);
  }

  private expectEnd(): void {
    this.skipWhitespace();
    if (this.at < this.end) throw INVALID;
  }

  private weigh(specificity: number): void {
    this.specificity = addSpecificity(this.specificity, specificity);
  }

  /** Steps over the block or function at the cursor, and gives a parser of its contents. */
  private enter(): ComplexParser {
    const closer = Math.min(this.tokens.closer(this.at), this.end);
    const inner = new ComplexParser(this.context, this.at + 1, closer);
    this.at = closer + 1;
    inner.skipWhitespace();
    return inner;
  }

  private explicitCombinator(): Combinator | null {
    const combinator = this.peek() === Token.delim ? this.tokens.text(this.at) : "";
    if (combinator !== ">" && combinator !== "+" && combinator !== "~") return null;
    this.at++;
    this.skipWhitespace();
    return combinator;
  }

  private combinator(): Combinator | null {
    const start = this.at;
    this.skipWhitespace();
    if (this.at >= this.end) return null;
    const explicit = this.explicitCombinator();
    if (explicit === null && this.at === start) throw INVALID;
    return explicit ?? " ";
  }

  private compound(): SimpleSelector[] {
    const start = this.at;
    const simples: SimpleSelector[] = [];
    this.typeSelector(simples);
    for (;;) {
      if (this.peek() === Token.colon) {
        this.pseudo(simples);
        continue;
      }
      const simple = this.afterPseudoElement ? null : this.subclassSelector();
      if (simple === null) break;
      simples.push(simple);
    }
    if (this.at === start) throw INVALID;
    return fitted(simples);
  }

  private typeSelector(simples: SimpleSelector[]): void {
    const start = this.at;
    const namespace = this.namespacePrefix(this.context.options.namespaces?.get(""));
    let name = "*";
    if (this.peekDelim("*")) {
      this.at++;
    } else if (this.peek() === Token.ident || this.at > start) {
      name = this.take(Token.ident);
      this.weigh(TYPE_SPECIFICITY);
    }
    if (name !== "*" || namespace !== undefined)
      simples.push({ kind: "type", name, lowerName: asciiLowercase(name), namespace });
  }

  private namespacePrefix(withoutPrefix: NamespaceTest): NamespaceTest {
    if (this.peekDelim("|")) {
      this.at++;
      return null;
    }
    const any = this.peekDelim("*");
    if (!(any || this.peek() === Token.ident) || !this.peekDelim("|", 1) || this.peekDelim("=", 2))
      return withoutPrefix;
    const namespace = any ? undefined : this.context.options.namespaces?.get(this.tokens.value(this.at));
    if (!any && namespace === undefined) throw INVALID;
    this.at += 2;
    return namespace === "" ? null : namespace;
  }

  private subclassSelector(): SimpleSelector | null {
    if (this.peek() === Token.hash) {
      if (/^#(?:-?\d|-$)/.test(this.tokens.text(this.at))) throw INVALID;
      this.weigh(ID_SPECIFICITY);
      return { kind: "id", name: this.take(Token.hash) };
    }
    if (this.peekDelim(".")) {
      this.at++;
      this.weigh(CLASS_SPECIFICITY);
      return { kind: "class", name: this.take(Token.ident) };
    }
    if (this.peek() === Token.openSquare) {
      this.weigh(CLASS_SPECIFICITY);
      return this.enter().attributeSelector();
    }
    if (!this.peekDelim("&")) return null;
    this.at++;
    return this.parentSelector();
  }

  /** https://drafts.csswg.org/css-nesting-1/#nest-selector */
  private parentSelector(): SimpleSelector {
    const { parent } = this.context.options;
    this.context.sawParent = true;
    if (parent === undefined) return { kind: "scope" };
    this.weigh(maxSpecificity(parent));
    return { kind: "is", list: parent };
  }

  private attributeSelector(): SimpleSelector {
    const namespace = this.namespacePrefix(null);
    const name = this.take(Token.ident);
    const lowerName = asciiLowercase(name);
    this.skipWhitespace();
    if (this.at >= this.end)
      return { kind: "attribute", name, lowerName, namespace, operator: "", value: "", ignoreCase: false };

    const first = this.take(Token.delim);
    const operator = first === "=" ? first : first + this.take(Token.delim);
    if (!/^[~|^$*]?=$/.test(operator)) throw INVALID;
    this.skipWhitespace();
    const value = this.take(this.peek() === Token.string ? Token.string : Token.ident);
    this.skipWhitespace();
    const flag = this.peek() === Token.ident ? asciiLowercase(this.take(Token.ident)) : "";
    if (flag !== "" && flag !== "i" && flag !== "s") throw INVALID;
    this.expectEnd();

    const byName = namespace === null && CASE_INSENSITIVE_ATTRIBUTES.has(lowerName) ? "html" : false;
    const ignoreCase = flag === "" ? byName : flag === "i";
    return {
      kind: "attribute",
      name,
      lowerName,
      namespace,
      operator: operator as AttributeOperator,
      value,
      ignoreCase,
    };
  }

  private pseudo(simples: SimpleSelector[]): void {
    const isElement = this.peek(1) === Token.colon;
    this.at += isElement ? 2 : 1;
    const isFunction = this.peek() === Token.function;
    const name = asciiLowercase(isFunction ? this.tokens.value(this.at) : this.take(Token.ident));
    const argument = isFunction ? this.enter() : null;
    if (isElement || (!isFunction && LEGACY_PSEUDO_ELEMENTS.has(name))) {
      this.pseudoElementSelector(name, argument);
      return;
    }
    const target = this.afterPseudoElement ? this.ownTrailing() : simples;
    if (argument !== null) {
      target.push(this.functionalPseudoClass(name, argument));
      return;
    }
    const plain = PLAIN_PSEUDO_CLASSES.get(name);
    if (plain === undefined || (this.afterPseudoElement && plain[0].kind !== "state" && plain[0].kind !== "is"))
      throw INVALID;
    this.weigh(CLASS_SPECIFICITY);
    target.push(...plain);
  }

  private ownTrailing(): SimpleSelector[] {
    this.trailing ??= [];
    return this.trailing;
  }

  private pseudoElementSelector(name: string, argument: ComplexParser | null): void {
    this.weigh(TYPE_SPECIFICITY);
    if (argument !== null && name === "slotted" && !this.afterPseudoElement) {
      this.slotted = this.weighed(argument.list("compound"));
    } else if (argument !== null && name === "part" && !this.afterPseudoElement) {
      this.part = argument.identifiers();
    } else {
      const known =
        argument === null
          ? PSEUDO_ELEMENTS.has(name) || name.startsWith("-webkit-")
          : FUNCTIONAL_PSEUDO_ELEMENTS.has(name);
      const isGenerated = this.pseudoElement === "before" || this.pseudoElement === "after";
      if (!known || (this.pseudoElement !== null && !(isGenerated && name === "marker"))) throw INVALID;
      this.pseudoElement = this.pseudoElement === null ? name : `${this.pseudoElement}::${name}`;
    }
  }

  private functionalPseudoClass(name: string, argument: ComplexParser): SimpleSelector {
    const lenient = this.context.options.strict ? "argument" : "forgiving";
    if (name === "is") return { kind: "is", list: this.weighed(argument.list(lenient)) };
    if (name === "where") return { kind: "is", list: argument.list(lenient) };
    if (name === "not") return { kind: "not", list: this.weighed(argument.list("argument")) };
    if (name === "has") return { kind: "has", list: this.weighed(argument.list("relative")) };

    this.weigh(CLASS_SPECIFICITY);
    if (name === "-webkit-any") return { kind: "is", list: argument.list("argument") };
    if (name === "host" || name === "host-context")
      return { kind: name, list: this.weighed(argument.list("compound")) };
    if (name === "lang") return { kind: "lang", ranges: argument.languageRanges() };
    if (name === "dir") return { kind: "dir", direction: asciiLowercase(argument.onlyIdentifier()) };
    if (name === "state") return { kind: "custom-state", name: argument.onlyIdentifier() };

    const nth = NTH.exec(name);
    if (nth === null) throw INVALID;
    const [step, offset] = argument.anPlusB();
    const fromEnd = nth[1] !== undefined;
    if (argument.at >= argument.end)
      return { kind: "nth", step, offset, fromEnd, among: nth[2] === "child" ? "children" : "type" };
    if (nth[2] !== "child") throw INVALID;
    argument.at++;
    return { kind: "nth", step, offset, fromEnd, among: this.weighed(argument.list("argument")) };
  }

  private weighed(list: SelectorList): SelectorList {
    this.weigh(maxSpecificity(list));
    return list;
  }

  /** The rest of this parser's tokens, as the argument of a pseudo-class or pseudo-element. */
  private list(kind: ListKind): SelectorList {
    const { context } = this;
    const { insideHas } = context;
    if (kind === "relative" && insideHas) throw INVALID;
    if (context.depth === MAX_NESTING) throw tooComplex(this.tokens);
    const ranges = this.tokens.splitOnCommas(this.at, this.end);
    if (kind === "compound" && ranges.length > 1) throw INVALID;
    const parse = (range: [number, number]): ComplexSelector => new ComplexParser(context, ...range).parse(kind);

    context.depth++;
    context.insideHas ||= kind === "relative";
    try {
      return kind === "forgiving" ? ranges.flatMap((range) => attempt(() => parse(range)) ?? []) : ranges.map(parse);
    } finally {
      context.depth--;
      context.insideHas = insideHas;
    }
  }

  private onlyIdentifier(): string {
    const name = this.take(Token.ident);
    this.expectEnd();
    return name;
  }

  private identifiers(): string[] {
    const names: string[] = [];
    do {
      names.push(this.take(Token.ident));
      this.skipWhitespace();
    } while (this.at < this.end);
    return names;
  }

  private languageRanges(): string[] {
    return this.tokens.splitOnCommas(this.at, this.end).map((range) => {
      const item = new ComplexParser(this.context, ...range);
      item.skipWhitespace();
      const value = item.take(item.peek() === Token.string ? Token.string : Token.ident);
      item.expectEnd();
      return asciiLowercase(value);
    });
  }

  /** https://drafts.csswg.org/css-syntax-3/#anb-microsyntax. Stops at `of`. */
  private anPlusB(): [step: number, offset: number] {
    let text = "";
    for (; this.at < this.end; this.at++) {
      const piece = asciiLowercase(this.tokens.value(this.at));
      if (this.peek() === Token.string) throw INVALID;
      if (this.peek() === Token.ident && piece === "of") break;
      text += piece;
    }
    text = text.trim();
    if (text === "odd" || text === "even") return [2, text === "odd" ? 1 : 0];
    const parts = AN_PLUS_B.exec(text);
    if (parts === null) throw INVALID;
    const [, step, sign = "", offset = "0", constant] = parts;
    if (constant !== undefined) return [0, Number(constant)];
    return [Number(/\d/.test(step) ? step : `${step}1`), Number(sign + offset)];
  }
}
