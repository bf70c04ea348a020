import { compilePattern, MAX_NESTING, measurePattern } from "../../regexp/compile.js";
import { PatternError } from "../../regexp/errors.js";
import { formatFlags } from "../../regexp/flags.js";
import type { Program } from "../../regexp/program.js";
import {
  chargeBytes,
  chargeSteps,
  describe,
  nested,
  Size,
  syntaxError,
  type Traceable,
  type Tracer,
} from "../../runtime/index.js";

const COMPILE_STEPS = 2000;
const COMPILE_STEPS_PER_CHARACTER = 250;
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
    chargeSteps(COMPILE_STEPS + source.length * COMPILE_STEPS_PER_CHARACTER);
    chargeBytes(source.length * COMPILE_BYTES_PER_CHARACTER);
    const { nesting, nameComparisons } = measurePattern(source, flags);
    chargeSteps(nameComparisons * 4);
    try {
      this.compiled = nested(
        () => compilePattern(source, flags),
        (Math.min(nesting, MAX_NESTING) + 2) * STACK_BYTES_PER_LEVEL,
      );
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
