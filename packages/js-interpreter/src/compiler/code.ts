import { type Outline, Unit, type UnitKind } from "./scope.js";
import type { Source } from "./source.js";

export interface ExceptionHandler {
  readonly start: number;
  readonly end: number;
  readonly target: number;
  readonly register: number;
}

/** The compiled body of a function. It refers to no global and never changes, so any number can share it. */
export interface Bytecode {
  readonly words: Int32Array;
  readonly constants: unknown[];
  readonly children: readonly FunctionCode[];
  /** Innermost first. */
  readonly handlers: readonly ExceptionHandler[];
  readonly registerCount: number;
  readonly parameterCount: number;
  readonly instructionCount: number;
  /** The frame keeps the whole argument list. */
  readonly keepsArguments: boolean;
  /** From instruction `marks[i]` on, errors point at `offsets[i]` and call their subject `subjects[i]`. */
  readonly marks: readonly number[];
  readonly offsets: readonly number[];
  readonly subjects: readonly (string | null)[];
}

/** A function, script or module, compiled when it first runs. */
export class FunctionCode {
  readonly kind: UnitKind;
  readonly source: Source;
  readonly strict: boolean;
  readonly isAsync: boolean;
  readonly isGenerator: boolean;
  readonly stackBytes: number;
  /** The value of `length`. */
  readonly arity: number;
  /** The analysed tree, or the way back to it, until `compile` replaces it. */
  body: Unit | Outline | Bytecode;

  /** @param start With `end`, the text that `toString` gives. */
  constructor(
    unit: Unit,
    readonly name: string,
    readonly start: number,
    readonly end: number,
  ) {
    const optional = unit.params.findIndex(({ type }) => type === "AssignmentPattern" || type === "RestElement");
    this.kind = unit.kind;
    this.source = unit.source;
    this.strict = unit.strict;
    this.isAsync = unit.isAsync;
    this.isGenerator = unit.isGenerator;
    this.stackBytes = Math.max(unit.stackBytes, unit.source.reparseBytes);
    this.arity = optional < 0 ? unit.params.length : optional;
    this.body = unit;
    if (unit.source.reparseBytes > 0) unit.source.withTrees.push(this);
  }

  shedTree(): void {
    if (this.body instanceof Unit) this.body = this.body.outline ?? this.body;
  }
}
