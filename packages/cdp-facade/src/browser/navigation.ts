import {
  contentTypeOf,
  type HistoryMove,
  type HopResponse,
  type HostFailure,
  type HostRequest,
  type HostResponse,
  headerValue,
} from "@stillpage/page";
import type { Frame } from "./frame.js";
import { ABORTED, HELD, TrackedRequest } from "./request.js";

export interface NavigationOutcome {
  /** Absent when the document stayed. */
  readonly loaderId?: string;
  readonly errorText?: string;
  readonly isDownload?: boolean;
}

/** Tells the Realm what became of the record that began a navigation. */
type AnswerRecord = (input: { type: "response"; response: HostResponse } | ({ type: "failure" } & HostFailure)) => void;

const SHOWN_TYPES = /^(?:|text\/.*|application\/(?:.*\+)?(?:json|xml)|application\/(?:x-)?javascript)$/;

/** One frame's way from a request to a new document, or to staying where it is. */
export class Navigation {
  /** Settles when the response has come, or when it is clear that none will for now. */
  readonly outcome: Promise<NavigationOutcome>;
  private readonly loaderId: string;
  private readonly tracked: TrackedRequest;
  private settle: (outcome: NavigationOutcome) => void = () => {};
  private isAborted = false;
  private isCommitted = false;
  private hasAnnouncedDownload = false;

  constructor(
    private readonly frame: Frame,
    readonly request: HostRequest,
    private readonly move: HistoryMove,
    private readonly answerRecord?: AnswerRecord,
  ) {
    this.loaderId = frame.tab.browser.newId();
    this.outcome = new Promise((resolve) => {
      this.settle = resolve;
    });
    this.takeOver();
    // Clients find a document's response by this: its request has the id of its loader.
    this.tracked = new TrackedRequest(frame, request, this.loaderId, {
      onHeld: () => {
        if (request.kind === "download") this.announceDownload(request.url, "");
        this.stay({ errorText: HELD });
      },
      onResponse: (response, head) => this.arrive(response, head),
      onFailure: (failure) => {
        this.stay({ errorText: failure.netError });
        answerRecord?.({ type: "failure", state: failure.state, reason: failure.reason });
      },
    });
  }

  /** Whether the page itself is leaving, as by a redirect in a script. */
  get isPagesOwn(): boolean {
    return this.answerRecord !== undefined && this.request.kind !== "download";
  }

  abort(): void {
    // The old document gives up its record as it goes, which must not cancel the page that replaces it.
    if (this.isCommitted) return;
    this.isAborted = true;
    this.tracked.abort();
    this.stay({ errorText: ABORTED });
  }

  private takeOver(): void {
    const { frame } = this;
    const previous = frame.navigation;
    frame.navigation = this;
    if (previous !== this) previous?.abort();
    frame.startLoading();
  }

  private stay(outcome: NavigationOutcome): void {
    const { frame } = this;
    this.settle({ loaderId: this.loaderId, ...outcome });
    if (frame.navigation !== this) return;
    frame.navigation = null;
    frame.releaseLifecycle();
    if (frame.lifecycle.includes("load") || frame.lifecycle.length === 0) frame.stopLoading();
    if (frame.parent === null && frame.tab.awaitsFirstPage && !frame.tab.isClosed) frame.tab.showBlank();
  }

  private async arrive(response: HostResponse, { status, headers }: HopResponse): Promise<void> {
    const { frame, loaderId, move, tracked } = this;
    const { tab } = frame;
    const disposition = headerValue(headers, "content-disposition") ?? "";
    const isDownload =
      this.request.kind === "download" ||
      /^\s*attachment/i.test(disposition) ||
      !SHOWN_TYPES.test(contentTypeOf(headers).essence);
    if (status === 204 || status === 205 || isDownload) {
      if (isDownload && status !== 204 && status !== 205) this.announceDownload(response.url, disposition);
      tracked.abort();
      this.stay({ errorText: ABORTED, isDownload });
      this.answerRecord?.({ type: "response", response: { ...response, status: 204 } });
      // A frame that never had a document keeps an empty one, in which clients can run scripts.
      if (frame.parent?.children.has(frame)) tab.run.instruct({ op: "createWorld", frame: frame.number, world: "" });
      return;
    }

    // A held form that the host has now sent is no longer the frame's navigation.
    this.takeOver();
    this.settle({ loaderId });
    // The old page's last handlers may write cookies and storage that the new one reads.
    if (frame.parent === null) {
      const rest = tab.browser.restBetweenNavigations();
      if (rest !== undefined) await rest;
      if (tab.run.isPaused) await tab.run.turnsTaken();
      // Unloading dismisses dialogs, and one in a tab that shares the Realm is still its client's to answer.
      while (tab.run.isBlocked && tab.run.tabs.some((other) => other !== tab && other.dialog !== null))
        await tab.run.unblocked();
      if (this.isAborted || tab.isClosed) return;
      tab.run.unload(tab);
    }
    const context = await tab.documentContext(
      response.url,
      frame.parent === null ? response.url : tab.mainFrame.url,
      tracked.referrer,
    );
    if (this.isAborted || tab.isClosed) return;

    frame.navigation = null;
    const arrival = { loaderId, move, onShown: (): void => tracked.finish() };
    this.isCommitted = true;
    if (frame.parent === null) {
      tab.run.router.unblock();
      tab.show(response, context, arrival);
    } else {
      frame.arrival = arrival;
      this.answerRecord?.({ type: "response", response: { ...response, context } });
    }
  }

  /** Nothing here can write a file, so a download is announced and then cancelled. */
  private announceDownload(url: string, disposition: string): void {
    if (this.hasAnnouncedDownload) return;
    this.hasAnnouncedDownload = true;
    const { id: frameId, tab } = this.frame;
    const guid = tab.browser.newId();
    const suggestedFilename =
      /filename="?([^";]+)/i.exec(disposition)?.[1] ?? (new URL(url).pathname.split("/").pop() || "download");
    tab.log("warning", `The download of ${url} was cancelled: Stillpage saves no files`);
    tab.emit("Page", "Page.downloadWillBegin", { frameId, guid, url, suggestedFilename });
    for (const session of tab.browser.sessions) {
      if (!session.downloadContexts.has(tab.context)) continue;
      session.emit("Browser.downloadWillBegin", { frameId, guid, url, suggestedFilename });
      session.emit("Browser.downloadProgress", { guid, totalBytes: 0, receivedBytes: 0, state: "canceled" });
    }
  }
}
