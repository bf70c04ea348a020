import type { Window } from "@stillpage/web-platform";
import { RealmView } from "../inspector/view.js";
import { type Entry, JOURNAL_FORMAT, type Journal, overflowError, toSaved } from "../journal/format.js";
import { errorsSince, Page } from "../reading/page.js";
import { PageReader } from "../reading/reader.js";
import { stateOf } from "../reading/state.js";
import { ENGINE_VERSION } from "../version.js";
import type { Activity } from "./activity-log.js";
import type { Cause } from "./engine.js";
import { ActionError } from "./errors.js";
import { parseInput } from "./input-schema.js";
import type { RealmInput } from "./inputs.js";
import { type ApplyResult, describeBlock, Machine } from "./machine.js";
import { parseSettings, type RealmOptions } from "./options.js";
import type { RealmOutput } from "./outputs.js";

/** How far the virtual clock runs on: far enough for a spinner, and not as far as a logout timer. */
export const LOAD_HORIZON_MS = 5000;
export const ACTION_HORIZON_MS = 1000;

export interface FrameDocument {
  readonly frame: number;
  readonly url: string;
  /** What `document.cookie` reads there. */
  readonly cookies: string;
}

/** What an action would do. The lists hold only what the action added. */
export interface Preview extends Activity {
  /** The page as it would be afterwards. */
  readonly page: Page;
  /** Whether the URL, the HTML, a shadow tree or a frame, or the value of a control would differ. */
  readonly changed: boolean;
}

/** A tab and its frames, as a state machine: the same inputs always give the same outputs. It does no I/O. */
export class Realm {
  readonly #machine: Machine;
  /** A view remembers what it has worked out, so it serves until the next input. */
  #latest: { readonly revision: number; readonly view: RealmView } | undefined;

  /** Use `createRealm` or `replay`. */
  constructor(machine: Machine) {
    this.#machine = machine;
  }

  /** Milliseconds of page time since the Realm began. */
  get now(): number {
    return this.#machine.engine.group.loop.now;
  }

  get nextTimerIn(): number | null {
    return this.#machine.blocked === null ? this.#machine.engine.group.loop.nextTimerIn : null;
  }

  /** What the page is waiting for. Until the host answers, it cannot be read or acted on. */
  get blocked(): "dialog" | "request" | null {
    const block = this.#machine.blocked;
    return block === null ? null : "url" in block.question ? "request" : "dialog";
  }

  /** Whether it has used its `turnSteps`. Its tasks, or the replay for an answer, then wait for a `resume` input. */
  get paused(): boolean {
    return this.#machine.paused;
  }

  /** What is left of the steps that a `budget` input gave, or of the last input's own. */
  get stepsLeft(): number {
    return this.#machine.engine.group.budget.stepsLeft;
  }

  /** How many inputs it has begun. */
  get inputs(): number {
    return this.#machine.engine.inputs;
  }

  /** Which input led to a record, however many tasks and timers lay between them. */
  causeOf(record: number): Cause {
    return this.#machine.engine.causeOf(record);
  }

  /** The only way in. Runs every task that the input makes ready; the clock moves only by `advance`. */
  apply(input: RealmInput): ApplyResult {
    return this.#machine.apply(parseInput(input, "input"));
  }

  load(html: string | Uint8Array): readonly RealmOutput[] {
    return this.#settle({ type: "load", body: html }, LOAD_HORIZON_MS);
  }

  click(selector: string): readonly RealmOutput[] {
    return this.#settle({ type: "click", selector }, ACTION_HORIZON_MS);
  }

  /** Replaces the text of a field, as typing over it would. */
  fill(selector: string, text: string): readonly RealmOutput[] {
    return this.#settle({ type: "fill", selector, text }, ACTION_HORIZON_MS);
  }

  /** Chooses options by value or by label. */
  select(selector: string, ...values: string[]): readonly RealmOutput[] {
    return this.#settle({ type: "select", selector, values }, ACTION_HORIZON_MS);
  }

  press(key: string): readonly RealmOutput[] {
    return this.#settle({ type: "press", key }, ACTION_HORIZON_MS);
  }

  /** Runs a script in the page and gives its value as plain data. A promise is awaited. */
  evaluate(source: string): unknown {
    return this.#applyOrThrow({ type: "evaluate", source, waitMs: LOAD_HORIZON_MS }).value;
  }

  /** Empty while the page is blocked. */
  documents(): FrameDocument[] {
    const frames = this.blocked === null ? [...this.#machine.engine.group.frames.values()] : [];
    return frames
      .filter((frame) => frame.hasWindow)
      .map(({ id, window }) => ({ frame: id, url: window.document.url, cookies: window.cookies.value }));
  }

  /** The page as it is now. It stays so, whatever happens to the Realm afterwards. */
  page(): Page {
    const machine = this.#machine;
    const { blocked, revision, entries, settings } = machine;
    if (blocked !== null) throw new ActionError("blocked", describeBlock(blocked));
    const count = entries?.length;
    let past: Window | undefined;
    const source = (): Window => {
      if (machine.revision === revision) return machine.engine.group.top.window;
      if (entries === null) throw overflowError("read a page that the Realm has since left behind", settings);
      past ??= machine.rebuild(entries.slice(0, count)).group.top.window;
      return past;
    };
    const page = new Page(source, machine.log.snapshot());
    // With no journal to go back by, all must be read now.
    if (entries === null) Object.values(page);
    return page;
  }

  /** For a host that drives the page by node. Ask again after each input. */
  reader(): PageReader {
    const { blocked, engine } = this.#machine;
    if (blocked !== null) throw new ActionError("blocked", describeBlock(blocked));
    return new PageReader(engine.group);
  }

  /** For a debugger's reads, which need the `inspect` setting. Ask again after each input. */
  view(): RealmView {
    const { blocked, engine, revision } = this.#machine;
    if (blocked !== null) throw new ActionError("blocked", describeBlock(blocked));
    if (engine.observer === undefined) throw new ActionError("unexpected", "The Realm was made without inspect: true");
    if (this.#latest?.revision !== revision)
      this.#latest = { revision, view: new RealmView(engine.group, engine.observer.table) };
    return this.#latest.view;
  }

  journal(): Journal {
    const { settings, entries, pageDigest } = this.#machine;
    const header = { format: JOURNAL_FORMAT, engine: ENGINE_VERSION, options: toSaved(settings) };
    if (entries === null) return { ...header, entries: [], overflowed: true };
    return {
      ...header,
      entries: toSaved(this.#history("save")),
      ...(pageDigest !== undefined && { page: pageDigest }),
    };
  }

  /** An independent Realm in the same state, made by replaying the journal. */
  fork(): Realm {
    const copy = new Machine(this.#machine.settings, this.#machine.cache);
    for (const { input, answers } of this.#history("fork")) copy.apply(input, answers);
    return new Realm(copy);
  }

  /** Runs `action` on a fork, and says what it would change and send. This Realm is not touched. */
  preview(action: (copy: Realm) => void): Preview {
    const before = this.page();
    const copy = this.fork();
    action(copy);
    const page = copy.page();
    return Object.freeze({
      page,
      changed: stateOf(copy.#machine.engine.group) !== stateOf(this.#machine.engine.group),
      records: page.records.slice(before.records.length),
      console: page.console.slice(before.console.length),
      errors: errorsSince(before, page),
      notes: page.notes.slice(before.notes.length),
      unsupported: page.unsupported.slice(before.unsupported.length),
      dialogs: page.dialogs.slice(before.dialogs.length),
    });
  }

  #history(purpose: string): Entry[] {
    const { entries, waiting, settings } = this.#machine;
    if (entries === null) throw overflowError(purpose, settings);
    return [...entries, ...waiting.map((input) => ({ input, answers: [], outputs: [] }))];
  }

  #applyOrThrow(input: RealmInput): ApplyResult {
    const result = this.apply(input);
    if (result.error !== undefined)
      throw new ActionError(result.error.code, result.error.message, result.error.exception);
    return result;
  }

  #settle(input: RealmInput, ms: number): readonly RealmOutput[] {
    return [...this.#applyOrThrow(input).outputs, ...this.#applyOrThrow({ type: "advance", ms }).outputs];
  }
}

export function createRealm(options: RealmOptions = {}): Realm {
  return new Realm(new Machine(parseSettings(options, "options"), options.cache));
}

export type RenderOptions = Omit<RealmOptions, "network" | "dialogs" | "inspect" | "cache" | "turnSteps">;

/** Runs a document's scripts with no host and no network. The requests that it would have made are in `records`. */
export function renderPage(html: string | Uint8Array, options: RenderOptions = {}): Page {
  const realm = createRealm({ ...options, network: "none", dialogs: "dismiss", cache: undefined });
  realm.load(html);
  return realm.page();
}
