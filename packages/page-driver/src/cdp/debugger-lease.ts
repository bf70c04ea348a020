// C3 and C4: one command's hold on one tab's debugger.
import type { Call, PageAdapter } from "../interface/adapter.js";
import { DriverError } from "../interface/errors.js";
import type { Clock } from "../interface/host.js";
import { originOf, whyRestricted } from "../policy/origins.js";
import { untilAborted, within } from "../waiting.js";
import { CdpAdapter } from "./adapter.js";
import { answerFor } from "./dialogs.js";
import { CdpError, type CdpEvent, type CdpLink } from "./link.js";
import { PAGE_METHODS } from "./methods.js";
import { noteHandlers } from "./page-notes.js";
import { dispatch, sender } from "./send.js";

/** `chrome.debugger`, with a tab's id for each debuggee. Each rejects with Chrome's own error. */
export interface DebuggerApi {
  attach(tabId: number): Promise<void>;
  detach(tabId: number): Promise<void>;
  sendCommand(tabId: number, method: string, params: object): Promise<unknown>;
}

export interface DebuggerOptions {
  readonly api: DebuggerApi;
  readonly clock: Clock;
  /** The person's opt-in. */
  isEnabled(): boolean;
  /** Whether the person allows the `script` adapter to take over from a debugger that another holds. */
  mayFallBack(): boolean;
  readonly highlightMs?: number;
}

/** A tab that the agent owns. */
export interface DebuggedTab {
  readonly id: number;
  /** Where it is, or where the command itself has just sent it. Empty if that may not be known. */
  url(): Promise<string>;
  note(text: string): void;
}

const TIMEOUT_MS = 10_000;

/** Another debugger holds the tab. */
export class ConflictError extends DriverError {
  constructor() {
    super("debugger_unavailable", "Another debugger is attached to the tab.", { nothingSent: true });
  }
}

export function turnedOff(): DriverError {
  return new DriverError("debugger_unavailable", "The debugger is turned off.");
}

function translate(thrown: unknown): never {
  const text = thrown instanceof Error ? thrown.message : String(thrown);
  // Chrome gives a protocol error as its JSON.
  const code = /^\{.*"code":\s*(-?\d+)/s.exec(text)?.[1];
  if (code !== undefined) throw new CdpError(Number(code), /"message":\s*"((?:[^"\\]|\\.)*)"/.exec(text)?.[1] ?? text);
  if (/another debugger is already attached/i.test(text)) throw new ConflictError();
  if (/no (?:tab|target) with given id/i.test(text)) throw new DriverError("tab_closed", "The tab has closed.");
  // Chrome's words can hold the address of a page outside the grant.
  throw new DriverError("debugger_unavailable", "Chrome does not let the debugger use the tab now.");
}

export class Lease {
  readonly #controller = new AbortController();
  readonly #call: Call;
  readonly #link: CdpLink = { call: (method, params) => this.#send(method, params) };
  /** Settles when Chrome has ended the attach, with whether it succeeded. */
  #attachment: Promise<boolean> | undefined;
  #ready: Promise<void> | undefined;
  /** Keeps calls in their order while each waits on its check. */
  #queue: Promise<unknown> = Promise.resolve();
  #isAttached = false;
  #hasAnswered = false;
  readonly #onAbort: () => void;
  #markReleased = (): void => {};
  /** Settles once this lease and those before it can no longer be attached. */
  readonly released = new Promise<void>((resolve) => {
    this.#markReleased = resolve;
  });

  constructor(
    private readonly options: DebuggerOptions,
    private readonly tab: DebuggedTab,
    private readonly command: Call,
    private readonly previous: Promise<void>,
  ) {
    this.#call = {
      signal: this.#controller.signal,
      check: () => this.#check(),
      mayRead: (origin) => command.mayRead(origin),
      answerDialog: (dialog) => command.answerDialog(dialog),
    };
    this.#onAbort = () => this.end(command.signal.reason);
    command.signal.addEventListener("abort", this.#onAbort);
  }

  /** Attaches, unless the tab is outside the grant: a command that leads it back attaches with its first call. */
  async begin(): Promise<void> {
    this.#check();
    if (await this.#isOnGrantedPage()) await this.#attach();
  }

  lend<T>(run: (page: PageAdapter) => Promise<T>): Promise<T> {
    const { clock, highlightMs } = this.options;
    const adapter = new CdpAdapter(this.#link, this.#call, { clock, highlightMs, note: (text) => this.tab.note(text) });
    return untilAborted(run(adapter), this.#call.signal);
  }

  handle(event: CdpEvent): void {
    if (this.#call.signal.aborted) return;
    dispatch(event, {
      ...noteHandlers((text) => this.tab.note(text)),
      "Page.javascriptDialogOpening": (dialog) => {
        // If the policy refuses this, the dialog is left to the person.
        sender(
          this.#link,
          PAGE_METHODS,
          this.#call,
        )("Page.handleJavaScriptDialog", answerFor(dialog, this.#call)).catch(() => {});
      },
    });
  }

  /** Fails what is pending with `reason`, and detaches: at once, or when an attach that is under way ends. */
  end(reason: unknown): void {
    if (this.#call.signal.aborted) return;
    this.command.signal.removeEventListener("abort", this.#onAbort);
    this.#controller.abort(reason);
    // A detach fails only if Chrome has detached already.
    const detached = this.#attachment?.then((isAttached) =>
      isAttached ? this.options.api.detach(this.tab.id) : undefined,
    );
    Promise.allSettled([this.previous, detached]).then(this.#markReleased);
  }

  /** Waits for a detach, but not for an attach that Chrome has not ended. */
  async finish(): Promise<void> {
    this.end(new DriverError("cancelled", "The command has ended."));
    if (this.#isAttached) await within(this.options.clock, TIMEOUT_MS, this.released, () => {});
  }

  #check(): void {
    this.command.check();
    if (!this.options.isEnabled()) this.end(turnedOff());
    this.#call.signal.throwIfAborted();
  }

  async #isOnGrantedPage(): Promise<boolean> {
    const url = await untilAborted(this.tab.url(), this.#call.signal);
    this.#check();
    return whyRestricted(url) === null && this.command.mayRead(originOf(url));
  }

  async requireGrantedPage(): Promise<void> {
    if (!(await this.#isOnGrantedPage())) throw new DriverError("origin_not_granted", "The page is outside the grant.");
  }

  #limited<T>(work: Promise<T>, failure: () => DriverError): Promise<T> {
    return within(this.options.clock, TIMEOUT_MS, untilAborted(work, this.#call.signal), () => {
      throw failure();
    });
  }

  #attach(): Promise<void> {
    const attach = async (): Promise<void> => {
      await this.previous;
      this.#check();
      const attaching = this.options.api.attach(this.tab.id);
      this.#attachment = attaching.then(
        () => true,
        () => false,
      );
      await attaching.catch(translate);
      this.#isAttached = true;
      this.#check();
    };
    const late = (): DriverError => new DriverError("timeout", "The debugger did not attach within 10 seconds.");
    this.#ready ??= this.#limited(attach(), late).then(() => {
      // Not waited for, since Chrome answers it only when the page that is on its way has come.
      const direct = {
        call: (method: string, params: object) => this.options.api.sendCommand(this.tab.id, method, params),
      };
      sender(
        direct,
        PAGE_METHODS,
        this.#call,
      )("Page.enable").then(
        () => {
          this.#hasAnswered = true;
        },
        () => {},
      );
    });
    return this.#ready;
  }

  async #send(method: string, params: object): Promise<unknown> {
    const turn = this.#queue.then(async () => {
      if (this.#ready === undefined) await this.requireGrantedPage();
      await this.#attach();
      await this.requireGrantedPage();
    });
    this.#queue = turn.catch(() => {});
    await turn;
    this.#check();
    return this.#limited(this.options.api.sendCommand(this.tab.id, method, params).catch(translate), () =>
      this.#hasAnswered
        ? new DriverError("timeout", "The browser did not answer within 10 seconds.")
        : new DriverError("page_blocked", "The page does not answer: a dialog may be open, or its server may be slow."),
    );
  }
}
