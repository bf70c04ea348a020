// The one door of a Realm, and the journal of all that has come through it.
import { serializeChildren } from "@stillpage/html-parser";
import type { EngineCache, RealmSettings } from "@stillpage/web-platform";
import { digest } from "../journal/digest.js";
import { type Entry, sizeOf } from "../journal/format.js";
import { ActivityLog } from "./activity-log.js";
import { type Block, Engine, type Run, wasGuessed } from "./engine.js";
import type { ActionFailure } from "./errors.js";
import type { AnswerInput, RealmInput } from "./inputs.js";
import type { RealmOutput } from "./outputs.js";

export interface ApplyResult {
  readonly outputs: readonly RealmOutput[];
  /** What `evaluate` gave. */
  readonly value?: unknown;
  readonly error?: ActionFailure;
}

/** An input whose outputs have not all been let out. */
interface OpenEntry {
  readonly entry: Entry;
  run: Run;
  releasedOutputs: number;
  passedBlocks: number;
}

/** A replay that an answer has made necessary, which may take several turns. */
interface Replay {
  readonly engine: Engine;
  /** Only a Realm that still has its journal can block. The last of these is the open one. */
  readonly entries: readonly Entry[];
  done: number;
}

/** These may arrive while the page is blocked, and wait their turn. A person's actions may not. */
const PATIENT_INPUTS = new Set<RealmInput["type"]>([
  "response",
  "failure",
  "sent",
  "cookies",
  "advance",
  "unload",
  "budget",
]);

function isAnswerTo({ question }: Block, input: RealmInput): input is AnswerInput {
  if (!("url" in question)) return input.type === "dialog";
  return (input.type === "response" || input.type === "failure") && input.id === question.id;
}

export class Machine {
  readonly log = new ActivityLog();
  /** Null once the journal has passed its size limit. */
  entries: Entry[] | null = [];
  engine: Engine;
  /** Moves on with every input. */
  revision = 0;
  lastDigests: readonly string[] = [];
  readonly waiting: RealmInput[] = [];
  private open: OpenEntry | null = null;
  private replay: Replay | null = null;
  private replayedInTurn = 0;
  private journalBytes = 0;

  constructor(
    readonly settings: RealmSettings,
    readonly cache: EngineCache | undefined,
  ) {
    this.engine = new Engine(settings, cache);
  }

  get blocked(): Block | null {
    return this.open?.run.blocks[this.open.passedBlocks] ?? null;
  }

  get paused(): boolean {
    return this.open === null ? this.engine.group.budget.isTurnOver : this.replay !== null;
  }

  /** Undefined while blocked: the page is then ahead of what the host may know. */
  get pageDigest(): string | undefined {
    return this.open === null ? digest(serializeChildren(this.engine.group.top.window.document)) : undefined;
  }

  /** `answers` are given by a replay, which knows them beforehand. */
  apply(input: RealmInput, answers: readonly AnswerInput[] = []): ApplyResult {
    const { open, blocked, replay } = this;
    this.revision++;
    if (open === null || blocked === null) return this.begin(input, answers);
    if (replay === null && isAnswerTo(blocked, input)) return this.answer(open, blocked, input);
    if (replay !== null && input.type === "resume") {
      this.replayedInTurn = 0;
      return this.goOnReplaying(open, replay);
    }
    if (!PATIENT_INPUTS.has(input.type))
      return { outputs: [], error: { code: "blocked", message: describeBlock(blocked) } };
    this.waiting.push(input);
    return { outputs: [] };
  }

  /** An engine that has been given these entries and no more. */
  rebuild(entries: readonly Entry[]): Engine {
    const engine = new Engine(this.settings, this.cache);
    for (const { input, answers } of entries) engine.apply(input, answers);
    return engine;
  }

  private begin(input: RealmInput, answers: readonly AnswerInput[]): ApplyResult {
    const entry: Entry = { input, answers: [...answers], outputs: [] };
    const overflow = this.record(entry);
    const run = this.engine.apply(input, entry.answers);
    if ("id" in input && !this.log.hasRecord(input.id))
      run.error = { code: "unexpected", message: `There is no record ${input.id}` };
    if (overflow !== null) run.outputs.push(overflow);
    this.log.addInput(input);
    return this.release({ entry, run, releasedOutputs: 0, passedBlocks: 0 });
  }

  private record(entry: Entry): RealmOutput | null {
    if (this.entries === null) return null;
    const { max_journal_bytes } = this.settings.limits;
    this.journalBytes += sizeOf(entry);
    if (this.journalBytes <= max_journal_bytes) {
      this.entries.push(entry);
      return null;
    }
    this.entries = null;
    this.engine.mayBlock = false;
    const message = `The journal passed ${max_journal_bytes} bytes and was dropped: there is no replay, fork or preview now, and dialogs are dismissed`;
    return { type: "error", error: { name: "LimitError", message, limit: "max_journal_bytes" } };
  }

  private answer(open: OpenEntry, block: Block, answer: AnswerInput): ApplyResult {
    const { entry } = open;
    entry.answers.push(answer);
    this.journalBytes += sizeOf(answer);
    if (wasGuessed(block, answer)) return this.goOn(open);
    if (this.engine.group.budget.isTurnOver) this.replayedInTurn = Number.POSITIVE_INFINITY;
    this.replay = { engine: new Engine(this.settings, this.cache), entries: this.entries as Entry[], done: 0 };
    return this.goOnReplaying(open, this.replay);
  }

  private goOnReplaying(open: OpenEntry, replay: Replay): ApplyResult {
    const { engine, entries } = replay;
    const { turnSteps = Number.POSITIVE_INFINITY } = this.settings;
    while (replay.done < entries.length) {
      if (this.replayedInTurn >= turnSteps) return { outputs: [] };
      const { input, answers } = entries[replay.done];
      const before = replay.done === 0 ? 0 : engine.replayCost.steps;
      const run = engine.apply(input, answers);
      this.replayedInTurn += engine.replayCost.steps - before;
      if (++replay.done === entries.length) open.run = run;
    }
    this.engine = engine;
    this.replay = null;
    return this.goOn(open);
  }

  private goOn(open: OpenEntry): ApplyResult {
    const result = this.release(open);
    const outputs = [...result.outputs];
    while (this.open === null && this.waiting.length > 0)
      outputs.push(...this.begin(this.waiting.shift() as RealmInput, []).outputs);
    return { ...result, outputs };
  }

  /** Lets outputs out as far as the first block that has no answer. */
  private release(open: OpenEntry): ApplyResult {
    const { entry, run } = open;
    const start = open.releasedOutputs;
    this.lastDigests = entry.outputs;
    for (; ; open.passedBlocks++) {
      const block: Block | undefined = run.blocks[open.passedBlocks];
      for (const output of run.outputs.slice(open.releasedOutputs, block?.end)) {
        this.log.addOutput(output);
        entry.outputs.push(digest(output));
        open.releasedOutputs++;
      }
      const answer = entry.answers[open.passedBlocks];
      this.open = block === undefined ? null : open;
      if (block === undefined || answer === undefined) break;
      this.log.addInput(answer);
    }

    const outputs = run.outputs.slice(start, open.releasedOutputs);
    if (this.open !== null) return { outputs };
    if (run.error === undefined) return run.value === undefined ? { outputs } : { outputs, value: run.value };
    entry.outputs.push(digest(run.error.code));
    return { outputs, error: run.error };
  }
}

export function describeBlock({ question }: Block): string {
  return "url" in question
    ? `The page is waiting for the answer to its synchronous request for ${question.url}`
    : `The page is waiting for the answer to its ${question.kind} dialog`;
}
