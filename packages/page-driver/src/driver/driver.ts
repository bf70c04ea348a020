import type { Action, Command } from "../interface/commands.js";
import { DriverError } from "../interface/errors.js";
import { parseCommand } from "../interface/parse-command.js";
import type { Capabilities, Outcome, PageDriver, Result, Success } from "../interface/results.js";
import { covers, type GrantCapability } from "../policy/authority.js";
import { originOf } from "../policy/origins.js";
import { riskyNameTest } from "../policy/risky.js";
import { Scrubber } from "../policy/scrubber.js";
import { Numbering } from "../snapshot/refs.js";
import { asDriverError, failureOf } from "./failure.js";
import { deny, held, lapseOldRequests, requestApproval } from "./held.js";
import { arrive, back, dialog, navigate } from "./navigating.js";
import type { DriverOptions, Services } from "./options.js";
import { click, hover, preview, scroll } from "./pointing.js";
import { consoleEntries, find, read, requests, snapshot, wait } from "./reading.js";
import { Run } from "./run.js";
import { screenshot } from "./screenshot.js";
import { describeLocation, Step } from "./step.js";
import { Tab, type TabNumbers } from "./tab.js";
import { edit, fill, press, upload } from "./typing.js";

const MAX_TABS = 20;

type PageAction = Exclude<Action, "tabs" | "open" | "close">;

/** `look` leaves the page as it is. `move` acts, and yet a grant for reading is enough, which would else show no page. */
type Kind = "look" | "move" | "act";

const HANDLERS: { readonly [A in PageAction]: readonly [Kind, (step: Step, command: Command<A>) => Promise<object>] } =
  {
    snapshot: ["look", snapshot],
    find: ["look", find],
    read: ["look", read],
    screenshot: ["look", screenshot],
    scroll: ["look", scroll],
    wait: ["look", wait],
    preview: ["look", preview],
    console: ["look", consoleEntries],
    requests: ["look", requests],
    held: ["look", held],
    navigate: ["move", navigate],
    back: ["move", back],
    deny: ["move", deny],
    click: ["act", click],
    hover: ["act", hover],
    type: ["act", edit],
    check: ["act", edit],
    select: ["act", edit],
    fill: ["act", fill],
    upload: ["act", upload],
    dialog: ["act", dialog],
    press: ["act", press],
    requestApproval: ["act", requestApproval],
  };

function isPageAction(action: Action): action is PageAction {
  return Object.hasOwn(HANDLERS, action);
}

export function capabilityFor(action: Action): GrantCapability {
  return isPageAction(action) && HANDLERS[action][0] === "act" ? "act" : "read";
}

function refsIn(command: Command): string[] {
  if (command.action === "fill") return command.fields.map(({ ref }) => ref);
  return "ref" in command && command.ref !== undefined ? [command.ref] : [];
}

/** The policy in front of a tab host. */
class GuardedDriver implements PageDriver {
  readonly #services: Services;
  readonly #numbers: TabNumbers = { refs: new Numbering("e"), requests: new Numbering("r") };
  /** In the order of their opening. */
  readonly #tabs = new Map<string, Tab>();
  readonly #running = new Set<Run>();
  readonly #unsubscribe: () => void;
  #current: Tab | undefined;
  #opened = 0;
  #isDisposed = false;

  constructor(options: DriverOptions) {
    const { authority, clock = authority.clock, secrets = [], riskyNames } = options;
    const scrubber = new Scrubber(secrets.map(({ value }) => value));
    this.#services = { ...options, clock, scrubber, isRisky: riskyNameTest(riskyNames) };
    this.#unsubscribe = authority.subscribe(() => {
      const live = authority.grants().filter((grant) => authority.isLive(grant));
      for (const tab of this.#tabs.values()) {
        // In a person's browser, a tab that no command can reach again is theirs.
        const isOrphan = tab.host.release !== undefined && !live.some(({ id }) => id === tab.grant);
        if (authority.state === "stopped" || isOrphan) this.#drop(tab, "release");
      }
    });
  }

  get capabilities(): Capabilities {
    const { host, codec } = this.#services;
    return { ...host.capabilities, screenshots: host.capabilities.screenshots && codec !== undefined };
  }

  async run<A extends Action>(input: Command<A> & { readonly action: A }, signal?: AbortSignal): Promise<Result<A>> {
    let run: Run | undefined;
    let isPreview = false;
    try {
      const command = parseCommand(input);
      if (this.#isDisposed) throw new DriverError("device_offline", "The driver has been shut down.");
      const { authority, agent } = this.#services;
      const needs = capabilityFor(command.action);
      const tab = this.#tabFor(command);
      const grant = authority.require(command.grant ?? tab?.grant ?? this.#likeliestGrant(command), agent, needs);
      isPreview = command.action === "preview";
      run = new Run(this.#services, grant, needs, { deadlineMs: command.deadlineMs, signal });
      this.#running.add(run);
      run.check();
      return { ok: true, ...(await this.#dispatch(command, run, tab)) } as Result<A>;
    } catch (thrown) {
      const { code, message, details } = asDriverError(thrown);
      const error = new DriverError(code, run?.progress ? `${message} ${run.progress()}` : message, details);
      // A host may give up by itself, as when its debugger is detached, and leave the work waiting on a person.
      run?.abort(error);
      return failureOf(error, !isPreview && (run?.inputs ?? 0) > 0, this.#services.scrubber.text);
    } finally {
      run?.end();
      if (run !== undefined) this.#running.delete(run);
    }
  }

  async dispose(): Promise<void> {
    this.#isDisposed = true;
    this.#unsubscribe();
    for (const run of this.#running) run.abort(new DriverError("cancelled", "The driver was shut down."));
    await Promise.all([...this.#tabs.values()].map((tab) => this.#drop(tab, "close")));
    await this.#services.host.dispose?.();
  }

  #tabFor(command: Command): Tab | undefined {
    if (command.action === "open" || command.action === "tabs") return undefined;
    if (command.tab !== undefined) return this.#tabs.get(command.tab);
    const [ref] = refsIn(command);
    const owner = "id" in command ? this.#numbers.requests.ownerOf(command.id) : ref && this.#numbers.refs.ownerOf(ref);
    return owner || this.#current;
  }

  /** Failing a live one, the newest, so that the refusal says what became of it. */
  #likeliestGrant(command: Command): string | undefined {
    const { authority, agent } = this.#services;
    const own = authority.grants().filter((grant) => grant.agent === agent);
    const covering = own.filter((grant) => "url" in command && covers(grant, originOf(command.url)));
    const isLive = (grant: (typeof own)[number]): boolean => authority.isLive(grant);
    return (covering.findLast(isLive) ?? own.findLast(isLive) ?? covering.at(-1) ?? own.at(-1))?.id;
  }

  #requireOwned(command: Command, run: Run, tab: Tab | undefined): Tab {
    if (tab === undefined && command.tab === undefined) throw new DriverError("tab_closed", "No tab is open.");
    const handle = tab?.handle ?? command.tab ?? "";
    if (tab === undefined && Number(handle.slice(1)) > this.#opened)
      throw new DriverError("tab_not_owned", `No tab ${handle} was opened under this grant.`);
    if (tab === undefined || !this.#tabs.has(handle))
      throw new DriverError("tab_closed", `The tab ${handle} is closed.`);
    if (tab.grant !== run.grant.id) throw new DriverError("tab_not_owned", `${handle} was opened under another grant.`);
    for (const ref of refsIn(command)) {
      const owner = this.#numbers.refs.ownerOf(ref);
      if (owner === undefined) throw new DriverError("element_not_found", `No snapshot has had ${ref}.`);
      if (owner !== tab) throw new DriverError("stale_ref", `${ref} belongs to another tab than ${handle}.`);
    }
    return tab;
  }

  async #dispatch(command: Command, run: Run, found: Tab | undefined): Promise<object> {
    if (command.action === "tabs") return run.race(this.#list(command, run));
    if (command.action === "open") return this.#open(command.url, run);
    const tab = this.#requireOwned(command, run, found);
    if (command.action === "close") return this.#occupy(tab, run, () => this.#close(tab, run));
    const [kind, handler] = HANDLERS[command.action] as readonly [
      Kind,
      (step: Step, command: Command) => Promise<object>,
    ];
    return this.#onPage(tab, run, async (step) => {
      await lapseOldRequests(step);
      if (kind !== "look") {
        run.answer = tab.nextAnswer ?? run.answer;
        tab.nextAnswer = undefined;
      }
      return handler(step, command);
    });
  }

  #onPage<T>(tab: Tab, run: Run, work: (step: Step) => Promise<T>): Promise<T> {
    return this.#occupy(tab, run, () => tab.host.use(run, (page) => work(new Step(this.#services, run, tab, page))));
  }

  /** P3: one command at a time. One that was given up on can do no more, since its every step is checked. */
  async #occupy<T>(tab: Tab, run: Run, work: () => Promise<T>): Promise<T> {
    if (tab.isBusy) throw new DriverError("busy", `Another command is running in ${tab.handle}.`);
    tab.isBusy = true;
    this.#current = tab;
    try {
      return await run.race(work());
    } catch (error) {
      if (error instanceof DriverError && error.code === "tab_closed") this.#drop(tab, "close");
      throw error;
    } finally {
      tab.isBusy = false;
    }
  }

  async #open(url: string, run: Run): Promise<Outcome> {
    const { host, scrubber } = this.#services;
    run.requireGranted(url, "That address");
    if (this.#tabs.size >= MAX_TABS)
      throw new DriverError("busy", `${MAX_TABS} tabs are open.`, { next: "Close one, or navigate in one." });
    const opening = host.open(new URL(url).href, run);
    const opened = await run.race(opening).catch((error) => {
      opening.then((late) => late.close()).catch(() => undefined);
      throw error;
    });
    const previous = this.#current;
    const tab = new Tab(`t${++this.#opened}`, opened, run.grant.id, scrubber, this.#numbers);
    this.#tabs.set(tab.handle, tab);
    try {
      run.check();
      return await this.#onPage(tab, run, (step) => arrive(step, { documents: 0 }));
    } catch (error) {
      if (this.#current === tab && previous !== undefined && this.#tabs.has(previous.handle)) this.#current = previous;
      await run.race(this.#drop(tab, "close")).catch(() => undefined);
      throw error;
    }
  }

  async #close(tab: Tab, run: Run): Promise<Outcome> {
    const where = describeLocation(await tab.host.location(), run, this.#services);
    run.check();
    await tab.host.close();
    this.#forget(tab);
    const lapsed = tab.requests.held().map(({ summary }) => `${summary.id} was held, and will never be sent.`);
    const { handle, adapter = this.capabilities.adapter, generation } = tab;
    const unobserved = { requests: null, subresources: null, errors: null, dialogs: null };
    const notes = ["The tab is closed.", ...lapsed];
    return {
      tab: handle,
      adapter,
      ...where,
      generation,
      navigated: false,
      changes: "",
      ...unobserved,
      notes,
      settled: true,
    };
  }

  async #list(command: Command, run: Run): Promise<Omit<Success<"tabs">, "ok">> {
    const { authority } = this.#services;
    const tabs: Success<"tabs">["tabs"][number][] = [];
    for (const tab of [...this.#tabs.values()]) {
      const location = await tab.host.location().catch((error) => {
        if (asDriverError(error).code !== "tab_closed") throw error;
        this.#forget(tab);
      });
      const grant = authority.grants().find(({ id }) => id === tab.grant);
      if (location === undefined || grant === undefined || !authority.isLive(grant)) continue;
      if (command.grant !== undefined && command.grant !== grant.id) continue;
      const where = describeLocation(location, { mayRead: (origin) => covers(grant, origin) }, this.#services);
      tabs.push({ tab: tab.handle, ...where, current: false });
    }
    run.check();
    return { tabs: tabs.map((each) => ({ ...each, current: each.tab === this.#current?.handle })) };
  }

  #forget(tab: Tab): void {
    this.#tabs.delete(tab.handle);
    tab.view = undefined;
    if (this.#current === tab) this.#current = [...this.#tabs.values()].at(-1);
  }

  /** Never rejects: the tab may be gone already. */
  async #drop(tab: Tab, how: "close" | "release"): Promise<void> {
    if (!this.#tabs.has(tab.handle)) return;
    this.#forget(tab);
    await (how === "release" && tab.host.release ? tab.host.release() : tab.host.close()).catch(() => undefined);
  }
}

export function createDriver(options: DriverOptions): PageDriver {
  return new GuardedDriver(options);
}
