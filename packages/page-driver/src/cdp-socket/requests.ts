// A tab's requests, from the Network domain's events.
import type { CdpEvent } from "../cdp/link.js";
import { dispatch, type Protocol } from "../cdp/send.js";
import type { ObservedRequest } from "../interface/adapter.js";

type Cause = ObservedRequest["cause"];

interface Flight {
  request: ObservedRequest;
  readonly frameId: string | undefined;
  /** Of the document that made it. Null for the main document's own request. */
  readonly documentUrl: string | null;
  isAwaited: boolean;
}

const SCRIPT_TYPES = /^(?:XHR|Fetch|Ping|EventSource)$/;
/** The driver can pick the fields out of these, and so redact them. */
const READABLE_BODY = /urlencoded|json|text\/plain/i;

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
  readonly #navigations = new Map<string, Cause>();

  constructor(
    private readonly mainFrameId: string,
    private readonly report: (request: ObservedRequest, documentUrl: string | null) => void,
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
      "Page.frameDetached": ({ frameId }) => this.#abandon((flight) => flight.frameId === frameId),
      "Page.frameNavigated": ({ frame }) => {
        // The requests of a document that is left may never be heard of again.
        if (frame.id === this.mainFrameId) this.#abandon(({ documentUrl }) => documentUrl !== null);
      },
      "Network.requestWillBeSent": (params) => this.#begin(params),
      "Network.responseReceived": ({ requestId, response }) => this.#update(requestId, { status: response.status }),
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
    const { method, url } = request;
    this.#flights.set(requestId, {
      request: { key: requestId, method, url, cause, state: "sent", body: bodyOf(request) },
      frameId,
      documentUrl: isMain ? null : documentURL,
      isAwaited: type === "XHR" || type === "Fetch",
    });
    this.#update(requestId, {});
  }

  #update(requestId: string, change: Partial<ObservedRequest>): void {
    const flight = this.#flights.get(requestId);
    if (flight === undefined) return;
    flight.request = { ...flight.request, ...change };
    this.report(flight.request, flight.documentUrl);
  }

  #finish(requestId: string, change: Partial<ObservedRequest>): void {
    this.#update(requestId, change);
    this.#flights.delete(requestId);
  }

  #abandon(accepts: (flight: Flight) => boolean): void {
    for (const [requestId, flight] of this.#flights) if (accepts(flight)) this.#flights.delete(requestId);
  }
}
