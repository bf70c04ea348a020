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
