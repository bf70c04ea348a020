import {
  type Function as FunctionNode,
  type Node,
  type Options,
  Parser,
  type Program,
  type TokenType,
  tokTypes,
} from "acorn";
import type { FunctionCode } from "./code.js";
import type { Outline } from "./scope.js";
import { EarlyError, type StackGauge } from "./source.js";

/** What the code around a direct eval allows. */
export interface ParseContext {
  readonly strict: boolean;
  readonly newTarget: boolean;
  readonly superProperty: boolean;
  readonly superCall: boolean;
}

/** The parts of acorn's parser that its plug-ins use, which its declarations leave out. */
interface ParserInternals {
  input: string;
  start: number;
  end: number;
  lastTokStart: number;
  lastTokEnd: number;
  type: TokenType;
  strict: boolean;
  pos: number;
  parse(): Program;
  nextToken(): void;
  parseStatement(context: null, isTopLevel: boolean): Node;
  parseMaybeAssign(): Node;
  parseMethod(isGenerator: boolean, isAsync: boolean): Node;
  get allowNewDotTarget(): boolean;
  get allowDirectSuper(): boolean;
  get allowSuper(): boolean;
  currentThisScope(): unknown;
  scopeStack: unknown[];
  value: unknown;
  parseExprOp(left: Node, start: number, startLocation: unknown, minPrecedence: number, forInit: unknown): Node;
  buildBinary(start: number, startLocation: unknown, left: Node, right: Node, operator: string, logical: boolean): Node;
  toAssignable(node: Node | null, isBinding: boolean, errors: unknown): Node | null;
  checkLValSimple(node: Node, bindingType?: number, clashes?: unknown): void;
}

type Step = (this: MeteredParser, a: unknown, b: unknown, c: unknown, d: unknown, e: unknown) => unknown;

/** Every cycle of acorn's grammar passes through one of these. The sizes cover the frames between them. */
const RECURSIVE_STEPS = {
  parseStatement: 560,
  parseMaybeAssign: 1440,
  parseMaybeUnary: 480,
  parseNew: 640,
  parseClass: 1120,
  parseBindingAtom: 640,
  regexp_disjunction: 640,
  regexp_classContents: 640,
};

const OPERATOR_BYTES = 480;

const MISPLACED_AWAIT = "await is only valid in async functions and the top level bodies of modules";

/** acorn's wording, where V8's differs and is common enough for people to search for. */
const V8_MESSAGES: Readonly<Record<string, string>> = {
  "Unterminated string constant": "Invalid or unexpected token",
  "Unterminated comment": "Invalid or unexpected token",
  "Identifier directly after number": "Invalid or unexpected token",
  "Unterminated regular expression": "Invalid regular expression: missing /",
  "Assigning to rvalue": "Invalid left-hand side in assignment",
  "'return' outside of function": "Illegal return statement",
  "Unsyntactic break": "Illegal break statement",
  "'with' in strict mode": "Strict mode code may not include a with statement",
  "'import' and 'export' may appear only with 'sourceType: module'": "Cannot use import statement outside a module",
};

const BaseParser = Parser as unknown as new (options: Options, input: string) => ParserInternals;

class MeteredParser extends BaseParser {
  private patternDepth = 0;
  /** Set between building `a + b` and acorn's tail call to continue from it. */
  private continuesChain = false;

  constructor(
    options: Options,
    input: string,
    readonly gauge: StackGauge,
    private readonly surroundings: ParseContext | null,
  ) {
    super(options, input);
    if (surroundings?.strict) this.strict = true;
  }

  override get allowNewDotTarget(): boolean {
    return this.surroundings?.newTarget || super.allowNewDotTarget;
  }

  override get allowDirectSuper(): boolean {
    return this.inherits("superCall") || super.allowDirectSuper;
  }

  override get allowSuper(): boolean {
    return this.inherits("superProperty") || super.allowSuper;
  }

  /** acorn recurses once for each term of `a + b + c`, and generated code joins thousands. This makes it a loop. */
  override parseExprOp(
    left: Node,
    start: number,
    startLocation: unknown,
    minPrecedence: number,
    forInit: unknown,
  ): Node {
    if (this.continuesChain || (this.type as { binop?: number | null }).binop === null) return left;
    let node = left;
    this.gauge.enter(OPERATOR_BYTES);
    do {
      this.continuesChain = false;
      node = super.parseExprOp(node, start, startLocation, minPrecedence, forInit);
    } while (this.continuesChain);
    this.gauge.leave(OPERATOR_BYTES);
    return node;
  }

  override buildBinary(
    start: number,
    startLocation: unknown,
    left: Node,
    right: Node,
    operator: string,
    logical: boolean,
  ): Node {
    this.continuesChain = operator !== "**";
    return super.buildBinary(start, startLocation, left, right, operator, logical);
  }

  override toAssignable(node: Node | null, isBinding: boolean, errors: unknown): Node | null {
    if (this.patternDepth === 0 && !isBinding && this.toleratesTarget(node)) return node;
    this.patternDepth++;
    const converted = super.toAssignable(node, isBinding, errors);
    this.patternDepth--;
    return converted;
  }

  override checkLValSimple(node: Node, bindingType?: number, clashes?: unknown): void {
    const isLogical = this.type === tokTypes.assign && ["&&=", "||=", "??="].includes(this.value as string);
    if (bindingType || isLogical || !this.toleratesTarget(node)) super.checkLValSimple(node, bindingType, clashes);
  }

  raise(offset: number, message: string): never {
    throw new EarlyError(this.inV8Words(message), offset);
  }

  raiseRecoverable(offset: number, message: string): never {
    this.raise(offset, message);
  }

  unexpected(offset: number = this.start): never {
    // Outside async code `await` is a name, so the parse fails at the token after it.
    if (
      offset === this.start &&
      this.input.slice(this.lastTokStart, this.lastTokEnd) === "await" &&
      this.startsExpression
    ) {
      this.raise(this.lastTokStart, MISPLACED_AWAIT);
    }
    this.raise(offset, offset === this.start ? `Unexpected ${this.describeToken()}` : "Unexpected token");
  }

  /** The gauge stops a deep parse first, and its RangeError must not turn into a syntax error. */
  catchStackOverflow<T>(parse: () => T): T {
    return parse();
  }

  /** https://tc39.es/ecma262/#sec-runtime-errors-for-function-call-assignment-targets */
  private toleratesTarget(node: Node | null): boolean {
    return node?.type === "CallExpression" && !this.strict;
  }

  private get startsExpression(): boolean {
    return (this.type as { startsExpr?: boolean }).startsExpr === true;
  }

  private inherits(permission: keyof ParseContext): boolean {
    return this.surroundings?.[permission] === true && this.currentThisScope() === this.scopeStack[0];
  }

  private inV8Words(message: string): string {
    if (message.startsWith("Unexpected character")) return "Invalid or unexpected token";
    if (message.startsWith("'import' and 'export'") && this.type === tokTypes._export)
      return "Unexpected token 'export'";
    return V8_MESSAGES[message] ?? message.replace(/^Unexpected keyword/, "Unexpected token");
  }

  private describeToken(): string {
    if (this.type === tokTypes.eof) return "end of input";
    if (this.type === tokTypes.num) return "number";
    if (this.type === tokTypes.string) return "string";
    return `${this.type === tokTypes.name ? "identifier" : "token"} '${this.input.slice(this.start, this.end)}'`;
  }
}

for (const [name, bytes] of Object.entries(RECURSIVE_STEPS)) {
  const steps = MeteredParser.prototype as unknown as Record<string, Step>;
  const step = steps[name];
  steps[name] = function (a, b, c, d, e): unknown {
    this.gauge.enter(bytes);
    const node = step.call(this, a, b, c, d, e);
    this.gauge.leave(bytes);
    return node;
  };
}

export function parse(
  text: string,
  goal: "script" | "module",
  gauge: StackGauge,
  context: ParseContext | null,
): Program {
  // In a direct eval, private names are checked by scope analysis, which knows the enclosing classes.
  const options: Options = { ecmaVersion: "latest", sourceType: goal, checkPrivateFields: context === null };
  return new MeteredParser(options, text, gauge, context).parse();
}

/** Parses again a function of a text that is known to be valid, so whatever its surroundings might allow is allowed. */
export function reparse(
  code: FunctionCode,
  { form, start, end }: Outline,
  goal: "script" | "module",
  gauge: StackGauge,
): FunctionNode {
  const options: Options = { ecmaVersion: "latest", sourceType: goal, checkPrivateFields: false };
  const context = { strict: code.strict, newTarget: true, superProperty: true, superCall: true };
  const parser = new MeteredParser(options, code.source.text.slice(0, end), gauge, context);
  parser.strict = code.strict;
  parser.pos = start;
  parser.nextToken();
  if (form === "method") return parser.parseMethod(code.isGenerator, code.isAsync) as FunctionNode;
  return (form === "declaration" ? parser.parseStatement(null, false) : parser.parseMaybeAssign()) as FunctionNode;
}
