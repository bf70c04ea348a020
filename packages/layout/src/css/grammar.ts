// https://drafts.csswg.org/css-values-4/#value-defs, matched greedily: a choice takes its longest option.
// A number inside a type, as in `<length 0>`, is its least value.
import { COMMA, type Component, ident, isDelim, keywordOf, type Value } from "./components.js";
import { NAMED_TYPES } from "./named-types.js";
import { type Matcher, NO_MATCH, terminal } from "./terminals.js";

/** Gives the syntax of the property that `<'name'>` refers to. Its match is put in a group of that name. */
export type PropertySyntax = (name: string) => string;

const SYNTAX_TOKEN = /<[^>]+>|[\w-]+\(?|\|\||&&|\{[\d,]+\}|\S/g;

/** Compiled on first use. Holds no page data: every syntax is one of our own. */
const compiled = new Map<string, Matcher>();

function matcherOf(syntax: string, properties?: PropertySyntax): Matcher {
  let matcher = compiled.get(syntax);
  if (matcher === undefined) {
    matcher = new SyntaxCompiler(syntax, properties).choice();
    compiled.set(syntax, matcher);
  }
  return matcher;
}

/** The value in its canonical order and spelling, or null if it does not fit the syntax. */
export function matchSyntax(syntax: string, value: Value, properties?: PropertySyntax): Value | null {
  const output: Component[] = [];
  return value.length > 0 && matcherOf(syntax, properties)(value, 0, output) === value.length ? output : null;
}

class SyntaxCompiler {
  private readonly tokens: string[];
  private at = 0;

  constructor(
    syntax: string,
    private readonly properties?: PropertySyntax,
  ) {
    this.tokens = syntax.match(SYNTAX_TOKEN) ?? [];
  }

  choice(): Matcher {
    const keywords = new Set<string>();
    const options: Matcher[] = [];
    do {
      const next = this.tokens[this.at + 1] ?? "|";
      if (/^[\w-]+$/.test(this.tokens[this.at]) && /^[|\])]$/.test(next)) keywords.add(this.tokens[this.at++]);
      else options.push(this.combination("||"));
    } while (this.accept("|"));
    if (keywords.size > 0) options.unshift(keyword(keywords));
    return options.length === 1 ? options[0] : longest(options);
  }

  private accept(token: string): boolean {
    if (this.tokens[this.at] !== token) return false;
    this.at++;
    return true;
  }

  private combination(operator: "||" | "&&"): Matcher {
    const parts: Matcher[] = [];
    do parts.push(operator === "||" ? this.combination("&&") : this.sequence());
    while (this.accept(operator));
    return parts.length === 1 ? parts[0] : anyOrder(parts, operator === "&&");
  }

  private sequence(): Matcher {
    const parts: Matcher[] = [];
    while (!/^[|&\])]/.test(this.tokens[this.at] ?? "|")) parts.push(this.multiplied(this.term()));
    return parts.length === 1 ? parts[0] : sequence(parts);
  }

  private multiplied(term: Matcher): Matcher {
    if (this.accept("?")) return repeat(term, 0, 1, false);
    if (this.accept("*")) return repeat(term, 0, Number.POSITIVE_INFINITY, false);
    if (this.accept("+")) return repeat(term, 1, Number.POSITIVE_INFINITY, false);
    const hasCommas = this.accept("#");
    if (!this.tokens[this.at]?.startsWith("{"))
      return hasCommas ? repeat(term, 1, Number.POSITIVE_INFINITY, true) : term;
    const [least, most = least] = this.tokens[this.at++].slice(1, -1).split(",").map(Number);
    return repeat(term, least, most, hasCommas);
  }

  private term(): Matcher {
    const token = this.tokens[this.at++];
    if (token === "[" || token.endsWith("(")) {
      const inner = this.choice();
      this.at++;
      return token === "[" ? inner : functionCall(token.slice(0, -1), inner);
    }
    if (token === "," || token === "/") return delimiter(token);
    if (!token.startsWith("<")) return keyword(new Set([token]));
    if (token[1] === "'" && this.properties)
      return group(token.slice(2, -2), lazy(this.properties(token.slice(2, -2))));
    const [name, least] = token.slice(1, -1).split(" ");
    return name in NAMED_TYPES
      ? lazy(NAMED_TYPES[name])
      : terminal(name, least === undefined ? undefined : Number(least));
  }
}

function lazy(syntax: string): Matcher {
  let matcher: Matcher | undefined;
  return (input, at, output) => {
    matcher ??= matcherOf(syntax);
    return matcher(input, at, output);
  };
}

function keyword(names: ReadonlySet<string>): Matcher {
  return (input, at, output) => {
    const name = keywordOf(input[at]);
    if (!names.has(name)) return NO_MATCH;
    output.push(ident(name));
    return at + 1;
  };
}

function delimiter(text: string): Matcher {
  return (input, at, output) => {
    if (!isDelim(input[at], text)) return NO_MATCH;
    output.push(input[at]);
    return at + 1;
  };
}

function functionCall(name: string, inner: Matcher): Matcher {
  return (input, at, output) => {
    const component = input[at];
    if (component?.kind !== "function" || component.name !== name) return NO_MATCH;
    const args: Component[] = [];
    if (inner(component.args, 0, args) !== component.args.length) return NO_MATCH;
    output.push({ kind: "function", name, args });
    return at + 1;
  };
}

function group(name: string, inner: Matcher): Matcher {
  return (input, at, output) => {
    const args: Component[] = [];
    const end = inner(input, at, args);
    if (end !== NO_MATCH) output.push({ kind: "group", name, args });
    return end;
  };
}

function sequence(parts: readonly Matcher[]): Matcher {
  return (input, at, output) => {
    const mark = output.length;
    let next = at;
    for (let index = 0; index < parts.length && next !== NO_MATCH; index++) next = parts[index](input, next, output);
    if (next === NO_MATCH) output.length = mark;
    return next;
  };
}

function longest(options: readonly Matcher[]): Matcher {
  return (input, at, output) => {
    let best: Component[] = [];
    let bestEnd = NO_MATCH;
    for (let index = 0; index < options.length && bestEnd < input.length; index++) {
      const attempt: Component[] = [];
      const end = options[index](input, at, attempt);
      if (end <= bestEnd) continue;
      best = attempt;
      bestEnd = end;
    }
    for (const component of best) output.push(component);
    return bestEnd;
  };
}

function anyOrder(parts: readonly Matcher[], needsAll: boolean): Matcher {
  return (input, at, output) => {
    const found: (Component[] | undefined)[] = [];
    let next = at;
    for (let index = 0; index < parts.length && next < input.length; index++) {
      if (found[index] !== undefined) continue;
      const attempt: Component[] = [];
      const end = parts[index](input, next, attempt);
      if (end <= next) continue;
      found[index] = attempt;
      next = end;
      index = -1;
    }
    const isMissing = (part: Matcher, index: number): boolean =>
      found[index] === undefined && part([], 0, []) === NO_MATCH;
    if (next === at || (needsAll && parts.some(isMissing))) return NO_MATCH;
    for (const components of found) for (const component of components ?? []) output.push(component);
    return next;
  };
}

function repeat(term: Matcher, least: number, most: number, hasCommas: boolean): Matcher {
  return (input, at, output) => {
    const start = output.length;
    let next = at;
    let count = 0;
    for (; count < most; count++) {
      const mark = output.length;
      const needsComma = hasCommas && count > 0;
      if (needsComma && !isDelim(input[next], ",")) break;
      if (needsComma) output.push(COMMA);
      const end = term(input, needsComma ? next + 1 : next, output);
      if (end <= next) {
        output.length = mark;
        break;
      }
      next = end;
    }
    if (count >= least) return next;
    output.length = start;
    return NO_MATCH;
  };
}
