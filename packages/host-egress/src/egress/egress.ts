import { withDefault } from "../http/headers.js";
import {
  bareHost,
  bareUrl,
  basicCredentials,
  type HttpRequest,
  type HttpResponse,
  type HttpResponseHead,
  isHttp,
} from "../http/message.js";
import { sharedUrl } from "../http/shared-url.js";
import { addressRefusal } from "./address.js";
import { hasBadPort, parseAllowlist, type Rule } from "./allowlist.js";
import { type AuditEntry, AuditLog } from "./audit.js";
import { pageBytesError, pageRequestsError, type ResourceKind, readCapped } from "./body.js";
import { asEgressError, EgressError } from "./error.js";
import { type EgressLimits, type PageUsage, resolveLimits } from "./limits.js";
import { Network } from "./network.js";
import { redirectedRequest } from "./redirect.js";
import { type EgressInit, standardFetch } from "./standard-fetch.js";
import type { Transport } from "./transport.js";
import { WaitTimer } from "./wait-timer.js";

export interface EgressOptions {
  /** Origins (`https://example.com`), patterns (`*.example.com`) and `public`. Everything else is refused. */
  allow?: readonly string[];
  limits?: Partial<EgressLimits>;
  userAgent?: string;
  network?: Network;
  /** Serves `file:` URLs. Without it they are refused. */
  files?: Transport;
  /**
   * States that the platform or a proxy keeps requests away from private addresses, as workerd's default outbound
   * service does. Names under a pattern or `public` are then handed over without an address check here.
   */
  trustNetwork?: boolean;
  /** Asked about each hop that the allowlist passes. A string refuses it, and is the reason. */
  veto?: (request: HttpRequest, kind: ResourceKind) => string | null | Promise<string | null>;
  onAudit?: (entry: AuditEntry) => void;
  /** With false, `audit()` stays empty, which saves about 2 MB. `onAudit` still hears every entry. */
  keepAudit?: boolean;
}

export interface SendOptions {
  /** Which size cap applies. `document` by default. */
  kind?: ResourceKind;
  signal?: AbortSignal;
  /** The page that is charged for the request and its bytes. */
  usage?: PageUsage;
  /** Shared by the hops of one request, each of which takes its time off. */
  deadline?: { remainingMs: number };
  /** Asked when the headers are in. On false the body is not read, and comes back empty. */
  wantsBody?: (head: HttpResponseHead) => boolean;
}

interface Route {
  readonly rule: string;
  readonly transport: Transport;
  readonly publicOnly: boolean;
}

export const DEFAULT_USER_AGENT = "Mozilla/5.0 (compatible; Stillpage)";

const IP_LITERAL = /^\[|^[\d.]+$/;

/** A way out that denies everything that its allowlist does not name. */
export class Egress {
  readonly limits: EgressLimits;
  readonly userAgent: string;
  readonly #rules: Rule[];
  readonly #network: Network;
  readonly #files: Transport | undefined;
  readonly #trustNetwork: boolean;
  readonly #veto: EgressOptions["veto"];
  readonly #log: AuditLog;

  constructor(options: EgressOptions = {}) {
    this.limits = resolveLimits(options.limits);
    this.userAgent = options.userAgent ?? DEFAULT_USER_AGENT;
    this.#rules = parseAllowlist(options.allow ?? []);
    this.#network = options.network ?? new Network();
    this.#files = options.files;
    this.#trustNetwork = options.trustNetwork ?? false;
    this.#veto = options.veto;
    this.#log = new AuditLog(options.onAudit, options.keepAudit);
  }

  /** The standard `fetch`, with every hop judged. It resolves once the whole body is in, or throws an EgressError. */
  readonly fetch = (input: string | URL | Request, init?: EgressInit): Promise<Response> =>
    standardFetch(this, input, init);

  /** The latest 10,000 entries, oldest first. */
  audit(): AuditEntry[] {
    return this.#log.latest();
  }

  /** Why the request would be refused, as far as its URL tells; null if it may be tried. A refusal is logged. */
  refusal({ method, url }: Pick<HttpRequest, "method" | "url">): EgressError | null {
    const route = this.#route(sharedUrl(url));
    return route instanceof EgressError ? this.#logged(method, url, route) : null;
  }

  /** Whether the URL's exact origin is listed, and may therefore be at a private address. */
  lists(url: string): boolean {
    return this.#rules.some((rule) => rule.exact && rule.matches(sharedUrl(url)));
  }

  /** One hop: a redirect comes back as a response. Throws an EgressError. */
  async send(request: HttpRequest, options: SendOptions = {}): Promise<HttpResponse> {
    const url = sharedUrl(request.url);
    const controller = new AbortController();
    const cancel = (): void =>
      controller.abort(new EgressError("cancelled", "the request was cancelled", { cause: options.signal?.reason }));
    options.signal?.addEventListener("abort", cancel);
    try {
      const route = this.#route(url);
      if (route instanceof EgressError) throw route;
      const objection = await this.#veto?.(request, options.kind ?? "document");
      if (typeof objection === "string") throw new EgressError("veto", objection);
      if (options.signal?.aborted) cancel();
      controller.signal.throwIfAborted();
      this.#charge(options.usage);
      this.#log.add(request.method, bareUrl(url), { outcome: "allowed", rule: route.rule });
      const response = await this.#network.inTurn(url.host, controller.signal, () =>
        this.#withDeadline(controller, options, () => this.#exchange(request, route, controller, options)),
      );
      const { status, body } = response;
      this.#log.add(request.method, bareUrl(url), { outcome: "received", status, bytes: body.length });
      return response;
    } catch (thrown) {
      controller.abort(thrown);
      throw this.#logged(request.method, request.url, asEgressError(controller.signal.reason));
    } finally {
      options.signal?.removeEventListener("abort", cancel);
    }
  }

  /** The next hop after a redirect, without credentials if it is to another origin. Throws an EgressError. */
  redirect(request: HttpRequest, response: HttpResponseHead, followed: number): HttpRequest {
    try {
      return redirectedRequest(request, response, followed);
    } catch (thrown) {
      throw this.#logged(request.method, request.url, asEgressError(thrown));
    }
  }

  /** Closes the network's connections, for every handle that shares it. */
  close(): Promise<void> {
    return this.#network.close();
  }

  #route(url: URL): Route | EgressError {
    if (url.protocol === "file:" && this.#files) return { rule: "files", transport: this.#files, publicOnly: false };
    if (!isHttp(url)) return new EgressError("scheme", `only http and https are fetched, not ${url.protocol}`);
    const rule = this.#rules.find((candidate) => candidate.matches(url));
    if (rule === undefined) return new EgressError("origin", `${url.origin} is not allowed`);
    const { transport } = this.#network;
    const unguarded = { rule: rule.text, transport, publicOnly: false };
    if (rule.exact) return unguarded;
    if (hasBadPort(url)) return new EgressError("port", `port ${url.port} belongs to another protocol`);
    if (IP_LITERAL.test(url.hostname)) return addressRefusal(bareHost(url), bareHost(url)) ?? unguarded;
    if (/(^|\.)localhost\.?$/.test(url.hostname)) return addressRefusal(url.hostname, "127.0.0.1") ?? unguarded;
    if (this.#trustNetwork) return unguarded;
    if (transport.checksAddresses) return { ...unguarded, publicOnly: true };
    return new EgressError(
      "address-unknown",
      `the standard fetch cannot tell whether ${url.hostname} is at a public address: ` +
        "list its origin, use @stillpage/host-egress/node, or set trustNetwork",
    );
  }

  #charge(usage: PageUsage | undefined): void {
    if (usage === undefined) return;
    if (usage.bytes > this.limits.maxPageBytes) throw pageBytesError(this.limits);
    if (++usage.requests > this.limits.maxPageRequests) throw pageRequestsError(this.limits);
  }

  /** Races the task against the signal, so that the deadline holds even if a transport ignores it. */
  async #withDeadline<T>(controller: AbortController, options: SendOptions, task: () => Promise<T>): Promise<T> {
    const { timeoutMs } = this.limits;
    const { deadline = { remainingMs: timeoutMs } } = options;
    const { signal } = controller;
    signal.throwIfAborted();
    const expire = (): void =>
      controller.abort(
        new EgressError("timeout", `the response was not complete after ${timeoutMs} ms`, { limit: "timeoutMs" }),
      );
    const timer = new WaitTimer(deadline.remainingMs, expire);
    try {
      return await new Promise<T>((resolve, reject) => {
        signal.addEventListener("abort", () => reject(signal.reason));
        task().then(resolve, reject);
      });
    } finally {
      deadline.remainingMs = timer.stop();
    }
  }

  async #exchange(
    request: HttpRequest,
    { transport, publicOnly }: Route,
    parent: AbortController,
    { kind = "document", usage, wantsBody }: SendOptions,
  ): Promise<HttpResponse> {
    const url = sharedUrl(request.url);
    const named = withDefault(request.headers, "User-Agent", this.userAgent);
    const headers = withDefault(named, "Authorization", basicCredentials(url));
    // A controller of its own, because leaving a body unread is no failure of the request.
    const wire = new AbortController();
    parent.signal.addEventListener("abort", () => wire.abort(parent.signal.reason));
    const { method, body } = request;
    const response = await transport.send({
      url: bareUrl(url),
      method,
      headers,
      body,
      publicOnly,
      signal: wire.signal,
    });
    const head = { status: response.status, statusText: response.statusText, headers: response.headers };
    if (wantsBody?.(head) ?? true) return { body: await readCapped(response.body, kind, this.limits, usage), ...head };
    wire.abort();
    return { ...head, body: new Uint8Array() };
  }

  #logged(method: string, url: string, error: EgressError): EgressError {
    const outcome = error.refused ? "refused" : "failed";
    this.#log.add(method, bareUrl(url), { outcome, code: error.code, reason: error.message });
    return error;
  }
}

/** A handle over the standard `fetch`. On Node, prefer the one of `@stillpage/host-egress/node`. */
export function createEgress(options?: EgressOptions): Egress {
  return new Egress(options);
}
