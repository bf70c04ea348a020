import {
  type ApplyResult,
  createRealm,
  type InspectCommand,
  type InspectReply,
  type Realm,
  type RealmInput,
  type RealmView,
} from "@stillpage/page";
import { ErrorCode, invalidParams, ProtocolError } from "../protocol/errors.js";
import type { Browser, BrowserContext } from "./browser.js";
import type { Frame } from "./frame.js";
import { RealmIds } from "./ids.js";
import { OutputRouter } from "./output-router.js";
import type { Tab } from "./tab.js";

export interface ContextInfo {
  readonly number: number;
  readonly frame: Frame;
  readonly world: string;
}

interface PendingCall {
  readonly frame: Frame | undefined;
  readonly resolve: (reply: InspectReply) => void;
}

const CATCH_UP_MS = 50;
/** All pages share one thread. After about a tenth of a second's work, one lets the others go before its next task. */
const TURN_STEPS = 20_000_000;
/** After a longer turn it rests for this share of it, so that the others can finish what takes several messages. */
const LONG_TURN_MS = 500;
const REST_SHARE = 1 / 4;
const RESUME: RealmInput = { type: "resume" };
const NAVIGATED: InspectReply = { failure: "Inspected target navigated or closed" };

/** Clients send these all the time, and they run no script. */
const BOOKKEEPING = new Set<InspectCommand["op"]>(["addBinding", "release", "releaseGroup"]);

function mayReadClock(input: RealmInput): boolean {
  return input.type === "inspect" ? !BOOKKEEPING.has(input.command.op) : input.type !== "advance";
}

/** One Realm on the real clock: gives it inputs, wakes it for its timers, and matches replies to calls. */
export class RealmRun {
  readonly ids: RealmIds;
  readonly frames = new Map<number, Frame>();
  readonly contexts = new Map<number, ContextInfo>();
  readonly router: OutputRouter;
  /** Stands for the page whose requests the host counts together. */
  readonly usage = {};
  /** Moves on with each write of a cookie by a script. */
  cookieWrites = 0;
  isDisposed = false;
  private readonly realm: Realm;
  private readonly startTime: number;
  private readonly calls = new Map<number, PendingCall>();
  private callsMade = 0;
  private readonly queue: RealmInput[] = [];
  /** Posted while the page was blocked, when the Realm would not take them. */
  private readonly putOff: RealmInput[] = [];
  /** The value of the input that the last answer to a dialog let finish. */
  private resumedWith: unknown;
  private isApplying = false;
  /** On the host's clock. */
  private restsUntil = 0;
  private hasStaleCookies = false;
  private waiters: (() => void)[] = [];
  private turnWaiters: (() => void)[] = [];
  private cancelTimer: (() => void) | null = null;

  constructor(
    readonly browser: Browser,
    readonly context: BrowserContext,
    previous: RealmRun | null,
  ) {
    const { host } = browser;
    this.startTime = host.now();
    this.ids = previous?.ids.next(previous.view().nodeCount) ?? new RealmIds();
    this.router = new OutputRouter(this);
    this.realm = createRealm({
      turnSteps: TURN_STEPS,
      ...host.realmOptions,
      userAgent: host.userAgent,
      seed: host.randomSeed(),
      startTime: Math.floor(this.startTime),
      network: "host",
      dialogs: "ask",
      inspect: true,
    });
  }

  get tabs(): Tab[] {
    return [...this.frames.values()].filter(({ parent }) => parent === null).map(({ tab }) => tab);
  }

  get isBlocked(): boolean {
    return !this.isDisposed && this.realm.blocked !== null;
  }

  /** It has work left for its next turn. */
  get isPaused(): boolean {
    return !this.isDisposed && this.realm.paused;
  }

  get isBusy(): boolean {
    return this.isBlocked || this.isPaused;
  }

  view(): RealmView {
    return this.realm.view();
  }

  /** Resolves when it is neither blocked nor paused. */
  unblocked(): Promise<void> {
    return new Promise((resolve) => this.waiters.push(resolve));
  }

  /** Gives an input whose result nobody waits for. One that comes while outputs are being handled waits for them. */
  post(input: RealmInput): void {
    if (this.isDisposed) return;
    if (this.isApplying) this.queue.push(input);
    else this.followUp(input, this.apply(input));
  }

  /** Gives a person's input, and resolves when the page has dealt with it, its dialogs included. */
  async perform(input: RealmInput): Promise<void> {
    const { error } = this.apply(input);
    if (error !== undefined)
      throw new ProtocolError(error.message, error.code === "internal" ? ErrorCode.internal : ErrorCode.failed);
    while (this.isBusy) await this.unblocked();
  }

  /** Resolves when the work that was put off has had its turns. */
  async turnsTaken(): Promise<void> {
    while (this.isPaused) await new Promise<void>((resolve) => this.turnWaiters.push(resolve));
  }

  /** For a page that is being left, which cannot wait for the turns of a replay. */
  finishReplay(): void {
    if (this.isBlocked && this.isPaused) this.post(RESUME);
  }

  /** The call fails if `frame` leaves its document first. */
  async inspect(command: InspectCommand, frame?: Frame): Promise<InspectReply> {
    const call = ++this.callsMade;
    const replied = new Promise<InspectReply>((resolve) => this.calls.set(call, { frame, resolve }));
    try {
      const { error } = this.apply({ type: "inspect", call, command });
      if (error !== undefined && this.calls.has(call)) throw new ProtocolError(error.message, ErrorCode.internal);
    } catch (error) {
      this.calls.delete(call);
      throw error;
    }
    const reply = await replied;
    if (reply.failure !== undefined) throw new ProtocolError(reply.failure);
    return reply;
  }

  /** For a command whose reply says nothing. */
  instruct(command: InspectCommand): void {
    this.post({ type: "inspect", call: 0, command });
  }

  settleCall(call: number, reply: InspectReply): void {
    const pending = this.calls.get(call);
    this.calls.delete(call);
    pending?.resolve(reply);
    if (reply.failure === undefined)
      for (const { connection } of pending?.frame?.tab.sessions ?? []) connection.holdEventsForReply();
  }

  /** The frame's document has gone, and with it any promise that a call awaits. */
  failCallsIn(frame: Frame): void {
    for (const [call, pending] of this.calls) if (pending.frame === frame) this.settleCall(call, NAVIGATED);
  }

  async refreshCookies(): Promise<void> {
    const writes = this.cookieWrites;
    this.hasStaleCookies = this.isBlocked;
    for (const { frame, url, cookies } of this.isDisposed ? [] : this.realm.documents()) {
      const topUrl = this.frames.get(frame)?.tab.mainFrame.url;
      if (topUrl === undefined || !url.startsWith("http")) continue;
      const value = await this.context.host.documentCookies(url, topUrl);
      // A write that came meanwhile is not in `value`, and brings a refresh of its own.
      if (value !== cookies && writes === this.cookieWrites) this.post({ type: "cookies", frame, value });
    }
  }

  /** Fires `beforeunload`. It gives a promise only if a dialog is open. A page that is blocked already is not asked. */
  mayLeave({ number: frame }: Frame): boolean | Promise<boolean> {
    if (this.isBlocked || this.isDisposed) return true;
    const { value } = this.apply({ type: "beforeunload", frame });
    if (value !== undefined) return value === true;
    const verdict = (): boolean => !this.isDisposed && this.resumedWith !== false;
    return this.isBlocked ? this.unblocked().then(verdict) : verdict();
  }

  /** Lets a tab's page run its last handlers. As in browsers, a page that is being left may not wait for anything. */
  unload(tab: Tab): void {
    this.router.unblock();
    this.post({ type: "unload", tab: tab.mainFrame.number });
    this.router.unblock();
  }

  closeTab(tab: Tab): void {
    const { number } = tab.mainFrame;
    // A tab that closed itself has left the Realm already.
    if (this.frames.has(number)) this.unload(tab);
    if (this.tabs.every((each) => each === tab)) this.dispose();
    else if (this.frames.has(number)) this.instruct({ op: "close", frame: number });
  }

  dispose(): void {
    this.isDisposed = true;
    this.cancelTimer?.();
    this.router.abortRequests();
    for (const call of this.calls.keys()) this.settleCall(call, NAVIGATED);
    this.wakeWaiters();
    this.endTurns();
  }

  private apply(input: RealmInput): ApplyResult {
    if (this.isDisposed) throw new ProtocolError(NAVIGATED.failure as string);
    this.isApplying = true;
    const start = this.browser.host.now();
    try {
      // Timers that are due run on their own wake-up. Here the clock only catches up, so that the page reads the real time.
      const behind = this.browser.host.now() - this.startTime - this.realm.now;
      const idle = Math.min(behind, (this.realm.nextTimerIn ?? Number.POSITIVE_INFINITY) - 1);
      if (mayReadClock(input) && idle >= 1 && !this.isBusy) this.step({ type: "advance", ms: idle });
      const result = this.step(input);
      for (let next = this.nextInput(); next !== undefined; next = this.nextInput())
        this.followUp(next, this.step(next));
      return result;
    } finally {
      this.queue.length = 0;
      this.isApplying = false;
      this.noteTurn(start);
      this.scheduleWakeUp();
      if (!this.isPaused) this.endTurns();
      if (!this.isBusy) this.resume();
    }
  }

  private step(input: RealmInput): ApplyResult {
    const wasBlocked = this.isBlocked;
    let result: ApplyResult;
    try {
      result = this.realm.apply(input);
    } catch (error) {
      // The Realm throws only for an input that it will not take.
      if (error instanceof TypeError) throw invalidParams(error.message);
      return this.crash(error);
    }
    if (input.type === "dialog" || (input.type === "resume" && wasBlocked)) this.resumedWith = result.value;
    try {
      this.router.route(result.outputs);
    } catch (error) {
      return this.crash(error);
    }
    return result;
  }

  /** Outputs were lost, so what clients know of the page is no longer true. Its tabs end, and no others. */
  private crash(fault: unknown): ApplyResult {
    const message = `A fault in Stillpage ended the page: ${fault instanceof Error ? fault.message : String(fault)}`;
    const { tabs } = this;
    this.logError(message);
    for (const call of this.calls.keys()) this.settleCall(call, { failure: message });
    this.dispose();
    for (const tab of tabs) tab.crash();
    return { outputs: [], error: { code: "internal", message } };
  }

  private nextInput(): RealmInput | undefined {
    if (this.isDisposed) return undefined;
    if (this.router.isLeaving && this.isBlocked && this.isPaused) return RESUME;
    return (this.isBlocked ? undefined : this.putOff.shift()) ?? this.queue.shift();
  }

  private followUp(input: RealmInput, { error }: ApplyResult): void {
    if (error?.code === "blocked" && input.type !== "dialog") this.putOff.push(input);
    if (error?.code === "internal") this.logError(error.message);
  }

  private noteTurn(start: number): void {
    const { host, tabs } = this.browser;
    const end = host.now();
    if (end - start > LONG_TURN_MS && tabs.size > this.tabs.length) this.restsUntil = end + (end - start) * REST_SHARE;
  }

  private scheduleWakeUp(): void {
    const { realm, browser } = this;
    this.cancelTimer?.();
    this.cancelTimer = null;
    if (this.isPaused) {
      this.wakeUpIn(this.restsUntil - browser.host.now(), () => RESUME);
      return;
    }
    const delay = this.isDisposed ? null : realm.nextTimerIn;
    if (delay === null) return;
    const due = realm.now + delay;
    const elapsed = (): number => browser.host.now() - this.startTime;
    this.wakeUpIn(due - elapsed(), () => {
      // A page that has fallen behind catches up a slice at a time, so that clients are served in between.
      const target = Math.min(Math.max(elapsed(), due), due + CATCH_UP_MS);
      return { type: "advance", ms: Math.max(0, target - realm.now) };
    });
  }

  private wakeUpIn(ms: number, input: () => RealmInput): void {
    this.cancelTimer = this.browser.host.setTimer(Math.max(0, Math.ceil(ms)), () => {
      try {
        this.post(input());
      } catch (error) {
        // Nothing is above a timer to catch this, and the other pages must live on.
        this.crash(error);
      }
    });
  }

  private resume(): void {
    if (!this.hasStaleCookies) {
      this.wakeWaiters();
      return;
    }
    this.refreshCookies()
      .catch((error) => this.logError(`Cookies could not be read: ${error}`))
      .then(() => this.wakeWaiters());
  }

  private logError(text: string): void {
    for (const tab of this.tabs) tab.log("error", text);
  }

  private endTurns(): void {
    for (const wake of this.turnWaiters.splice(0)) wake();
  }

  private wakeWaiters(): void {
    for (const wake of this.waiters.splice(0)) wake();
  }
}
