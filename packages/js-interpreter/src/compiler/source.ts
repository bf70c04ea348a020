import type { SourcePosition, Traceable, Tracer } from "../runtime/index.js";

/** Memory for each character of source, as a tree and as bytecode. */
const TREE_BYTES = 48;
const CODE_BYTES = 12;
/** From this length on, the trees of functions that have not run yet are dropped, and parsed again on demand. */
const MIN_SHEDDING_LENGTH = 65_536;
/** Any first call may then have to parse, and is charged for the program's deepest nesting. */
const MAX_SHEDDING_STACK_BYTES = 128_000;

export function estimatedBytes(text: string): number {
  return text.length * (text.length < MIN_SHEDDING_LENGTH ? TREE_BYTES : CODE_BYTES);
}

/** Where a piece of source text starts in its resource. Line and column count from 1. */
export interface SourceOrigin {
  readonly url?: string;
  readonly line?: number;
  readonly column?: number;
}

export class Source implements Traceable {
  readonly url: string;
  readonly line: number;
  readonly column: number;
  /** Host stack that parsing one function again may take, or 0 if trees are kept. */
  reparseBytes = 0;
  /** The functions that have a tree to drop. */
  readonly withTrees: { shedTree(): void }[] = [];
  private lineStarts: number[] | null = null;

  /** @param start The offset that `origin` describes. Text before it was made up, such as a handler's header. */
  constructor(
    readonly text: string,
    origin: SourceOrigin,
    private readonly start = 0,
  ) {
    this.url = origin.url ?? "<anonymous>";
    this.line = origin.line ?? 1;
    this.column = origin.column ?? 1;
  }

  positionAt(offset: number): SourcePosition {
    this.lineStarts ??= this.findLineStarts();
    const index = Math.max(lastAtMost(this.lineStarts, offset), 0);
    const column = Math.max(offset - this.lineStarts[index], 0) + (index === 0 ? this.column : 1);
    return { url: this.url, line: this.line + index, column };
  }

  /** @param stackBytes What parsing and analysing the whole text took. */
  analyzed(stackBytes: number): void {
    if (this.text.length >= MIN_SHEDDING_LENGTH && stackBytes <= MAX_SHEDDING_STACK_BYTES)
      this.reparseBytes = stackBytes;
  }

  shedTrees(): void {
    for (const code of this.withTrees.splice(0)) code.shedTree();
  }

  trace(tracer: Tracer): void {
    tracer.bytes(this.text.length * (this.reparseBytes === 0 ? TREE_BYTES : CODE_BYTES));
  }

  private findLineStarts(): number[] {
    const starts = [this.start];
    const lineEnd = /\r\n?|[\n\u2028\u2029]/g;
    lineEnd.lastIndex = this.start;
    while (lineEnd.test(this.text)) starts.push(lineEnd.lastIndex);
    return starts;
  }
}

/** The index of the last item of an ascending list that is at most `bound`, or -1. */
export function lastAtMost(sorted: readonly number[], bound: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] <= bound) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** An early error. Compiled code knows no global, so the caller makes the script's SyntaxError. */
export class EarlyError {
  constructor(
    readonly message: string,
    readonly offset: number,
  ) {}
}

/** Counts the host stack that a recursive pass uses, at calibrated sizes, and stops it at the budget. */
export class StackGauge {
  used = 0;
  peak = 0;

  constructor(private readonly available: number) {}

  enter(bytes: number): void {
    this.used += bytes;
    if (this.used <= this.peak) return;
    this.peak = this.used;
    if (this.used > this.available) throw new RangeError("Maximum call stack size exceeded");
  }

  leave(bytes: number): void {
    this.used -= bytes;
  }
}
