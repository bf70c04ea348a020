import { foldCase } from "./case-folding.js";
import { Column, Entry, Op, type Program } from "./program.js";
import { advanceIndex, MAX_CODE_UNIT, splitsPair } from "./utf16.js";

/** How a match is paid for. Either method may throw to end it. */
export interface MatchMeter {
  chargeOperations(count: number): void;
  /** Called before the backtrack stack grows to this size. */
  reserveStack(bytes: number): void;
}

const INITIAL_STACK_LENGTH = 1024;
const RETAINED_STACK_LENGTH = 1 << 16;
const OPERATIONS_PER_CHARGE = 1 << 14;
/** The host scans for a text about four times as fast as the matcher runs instructions. */
const HOST_SCAN_SHIFT = 2;
const CASE_FOLD_COST = 8;

function isLineTerminator(unit: number): boolean {
  return unit === 0x0a || unit === 0x0d || unit === 0x2028 || unit === 0x2029;
}

function columnAt(input: string, length: number, position: number): number {
  if (position >= length) return Column.End;
  const unit = input.charCodeAt(position);
  return Math.min(unit, Column.NonAscii);
}

/**
 * Runs programs by backtracking over a stack of its own. An entry is a position under the address at which to resume,
 * or a register's former value under the complement of its number. A run keeps one more word below its entry.
 */
export class Matcher {
  /** After a match, the start and end of each group, or -1. The next match overwrites them. */
  captures = new Int32Array(32);
  private stack = new Int32Array(INITIAL_STACK_LENGTH);
  /** Work done and not yet charged. */
  private operations = 0;
  /** Where the program's leading run ended in the last attempt. */
  private leadingRunEnd = 0;

  constructor(private readonly meter: MatchMeter) {}

  /** Looks for a match that starts at `from` or, unless `sticky`, later. `from` is at most the input's length. */
  match(program: Program, input: string, from: number, sticky: boolean): boolean {
    if (this.captures.length < program.registerCount) this.captures = new Int32Array(program.registerCount);
    this.operations = program.groupCount;
    const start = program.unicode && splitsPair(input, from) ? from - 1 : from;
    const found = sticky || program.anchored ? this.matchAt(program, input, start) : this.search(program, input, start);
    if (this.stack.length > RETAINED_STACK_LENGTH) this.stack = new Int32Array(INITIAL_STACK_LENGTH);
    this.meter.chargeOperations(this.operations);
    return found;
  }

  private unsetCaptures(program: Program): void {
    const { captures } = this;
    for (let register = program.groupCount * 2 - 1; register > 1; register--) captures[register] = -1;
  }

  private matchAt(program: Program, input: string, start: number): boolean {
    if (program.tables[program.startTable + columnAt(input, input.length, start)] === 0) return false;
    this.unsetCaptures(program);
    return this.attempt(program, input, start);
  }

  private search(program: Program, input: string, from: number): boolean {
    // A failed attempt undoes its own captures.
    this.unsetCaptures(program);
    this.leadingRunEnd = 0;
    for (let start = this.nextCandidate(program, input, from); start >= 0; ) {
      if (this.attempt(program, input, start)) return true;
      if (start >= input.length) break;
      const next = Math.max(advanceIndex(input, start, program.unicode), this.leadingRunEnd);
      start = this.nextCandidate(program, input, next);
    }
    return false;
  }

  /** The first index from `from` at which a match could start, or -1. */
  private nextCandidate(program: Program, input: string, from: number): number {
    const { tables, startTable, landmark } = program;
    const { length } = input;
    const endColumn = startTable + Column.End;
    let position = from;
    if (landmark !== null) {
      const index = input.indexOf(landmark.text, from);
      this.operations += ((index < 0 ? length : index) - from) >> HOST_SCAN_SHIFT;
      if (index < 0 || landmark.maxOffset === 0) return index;
      position = Math.max(from, index - landmark.maxOffset);
      if (program.unicode && splitsPair(input, position)) position++;
    }
    const scanStart = position;
    for (; position < length; position++) {
      const unit = input.charCodeAt(position);
      if (tables[startTable + Math.min(unit, Column.NonAscii)] !== 0) break;
    }
    this.operations += position - scanStart;
    return position < length || tables[endColumn] !== 0 ? position : -1;
  }

  private settle(): void {
    const { operations } = this;
    this.operations = 0;
    this.meter.chargeOperations(operations);
  }

  private growStack(needed: number): Int32Array<ArrayBuffer> {
    let length = this.stack.length * 2;
    while (length < needed) length *= 2;
    this.meter.reserveStack(length * Int32Array.BYTES_PER_ELEMENT);
    const stack = new Int32Array(length);
    stack.set(this.stack);
    this.stack = stack;
    return stack;
  }

  private setHas(program: Program, setIndex: number, codePoint: number): boolean {
    const set = program.sets[setIndex];
    this.operations += set.cost;
    if (this.operations > OPERATIONS_PER_CHARGE) this.settle();
    return set.has(codePoint);
  }

  /** The width of the character at `position` if the set has it, and otherwise 0. */
  private widthInSet(program: Program, setIndex: number, input: string, position: number): number {
    const codePoint = program.unicode ? (input.codePointAt(position) as number) : input.charCodeAt(position);
    if (!this.setHas(program, setIndex, codePoint)) return 0;
    return codePoint > MAX_CODE_UNIT ? 2 : 1;
  }

  private isWordAt(program: Program, address: number, input: string, position: number): boolean {
    const column = position < 0 ? Column.End : columnAt(input, input.length, position);
    if (program.tables[program.code[address + 1] + column] === 0) return false;
    return column !== Column.NonAscii || this.setHas(program, program.code[address + 2], input.charCodeAt(position));
  }

  /** The far end of the `length` units next to `position`, or -1 if that is outside the input or inside a character. */
  private spanEnd(program: Program, input: string, position: number, length: number, backward: number): number {
    const end = backward ? position - length : position + length;
    return end < 0 || end > input.length || (program.unicode && splitsPair(input, end)) ? -1 : end;
  }

  /**
   * Returns the new position, or -1.
   * https://tc39.es/ecma262/#sec-backreference-matcher
   */
  private backreference(program: Program, address: number, input: string, position: number): number {
    const { code, unicode } = program;
    const start = this.captures[code[address + 1] * 2];
    const length = this.captures[code[address + 1] * 2 + 1] - start;
    if (start < 0 || length <= 0) return position;
    const end = this.spanEnd(program, input, position, length, code[address + 3]);
    if (end < 0) return -1;
    const ignoreCase = code[address + 2] !== 0;
    this.operations += ignoreCase ? length * CASE_FOLD_COST : length >> HOST_SCAN_SHIFT;
    if (this.operations > OPERATIONS_PER_CHARGE) this.settle();
    const captured = input.slice(start, start + length);
    const text = input.substring(position, end);
    return captured === text || (ignoreCase && foldCase(captured, unicode) === foldCase(text, unicode)) ? end : -1;
  }

  /** Runs one of the rarer instructions that consume input. Returns the new position, or -1. */
  private consumeRare(program: Program, address: number, input: string, position: number): number {
    const { code } = program;
    if (code[address] === Op.Backreference) return this.backreference(program, address, input, position);
    if (code[address] === Op.SetBackward) {
      const before = program.unicode && splitsPair(input, position - 1) ? position - 2 : position - 1;
      return before >= 0 && this.widthInSet(program, code[address + 1], input, before) > 0 ? before : -1;
    }
    const strings = program.stringSets[code[address + 1]];
    const end = this.spanEnd(program, input, position, code[address + 2], code[address + 3]);
    this.operations += strings.cost;
    if (this.operations > OPERATIONS_PER_CHARGE) this.settle();
    return end >= 0 && strings.has(input.substring(position, end)) ? end : -1;
  }

  /** The dispatch loop. An instruction that succeeds continues it; one that fails leaves the switch, to backtrack. */
  private attempt(program: Program, input: string, start: number): boolean {
    const { code, tables, stackMargin } = program;
    const { length } = input;
    const registers = this.captures;
    let stack = this.stack;
    let top = 0;
    let pc = 0;
    let position = start;
    let operations = 0;

    // Every cycle in a program comes back here, where the budget and the stack's room are looked at.
    checked: for (;;) {
      if (operations > OPERATIONS_PER_CHARGE) {
        this.operations += operations;
        operations = 0;
        this.settle();
      }
      if (top + stackMargin > stack.length) stack = this.growStack(top + stackMargin);

      for (;;) {
        operations++;
        switch (code[pc] as Op) {
          case Op.Unit:
            if (position >= length || input.charCodeAt(position) !== code[pc + 1]) break;
            position++;
            pc += 2;
            continue;

          case Op.Set: {
            const column = columnAt(input, length, position);
            if (tables[code[pc + 1] + column] === 0) break;
            const width = column < Column.NonAscii ? 1 : this.widthInSet(program, code[pc + 2], input, position);
            if (width === 0) break;
            position += width;
            pc += 3;
            continue;
          }

          case Op.Branch: {
            const entry = tables[code[pc + 1] + columnAt(input, length, position)];
            if (entry === 0) break;
            if (entry === (Entry.Take | Entry.Leave)) {
              stack[top++] = position;
              stack[top++] = code[pc + 3];
            }
            pc = code[entry === Entry.Leave ? pc + 3 : pc + 2];
            continue checked;
          }

          case Op.Switch:
            pc = code[pc + 1 + columnAt(input, length, position)];
            continue;

          case Op.Jump:
            pc = code[pc + 1];
            continue;

          case Op.Save: {
            const register = code[pc + 1];
            stack[top++] = registers[register];
            stack[top++] = ~register;
            registers[register] = position;
            pc += 2;
            continue;
          }

          case Op.GreedyRun: {
            const table = code[pc + 1];
            const min = code[pc + 3];
            const max = code[pc + 4];
            // The earliest place before the run's end at which the rest of the pattern could go on.
            let earliest = -1;
            let count = 0;
            for (; count < max && position < length; count++) {
              const unit = input.charCodeAt(position);
              const entry = tables[table + Math.min(unit, Column.NonAscii)];
              if ((entry & Entry.Take) === 0) break;
              const width = unit < Column.NonAscii ? 1 : this.widthInSet(program, code[pc + 2], input, position);
              if (width === 0) break;
              if (entry !== Entry.Take && earliest < 0 && count >= min) earliest = position;
              position += width;
            }
            operations += count;
            if (pc === program.leadingRun) this.leadingRunEnd = position;
            if (count < min) break;
            if (earliest >= 0) {
              stack[top++] = earliest;
              stack[top++] = position;
              stack[top++] = pc + 5;
            }
            pc += 6;
            continue;
          }

          case Op.GiveBack: {
            const table = code[pc - 4];
            const earliest = stack[top - 1];
            const from = position;
            do position--;
            while (position > earliest && (tables[table + columnAt(input, length, position)] & Entry.Leave) === 0);
            if (program.unicode && splitsPair(input, position)) position--;
            operations += from - position;
            if (position > earliest) {
              stack[top++] = position;
              stack[top++] = pc;
            } else {
              top--;
            }
            pc++;
            continue;
          }

          case Op.LazyRun:
          case Op.TakeMore: {
            let mustTake = code[pc] === Op.TakeMore;
            if (mustTake) pc -= 4;
            const table = code[pc + 1];
            let remaining = mustTake ? stack[--top] : code[pc + 3];
            let entry = 0;
            for (; ; remaining--, operations++, mustTake = false) {
              const column = columnAt(input, length, position);
              entry = tables[table + column];
              if (mustTake) entry &= Entry.Take;
              if (entry !== Entry.Take || remaining === 0) break;
              const width = column < Column.NonAscii ? 1 : this.widthInSet(program, code[pc + 2], input, position);
              if (width === 0) break;
              position += width;
            }
            if ((entry & Entry.Leave) === 0) break;
            if (entry !== Entry.Leave && remaining > 0) {
              stack[top++] = remaining;
              stack[top++] = position;
              stack[top++] = pc + 4;
            }
            pc += 5;
            continue;
          }

          case Op.Match:
            registers[0] = start;
            registers[1] = position;
            this.operations += operations;
            return true;

          case Op.InputStart:
            if (position !== 0) break;
            pc++;
            continue;

          case Op.InputEnd:
            if (position !== length) break;
            pc++;
            continue;

          case Op.LineStart:
            if (position !== 0 && !isLineTerminator(input.charCodeAt(position - 1))) break;
            pc++;
            continue;

          case Op.LineEnd:
            if (position !== length && !isLineTerminator(input.charCodeAt(position))) break;
            pc++;
            continue;

          case Op.WordBoundary: {
            const differs =
              this.isWordAt(program, pc, input, position - 1) !== this.isWordAt(program, pc, input, position);
            if (differs !== (code[pc + 3] === 1)) break;
            pc += 4;
            continue;
          }

          case Op.Clear: {
            const end = code[pc + 2];
            for (let register = code[pc + 1]; register < end; register++, operations++) {
              stack[top++] = registers[register];
              stack[top++] = ~register;
              registers[register] = -1;
            }
            pc += 3;
            continue checked;
          }

          case Op.RequireProgress:
            if (registers[code[pc + 1]] === position) break;
            pc += 2;
            continue;

          case Op.ResetCounter:
            stack[top++] = registers[code[pc + 1]];
            stack[top++] = ~code[pc + 1];
            registers[code[pc + 1]] = 0;
            pc += 2;
            continue;

          case Op.CheckCounter: {
            const count = registers[code[pc + 1]];
            pc = count < code[pc + 2] ? code[pc + 4] : count >= code[pc + 3] ? code[pc + 5] : pc + 6;
            continue;
          }

          case Op.EndIteration: {
            const counter = code[pc + 1];
            const saved = code[pc + 2];
            if (saved >= 0 && registers[saved] === position && registers[counter] >= code[pc + 3]) break;
            stack[top++] = registers[counter]++;
            stack[top++] = ~counter;
            pc = code[pc + 4];
            continue checked;
          }

          case Op.BeginLook:
            registers[code[pc + 1]] = top;
            registers[code[pc + 1] + 1] = position;
            pc += 2;
            continue;

          case Op.AcceptLook:
            top = registers[code[pc + 1]];
            position = registers[code[pc + 1] + 1];
            pc += 2;
            continue checked;

          case Op.RejectLook:
            top = registers[code[pc + 1]];
            break;

          case Op.SetBackward:
          case Op.Backreference:
          case Op.StringIn:
            position = this.consumeRare(program, pc, input, position);
            if (position < 0) break;
            pc += code[pc] === Op.SetBackward ? 2 : 4;
            continue;
        }
        break;
      }

      for (;;) {
        if (top === 0) {
          this.operations += operations;
          if (this.operations > OPERATIONS_PER_CHARGE) this.settle();
          return false;
        }
        pc = stack[--top];
        position = stack[--top];
        if (pc >= 0) break;
        registers[~pc] = position;
      }
    }
  }
}
