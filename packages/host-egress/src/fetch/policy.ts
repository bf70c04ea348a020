import type { EgressError } from "../egress/error.js";
import { bareUrl, type HttpRequest, isHttp, isReadOnly } from "../http/message.js";
import type { FetchRequest, PageFetch } from "./page-fetch.js";

/** `hold` holds every form; `get` sends GET forms; `send` holds nothing, script requests included. */
export type SubmitMode = "hold" | "get" | "send";

interface SendRule {
  readonly method: string;
  readonly prefix: string;
}

function parseSendRule(text: string): SendRule {
  const [, method, prefix = ""] = /^\s*([A-Za-z]+)\s+(\S+)\s*$/.exec(text) ?? [];
  if (!URL.canParse(prefix) || !isHttp(new URL(prefix))) {
    throw new TypeError(`"${text}" is not a method and the start of a URL, such as "POST https://example.com/login"`);
  }
  // Parsing ends a bare origin with a slash, so that it cannot match a longer host name.
  return { method: method.toUpperCase(), prefix: bareUrl(prefix) };
}

/** What may leave without the host being asked. It is fixed when a session or a browser host is made. */
export class SubmitPolicy {
  readonly #mode: SubmitMode;
  readonly #rules: readonly SendRule[];

  constructor(mode: SubmitMode = "hold", rules: readonly string[] = []) {
    if (!["hold", "get", "send"].includes(mode)) throw new TypeError('submit must be "hold", "get" or "send"');
    this.#mode = mode;
    this.#rules = rules.map(parseSendRule);
  }

  /** `hop` differs from the record after a redirect. With `everything`, only subresources leave unasked. */
  holds(record: FetchRequest, hop: HttpRequest, everything = false): boolean {
    const url = bareUrl(hop.url);
    if (this.#mode === "send") return false;
    if (this.#rules.some(({ method, prefix }) => method === hop.method && url.startsWith(prefix))) return false;
    if (!isReadOnly(hop.method) || (everything && record.kind !== "subresource")) return true;
    if (record.kind === "form") return this.#mode !== "get";
    return ["popup", "download", "websocket"].includes(record.kind) || record.destination === "eventsource";
  }
}

/**
 * There is no point in holding what the allowlist would refuse. But a form, or a request to the page's own origin, is
 * worth showing to a person even when the host is offline.
 */
export function refusalBeforeHolding(record: FetchRequest, fetch: PageFetch, hop: HttpRequest): EgressError | null {
  if (record.kind === "form" || (fetch.staysAtHome && hop.url === fetch.hop.url)) return null;
  const refusal = fetch.refusal(hop);
  return refusal?.refused ? refusal : null;
}
