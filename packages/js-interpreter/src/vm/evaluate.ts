import { type Program, parseFunction, parseProgram } from "../compiler/programs.js";
import { type Scope, UnitKind } from "../compiler/scope.js";
import { EarlyError, estimatedBytes, Source, type SourceOrigin } from "../compiler/source.js";
import {
  agent,
  asScriptThrow,
  chargeBytes,
  chargeSteps,
  type JSObject,
  ScriptThrow,
  type Value,
} from "../runtime/index.js";
import { Closure } from "./closure.js";
import { execute } from "./execute.js";
import { createFrame, type Frame, type ScopeArray } from "./frame.js";
import { Routine } from "./routine.js";

const STEPS_PER_CHARACTER = 24;
const STEPS_PER_PARSE = 4000;
/** Host stack that the parser takes before its first recursive step. */
const PARSER_BYTES = 4096;
/** Before a tree this large is built, the others go. */
const LARGE_SOURCE_LENGTH = 65_536;

/**
 * Parses `source`, or takes it from the cache, and charges the same either way.
 *
 * @param cacheAs What besides the source the result depends on, or null if it must not be cached.
 */
function obtain(source: Source, cacheAs: string | null, parse: (stackBytes: number) => Program): Program {
  const { text, url, line, column } = source;
  const { codeCache, meter } = agent.interpreter;
  const available = agent.stack - PARSER_BYTES;
  chargeSteps(STEPS_PER_PARSE + text.length * STEPS_PER_CHARACTER);
  chargeBytes(estimatedBytes(text));
  if (text.length >= LARGE_SOURCE_LENGTH) agent.interpreter.shedTrees();
  let program: Program;
  try {
    if (codeCache === null || cacheAs === null) program = parse(available);
    else program = codeCache.obtain(`${cacheAs} ${line} ${column} ${url}`, text, () => parse(available));
  } catch (caught) {
    if (caught instanceof RangeError) throw meter.stackOverflow();
    if (!(caught instanceof EarlyError)) throw asScriptThrow(caught);
    throw new ScriptThrow(agent.global.createError("SyntaxError", caught.message), source.positionAt(caught.offset));
  }
  agent.interpreter.holdsTrees(program.code.source);
  if (program.stackBytes > available) throw meter.stackOverflow();
  return program;
}

export function loadProgram(text: string, origin: SourceOrigin, kind: UnitKind): Program {
  const source = new Source(text, origin);
  return obtain(source, `${kind}`, (stackBytes) => parseProgram(source, kind, stackBytes));
}

export function programFrame({ code }: Program, thisValue: Value, scope: ScopeArray | null = null): Frame {
  return createFrame(new Routine(code, agent.global), undefined, scope, thisValue, []);
}

/** https://tc39.es/ecma262/#sec-runtime-semantics-scriptevaluation, in the current global. Call it inside a task. */
export function evaluateScript(text: string, origin: SourceOrigin = {}): Value {
  return execute(programFrame(loadProgram(text, origin, UnitKind.Script), agent.global.thisValue));
}

/** https://tc39.es/ecma262/#sec-performeval */
export function evaluateIndirectly(text: Value): Value {
  if (typeof text !== "string") return text;
  return execute(programFrame(loadProgram(text, {}, UnitKind.IndirectEval), agent.global.thisValue));
}

export function directEvalFrame(text: string, parent: Scope, scope: ScopeArray | null): Frame {
  const source = new Source(text, {});
  const program = obtain(source, null, (stackBytes) => parseProgram(source, UnitKind.DirectEval, stackBytes, parent));
  return programFrame(program, undefined, scope);
}

export interface FunctionSource extends SourceOrigin {
  /** An identifier. It binds nothing inside the function. */
  readonly name: string;
  readonly parameters: readonly string[];
  /** The origin says where this starts. */
  readonly body: string;
  /** Objects whose properties are in scope, as if by `with`, outermost first. */
  readonly scopes?: readonly JSObject[];
}

/** @param head The text up to and including the opening brace. */
export function functionFromParts(
  head: string,
  { name, body, scopes = [], ...origin }: Omit<FunctionSource, "parameters">,
  start: number,
): Closure {
  const source = new Source(`${head}\n${body}\n}`, origin, start);
  const parse = (stackBytes: number): Program =>
    parseFunction(source, name, head.length - 1, scopes.length, stackBytes);
  const { code } = obtain(source, `function ${head.length} ${scopes.length} ${start}`, parse);
  return new Closure(new Routine(code, agent.global), scopes.length === 0 ? null : [null, ...scopes]);
}

/** A function of the current global from its parts, as an inline event handler needs. */
export function compileFunction(parts: FunctionSource): JSObject {
  const head = `function ${parts.name}(${parts.parameters.join(", ")}) {`;
  return functionFromParts(head, parts, head.length + 1);
}
