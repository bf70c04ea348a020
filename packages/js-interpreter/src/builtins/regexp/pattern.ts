import { compilePattern, MAX_NESTING } from "../../regexp/compile.js";
import { compileCost } from "../../regexp/cost.js";
import { PatternError } from "../../regexp/errors.js";
import { formatFlags } from "../../regexp/flags.js";
import type { Program } from "../../regexp/program.js";
import {
  agent,
  chargeBytes,
  chargeSteps,
  describe,
  nested,
  Size,
  syntaxError,
  type Traceable,
  type Tracer,
} from "../../runtime/index.js";

/** The syntax tree, which is dropped after compiling. */
const COMPILE_BYTES_PER_CHARACTER = 200;
const STACK_BYTES_PER_LEVEL = 1200;

/** A source with its flags, and the program once a match has needed it. */
export class Pattern implements Traceable {
  private compiled: Program | null = null;

  constructor(
    readonly source: string,
    readonly flags: number,
  ) {}

  get program(): Program {
    return this.compiled ?? this.compile();
  }

  /** Throws a SyntaxError if the source is invalid. */
  compile(): Program {
    if (this.compiled !== null) return this.compiled;
    const { source, flags } = this;
    const { nesting, operations } = compileCost(source, flags);
    chargeSteps(operations);
    chargeBytes(source.length * COMPILE_BYTES_PER_CHARACTER);
    const shared = agent.interpreter.codeCache?.patterns;
    const stackBytes = (Math.min(nesting, MAX_NESTING) + 2) * STACK_BYTES_PER_LEVEL;
    try {
      this.compiled = nested(() => shared?.obtain(source, flags) ?? compilePattern(source, flags), stackBytes);
      return this.compiled;
    } catch (error) {
      if (!(error instanceof PatternError)) throw error;
      throw syntaxError(`Invalid regular expression: /${describe(source)}/${formatFlags(flags)}: ${error.message}`);
    }
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.source);
    tracer.bytes(Size.Object);
    if (this.compiled === null) return;
    const { code, tables, sets } = this.compiled;
    tracer.bytes(Size.Shape * 2 + code.byteLength + tables.byteLength + sets.length * Size.List);
  }
}
