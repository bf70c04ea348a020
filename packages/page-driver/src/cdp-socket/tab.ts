import { type Activity, settle } from "../browser/settle.js";
import { CdpAdapter } from "../cdp/adapter.js";
import { answerFor } from "../cdp/dialogs.js";
import { type CdpEvent, type CdpLink, ignoring } from "../cdp/link.js";
import { PAGE_METHODS } from "../cdp/methods.js";
import { noteHandlers } from "../cdp/page-notes.js";
import { dispatch, type EventHandlers, type Protocol, sender } from "../cdp/send.js";
import type { Call, HostTab, PageAdapter, PageEvent, TabLocation } from "../interface/adapter.js";
import { DriverError } from "../interface/errors.js";
import type { Clock } from "../interface/host.js";
import { originOf } from "../policy/origins.js";
import { within } from "../waiting.js";
import type { Connection } from "./connection.js";
import { consoleHandlers } from "./console.js";
import { LoadWatcher } from "./loads.js";
import { HOST_METHODS } from "./methods.js";
import { RequestWatcher } from "./requests.js";

/** A page can log without end between two commands. */
const MAX_EVENTS = 5000;
const BARRIER_MS = 1000;

/** A target that stays attached, so that what happens between commands is seen too. */
export class SocketTab implements HostTab {
  readonly #link: CdpLink;
  readonly #requests: RequestWatcher;
  readonly #handlers: EventHandlers;
  readonly #loads: LoadWatcher;
  #events: PageEvent[] = [];
  #place = { url: "about:blank", title: "", document: 0 };
  #running: Call | null = null;

  constructor(
    private readonly connection: Connection,
    /** It is the main frame's id too. */
    private readonly targetId: string,
    private readonly sessionId: string,
    private readonly clock: Clock,
    /** The latest, whose grant also judges what happens until the next. */
    private call: Call,
  ) {
    this.#link = connection.link(sessionId);
    this.#loads = new LoadWatcher(targetId);
    this.#requests = new RequestWatcher(
      targetId,
      (origin) => this.call.mayRead(origin),
      (event) => this.#record(event),
    );
    this.#handlers = {
      ...consoleHandlers((entry, origin) => this.call.mayRead(origin) && this.#record({ type: "console", entry })),
      ...noteHandlers(this.#note),
      "Page.frameNavigated": ({ frame: { id, url, urlFragment = "", unreachableUrl } }) => {
        if (id === targetId)
          this.#place = { url: unreachableUrl ?? url + urlFragment, title: "", document: this.#place.document + 1 };
      },
      "Page.navigatedWithinDocument": ({ frameId, url }) => {
        if (frameId === targetId) this.#place = { ...this.#place, url };
      },
      "Page.javascriptDialogOpening": (dialog) => this.#answer(dialog),
    };
    connection.listen(sessionId, (event: CdpEvent) => {
      this.#requests.handle(event);
      this.#loads.handle(event);
      dispatch(event, this.#handlers);
    });
  }

  async start(url: string, call: Call): Promise<void> {
    const send = sender(this.#link, HOST_METHODS, call);
    await Promise.all([
      sender(this.#link, PAGE_METHODS, call)("Page.enable"),
      send("Runtime.enable"),
      send("Network.enable"),
    ]);
    if (!(await this.use(call, () => this.#go(url, call))))
      throw new DriverError("navigation_failed", "The address gave no page to show: it may be a download.");
  }

  async location(): Promise<TabLocation> {
    // The browser answers this itself, so a busy page does not hold it up. It refuses in the midst of a navigation.
    const history = await sender(this.#link, HOST_METHODS)("Page.getNavigationHistory").catch(ignoring());
    const entry = history?.entries[history.currentIndex];
    if (entry?.url === this.#place.url) this.#place = { ...this.#place, title: entry.title };
    return this.#place;
  }

  async use<T>(call: Call, run: (page: PageAdapter) => Promise<T>): Promise<T> {
    const gone = this.connection.whyGone(this.sessionId);
    if (gone !== null) throw gone;
    this.call = call;
    this.#running = call;
    this.#requests.beginCommand();
    try {
      const link = this.#loads.impatient(this.#link, this.clock);
      return await run(new CdpAdapter(link, call, { clock: this.clock, note: this.#note }));
    } finally {
      if (this.#running === call) this.#running = null;
    }
  }

  async navigate(url: string, call: Call): Promise<void> {
    if (!(await this.#go(url, call))) this.#note("The address gave no page to show, or the page refused to be left.");
  }

  async back(call: Call): Promise<void> {
    const send = sender(this.#link, HOST_METHODS, call);
    const { entries, currentIndex } = await send("Page.getNavigationHistory");
    const entry = entries[currentIndex - 1];
    if (entry === undefined || entry.url === "about:blank")
      throw new DriverError("navigation_failed", "The tab has no earlier page.", { nothingSent: true });
    if (!call.mayRead(originOf(entry.url)))
      throw new DriverError("origin_not_granted", "The earlier page is outside the grant.", { nothingSent: true });
    await send("Page.navigateToHistoryEntry", { entryId: entry.id });
  }

  async settle(call: Call): Promise<boolean> {
    const send = sender(this.#link, PAGE_METHODS, call);
    const known = (): Activity =>
      this.#loads.activity === "idle" && this.#requests.isBusy ? "working" : this.#loads.activity;
    const isSettled = await settle(this.clock, call, async () => {
      const gone = this.connection.whyGone(this.sessionId);
      if (gone !== null) throw gone;
      if (known() !== "idle") return known();
      // The page itself answers this, after the events of all that it has begun.
      const answered = send("Page.getFrameTree").catch(ignoring()).then(known);
      return within(this.clock, BARRIER_MS, answered, () => "working");
    });
    this.#loads.forget();
    return isSettled;
  }

  takeEvents(): PageEvent[] {
    return this.#events.splice(0);
  }

  async close(): Promise<void> {
    this.connection.endSession(this.sessionId);
    await closeTarget(this.connection, this.targetId);
  }

  /** False if the navigation was given up, and the old page stays. */
  async #go(url: string, call: Call): Promise<boolean> {
    const { errorText } = await sender(this.#link, HOST_METHODS, call)("Page.navigate", { url });
    // Chromium shows a page of its own for an error status with no body.
    if (!errorText || errorText === "net::ERR_HTTP_RESPONSE_CODE_FAILURE") return true;
    if (errorText === "net::ERR_ABORTED") return false;
    throw new DriverError("navigation_failed", `The page could not be loaded: ${errorText}.`);
  }

  readonly #note = (text: string): void => this.#record({ type: "note", text });

  #record(event: PageEvent): void {
    if (this.#events.push(event) > MAX_EVENTS) this.#events = this.#events.slice(MAX_EVENTS / 2);
  }

  #answer(dialog: Protocol.Page.JavascriptDialogOpeningEvent): void {
    const accept = dialog.type === "alert";
    if (this.#running === null)
      this.#note(
        `The page opened a dialog (${dialog.type}) between commands, which was ${accept ? "accepted" : "dismissed"}.`,
      );
    const answer =
      this.#running === null || this.#running.signal.aborted ? { accept } : answerFor(dialog, this.#running);
    // Even after a cancel, or the tab would hang. It fails only if the dialog or the tab has gone already.
    sender(this.#link, PAGE_METHODS)("Page.handleJavaScriptDialog", answer).catch(() => {});
  }
}

export async function closeTarget(connection: Connection, targetId: string): Promise<void> {
  if (connection.whyGone(undefined) !== null) return;
  // The browser refuses if the tab has closed already.
  await sender(connection.link(), HOST_METHODS)("Target.closeTarget", { targetId }).catch(ignoring());
}
