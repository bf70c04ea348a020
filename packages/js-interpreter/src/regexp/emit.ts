import type { CharSet } from "./char-set.js";
import type { StringSet } from "./character-class.js";
import { ANYTHING, forEachColumn, maskOfSet, type NextMask, NOTHING } from "./next-mask.js";
import { Column, Entry, Op, UNBOUNDED } from "./program.js";
import { type GroupSpan, type LookTerm, type RepeatTerm, type SetTerm, startMask, type Term } from "./terms.js";
import { isSurrogate, MAX_CODE_UNIT } from "./utf16.js";

const MIN_SWITCH_ALTERNATIVES = 6;
const EDGE_OPS = { inputStart: Op.InputStart, inputEnd: Op.InputEnd, lineStart: Op.LineStart, lineEnd: Op.LineEnd };

/** The one code unit that a set holds, if it can be compared without decoding; otherwise -1. */
export function soleUnit({ bounds }: CharSet, unicode: boolean): number {
  if (bounds === null || bounds.length !== 2 || bounds[1] !== bounds[0] + 1) return -1;
  return bounds[0] > MAX_CODE_UNIT || (unicode && isSurrogate(bounds[0])) ? -1 : bounds[0];
}

/** Writes the code for terms. Each method's `follow` says what can be next in the input once its term has matched. */
export class Emitter {
  readonly code: number[] = [];
  readonly sets: CharSet[] = [];
  readonly stringSets: StringSet[] = [];
  /** The stack words that the widest `Clear` pushes. */
  largestClear = 0;
  private readonly tableMasks: [take: NextMask, leave: NextMask][] = [];
  private readonly tableOffsets = new Map<string, number>();
  /** True inside a lookbehind, where the next character says nothing about what can match. */
  private backward = false;

  constructor(
    private readonly unicode: boolean,
    private readonly groupAtOffset: ReadonlyMap<number, number>,
    public registerCount: number,
  ) {}

  table(take: NextMask, leave: NextMask): number {
    const key = `${take.toString(32)} ${leave.toString(32)}`;
    let offset = this.tableOffsets.get(key);
    if (offset === undefined) {
      offset = (this.tableMasks.push([take, leave]) - 1) * Column.Count;
      this.tableOffsets.set(key, offset);
    }
    return offset;
  }

  buildTables(): Uint8Array {
    const tables = new Uint8Array(this.tableMasks.length * Column.Count);
    this.tableMasks.forEach(([take, leave], index) => {
      const offset = index * Column.Count;
      forEachColumn(take, (column) => {
        tables[offset + column] = Entry.Take;
      });
      forEachColumn(leave, (column) => {
        tables[offset + column] |= Entry.Leave;
      });
    });
    return tables;
  }

  term(term: Term, follow: NextMask): void {
    const { code } = this;
    switch (term.kind) {
      case "set":
        this.set(term);
        break;
      case "sequence":
        this.sequence(term.terms, follow);
        break;
      case "choice":
        this.choice(term.terms, follow);
        break;
      case "capture":
        code.push(Op.Save, term.group * 2 + Number(this.backward));
        this.term(term.body, follow);
        code.push(Op.Save, term.group * 2 + Number(!this.backward));
        break;
      case "repeat":
        this.repeat(term, follow);
        break;
      case "look":
        this.look(term);
        break;
      case "edge":
        code.push(EDGE_OPS[term.edge]);
        break;
      case "wordBoundary":
        code.push(
          Op.WordBoundary,
          this.table(maskOfSet(term.set), NOTHING),
          this.addSet(term.set),
          Number(!term.negate),
        );
        break;
      case "backreference":
        // Of groups that share a name at most one is set, and a reference to an unset one matches nothing.
        for (const { start } of term.groups) {
          const group = this.groupAtOffset.get(start) as number;
          code.push(Op.Backreference, group, Number(term.ignoreCase), Number(this.backward));
        }
        break;
      case "string":
        code.push(Op.StringIn, this.stringSets.push(term.strings) - 1, term.length, Number(this.backward));
        break;
    }
  }

  private addSet(set: CharSet): number {
    return this.sets.push(set) - 1;
  }

  private set({ set, first }: SetTerm): void {
    const unit = soleUnit(set, this.unicode);
    if (this.backward) this.code.push(Op.SetBackward, this.addSet(set));
    else if (unit >= 0) this.code.push(Op.Unit, unit);
    else this.code.push(Op.Set, this.table(first, NOTHING), this.addSet(set));
  }

  private sequence(terms: readonly Term[], follow: NextMask): void {
    if (this.backward) {
      for (let index = terms.length - 1; index >= 0; index--) this.term(terms[index], ANYTHING);
      return;
    }
    const follows = [follow];
    for (let index = terms.length - 1; index > 0; index--) {
      follows.push(startMask(terms[index], follows[follows.length - 1]));
    }
    for (const term of terms) this.term(term, follows.pop() as NextMask);
  }

  /** Emits a branch between the code that comes next and a target. Returns the address at which to store the target. */
  private branch(next: NextMask, target: NextMask, preferNext: boolean): number {
    const { code } = this;
    const [take, leave] = this.backward ? [ANYTHING, ANYTHING] : preferNext ? [next, target] : [target, next];
    const after = code.length + 4;
    code.push(Op.Branch, this.table(take, leave), after, after);
    return preferNext ? after - 1 : after - 2;
  }

  private choice(terms: readonly Term[], follow: NextMask): void {
    const { code } = this;
    const starts = terms.map((term) => startMask(term, follow));
    const laterStarts = [NOTHING];
    for (let index = terms.length - 1; index > 0; index--) {
      laterStarts.push(starts[index] | laterStarts[laterStarts.length - 1]);
    }
    const switchTargets = terms.length >= MIN_SWITCH_ALTERNATIVES && !this.backward ? code.push(Op.Switch) : -1;
    if (switchTargets >= 0) for (let column = 0; column < Column.Count; column++) code.push(0);
    let unclaimed = ANYTHING;
    // Sends the characters that no earlier alternative can start with straight to the code that comes next.
    const claim = (mask: NextMask): void => {
      if (switchTargets < 0) return;
      forEachColumn(mask & unclaimed, (column) => {
        code[switchTargets + column] = code.length;
      });
      unclaimed &= ~mask;
    };
    const exits: number[] = [];
    for (let index = 0; index < terms.length - 1; index++) {
      claim(starts[index]);
      const other = this.branch(starts[index], laterStarts.pop() as NextMask, true);
      this.term(terms[index], follow);
      exits.push(code.push(Op.Jump, 0) - 1);
      code[other] = code.length;
    }
    claim(ANYTHING);
    this.term(terms[terms.length - 1], follow);
    for (const exit of exits) code[exit] = code.length;
  }

  private clear({ from, to }: GroupSpan): void {
    if (from === to) return;
    this.code.push(Op.Clear, from * 2, to * 2);
    this.largestClear = Math.max(this.largestClear, (to - from) * 4);
  }

  /** https://tc39.es/ecma262/#sec-runtime-semantics-repeatmatcher-abstract-operation */
  private repeat(term: RepeatTerm, follow: NextMask): void {
    const { body, min, max } = term;
    if (max === 0) return;
    if (min === 1 && max === 1) this.term(body, follow);
    else if (body.kind === "set" && !this.backward) this.run(term, body, follow);
    else if (min === 0 && (max === 1 || max === UNBOUNDED)) this.optionalLoop(term, follow);
    else if (min === 1 && max === UNBOUNDED && body.pass === NOTHING) this.plusLoop(term, follow);
    else this.countedLoop(term, follow);
  }

  /** A loop over single characters needs one stack entry at most, however long it is. */
  private run({ min, max, greedy }: RepeatTerm, body: SetTerm, follow: NextMask): void {
    const table = this.table(body.first, follow);
    const set = this.addSet(body.set);
    if (greedy || min > 0) this.code.push(Op.GreedyRun, table, set, min, greedy ? max : min, Op.GiveBack);
    if (!greedy) this.code.push(Op.LazyRun, table, set, max - min, Op.TakeMore);
  }

  /** `x?` and `x*`. */
  private optionalLoop({ body, max, greedy, groups }: RepeatTerm, follow: NextMask): void {
    const { code } = this;
    const top = code.length;
    const exit = this.branch(body.first, follow, greedy);
    const saved = this.saveIfNullable(body);
    if (max > 1) this.clear(groups);
    this.term(body, max > 1 ? body.first | follow : follow);
    if (saved >= 0) code.push(Op.RequireProgress, saved);
    if (max > 1) {
      const again = this.branch(follow, body.first, !greedy);
      code[again] = top + 4;
    }
    code[exit] = code.length;
  }

  /** `x+`, where `x` always consumes something. */
  private plusLoop({ body, greedy, groups }: RepeatTerm, follow: NextMask): void {
    const top = this.code.length;
    this.clear(groups);
    this.term(body, body.first | follow);
    const again = this.branch(follow, body.first, !greedy);
    this.code[again] = top;
  }

  private countedLoop({ body, min, max, greedy, groups }: RepeatTerm, follow: NextMask): void {
    const { code } = this;
    const counter = this.registerCount++;
    const top = code.push(Op.ResetCounter, counter);
    const targets = code.push(Op.CheckCounter, counter, min, max, 0, 0) - 2;
    const exit = this.branch(body.first, follow, greedy);
    code[targets] = code.length;
    const saved = this.saveIfNullable(body);
    this.clear(groups);
    this.term(body, body.first | follow);
    code.push(Op.EndIteration, counter, saved, min, top);
    code[exit] = code.length;
    code[targets + 1] = code.length;
  }

  /** Saves the position for the check that an iteration is not empty. Returns the register, or -1 if none is needed. */
  private saveIfNullable(body: Term): number {
    if (body.pass === NOTHING) return -1;
    this.code.push(Op.Save, this.registerCount);
    return this.registerCount++;
  }

  private look({ body, behind, negate, groups }: LookTerm): void {
    const { code, backward } = this;
    const register = this.registerCount;
    this.registerCount += 2;
    // Leaving a lookaround drops its stack entries, so the means to undo its captures must lie below them.
    this.clear(groups);
    code.push(Op.BeginLook, register);
    this.backward = behind;
    const onFailure = negate ? this.branch(startMask(body, ANYTHING), ANYTHING, true) : -1;
    this.term(body, ANYTHING);
    this.backward = backward;
    code.push(negate ? Op.RejectLook : Op.AcceptLook, register);
    if (negate) code[onFailure] = code.length;
  }
}
