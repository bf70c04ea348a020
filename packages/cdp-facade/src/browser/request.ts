// One request from the page to the host and back, told to clients as the Network and Fetch domains tell it.
import {
  type Hop,
  type HopDecision,
  type HopResponse,
  type HostRequest,
  type HostResponse,
  headerValue,
  type RequestFailure,
  type RequestObserver,
  summarizeRecord,
} from "@stillpage/page";
import type { Protocol, TabRecord } from "../protocol/types.js";
import { basicChallenge, withCredentials } from "./authentication.js";
import { describeHop, describeResponse, RESOURCE_TYPES } from "./describe-network.js";
import type { Frame } from "./frame.js";
import type { Tab } from "./tab.js";

export const ABORTED = "net::ERR_ABORTED";
/** To a client a held request has ended, or it would wait for ever on a click. */
export const HELD = "net::ERR_BLOCKED_BY_CLIENT";

export interface RequestCallbacks {
  onHeld(): void;
  /** The request is not over for clients until `finish` or `abort`. */
  onResponse(response: HostResponse, head: HopResponse): void | Promise<void>;
  onFailure(failure: RequestFailure): void;
}

export class TrackedRequest implements RequestObserver {
  /** The Referer of the latest hop. */
  referrer = "";
  private readonly tab: Tab;
  private readonly type: Protocol.Network.ResourceType;
  private readonly loaderId: string;
  private hop: Hop | null = null;
  /** The latest hop as clients let it go; null if one of them answered it. */
  private wire: Hop | null = null;
  /** Whether the next hop is `wire` again, now with credentials. */
  private isRetrying = false;
  private record: TabRecord;
  private handle: { abort(): void } | null = null;
  /** Whether clients have heard it begin, and not yet heard it end. */
  private isOpen = false;
  private isAborted = false;
  private setsCookies = false;
  private bodyBytes = 0;
  /** The error that a client chose for it with `Fetch.failRequest`. */
  private clientsError: string | undefined;

  constructor(
    private readonly frame: Frame,
    private readonly request: HostRequest,
    private readonly requestId: string,
    private readonly callbacks: RequestCallbacks,
  ) {
    const { id: _, ...summary } = summarizeRecord({ id: 0, ...request, origin: "" });
    this.tab = frame.tab;
    this.type = RESOURCE_TYPES[request.destination];
    this.loaderId = this.type === "Document" ? requestId : frame.loaderId;
    this.record = { requestId, ...summary, state: "sent" };
    this.tab.whenSetUp(() => this.send());
  }

  async beforeHop(hop: Hop, redirect: HopResponse | null): Promise<HopDecision> {
    const { tab, type } = this;
    if (this.isRetrying && this.wire !== null) {
      this.isRetrying = false;
      return { action: "continue", changes: { headers: this.wire.headers } };
    }
    this.open(hop, redirect);
    this.wire = null;
    let changes: Partial<Hop> = {};
    for (const { interceptor } of [...tab.sessions]) {
      if (!interceptor?.wants(hop.url, type)) continue;
      const request = describeHop({ ...hop, ...changes });
      const decision = await interceptor.pause({
        request,
        frameId: this.frame.id,
        resourceType: type,
        networkId: this.requestId,
      });
      if (decision.action === "fail") this.clientsError = decision.reason;
      if (decision.action !== "continue") return decision;
      changes = { ...changes, ...decision.changes };
    }
    this.wire = { ...hop, ...changes };
    return { action: "continue", changes };
  }

  onHeld({ url, method }: Hop): void {
    const { tab } = this;
    this.note({ state: "held", url, method });
    tab.log("warning", `${method} ${url} is held: it was recorded and not sent`, {
      source: "network",
      url,
      networkRequestId: this.requestId,
    });
    for (const session of tab.sessions) session.emit("Stillpage.recordHeld", { record: this.record });
    this.fail(HELD);
    this.callbacks.onHeld();
  }

  onResponse(response: HostResponse, head: HopResponse): void {
    this.deliver(response, head).catch((error) =>
      this.tab.log("error", `A fault in Stillpage lost the response from ${response.url}: ${error}`),
    );
  }

  onFailure(reported: RequestFailure): void {
    const failure = { ...reported, netError: this.clientsError ?? reported.netError };
    const { state, reason, netError } = failure;
    const { url } = this.hop ?? this.request;
    this.reopen();
    this.note({ state, reason });
    this.tab.log("error", `Failed to load resource: ${netError} (${reason})`, {
      source: "network",
      url,
      networkRequestId: this.requestId,
    });
    this.fail(netError);
    this.callbacks.onFailure(failure);
  }

  finish(): void {
    const { requestId, bodyBytes: encodedDataLength, tab } = this;
    if (this.close())
      tab.emit("Network", "Network.loadingFinished", {
        requestId,
        timestamp: tab.browser.timestamp,
        encodedDataLength,
      });
  }

  abort(): void {
    this.isAborted = true;
    this.handle?.abort();
    if (this.record.state === "held") this.note({ reason: "it lapsed with its page" });
    this.fail(ABORTED);
  }

  private send(request: HostRequest = this.request): void {
    const { tab } = this;
    if (this.isAborted) return;
    const sessions = [...tab.sessions];
    const { acceptLanguage, userAgent } = tab.emulation;
    const extraHeaders = [
      ...(acceptLanguage ? [["Accept-Language", acceptLanguage] as const] : []),
      ...sessions.flatMap((session) => session.extraHeaders),
    ];
    const cache = sessions.some(({ bypassesCache }) => bypassesCache) ? "no-store" : request.cache;
    this.handle = tab.context.host.request({ ...request, extraHeaders, userAgent, cache }, this);
  }

  /** Whether the hop is on its way again. The host judges it afresh, and a redirect does not carry the credentials on. */
  private async authenticate(wire: Hop, authChallenge: Protocol.Fetch.AuthChallenge): Promise<boolean> {
    const { tab, type: resourceType } = this;
    for (const { interceptor } of [...tab.sessions]) {
      if (!interceptor?.handlesAuth || !interceptor.wants(wire.url, resourceType)) continue;
      // Clients give up when they are challenged twice under one id.
      const requestId = `challenge-${this.requestId}`;
      const event = { requestId, request: describeHop(wire), frameId: this.frame.id, resourceType, authChallenge };
      const retry = withCredentials(wire, await interceptor.challenge(event));
      if (retry === null) continue;
      this.wire = retry;
      this.isRetrying = true;
      this.send({ ...this.request, url: retry.url, method: retry.method, body: retry.body });
      return true;
    }
    return false;
  }

  private async deliver(response: HostResponse, head: HopResponse): Promise<void> {
    const { tab, requestId, loaderId, type, wire } = this;
    this.reopen();
    const challenge = wire && basicChallenge(this.request, wire, head);
    if (challenge !== null && wire !== null && ((await this.authenticate(wire, challenge)) || this.isAborted)) return;
    this.note({ state: "sent", status: head.status });
    this.bodyBytes = response.body.length;
    if (tab.subscribers("Network").length > 0) tab.network.keepBody(requestId, response.body);
    tab.emit("Network", "Network.responseReceived", {
      requestId,
      loaderId,
      type,
      frameId: this.frame.id,
      timestamp: tab.browser.timestamp,
      response: describeResponse(response.url, head),
      hasExtraInfo: false,
    });
    // The page's callback may read a cookie that this response, or a redirect before it, has set.
    if (this.setsCookies || headerValue(head.headers, "set-cookie") !== null)
      await tab.browser.refreshCookies(tab.context);
    if (!this.isAborted) await this.callbacks.onResponse(response, head);
  }

  private open(hop: Hop, redirect: HopResponse | null): void {
    const { tab, frame, requestId, loaderId, type } = this;
    const redirectResponse =
      redirect !== null && this.isOpen && this.hop !== null ? describeResponse(this.hop.url, redirect) : undefined;
    this.hop = hop;
    this.referrer = headerValue(hop.headers, "referer") ?? "";
    this.setsCookies ||= redirect !== null && headerValue(redirect.headers, "set-cookie") !== null;
    if (this.isAborted) return;
    if (!this.isOpen) frame.countRequest(1);
    this.isOpen = true;
    this.note({ state: "sent" });
    if (tab.subscribers("Network").length === 0) return;
    const { timestamp } = tab.browser;
    tab.emit("Network", "Network.requestWillBeSent", {
      requestId,
      loaderId,
      type,
      frameId: frame.id,
      documentURL: type === "Document" ? hop.url : frame.url,
      request: describeHop(hop),
      timestamp,
      wallTime: timestamp,
      initiator: {
        type: this.request.cause === "script" ? "script" : this.request.cause === "markup" ? "parser" : "other",
      },
      redirectResponse,
      redirectHasExtraInfo: false,
    });
  }

  /** A held request that the host has since sent or dropped begins again for clients. */
  private reopen(): void {
    if (!this.isOpen) this.open(this.hop ?? this.request, null);
  }

  private fail(errorText: string): void {
    const { requestId, type, tab } = this;
    const canceled = errorText === ABORTED;
    if (this.close())
      tab.emit("Network", "Network.loadingFailed", {
        requestId,
        type,
        errorText,
        canceled,
        timestamp: tab.browser.timestamp,
      });
  }

  private close(): boolean {
    if (!this.isOpen) return false;
    this.isOpen = false;
    this.frame.countRequest(-1);
    return true;
  }

  private note(change: Partial<TabRecord>): void {
    this.record = { ...this.record, ...change };
    this.tab.network.put(this.record);
  }
}
