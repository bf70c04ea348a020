import type { Primitive } from "../runtime/index.js";
import type { Bytecode, ExceptionHandler, FunctionCode } from "./code.js";
import type { Control } from "./control.js";
import { ABSENT, Op, Register, Word } from "./opcodes.js";
import type { Binding, Scope, Unit } from "./scope.js";

export class Label {
  target = -1;
  /** The operands that wait for `target`. */
  readonly uses: number[] = [];
}

/** A register or, when negative, the constant `~operand`. */
export type Operand = number;

/** The state of code generation for one function. Registers are handed out as a stack. */
export class Builder {
  scope: Scope;
  /** The first free register. Save it and put it back to free temporaries. */
  top: number = Register.FirstParameter;
  readonly controls: Control[] = [];
  /** Where `?.` goes when it meets null. */
  chainExit: Label | null = null;
  /** The register for the value of a script or eval. */
  completion = ABSENT;
  /** The register for the resources of the innermost block with `using`. */
  disposer = ABSENT;
  /** Where `return` goes, with its value in `result`, in functions that have work left after it. */
  epilogue: Label | null = null;
  result = ABSENT;
  parameterCount = 0;
  keepsArguments = false;
  private readonly words: number[] = [];
  private readonly constants: unknown[] = [undefined];
  private readonly constantIndices = new Map<unknown, number>();
  private readonly children: FunctionCode[] = [];
  private readonly handlers: ExceptionHandler[] = [];
  private readonly variables: (Binding | null)[] = [null, null];
  private readonly marks: number[] = [];
  private readonly offsets: number[] = [];
  private readonly subjects: (string | null)[] = [];
  private instructionCount = 0;

  constructor(readonly unit: Unit) {
    this.scope = unit.scope;
  }

  get here(): number {
    return this.words.length;
  }

  emit(op: Op, ...operands: (number | Label)[]): void {
    const { words } = this;
    words.push(op | ((operands.length + 1) << Word.LengthShift));
    this.instructionCount++;
    for (const operand of operands) {
      if (typeof operand === "number") {
        words.push(operand);
      } else {
        if (operand.target < 0) operand.uses.push(words.length);
        words.push(operand.target);
      }
    }
  }

  bind(label: Label): Label {
    label.target = this.words.length;
    for (const use of label.uses) this.words[use] = label.target;
    return label;
  }

  /** Emits a two-way branch that goes to `label` on `sense` and otherwise carries on. */
  jumpIf(sense: boolean, label: Label, op: Op, ...operands: number[]): void {
    const next = new Label();
    this.emit(op, ...operands, sense ? label : next, sense ? next : label);
    this.bind(next);
  }

  /** Sets where errors of the next instructions point, and what they call their subject. */
  at(offset: number, subject: string | null = null): void {
    this.marks.push(this.words.length);
    this.offsets.push(offset);
    this.subjects.push(subject);
  }

  temporary(): number {
    this.variables[this.top] = null;
    return this.top++;
  }

  /** Two adjacent registers. */
  pair(): number {
    this.temporary();
    return this.temporary() - 1;
  }

  assign(binding: Binding, register: number = this.temporary()): void {
    binding.register = register;
    this.variables[register] = binding;
  }

  /** Somewhere to build a value in several steps: `dst` itself, unless a script could see it half done. */
  scratch(dst: number): number {
    return this.variables[dst] === null ? dst : this.temporary();
  }

  /** Copies a variable's register if the source between two offsets assigns to it. */
  preserve(operand: Operand, start: number, end: number): Operand {
    if (operand < 0 || !this.variables[operand]?.isWrittenBetween(start, end)) return operand;
    const copy = this.temporary();
    this.emit(Op.Move, copy, operand);
    return copy;
  }

  move(dst: number, source: Operand): void {
    if (source < 0) this.emit(Op.Load, dst, ~source);
    else if (source !== dst) this.emit(Op.Move, dst, source);
  }

  inRegister(operand: Operand): number {
    if (operand >= 0) return operand;
    const register = this.temporary();
    this.move(register, operand);
    return register;
  }

  constant(value: unknown): number {
    if (value === undefined) return 0;
    if (typeof value === "object" || Object.is(value, -0)) return this.constants.push(value) - 1;
    let index = this.constantIndices.get(value);
    if (index === undefined) {
      index = this.constants.push(value) - 1;
      this.constantIndices.set(value, index);
    }
    return index;
  }

  literal(value: Primitive): Operand {
    return ~this.constant(value);
  }

  child(code: FunctionCode): number {
    return this.children.push(code) - 1;
  }

  /** Sends exceptions of the instructions from `start` to `end` here, with the exception in `register`. */
  handle(start: number, end: number, register: number): void {
    this.handlers.push({ start, end, target: this.here, register });
  }

  throwError(kind: "TypeError" | "ReferenceError" | "SyntaxError", message: string): void {
    this.emit(Op.ThrowError, this.constant(kind), this.constant(message));
  }

  finish(): Bytecode {
    const {
      constants,
      children,
      handlers,
      parameterCount,
      instructionCount,
      keepsArguments,
      marks,
      offsets,
      subjects,
    } = this;
    // The end mark. The decoder also reads four operands, however many an instruction has.
    this.words.push(0, 0, 0, 0);
    const words = new Int32Array(this.words);
    const registerCount = this.variables.length;
    return {
      words,
      constants,
      children,
      handlers,
      registerCount,
      parameterCount,
      instructionCount,
      keepsArguments,
      marks,
      offsets,
      subjects,
    };
  }
}

export const UNDEFINED: Operand = ~0;
