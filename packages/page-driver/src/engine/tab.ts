import { type ActionInput, type ElementInput, JournalError, type PageReader, type RealmOutput } from "@stillpage/page";
import type {
  Call,
  DialogAnswer,
  Holding,
  HostTab,
  PageAdapter,
  PageEvent,
  TabLocation,
} from "../interface/adapter.js";
import { DriverError } from "../interface/errors.js";
import type { Clock } from "../interface/host.js";
import type { PageDialog } from "../interface/results.js";
import { quote } from "../text/quote.js";
import { within } from "../waiting.js";
import { EngineAdapter, type ReadUpload, readerOf } from "./adapter.js";
import { translate } from "./errors.js";
import { DOWNLOAD_NOTE, dialogOf, eventsOf, isForeign, note, timerNotes } from "./events.js";
import { ForkedTab } from "./fork.js";
import { RecordWatch } from "./requests.js";
import type { EngineSession, LivePage, SessionHooks } from "./session.js";

/** D6: real time after which an action's requests are left to go on behind the result. */
const SETTLE_MS = 5000;

export interface EngineTabOptions {
  createSession(hooks: SessionHooks): EngineSession;
  readonly clock: Clock;
  readonly readUpload?: ReadUpload;
}

export class EngineTab implements HostTab, LivePage {
  readonly holding: Holding = {
    holdEverything: (on) => this.#session.holdEverything(on),
    send: (key) => this.#command(() => this.#session.send(Number(key))),
    deny: (key) => {
      this.#records.markDenied(Number(key));
      return this.#command(() => this.#session.drop(Number(key)), SETTLE_MS);
    },
  };
  readonly #events: PageEvent[] = [];
  readonly #records = new RecordWatch();
  #open: EngineSession | null;
  #call: Call | undefined;
  #location: TabLocation = { url: "", title: "", document: "" };
  /** The page's timers before the input that has yet to be settled. */
  #beforeInput: { readonly pages: number; readonly timers: number[] } | undefined;
  /** That of the latest command. A tab has one grant. */
  #mayRead = (_: string): boolean => false;
  #isDialogWithheld = false;
  #isSettled = true;
  #isLoading = false;
  #pagesTold = 0;

  constructor(private readonly options: EngineTabOptions) {
    this.#open = options.createSession({
      dialogs: (dialog) => this.#answer(dialogOf(dialog, this.#isDialogWithheld)),
      onOutput: (output) => this.#observe(output),
      onProblem: ({ error }) => {
        if (error.code === "timeout") this.#isSettled = false;
      },
    });
  }

  get progress(): LivePage["progress"] {
    return this.#session.progress;
  }

  reader(): PageReader {
    return this.#session.reader();
  }

  async input(input: ActionInput | ElementInput): Promise<unknown> {
    this.#beforeInput ??= { pages: this.progress.pages, timers: this.reader().timers() };
    return this.#session.input(input);
  }

  async location(): Promise<TabLocation> {
    const session = this.#session;
    try {
      const { url, title, document } = readerOf(session);
      this.#location = { url, title, document: `${session.progress.pages}/${document}` };
    } catch (error) {
      // A page that waits for a synchronous request is where it was.
      if (!(error instanceof DriverError && error.code === "page_blocked")) throw error;
    }
    return this.#location;
  }

  async use<T>(call: Call, run: (page: PageAdapter) => Promise<T>): Promise<T> {
    try {
      return await this.during(call, () => run(new EngineAdapter(this, call, this.options.readUpload)));
    } finally {
      // A command that failed half way may have begun requests, and those need a time limit.
      if (this.#beforeInput !== undefined && !call.signal.aborted) this.#open?.settle(0).catch(() => undefined);
      this.#beforeInput = undefined;
    }
  }

  /** Dialogs go to the command, and its abort ends what is in flight. */
  async during<T>(call: Call, work: () => Promise<T>): Promise<T> {
    const cancel = (): void => this.#open?.cancel();
    call.signal.addEventListener("abort", cancel);
    this.#call = call;
    this.#mayRead = (origin) => call.mayRead(origin);
    this.#isLoading = false;
    try {
      return await work();
    } finally {
      call.signal.removeEventListener("abort", cancel);
      if (this.#call === call) this.#call = undefined;
    }
  }

  navigate(url: string): Promise<void> {
    return this.#leave(() => this.#session.open(url));
  }

  back(): Promise<void> {
    return this.#leave(() => this.#session.go(-1));
  }

  async settle(): Promise<boolean> {
    const before = this.#beforeInput;
    this.#beforeInput = undefined;
    if (before !== undefined) {
      await this.#command(() => this.#session.settle(), SETTLE_MS);
      const { pages, now } = this.progress;
      if (this.#isSettled && pages === before.pages)
        this.#events.push(...timerNotes(before.timers, this.reader().timers(), now));
    }
    const isSettled = this.#isSettled;
    this.#isSettled = true;
    return isSettled;
  }

  async advance(ms: number): Promise<boolean> {
    await this.#command(() => this.#session.settle(ms), Math.max(ms, SETTLE_MS));
    return this.settle();
  }

  takeEvents(): PageEvent[] {
    const session = this.#session;
    const { status = 0, progress } = session;
    if (progress.pages !== this.#pagesTold && status >= 400)
      this.#events.unshift(note(`The server answered ${status}.`));
    this.#pagesTold = progress.pages;
    const requests = this.#records.news(session);
    if (requests.some(({ reason }) => reason?.endsWith("not HTML"))) this.#events.push(note(DOWNLOAD_NOTE));
    return [...requests.map((request): PageEvent => ({ type: "request", request })), ...this.#events.splice(0)];
  }

  fork(): HostTab | undefined {
    const session = this.#session;
    try {
      return new ForkedTab(session.fork(), { document: this.#location.document, fateOf: session.fateOf.bind(session) });
    } catch (error) {
      // The journal has passed its size limit.
      if (error instanceof JournalError) return undefined;
      throw error;
    }
  }

  async close(): Promise<void> {
    this.#open?.cancel();
    this.#open = null;
  }

  /** D7: a `beforeunload` dialog that is dismissed is an outcome, as it is for a click on a link. */
  #leave(go: () => Promise<void>): Promise<void> {
    return this.#command(() =>
      go().catch((error) => {
        if (error?.code !== "stayed") throw error;
        this.#events.push(note("The page was not left: it asked for confirmation, and the dialog was dismissed."));
      }),
    );
  }

  #observe(output: RealmOutput): void {
    const isWithheld = isForeign(output, this.#mayRead);
    if (!isWithheld) this.#events.push(...eventsOf(output));
    if (output.type === "dialog") this.#isDialogWithheld = isWithheld;
    if (output.type !== "request") return;
    this.#records.add(output.record, isWithheld);
    this.#isLoading ||= output.record.destination === "document";
  }

  #answer(dialog: PageDialog): DialogAnswer {
    if (this.#call !== undefined) return this.#call.answerDialog(dialog);
    this.#events.push(note(`Between commands, the page's ${dialog.type} was dismissed: ${quote(dialog.message)}`));
    return { accept: false };
  }

  get #session(): EngineSession {
    if (this.#open === null) throw new DriverError("tab_closed", "The tab is closed.");
    return this.#open;
  }

  /** After `patienceMs` the session goes on by itself, unless it is loading a page. It has a limit of its own. */
  async #command(start: () => Promise<unknown>, patienceMs?: number): Promise<void> {
    this.#isSettled = true;
    const work = start().catch((error) => Promise.reject(translate(error)));
    const late = (): unknown => {
      this.#isSettled &&= this.#isLoading;
      return this.#isLoading ? work : undefined;
    };
    await (patienceMs === undefined ? work : within(this.options.clock, patienceMs, work, late));
  }
}
