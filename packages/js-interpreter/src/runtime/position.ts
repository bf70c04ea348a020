import type { Traceable } from "./tracer.js";

/** Line and column count from 1. */
export interface SourcePosition {
  readonly url: string;
  readonly line: number;
  readonly column: number;
}

/** Compiled code, as far as error reports need it. */
export interface Locatable {
  positionAt(pc: number): SourcePosition;
}

/** A running script function, as far as code outside the VM needs it. */
export interface CallFrame extends Traceable {
  readonly caller: CallFrame | null;
  readonly pc: number;
  readonly routine: Locatable;
}
