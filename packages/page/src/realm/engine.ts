import { LimitExceeded, oweSteps } from "@stillpage/js-interpreter";
import { imageSize, readFontFile } from "@stillpage/raster-vga";
import {
  type Dialog,
  type DialogAnswer,
  type Embedder,
  type EngineCache,
  type Frame,
  type HostResponse,
  mayLeave,
  type RealmSettings,
  type RequestRecord,
  WindowGroup,
} from "@stillpage/web-platform";
import { performOnElement } from "../actions/element-actions.js";
import { evaluate } from "../actions/evaluate.js";
import { InputDevices } from "../actions/input-devices.js";
import { inTask } from "../actions/task.js";
import { Inspector } from "../inspector/inspector.js";
import { sizeOf } from "../journal/format.js";
import { ActionError, type ActionFailure } from "./errors.js";
import type { AnswerInput, RealmInput } from "./inputs.js";
import type { RealmOutput } from "./outputs.js";
import { ReplayCost } from "./replay-cost.js";

/** Each is kept until its input ends, hashed and acted on. Messages need no charge, since `max_messages` bounds them. */
const COSTLY_OUTPUTS = new Set<RealmOutput["type"]>(["request", "cookie", "storage", "history", "traverse"]);
const OUTPUT_STEPS = 1500;
const STEPS_PER_OUTPUT_BYTE = 4;

/** A point at which the page stopped to wait for the host. */
export interface Block {
  /** How many outputs there were by then, the question included. */
  readonly end: number;
  readonly question: Dialog | RequestRecord;
}

/** All that one input did, including what came after a block and may yet be taken back. */
export interface Run {
  readonly outputs: RealmOutput[];
  readonly blocks: Block[];
  value?: unknown;
  error?: ActionFailure;
}

/** The input that some work goes back to, through any number of tasks and timers. */
export interface Cause {
  /** Counted from 1. An answer to a block is part of the input that blocked. */
  readonly input: number;
  /** The record that it answered, if it was a response or a failure. */
  readonly answered?: number;
}

/** Whether the page, having run on with the likely answer, is where this one would have led it. A request has none. */
export function wasGuessed({ question }: Block, answer: AnswerInput): boolean {
  if ("url" in question || answer.type !== "dialog") return false;
  if (answer.dismissRest) return false;
  return question.kind === "alert" || (answer.accept && (answer.text ?? question.defaultText) === question.defaultText);
}

/** Applies inputs to a group of windows. It keeps no history: a Realm rebuilds one from its journal. */
export class Engine implements Embedder {
  readonly group: WindowGroup;
  readonly replayCost: ReplayCost;
  readonly imageSize = imageSize;
  readonly readFontFile = readFontFile;
  /** Blocking relies on replay, so it ends with the journal. */
  mayBlock = true;
  readonly observer: Inspector | undefined;
  /** How many inputs it has begun. */
  inputs = 0;
  /** By record, the input that it goes back to; and by input, the record that it answered. */
  private readonly causes = new Map<number, number>();
  private readonly answered = new Map<number, number>();
  private readonly devices = new Map<Frame, InputDevices>();
  private run: Run = { outputs: [], blocks: [] };
  private answers: readonly AnswerInput[] = [];
  private dismissesDialogs = false;

  constructor(
    private readonly settings: RealmSettings,
    readonly cache: EngineCache | undefined,
  ) {
    this.group = new WindowGroup(settings, this);
    this.replayCost = new ReplayCost(this.group);
    if (settings.inspect) this.observer = new Inspector(this.group, (event) => this.emit({ type: "inspector", event }));
  }

  /** `answers` are for the blocks in order. Past the last of them, a dialog gets the likely answer and a request ends the run. */
  apply(input: RealmInput, answers: readonly AnswerInput[]): Run {
    const run: Run = { outputs: [], blocks: [] };
    this.run = run;
    this.answers = answers;
    this.dismissesDialogs = false;
    this.group.loop.cause = ++this.inputs;
    if (input.type === "response" || input.type === "failure") this.answered.set(this.inputs, input.id);
    this.replayCost.addInput(input);
    if (input.type === "budget") this.group.budget.share(input.steps);
    try {
      run.value = this.group.command(() => this.dispatch(input));
    } catch (error) {
      const message = `A fault in Stillpage, not in the page: ${error instanceof Error ? error.message : String(error)}`;
      run.error = error instanceof ActionError ? error.toFailure() : { code: "internal", message };
    }
    return run;
  }

  emit(output: RealmOutput): void {
    if (output.type === "request") this.causes.set(output.record.id, this.group.loop.cause);
    if (COSTLY_OUTPUTS.has(output.type)) oweSteps(OUTPUT_STEPS + sizeOf(output) * STEPS_PER_OUTPUT_BYTE);
    this.run.outputs.push(output);
  }

  causeOf(record: number): Cause {
    const input = this.causes.get(record) ?? 0;
    return { input, answered: this.answered.get(input) };
  }

  askDialog(dialog: Dialog, { id: frame, window }: Frame): DialogAnswer {
    const source = this.group.sourceOf(window);
    const { dialogs } = this.settings;
    if (dialogs !== "ask" || !this.mayBlock || this.dismissesDialogs) {
      const answer = { accept: dialogs === "accept" };
      this.emit({ type: "dialog", frame, dialog, answer, ...source });
      return answer;
    }
    this.emit({ type: "dialog", frame, dialog, ...source });
    const answer = this.block(dialog);
    this.dismissesDialogs = answer?.type === "dialog" && answer.dismissRest === true;
    return answer?.type === "dialog" ? answer : { accept: true };
  }

  awaitResponse({ blocking, ...record }: RequestRecord): HostResponse | null {
    if (this.settings.network === "none" || !this.mayBlock || !this.admitsReplay(record.id)) {
      this.emit({ type: "request", record });
      this.group.reporter.note(
        `A synchronous request for ${record.url} failed at once, as the page could not wait for it.`,
      );
      return null;
    }
    this.emit({ type: "request", record: { ...record, blocking } });
    const answer = this.block(record) ?? this.abandonRun();
    this.replayCost.addInput(answer);
    return answer.type === "response" ? answer.response : null;
  }

  /** An answer that a journal holds is always used, so that those saved before there was a limit still replay. */
  private admitsReplay(id: number): boolean {
    const known: AnswerInput | undefined = this.answers[this.run.blocks.length];
    if (this.replayCost.hasRoom || (known !== undefined && "id" in known && known.id === id)) {
      this.replayCost.charge();
      return true;
    }
    const message = `Waiting for synchronous requests took more than replay_step_budget (${this.settings.limits.replay_step_budget} steps); later ones fail at once`;
    this.group.reporter.limit("replay_step_budget", message);
    return false;
  }

  /** Any answer replaces this engine, so whatever more it did would be wasted. */
  private abandonRun(): never {
    const { meter } = this.group.interpreter;
    meter.commandSteps = 0;
    meter.reserveSteps = 0;
    throw new LimitExceeded("step_budget", "The page waits for a synchronous request", null);
  }

  private block(question: Block["question"]): AnswerInput | undefined {
    return this.answers[this.run.blocks.push({ end: this.run.outputs.length, question }) - 1];
  }

  private dispatch(input: RealmInput): unknown {
    const { group } = this;
    const { loop, requests } = group;
    const top = "tab" in input && input.tab !== undefined ? group.frames.get(input.tab) : group.top;
    if (top?.parent !== null) throw new ActionError("unexpected", "There is no such tab");
    switch (input.type) {
      case "load": {
        const url = new URL(input.url ?? this.settings.url).href;
        this.unload(top);
        top.navigator.cancel();
        return top.navigator.commit({ ...input, url });
      }
      case "response":
        return requests.answer(input.id, input.response);
      case "failure":
        return requests.answer(input.id, null);
      case "sent":
      case "budget":
        return undefined;
      case "resume":
        return group.budget.beginTurn();
      case "evaluate":
        return evaluate(top.window, input.source, input.waitMs ?? 0);
      case "advance": {
        const before = requests.count;
        return loop.run(input.ms, () => input.untilRequest === true && requests.count > before);
      }
      case "reveal":
      case "focus":
      case "files":
      case "scroll":
        return performOnElement(top, input);
      case "cookies":
        return group.frames.get(input.frame)?.window.cookies.replace(input.value);
      case "beforeunload": {
        const frame = input.frame === undefined ? top : group.frames.get(input.frame);
        return !frame?.hasWindow || inTask(frame.window, () => mayLeave(frame)) !== false;
      }
      case "unload":
        return this.unload(top);
      case "dialog":
        throw new ActionError("unexpected", "No dialog is open");
      case "inspect":
        if (this.observer === undefined)
          throw new ActionError("unexpected", "The Realm was made without inspect: true");
        return this.observer.run(input.call, input.command);
      default: {
        const devices =
          this.devices.get(top) ?? new InputDevices(top, (frame, data) => this.observer?.dragIntercepted(frame, data));
        this.devices.set(top, devices);
        return devices.perform(input);
      }
    }
  }

  private unload(top: Frame): void {
    if (top.hasWindow) this.group.perform(top.window, () => top.fireUnload());
  }
}
