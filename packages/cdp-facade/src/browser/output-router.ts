// Acts on a Realm's outputs: requests go to the host, and the rest to clients.
import type { RealmOutput, RequestRecord } from "@stillpage/page";
import type { Frame } from "./frame.js";
import { InspectorEvents } from "./inspector-events.js";
import { Navigation } from "./navigation.js";
import type { RealmRun } from "./realm-run.js";
import { TrackedRequest } from "./request.js";
import type { Tab } from "./tab.js";
import { goThroughHistory, navigateFrame } from "./traversal.js";

type Output<Type extends RealmOutput["type"]> = Extract<RealmOutput, { type: Type }>;

const NAVIGATION_REASONS = {
  link: "anchorClick",
  refresh: "metaTagRefresh",
  script: "scriptInitiated",
  markup: "initialFrameNavigation",
} as const;

const MAX_SINGLE_DISMISSALS = 2;

export class OutputRouter {
  /** True during `unblock`. */
  isLeaving = false;
  private readonly inspector: InspectorEvents;
  /** By record id: those that the Realm still waits for. */
  private readonly requests = new Map<number, { abort(): void }>();
  private blockingRequest: number | null = null;
  private dismissals = 0;

  constructor(private readonly run: RealmRun) {
    this.inspector = new InspectorEvents(run);
  }

  route(outputs: readonly RealmOutput[]): void {
    for (const output of outputs) {
      if (output.type !== "inspector" || output.event.kind !== "context") this.inspector.finishShowing();
      if (output.type === "inspector") this.inspector.handle(output.event);
      else this.handle(output);
    }
    this.inspector.flush();
  }

  /** Dismisses dialogs and fails synchronous requests until the page is free. */
  unblock(): void {
    const { run } = this;
    this.isLeaving = true;
    run.finishReplay();
    run.tabs.find(({ dialog }) => dialog !== null)?.answerDialog({ accept: false });
    if (this.blockingRequest !== null) this.giveUpBlocking(this.blockingRequest, "the page was left");
    this.isLeaving = false;
  }

  abortRequests(): void {
    for (const request of [...this.requests.values()]) request.abort();
    this.requests.clear();
  }

  private handle(output: Exclude<RealmOutput, { type: "inspector" }>): void {
    const { run } = this;
    const frame = "frame" in output ? run.frames.get(output.frame) : undefined;
    switch (output.type) {
      case "request":
        this.startRequest(output.record);
        break;
      case "abort":
        this.requests.get(output.id)?.abort();
        this.requests.delete(output.id);
        break;
      case "cookie":
        run.cookieWrites++;
        run.context.host.writeDocumentCookie(output.url, frame?.tab.mainFrame.url ?? output.url, output.text);
        run.browser
          .refreshCookies(run.context)
          .catch((error) => frame?.tab.log("error", `Cookies could not be read: ${error}`));
        break;
      case "storage":
        if (frame !== undefined) writeStorage(frame.tab, output);
        break;
      case "history":
        // A new document is recorded when the inspector shows it.
        if (!output.newDocument) frame?.tab.history.record(output.action, output.url, frame.loaderId);
        break;
      case "traverse":
        if (output.sameDocument) frame?.tab.history.go(output.delta);
        else if (frame !== undefined) goThroughHistory(frame.tab, output.delta, navigateFrame);
        break;
      case "dialog":
        if (output.answer === undefined) this.openDialog(frame, output);
        break;
      case "lifecycle":
        frame?.noteProgress(output.event);
        if (frame?.parent === null) this.inspector.noteTitle(frame.tab);
        break;
      case "note":
        for (const tab of run.tabs) tab.log("warning", output.text);
        break;
      case "unsupported":
        for (const tab of run.tabs) tab.log("warning", `The page looked for ${output.feature}, which Stillpage lacks.`);
        break;
      case "error":
        // What scripts throw comes as an inspector event, with the value itself.
        if (output.error.name === "LimitError" || output.error.name === "InternalError")
          this.inspector.reportEngineError(output.error);
        break;
      case "console":
        break;
    }
  }

  private openDialog(frame: Frame | undefined, { dialog }: Output<"dialog">): void {
    if (dialog.kind === "beforeunload" && !this.isLeaving && frame?.tab.subscribers("Page").length === 0) {
      frame.tab.log("warning", "A beforeunload dialog was accepted, as no client could answer it");
      this.run.post({ type: "dialog", accept: true });
      return;
    }
    if (frame === undefined || this.isLeaving || frame.tab.subscribers("Page").length === 0) {
      frame?.tab.log(
        "warning",
        `A ${dialog.kind} dialog was dismissed, as no client could answer it: ${dialog.message}`,
      );
      // Each dismissal replays the run, so a page that asks until it hears yes would keep every client waiting.
      this.run.post({ type: "dialog", accept: false, dismissRest: ++this.dismissals > MAX_SINGLE_DISMISSALS });
      return;
    }
    frame.tab.dialog = { dialog, frame };
    const { kind: type, message, defaultText: defaultPrompt = "" } = dialog;
    frame.tab.emit("Page", "Page.javascriptDialogOpening", {
      url: frame.url,
      frameId: frame.id,
      type,
      message,
      defaultPrompt,
      hasBrowserHandler: false,
    });
  }

  private giveUpBlocking(id: number, reason: string): void {
    this.blockingRequest = null;
    this.run.post({ type: "failure", id, state: "held", reason });
  }

  private startRequest(record: RequestRecord): void {
    const { run } = this;
    const { id } = record;
    const frame = run.frames.get(record.frame);
    if (frame === undefined || (record.blocking && this.isLeaving)) {
      run.post({ type: "failure", id, state: "failed", reason: "the page was left" });
    } else if (record.newTab) {
      this.openTab(frame.tab, record);
    } else if (record.mode === "navigate") {
      this.navigate(frame, record);
    } else {
      this.fetch(frame, record);
    }
  }

  private fetch(frame: Frame, record: RequestRecord): void {
    const { run } = this;
    const { id, blocking } = record;
    const end = (): void => {
      this.requests.delete(id);
      if (this.blockingRequest === id) this.blockingRequest = null;
    };
    if (blocking) this.blockingRequest = id;
    const request = new TrackedRequest(frame, { page: run.usage, ...record }, run.browser.newId(), {
      onHeld: () => blocking && this.giveUpBlocking(id, "the page went on without an answer"),
      onResponse: (response) => {
        end();
        request.finish();
        run.post({ type: "response", id, response });
      },
      onFailure: ({ state, reason }) => {
        end();
        run.post({ type: "failure", id, state, reason });
      },
    });
    // A beacon outlives its page.
    if (record.destination !== "beacon" && record.destination !== "ping") this.requests.set(id, request);
  }

  private navigate(frame: Frame, record: RequestRecord): void {
    const { run } = this;
    const { id, url, method, cause } = record;
    const formReason = method === "GET" ? "formSubmissionGet" : "formSubmissionPost";
    const reason = cause === "form" ? formReason : NAVIGATION_REASONS[cause];
    frame.tab.emit("Page", "Page.frameRequestedNavigation", {
      frameId: frame.id,
      reason,
      url,
      disposition: "currentTab",
    });
    const navigation = new Navigation(
      frame,
      { ...record, page: frame.parent === null ? {} : run.usage },
      record.history ?? "push",
      (input) => {
        this.requests.delete(id);
        run.post({ ...input, id });
      },
    );
    this.requests.set(id, navigation);
  }

  /** A tab with no opener shares nothing with this Realm. */
  private openTab(opener: Tab, record: RequestRecord): void {
    const { browser, context } = this.run;
    if (browser.isFull) {
      opener.log("warning", `A new tab for ${record.url} was not opened: there are ${browser.maxPages} pages already`);
      return;
    }
    opener.tellOfPopup(record.url);
    const tab = browser.createTab({ context, owner: opener.owner, opener });
    tab.awaitsFirstPage = true;
    browser.announce(tab);
    const kind = record.kind === "popup" ? "navigation" : record.kind;
    new Navigation(tab.mainFrame, { ...record, kind, topUrl: record.url, page: {} }, "replace");
  }
}

function writeStorage(tab: Tab, { origin, area, key, value }: Output<"storage">): void {
  if (area === "local") tab.context.host.writeLocalStorage(origin, key, value);
  else tab.sessionStorage.write(origin, key, value);
}
