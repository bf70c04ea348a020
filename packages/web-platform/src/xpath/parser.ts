// https://www.w3.org/TR/1999/REC-xpath-19991116/#section-Expressions
import { DomError } from "@stillpage/html-parser";
import { chargeSteps, nested } from "@stillpage/js-interpreter";
import { type Axis, isAxis } from "./axes.js";
import { FUNCTIONS } from "./functions.js";

export type NodeTest =
  | { readonly kind: "node" | "text" | "comment" }
  | { readonly kind: "processing-instruction"; readonly target: string | null }
  /** The namespace is null when no prefix is written. */
  | { readonly kind: "name"; readonly namespace: string | null; readonly localName: string };

export interface Step {
  readonly axis: Axis;
  readonly test: NodeTest;
  readonly predicates: readonly Expression[];
}

export type Expression =
  | { readonly kind: "constant"; readonly value: string | number }
  | { readonly kind: "negation"; readonly operand: Expression }
  /** A run of operators of one precedence, kept flat so that a long one needs no recursion. */
  | { readonly kind: "chain"; readonly first: Expression; readonly rest: readonly (readonly [string, Expression])[] }
  | { readonly kind: "call"; readonly name: string; readonly args: readonly Expression[] }
  | { readonly kind: "filter"; readonly source: Expression; readonly predicates: readonly Expression[] }
  | { readonly kind: "path"; readonly from: Expression | "root" | "context"; readonly steps: readonly Step[] };

const NAME = "[A-Za-z_\\u00c0-\\uffff][\\w.\\u00b7\\u00c0-\\uffff-]*";
const TOKEN = `"[^"]*"|'[^']*'|\\d+(?:\\.\\d*)?|\\.\\d+|${NAME}(?::(?:${NAME}|\\*))?|::|\\.\\.|//|[!<>]=|[^\\t\\n\\r ]`;
/** From the loosest to the tightest. Negation comes just before the last. */
const OPERATORS = [["or"], ["and"], ["=", "!="], ["<", "<=", ">", ">="], ["+", "-"], ["*", "div", "mod"], ["|"]];
const NODE_TYPES = new Set(["node", "text", "comment", "processing-instruction"]);
const ANY_NODE: NodeTest = { kind: "node" };
const ALL_BELOW: Step = { axis: "descendant-or-self", test: ANY_NODE, predicates: [] };
const STEPS_PER_CHARACTER = 20;

const isName = (token: string): boolean => /^[A-Za-z_\u00c0-\uffff]/.test(token);
const isLiteral = (token: string): boolean => token.length > 1 && /^["']/.test(token);

class Parser {
  private readonly tokens: readonly string[];
  private index = 0;

  constructor(
    private readonly source: string,
    private readonly resolve: (prefix: string) => string | null,
  ) {
    chargeSteps(source.length * STEPS_PER_CHARACTER);
    this.tokens = source.match(new RegExp(TOKEN, "g")) ?? [];
  }

  parse(): Expression {
    const expression = this.expression();
    return this.peek() === "" ? expression : this.fail();
  }

  private fail(): never {
    throw new DomError("SyntaxError", `The string '${this.source}' is not a valid XPath expression.`);
  }

  private peek(ahead = 0): string {
    return this.tokens[this.index + ahead] ?? "";
  }

  private next(): string {
    return this.tokens[this.index++] ?? this.fail();
  }

  private accept(token: string): boolean {
    const matches = this.peek() === token;
    if (matches) this.index++;
    return matches;
  }

  private expect(token: string): void {
    if (!this.accept(token)) this.fail();
  }

  private expression(level = 0): Expression {
    if (level === OPERATORS.length) return this.path();
    return nested((): Expression => {
      if (level === OPERATORS.length - 1 && this.accept("-"))
        return { kind: "negation", operand: this.expression(level) };
      const first = this.expression(level + 1);
      const rest: [string, Expression][] = [];
      while (OPERATORS[level].includes(this.peek())) rest.push([this.next(), this.expression(level + 1)]);
      return rest.length === 0 ? first : { kind: "chain", first, rest };
    });
  }

  private path(): Expression {
    const primary = this.primary();
    if (primary !== null) {
      const predicates = this.predicates();
      const from: Expression = predicates.length === 0 ? primary : { kind: "filter", source: primary, predicates };
      const steps = this.furtherSteps();
      return steps.length === 0 ? from : { kind: "path", from, steps };
    }
    if (!this.peek().startsWith("/"))
      return { kind: "path", from: "context", steps: [this.step(), ...this.furtherSteps()] };
    const isRootAlone = this.peek() === "/" && !isName(this.peek(1)) && !["*", "@", ".", ".."].includes(this.peek(1));
    if (isRootAlone) this.next();
    return { kind: "path", from: "root", steps: isRootAlone ? [] : this.furtherSteps() };
  }

  private furtherSteps(): Step[] {
    const steps: Step[] = [];
    while (this.peek().startsWith("/")) {
      const isDeep = this.next() === "//";
      const step = this.step();
      // Without a predicate, which could count positions, `//x` is one walk.
      if (isDeep && step.axis === "child" && step.predicates.length === 0) steps.push({ ...step, axis: "descendant" });
      else steps.push(...(isDeep ? [ALL_BELOW, step] : [step]));
    }
    return steps;
  }

  private primary(): Expression | null {
    const token = this.peek();
    if (isLiteral(token)) return { kind: "constant", value: this.next().slice(1, -1) };
    if (/^\.?\d/.test(token)) return { kind: "constant", value: Number(this.next()) };
    if (this.accept("(")) {
      const inner = this.expression();
      this.expect(")");
      return inner;
    }
    return isName(token) && this.peek(1) === "(" && !NODE_TYPES.has(token) ? this.call() : null;
  }

  private call(): Expression {
    const name = this.next();
    const args: Expression[] = [];
    this.expect("(");
    while (!this.accept(")")) {
      if (args.length > 0) this.expect(",");
      args.push(this.expression());
    }
    const [min, max] = FUNCTIONS.get(name) ?? this.fail();
    return args.length >= min && args.length <= max ? { kind: "call", name, args } : this.fail();
  }

  private step(): Step {
    if (this.accept(".")) return { axis: "self", test: ANY_NODE, predicates: [] };
    if (this.accept("..")) return { axis: "parent", test: ANY_NODE, predicates: [] };
    let axis = "child";
    if (this.accept("@")) {
      axis = "attribute";
    } else if (this.peek(1) === "::") {
      axis = this.next();
      this.next();
    }
    return isAxis(axis) ? { axis, test: this.nodeTest(), predicates: this.predicates() } : this.fail();
  }

  private nodeTest(): NodeTest {
    const token = this.next();
    if (NODE_TYPES.has(token) && this.accept("(")) {
      const target = token === "processing-instruction" && isLiteral(this.peek()) ? this.next().slice(1, -1) : null;
      this.expect(")");
      return { kind: token, target } as NodeTest;
    }
    if (token !== "*" && !isName(token)) this.fail();
    const [first, localName] = token.split(":");
    if (localName === undefined) return { kind: "name", namespace: null, localName: first };
    const namespace = this.resolve(first);
    if (namespace === null) throw new DomError("NamespaceError", `The prefix '${first}' has no namespace.`);
    return { kind: "name", namespace, localName };
  }

  private predicates(): Expression[] {
    const predicates: Expression[] = [];
    while (this.accept("[")) {
      predicates.push(this.expression());
      this.expect("]");
    }
    return predicates;
  }
}

export function parseXPath(source: string, resolve: (prefix: string) => string | null): Expression {
  return new Parser(source, resolve).parse();
}
