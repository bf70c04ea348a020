import type { Bytecode, FunctionCode } from "../compiler/code.js";
import { compile } from "../compiler/functions.js";
import { UnitKind } from "../compiler/scope.js";
import { lastAtMost } from "../compiler/source.js";
import type { Global } from "../global.js";
import {
  allocateSlots,
  chargeBytes,
  chargeSteps,
  type JSObject,
  NO_ELEMENTS,
  nested,
  Size,
  type SourcePosition,
  type Traceable,
  type Tracer,
  type Value,
} from "../runtime/index.js";
import type { Shape } from "../runtime/shape.js";
import { closureShapeFor } from "./closure.js";
import { decode, heedHtmlDda, INSTRUCTION_BYTES, type Instruction } from "./instruction.js";

/** What a script frame is charged against the stack budget, besides one byte a register. */
const FRAME_BYTES = 64;
/** Host stack that code generation takes before it enters the first statement. */
const COMPILER_BYTES = 4096;

const CALL_STEPS = 4;
const DECODE_STEPS = 16;

const NO_INSTRUCTIONS: Instruction[] = [];

/** One global's use of a function's code, with all that must not be shared: inline caches and template objects. */
export class Routine implements Traceable {
  readonly closureShape: Shape;
  /** The global whose code may call it without leaving the loop, once it is prepared. */
  callableFrom: Global | null = null;
  constructibleFrom: Global | null = null;
  bytecode: Bytecode | null = null;
  // Copied from the bytecode, so that a call reads one object.
  constants: Value[] = [];
  registerCount = 0;
  blankRegisters: Value[] = NO_ELEMENTS;
  parameterCount = 0;
  keepsArguments = false;
  frameBytes = 0;
  /** What a call costs, up to the first branch. */
  callSteps = 0;
  /** By address. */
  instructions: Instruction[] = NO_INSTRUCTIONS;
  entry: Instruction | null = null;
  children: (Routine | undefined)[] = [];
  templates: Map<unknown, JSObject> | null = null;
  readonly isDerived: boolean;

  constructor(
    readonly code: FunctionCode,
    readonly global: Global,
  ) {
    this.closureShape = closureShapeFor(code, global);
    this.isDerived = code.kind === UnitKind.DerivedConstructor;
  }

  get isClass(): boolean {
    return this.isDerived || this.code.kind === UnitKind.BaseConstructor;
  }

  get isConstructor(): boolean {
    const { kind, isAsync, isGenerator } = this.code;
    return this.isClass || (kind === UnitKind.Function && !isAsync && !isGenerator);
  }

  /** Charges the same whether or not another global has compiled the code already. */
  prepare(): Bytecode {
    if (this.bytecode !== null) return this.bytecode;
    const bytecode = nested(() => compile(this.code), COMPILER_BYTES + this.code.stackBytes);
    chargeBytes(Size.Shape + bytecode.instructionCount * INSTRUCTION_BYTES);
    chargeSteps(bytecode.instructionCount * DECODE_STEPS);
    this.global.interpreter.holdsTrees(this.code.source);
    this.bytecode = bytecode;
    this.constants = bytecode.constants as Value[];
    this.registerCount = bytecode.registerCount;
    this.blankRegisters = allocateSlots(bytecode.registerCount) as Value[];
    this.parameterCount = bytecode.parameterCount;
    this.keepsArguments = bytecode.keepsArguments;
    this.frameBytes = FRAME_BYTES + bytecode.registerCount;
    this.instructions = decode(bytecode);
    this.global.interpreter.hasLinkedCode = true;
    if (this.global.interpreter.htmlDdaObjects !== null) heedHtmlDda(this.instructions);
    this.entry = this.instructions[0];
    this.children = new Array<Routine | undefined>(bytecode.children.length + 1).fill(undefined);
    this.callSteps = CALL_STEPS + (bytecode.registerCount >> 3) + this.entry.runSteps;
    if (!this.isClass) this.callableFrom = this.global;
    if (this.isConstructor) this.constructibleFrom = this.global;
    return bytecode;
  }

  child(index: number): Routine {
    this.children[index] ??= new Routine(this.prepare().children[index], this.global);
    return this.children[index];
  }

  /** @param pc The address after the instruction in question. */
  positionAt(pc: number): SourcePosition {
    const { marks, offsets } = this.prepare();
    return this.code.source.positionAt(offsets[Math.max(lastAtMost(marks, pc - 1), 0)]);
  }

  /** The source of the value that the instruction before `pc` works on, such as `a.b` in `a.b()`. */
  subjectAt(pc: number): string | null {
    const { marks, subjects } = this.prepare();
    return subjects[lastAtMost(marks, pc - 1)];
  }

  trace(tracer: Tracer): void {
    tracer.bytes(Size.Shape + (this.bytecode?.instructionCount ?? 0) * INSTRUCTION_BYTES);
    tracer.visit(this.global);
    tracer.visit(this.code.source);
    if (this.templates !== null) tracer.visit([...this.templates.values()]);
  }
}
