import type { CharSet } from "./char-set.js";
import type { StringSet } from "./character-class.js";

/** A lookup table has an entry for each ASCII character, and then these. */
export const enum Column {
  NonAscii = 128,
  End = 129,
  Count = 130,
}

/** The bits of a table entry. */
export const enum Entry {
  /** The character is in the set, or can start the preferred branch. */
  Take = 1,
  /** The character can start the other branch, or what follows the loop. */
  Leave = 2,
}

/** Stands for an unbounded count. No string is this long. */
export const UNBOUNDED = 0x3fffffff;

/** The operands follow each opcode in the order given. */
export const enum Op {
  /** unit */
  Unit,
  /** table, set */
  Set,
  /** table, preferred target, other target */
  Branch,
  /** a target for each column */
  Switch,
  /** target */
  Jump,
  /** register: stores the position, undone on backtracking */
  Save,
  /** table, set, min, max; followed by `GiveBack` */
  GreedyRun,
  /** Reached only by backtracking. */
  GiveBack,
  /** table, set, max; followed by `TakeMore` */
  LazyRun,
  /** Reached only by backtracking. */
  TakeMore,
  Match,
  InputStart,
  InputEnd,
  LineStart,
  LineEnd,
  /** table, set, 1 for a boundary or 0 for none */
  WordBoundary,
  /** first register, end register: unsets captures, undone on backtracking */
  Clear,
  /** register: fails if the position is the one saved there */
  RequireProgress,
  /** counter */
  ResetCounter,
  /** counter, min, max, body target, exit target: falls through when both are allowed */
  CheckCounter,
  /** counter, register of the saved position or -1, min, target */
  EndIteration,
  /** register: stores the stack height there and the position in the next */
  BeginLook,
  /** register */
  AcceptLook,
  /** register */
  RejectLook,
  /** set */
  SetBackward,
  /** group, 1 to ignore case, 1 for backward */
  Backreference,
  /** string set, length, 1 for backward */
  StringIn,
}

/** Text that every match holds, at most `maxOffset` code units from its start. */
export interface Landmark {
  readonly text: string;
  readonly maxOffset: number;
}

/** A compiled pattern. It is immutable and belongs to no global. */
export interface Program {
  readonly code: Int32Array;
  readonly tables: Uint8Array;
  readonly sets: readonly CharSet[];
  readonly stringSets: readonly StringSet[];
  readonly unicode: boolean;
  /** Counts the whole match as group 0. */
  readonly groupCount: number;
  /** The groups of each name, in order of first appearance, or null if none has a name. */
  readonly groupNames: ReadonlyMap<string, readonly number[]> | null;
  readonly registerCount: number;
  /** The most that the matcher can push between two looks at the size of its stack. */
  readonly stackMargin: number;
  /** Whether a match can only start at index 0. */
  readonly anchored: boolean;
  readonly landmark: Landmark | null;
  /** The table of the characters with which a match can start. */
  readonly startTable: number;
  /** The address of a run that opens the pattern, or -1. If a match fails, so would any that starts inside the run. */
  readonly leadingRun: number;
}
