import type { HostRequest, HostResponse } from "@stillpage/page";
import type { Egress } from "../egress/egress.js";
import { EgressError } from "../egress/error.js";
import type { PageUsage } from "../egress/limits.js";
import { isRedirect } from "../egress/redirect.js";
import { type HeaderList, headerValues, withDefault, withDefaults, withoutHeaders } from "../http/headers.js";
import {
  type HttpRequest,
  type HttpResponse,
  type HttpResponseHead,
  isHttp,
  isReadOnly,
  isTrustworthy,
  originOf,
} from "../http/message.js";
import { sharedUrl } from "../http/shared-url.js";
import type { SameSiteContext } from "../profile/cookie-jar.js";
import type { Cookies } from "../profile/cookies.js";
import {
  corsError,
  ensureCorsAllows,
  ensurePreflightAllows,
  exposedHeaders,
  needsPreflight,
  unsafeHeaderNames,
} from "./cors.js";
import { declaredNonHtml } from "./document-type.js";
import type { HttpCache } from "./http-cache.js";
import { policyFromHeaders, referrerFor } from "./referrer.js";
import { decodeHeader, destinationHeaders, encodeHeader, HOST_OWNED_HEADERS } from "./request-headers.js";

export interface FetchServices {
  readonly egress: Egress;
  readonly cookies: Cookies;
  readonly cache: HttpCache;
  readonly locale: string;
  /** Leaves unread the body of a top-level response that is not HTML. */
  readonly htmlOnly: boolean;
}

/** A page's record, in which a file's origin is "file://"; or with a null origin, a navigation of the host's own. */
export type FetchRequest = Omit<HostRequest, "cause" | "frame" | "page">;

/** https://fetch.spec.whatwg.org/#concept-main-fetch: a request through its redirects, with cookies and CORS. */
export class PageFetch {
  /** The hop that is next, or that failed. */
  hop: HttpRequest;
  /** The Referer of the latest hop. */
  referrer: string;
  /** The status with which a server last answered the request's own method, if one has. */
  answeredWith: number | undefined;
  /** The latest redirect would carry the request's method and body to another origin. */
  needsNewApproval = false;

  readonly #request: FetchRequest;
  readonly #services: FetchServices;
  readonly #usage: PageUsage;
  readonly #deadline: { remainingMs: number };
  /** What the initiator is to the same-origin rule; null for the host. */
  readonly #initiator: string | null;
  #referrerPolicy: string;
  #browserHeaders: HeaderList = [];
  #tainting: "basic" | "cors" | "opaque" = "basic";
  #taintedOrigin = false;
  #redirects = 0;

  constructor(request: FetchRequest, services: FetchServices, usage: PageUsage) {
    const { url, method, body, origin, referrer } = request;
    // WebSocket handshakes are HTTP requests, and are judged as such.
    const headers = withoutHeaders(request.headers, HOST_OWNED_HEADERS);
    this.hop = { url: url.replace(/^ws/, "http"), method, headers, body };
    this.referrer = referrer;
    this.#request = request;
    this.#services = services;
    this.#usage = usage;
    this.#deadline = { remainingMs: services.egress.limits.timeoutMs };
    this.#referrerPolicy = request.referrerPolicy;
    this.#initiator = origin;
  }

  /** Whether the next hop is to the origin of the page that asked for it. */
  get staysAtHome(): boolean {
    return originOf(this.hop.url) === this.#initiator;
  }

  /** Why a hop cannot be made, as far as its URL tells. */
  refusal(hop: HttpRequest = this.hop): EgressError | null {
    const url = sharedUrl(hop.url);
    const initiator = this.#initiator;
    if (url.protocol === "file:" && initiator !== null && initiator !== "file://") {
      return new EgressError("scheme", "only a page that is a file may load files");
    }
    const refusal = this.#services.egress.refusal(hop);
    if (refusal !== null) return refusal;
    if (this.#request.kind === "websocket") {
      return new EgressError("network", "Stillpage records WebSockets and cannot open one");
    }
    const isMixed = initiator?.startsWith("https:") && !isTrustworthy(url) && !this.#isTopLevel;
    return isMixed ? new EgressError("scheme", "an https page may not load from http") : null;
  }

  /** Null if it stopped at a redirect that `needsNewApproval`: run it again to go on. Throws an EgressError. */
  async run(signal: AbortSignal): Promise<HostResponse | null> {
    for (;;) {
      const wire = await this.propose();
      const response = await this.accept(wire, await this.transmit(wire, signal));
      if (response !== null || this.needsNewApproval) return response;
    }
  }

  /** The first of a hop's three steps: the request with every header but Cookie. */
  async propose(): Promise<HttpRequest> {
    const { mode, extraHeaders = [], userAgent = this.#services.egress.userAgent } = this.#request;
    const url = sharedUrl(this.hop.url);
    if (!isHttp(url)) return this.hop;
    if (mode !== "navigate" && !this.staysAtHome) {
      if (mode === "same-origin") throw corsError("the page asked for its own origin only");
      this.#tainting = mode === "no-cors" ? "opaque" : "cors";
    }
    this.referrer = referrerFor(this.referrer, url, this.#referrerPolicy);
    this.#browserHeaders = [["User-Agent", userAgent], ...(await this.#contextHeaders(url))];
    return { ...this.hop, headers: withDefaults(withDefaults(extraHeaders, this.hop.headers), this.#browserHeaders) };
  }

  /** The second: the allowlist, a preflight, cookies and the cache. `wire` may differ from what was proposed. */
  async transmit(wire: HttpRequest, signal: AbortSignal): Promise<HttpResponse> {
    const { cookies, cache, egress } = this.#services;
    const refusal = this.refusal(wire);
    if (refusal !== null) throw refusal;
    const url = sharedUrl(wire.url);
    if (!isHttp(url)) return this.#send(wire, signal);
    if (this.#tainting === "cors" && needsPreflight(this.hop)) await this.#preflight(wire.url, signal);

    const access = { context: await this.#sameSiteContext(url), http: true };
    const cookie = this.#usesCookies ? encodeHeader(await cookies.read(url, access)) : "";
    const use = {
      mode: this.#request.cache,
      // What a listed origin gave may have come from a private address, which a pattern must not reach.
      partition: egress.lists(url.href) ? "listed" : "public",
      maxBytes: this.#kind === "document" ? egress.limits.maxDocumentBytes : egress.limits.maxSubresourceBytes,
    };
    return cache.through(
      { ...wire, headers: withDefault(wire.headers, "Cookie", cookie || null) },
      use,
      (hop) => this.#send(hop, signal),
      (head) => isRedirect(head) || this.#wantsBody(head),
    );
  }

  /** The third: keeps cookies and checks CORS. Null after a redirect, when `hop` is the next one. */
  async accept(wire: HttpRequest, response: HttpResponse): Promise<HostResponse | null> {
    const url = sharedUrl(wire.url);
    const texts = this.#usesCookies ? headerValues(response.headers, "set-cookie").map(decodeHeader) : [];
    if (texts.length > 0) {
      const context = this.#isTopLevel ? "lax" : await this.#sameSiteContext(url);
      await this.#services.cookies.write(url, texts, { context, http: true });
    }
    if (this.#tainting === "cors") ensureCorsAllows(response, this.#serializedOrigin, this.#withCredentials);
    if (!isRedirect(response)) return this.#filtered(response);
    const { redirect } = this.#request;
    if (redirect === "manual") return { ...this.#filtered(response), headers: [], tainting: "opaqueredirect" };
    if (redirect === "error") throw new EgressError("redirect", "the page wanted no redirect");
    this.#follow(wire, response);
    return null;
  }

  get #usesCookies(): boolean {
    return this.#withCredentials || (this.#request.credentials === "same-origin" && this.#tainting === "basic");
  }

  get #isTopLevel(): boolean {
    return this.#request.destination === "document";
  }

  get #withCredentials(): boolean {
    return this.#request.credentials === "include";
  }

  /** https://fetch.spec.whatwg.org/#byte-serializing-a-request-origin */
  get #serializedOrigin(): string {
    return this.#taintedOrigin || !this.#initiator?.startsWith("http") ? "null" : this.#initiator;
  }

  get #kind(): "document" | "subresource" {
    return this.#request.mode === "navigate" && this.#request.kind !== "download" ? "document" : "subresource";
  }

  /** A PDF in place of a page should be reported as a PDF, not as a page that is too large. */
  #wantsBody(head: HttpResponseHead): boolean {
    if (isRedirect(head)) return false;
    const becomesPage = this.#services.htmlOnly && this.#isTopLevel && this.#request.kind !== "download";
    return !becomesPage || head.status === 304 || declaredNonHtml(head) === null;
  }

  #send(request: HttpRequest, signal: AbortSignal): Promise<HttpResponse> {
    const wantsBody = (head: HttpResponseHead): boolean => {
      if (request.method === this.#request.method) this.answeredWith = head.status;
      return this.#wantsBody(head);
    };
    const options = { kind: this.#kind, usage: this.#usage, deadline: this.#deadline, signal, wantsBody };
    return this.#services.egress.send(request, options);
  }

  async #preflight(url: string, signal: AbortSignal): Promise<void> {
    const asked: HeaderList = [...this.#browserHeaders, ["Access-Control-Request-Method", this.hop.method]];
    const headers = withDefault(
      asked,
      "Access-Control-Request-Headers",
      unsafeHeaderNames(this.hop.headers).join() || null,
    );
    const request = { url, method: "OPTIONS", headers, body: null };
    const options = { usage: this.#usage, deadline: this.#deadline, signal };
    const response = await this.#services.egress.send(request, options);
    ensurePreflightAllows(this.hop, response, this.#serializedOrigin, this.#withCredentials);
  }

  /** https://httpwg.org/http-extensions/draft-ietf-httpbis-rfc6265bis.html#name-same-site-and-cross-site-re */
  async #sameSiteContext(url: URL): Promise<SameSiteContext> {
    const { cookies } = this.#services;
    if (this.#initiator === null) return "strict";
    const fromSameSite = await cookies.isSameSite(url, this.#initiator);
    if (this.#isTopLevel) return fromSameSite ? "strict" : isReadOnly(this.hop.method) ? "lax" : "none";
    return fromSameSite && (await cookies.isSameSite(url, this.#request.topUrl)) ? "strict" : "none";
  }

  async #contextHeaders(url: URL): Promise<HeaderList> {
    const site = isTrustworthy(url) ? await this.#fetchSite(url) : null;
    const headers = destinationHeaders(this.#request, this.#services.locale, site);
    return withDefault(withDefault(headers, "Origin", this.#originHeader(url)), "Referer", this.referrer || null);
  }

  /** https://w3c.github.io/webappsec-fetch-metadata/#sec-fetch-site-header */
  async #fetchSite(url: URL): Promise<string> {
    if (this.#initiator === null) return "none";
    const first = sharedUrl(this.#request.url);
    if (this.staysAtHome && first.origin === url.origin && !this.#taintedOrigin) return "same-origin";
    const { cookies } = this.#services;
    const sameSite =
      (await cookies.isSameSite(url, this.#initiator)) && (await cookies.isSameSite(first, this.#initiator));
    return sameSite ? "same-site" : "cross-site";
  }

  /** https://fetch.spec.whatwg.org/#append-a-request-origin-header */
  #originHeader(url: URL): string | null {
    if (this.#tainting === "cors") return this.#serializedOrigin;
    if (isReadOnly(this.hop.method)) return null;
    const hidden =
      this.#request.mode !== "cors" && referrerFor(this.#serializedOrigin, url, this.#referrerPolicy) === "";
    return hidden ? "null" : this.#serializedOrigin;
  }

  #follow(wire: HttpRequest, response: HttpResponse): void {
    const from = originOf(this.hop.url);
    const wasAtHome = this.staysAtHome;
    this.hop = this.#services.egress.redirect({ ...wire, headers: this.hop.headers }, response, this.#redirects++);
    const to = originOf(this.hop.url);
    if (!wasAtHome && to !== from) this.#taintedOrigin = true;
    this.needsNewApproval = !isReadOnly(this.hop.method) && to !== originOf(wire.url);
    this.#referrerPolicy = policyFromHeaders(response.headers) ?? this.#referrerPolicy;
  }

  #filtered({ status, statusText, headers, body }: HttpResponse): HostResponse {
    const visible = withoutHeaders(headers, ["set-cookie", "set-cookie2"]);
    const url = new URL(this.hop.url);
    if (url.username !== "") url.username = "";
    if (url.password !== "") url.password = "";
    return {
      url: url.href,
      status,
      statusText,
      headers: this.#tainting === "cors" ? exposedHeaders(visible, this.#withCredentials) : visible,
      body,
      redirected: this.#redirects > 0,
      tainting: this.#tainting,
    };
  }
}
