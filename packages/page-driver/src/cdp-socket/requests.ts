// A tab's requests, from the Network domain's events.
import type { CdpEvent } from "../cdp/link.js";
import { dispatch, type Protocol } from "../cdp/send.js";
import type { ObservedRequest, PageEvent } from "../interface/adapter.js";
import { originOf } from "../policy/origins.js";

type Cause = ObservedRequest["cause"];

interface Flight {
  request: ObservedRequest;
  readonly frameId: string | undefined;
  readonly isMain: boolean;
  /** Whether a granted document made it, or it is for one. */
  readonly isGranted: boolean;
  isAwaited: boolean;
}

const SCRIPT_TYPES = /^(?:XHR|Fetch|Ping|EventSource)$/;
/** The driver can pick the fields out of these, and so redact them. */
const READABLE_BODY = /urlencoded|multipart|json|text\/plain/i;
/** Going back to a form's result would otherwise read as a second submission. */
const FROM_CACHE = "answered from the browser's cache, so nothing reached the server";

function causeOfNavigation(reason: string): Cause {
  if (reason.startsWith("formSubmission")) return "form";
  return reason === "anchorClick" ? "link" : reason === "initialFrameNavigation" ? "subresource" : "script";
}

function bodyOf({ headers, postData }: Protocol.Network.Request): string | undefined {
  const type = Object.entries(headers).find(([name]) => name.toLowerCase() === "content-type")?.[1] ?? "";
  return READABLE_BODY.test(type) ? postData : undefined;
}

export class RequestWatcher {
  readonly #flights = new Map<string, Flight>();
  /** Of each frame's present document. */
  readonly #origins = new Map<string, string>();
  readonly #navigations = new Map<string, Cause>();

  constructor(
    private readonly mainFrameId: string,
    private readonly mayRead: (origin: string) => boolean,
    private readonly report: (event: PageEvent) => void,
  ) {}

  /** Whether a script's request from this command is still under way. */
  get isBusy(): boolean {
    return [...this.#flights.values()].some(({ isAwaited }) => isAwaited);
  }

  /** A long poll from an earlier command must not hold up this one. */
  beginCommand(): void {
    for (const flight of this.#flights.values()) flight.isAwaited = false;
  }

  handle(event: CdpEvent): void {
    if (event.method === "Stillpage.recordHeld") {
      const { requestId } = (event.params as { record: { requestId: string } }).record;
      this.#finish(requestId, { state: "blocked", reason: "the browser's own host holds it" });
    }
    dispatch(event, {
      "Page.frameRequestedNavigation": ({ frameId, reason, disposition }) => {
        if (disposition === "currentTab") this.#navigations.set(frameId, causeOfNavigation(reason));
      },
      "Page.frameDetached": ({ frameId }) => {
        this.#origins.delete(frameId);
        this.#abandon((flight) => flight.frameId === frameId);
      },
      "Runtime.executionContextCreated": ({ context: { auxData, origin } }) => {
        if (auxData?.isDefault) this.#origins.set(auxData.frameId, origin);
      },
      "Page.frameNavigated": ({ frame }) => {
        this.#origins.set(frame.id, originOf(frame.url));
        // The requests of a document that is left may never be heard of again.
        if (frame.id === this.mainFrameId) this.#abandon(({ isMain }) => !isMain);
      },
      "Network.requestWillBeSent": (params) => this.#begin(params),
      "Network.responseReceived": ({ requestId, response: { status, fromDiskCache } }) =>
        this.#update(requestId, { status, ...(fromDiskCache && { reason: FROM_CACHE }) }),
      "Network.loadingFinished": ({ requestId }) => this.#flights.delete(requestId),
      "Network.loadingFailed": ({ requestId, errorText, blockedReason }) => {
        const isBlocked = blockedReason !== undefined || errorText.includes("BLOCKED_BY_CLIENT");
        // A download and a 204 are "aborted" too, after the server has answered.
        if (this.#flights.get(requestId)?.request.status !== undefined) this.#flights.delete(requestId);
        else this.#finish(requestId, { state: isBlocked ? "blocked" : "failed", reason: errorText || blockedReason });
      },
    });
  }

  #begin({
    requestId,
    request,
    type = "Other",
    frameId = "",
    documentURL,
  }: Protocol.Network.RequestWillBeSentEvent): void {
    // A redirect keeps its first address: the later ones may be another origin's to know.
    if (this.#flights.has(requestId) || !/^https?:/.test(request.url)) return;
    const isMain = type === "Document" && frameId === this.mainFrameId;
    let cause: Cause = SCRIPT_TYPES.test(type) ? "script" : "subresource";
    if (type === "Document") {
      const asked = this.#navigations.get(frameId) ?? "link";
      this.#navigations.delete(frameId);
      if (isMain || asked === "form") cause = asked;
    }
    // `documentURL` does not tell who made the request if it is the request's own, or a blank frame's.
    const maker = type === "Document" || documentURL.startsWith("about:") ? this.#origins.get(frameId) : undefined;
    const { method, url } = request;
    this.#flights.set(requestId, {
      request: { key: requestId, method, url, cause, state: "sent", body: bodyOf(request) },
      frameId,
      isMain,
      isGranted: this.mayRead(originOf(documentURL)) || this.mayRead(maker ?? "null"),
      isAwaited: type === "XHR" || type === "Fetch",
    });
    this.#update(requestId, {});
  }

  #update(requestId: string, change: Partial<ObservedRequest>): void {
    const flight = this.#flights.get(requestId);
    if (flight === undefined) return;
    flight.request = { ...flight.request, ...change };
    if (!flight.isGranted) return;
    this.report({ type: "request", request: flight.request });
    const { status = 0 } = change;
    if (flight.isMain && status >= 400) this.report({ type: "note", text: `The server answered ${status}.` });
  }

  #finish(requestId: string, change: Partial<ObservedRequest>): void {
    this.#update(requestId, change);
    this.#flights.delete(requestId);
  }

  #abandon(accepts: (flight: Flight) => boolean): void {
    for (const [requestId, flight] of this.#flights) if (accepts(flight)) this.#flights.delete(requestId);
  }
}
