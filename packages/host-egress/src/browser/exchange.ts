import type { Hop, HopResponse, HostResponse, RequestObserver } from "@stillpage/page";
import { asEgressError, EgressError } from "../egress/error.js";
import type { FetchRequest, PageFetch } from "../fetch/page-fetch.js";
import { refusalBeforeHolding, type SubmitPolicy } from "../fetch/policy.js";
import { withoutHeaders } from "../http/headers.js";
import { type HttpRequest, type HttpResponse, isHttp, isReadOnly } from "../http/message.js";
import { requestFailure } from "./failure.js";

export interface ExchangeHost {
  readonly policy: SubmitPolicy;
  /** Resolves when the embedder sends the hop. Rejects when it drops it, or the signal is aborted. */
  hold(hop: HttpRequest, signal: AbortSignal): Promise<void>;
  onProblem(hop: HttpRequest, error: EgressError): void;
}

function copyOf({ url, method, headers, body }: HttpRequest): HttpRequest {
  return { url, method, headers: headers.map(([name, value]) => [name, value]), body: body && new Uint8Array(body) };
}

/** A copy of what a client gave, so that nothing can change once it has been judged. */
function rewritten(hop: HttpRequest, changes: Partial<Hop>): HttpRequest {
  const given: Partial<Hop> = Object.keys(changes).length === 0 ? {} : structuredClone(changes);
  const { url = hop.url, method = hop.method, headers = hop.headers, body = hop.body } = given;
  if (url !== hop.url && !(URL.canParse(url) && isHttp(new URL(url)))) {
    throw new EgressError("scheme", "the client rewrote it to an address that is not an http or https URL");
  }
  const allowed = withoutHeaders(headers, ["host", "proxy-authorization"]);
  return { url: new URL(url).href, method, headers: allowed, body: isReadOnly(method) ? null : body };
}

/** One request of a protocol front end. A client may change or answer each hop, and can release none. */
export class Exchange {
  readonly #controller = new AbortController();
  /** Whether the request, as it now stands, has passed the policy or the embedder. Its redirects then follow it. */
  #cleared = false;
  #abandoned = false;
  #wire: HttpRequest;
  #transmitting = false;

  constructor(
    private readonly request: FetchRequest,
    private readonly fetch: PageFetch,
    private readonly observer: RequestObserver,
    private readonly host: ExchangeHost,
  ) {
    this.#wire = fetch.hop;
  }

  /** What may change something is seen through once it is on its way, unless `force` is set. */
  abort(force = false): void {
    this.#abandoned = true;
    if (force || !this.#transmitting || isReadOnly(this.#wire.method)) {
      this.#controller.abort(new EgressError("cancelled", "the request was cancelled"));
    }
  }

  async run(): Promise<void> {
    const outcome = await this.#followHops().catch(asEgressError);
    if (this.#abandoned) return;
    if (!(outcome instanceof EgressError)) {
      this.observer.onResponse(outcome.response, outcome.head);
      return;
    }
    this.host.onProblem(this.#wire, outcome);
    this.observer.onFailure(
      requestFailure(outcome, isReadOnly(this.request.method) ? undefined : this.fetch.answeredWith),
    );
  }

  async #followHops(): Promise<{ response: HostResponse; head: HopResponse }> {
    for (let head: HopResponse | null = null; ; ) {
      this.#wire = this.fetch.hop;
      const received = await this.#hop(head);
      head = { status: received.status, statusText: received.statusText, headers: received.headers };
      const response = await this.fetch.accept(this.#wire, received);
      if (response !== null) return { response, head };
      if (this.fetch.needsNewApproval) this.#cleared = false;
    }
  }

  async #hop(redirect: HopResponse | null): Promise<HttpResponse> {
    const proposed = await this.fetch.propose();
    this.#ensureWanted();
    const decision = await this.#unlessAborted(this.observer.beforeHop(copyOf(proposed), redirect));
    this.#ensureWanted();
    if (decision.action === "fail") throw new EgressError("veto", decision.reason);
    if (decision.action === "fulfil") {
      // A redirect that a client made up must not lead on from an approval that a server's would.
      this.#cleared = false;
      return { ...decision.response, body: decision.body };
    }
    const changes = decision.changes ?? {};
    this.#wire = rewritten(proposed, changes);
    if (this.#wire.url !== proposed.url || this.#wire.method !== proposed.method || changes.body !== undefined) {
      this.#cleared = false;
    }
    if (!this.#cleared) await this.#clear(proposed);
    this.#transmitting = true;
    return this.fetch.transmit(this.#wire, this.#controller.signal).finally(() => {
      this.#transmitting = false;
    });
  }

  async #clear(proposed: HttpRequest): Promise<void> {
    const { request, host } = this;
    if (host.policy.holds(request, proposed) || host.policy.holds(request, this.#wire)) {
      const refusal = refusalBeforeHolding(request, this.fetch, this.#wire);
      if (refusal !== null) throw refusal;
      this.observer.onHeld(copyOf(this.#wire));
      this.#ensureWanted();
      await host.hold(this.#wire, this.#controller.signal);
    }
    this.#cleared = true;
  }

  /** A client that has gone never answers, and its request would be kept for ever with its page. */
  #unlessAborted<T>(answer: T | Promise<T>): Promise<T> {
    const { signal } = this.#controller;
    return new Promise((resolve, reject) => {
      const abort = (): void => reject(signal.reason);
      if (signal.aborted) abort();
      signal.addEventListener("abort", abort);
      Promise.resolve(answer)
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", abort));
    });
  }

  #ensureWanted(): void {
    if (this.#abandoned) throw new EgressError("cancelled", "the request was cancelled");
  }
}
