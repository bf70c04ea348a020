import type { Global } from "../../global.js";
import { parseFlags } from "../../regexp/flags.js";
import { Matcher } from "../../regexp/matcher.js";
import type { Program } from "../../regexp/program.js";
import {
  Attr,
  agent,
  chargeBytes,
  chargeSteps,
  describe,
  Intrinsic,
  type JSObject,
  lineageOf,
  Size,
  syntaxError,
  type Traceable,
  type Tracer,
} from "../../runtime/index.js";
import { BROKEN_GUARD, type Shape } from "../../runtime/shape.js";
import { Pattern } from "./pattern.js";
import { hasOriginalFlagGetters, RegExpExec } from "./prototype.js";
import { RegExpClass } from "./regexp.js";

const MAX_KNOWN_PATTERNS = 2048;
const MAX_KNOWN_CHARACTERS = 1 << 20;
const MATCH_STEPS = 16;
/** Backtracking takes about twice as long as an instruction of the VM. */
const STEPS_PER_OPERATION = 2;

/** What a global keeps for its regular expressions. */
export class RegExpState implements Traceable {
  readonly prototype: JSObject;
  /** The shape of an untouched instance, and that of a match's array. Null if the lineage has no room for it. */
  readonly instanceShape: Shape | null;
  readonly resultShape: Shape | null;
  readonly matcher = new Matcher({
    chargeOperations: (count) => chargeSteps(count * STEPS_PER_OPERATION),
    reserveStack: chargeBytes,
  });

  /** The last match, from which `RegExp.$1` and its kin are worked out when asked for. */
  lastProgram: Program | null = null;
  lastSubject = "";
  lastStart = 0;
  /** What a script has assigned to `RegExp.input` since. */
  assignedInput: string | null = null;

  private readonly patternsByFlags = new Map<string, Map<string, Pattern>>();
  private knownPatterns = 0;
  private knownCharacters = 0;
  private guard = BROKEN_GUARD;
  private readonly exec: JSObject;
  /** The slot of the prototype's `exec`, or -1 if the prototype has been meddled with. */
  private execSlot = -1;

  constructor(readonly global: Global) {
    this.prototype = RegExpClass.prototype.of(global);
    this.exec = RegExpExec.of(global);
    this.instanceShape = lineageOf(this.prototype).root.extend("lastIndex", Attr.Writable);
    this.resultShape =
      global.arrayShape.extend("index", Attr.All)?.extend("input", Attr.All)?.extend("groups", Attr.All) ?? null;
  }

  /** Shares a pattern between evaluations of a literal, or calls of the constructor. */
  pattern(source: string, flagText: string): Pattern {
    return this.patternsByFlags.get(flagText)?.get(source) ?? this.addPattern(source, flagText);
  }

  /** On success the spans of the groups are in `matcher.captures`. */
  match(program: Program, input: string, from: number, sticky: boolean): boolean {
    chargeSteps(MATCH_STEPS);
    if (!this.matcher.match(program, input, from, sticky)) return false;
    this.lastProgram = program;
    this.lastSubject = input;
    this.lastStart = this.matcher.captures[0];
    this.assignedInput = null;
    return true;
  }

  /** Whether reading `exec` and the flags of a plain instance would run nothing but the built-ins. */
  hasOriginalPrototype(): boolean {
    if (!this.guard.valid) this.inspectPrototype();
    return this.execSlot >= 0 && this.prototype.slots[this.execSlot] === this.exec;
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.lastSubject);
    tracer.visit(this.assignedInput);
    for (const patterns of this.patternsByFlags.values()) {
      for (const pattern of patterns.values()) tracer.visit(pattern);
    }
  }

  private addPattern(source: string, flagText: string): Pattern {
    const flags = parseFlags(flagText);
    if (flags === null) throw syntaxError(`Invalid flags supplied to RegExp constructor '${describe(flagText)}'`);
    chargeBytes(Size.Object + Size.TableEntry);
    this.knownCharacters += source.length;
    if (++this.knownPatterns > MAX_KNOWN_PATTERNS || this.knownCharacters > MAX_KNOWN_CHARACTERS) {
      this.patternsByFlags.clear();
      this.knownPatterns = 1;
      this.knownCharacters = source.length;
    }
    const pattern = new Pattern(source, flags);
    const patterns = this.patternsByFlags.get(flagText) ?? new Map<string, Pattern>();
    this.patternsByFlags.set(flagText, patterns.set(source, pattern));
    return pattern;
  }

  private inspectPrototype(): void {
    const { prototype } = this;
    const exec = prototype.shape.find("exec");
    // Reading builds a lazy value, after which the slot can be compared.
    if (exec !== undefined) prototype.readSlot(exec);
    this.execSlot = exec !== undefined && hasOriginalFlagGetters(prototype) ? exec.index : -1;
    this.guard = lineageOf(prototype).currentGuard();
  }
}

const State = new Intrinsic((global) => new RegExpState(global));

export function regExpState(): RegExpState {
  return State.of(agent.global);
}
