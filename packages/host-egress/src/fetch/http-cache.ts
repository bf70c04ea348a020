import type { RequestRecord } from "@stillpage/page";
import CachePolicy from "http-cache-semantics";
import { EgressError } from "../egress/error.js";
import { type HeaderList, header, headerTokens, withDefault, withoutHeaders } from "../http/headers.js";
import { bareUrl, type HttpRequest, type HttpResponse, isReadOnly } from "../http/message.js";
import { sharedUrl } from "../http/shared-url.js";

export interface HttpCacheOptions {
  /** 32 MiB by default. The least recently used URLs make way. */
  maxBytes?: number;
}

/** How one request may use the cache. */
export interface CacheUse {
  readonly mode: RequestRecord["cache"];
  /** Only requests with the same partition share an entry. */
  readonly partition: string;
  /** A larger entry is passed over, so that a cap holds with the cache warm. */
  readonly maxBytes: number;
}

interface Entry {
  readonly partition: string;
  /** The cookies and authorisation with which it was fetched; null if the server called it public. */
  readonly credentials: string | null;
  readonly policy: CachePolicy;
  readonly response: HttpResponse;
  /** With the address and the headers both ways, which a page or a server can make far longer than the body. */
  readonly bytes: number;
}

const DEFAULT_MAX_BYTES = 32 * 1024 * 1024;
const ENTRY_OVERHEAD_BYTES = 1024;
const ENTRIES_PER_URL = 4;
const CONDITIONAL_HEADER = /^(?:if-(?:modified-since|none-match|unmodified-since|match|range)|range)$/i;

function headerMap(headers: HeaderList): CachePolicy.Headers {
  const map = new Map<string, string>();
  for (const field of headers) {
    const name = field[0].toLowerCase();
    map.set(name, map.has(name) ? `${map.get(name)}, ${field[1]}` : field[1]);
  }
  return Object.fromEntries(map);
}

function credentialsOf({ headers }: HttpRequest): string {
  return JSON.stringify([header(headers, "cookie"), header(headers, "authorization")]);
}

function sizeOf(entries: readonly Entry[]): number {
  return entries.reduce((sum, entry) => sum + entry.bytes, 0);
}

/** https://www.rfc-editor.org/rfc/rfc9111#name-freshening-stored-responses */
function freshened(stored: HttpResponse, { headers }: HttpResponse): HttpResponse {
  const fresh = withoutHeaders(headers, ["content-length", "content-encoding", "content-type"]);
  const replaced = fresh.map(([name]) => name.toLowerCase());
  return { ...stored, headers: [...withoutHeaders(stored.headers, replaced), ...fresh] };
}

/**
 * An HTTP cache in memory that sessions of different users may share: unless a response is marked public, it goes
 * only to requests with the same cookies and authorisation, and Set-Cookie is never stored.
 */
export class HttpCache {
  readonly #maxBytes: number;
  readonly #entries = new Map<string, Entry[]>();
  #bytes = 0;

  constructor({ maxBytes = DEFAULT_MAX_BYTES }: HttpCacheOptions = {}) {
    this.#maxBytes = maxBytes;
  }

  /** https://fetch.spec.whatwg.org/#http-network-or-cache-fetch. Only what `isWhole` is stored. */
  async through(
    request: HttpRequest,
    use: CacheUse,
    send: (request: HttpRequest) => Promise<HttpResponse>,
    isWhole: (response: HttpResponse) => boolean,
  ): Promise<HttpResponse> {
    const parsed = sharedUrl(request.url);
    const url = bareUrl(parsed);
    if (!isReadOnly(request.method)) this.#replace(url, []);
    const bypass = use.mode === "no-store" || request.headers.some(([name]) => CONDITIONAL_HEADER.test(name));
    if (request.method !== "GET" || bypass || parsed.username !== "") return send(request);

    const query = { url, method: "GET", headers: headerMap(request.headers) };
    const entry = use.mode === "reload" ? undefined : this.#find(url, request, use, query);
    const anyAge = use.mode === "force-cache" || use.mode === "only-if-cached";
    if (entry && (anyAge || (use.mode === "default" && entry.policy.satisfiesWithoutRevalidation(query)))) {
      this.#replace(url, this.#entries.get(url) ?? []);
      return entry.response;
    }
    if (use.mode === "only-if-cached") throw new EgressError("network", "it is not in the cache");

    const stored = entry?.response.headers ?? [];
    const tagged = withDefault(request.headers, "If-None-Match", header(stored, "etag"));
    const received = await send({
      ...request,
      headers: withDefault(tagged, "If-Modified-Since", header(stored, "last-modified")),
    });
    const response = entry && received.status === 304 ? freshened(entry.response, received) : received;
    const others = (this.#entries.get(url) ?? []).filter((other) => other !== entry);
    const added = isWhole(response) ? toEntry(request, query, use, response) : [];
    this.#replace(url, [...added, ...others].slice(0, ENTRIES_PER_URL));
    return response;
  }

  #find(url: string, request: HttpRequest, use: CacheUse, query: CachePolicy.Request): Entry | undefined {
    return this.#entries.get(url)?.find(({ partition, credentials, response, policy }) => {
      const varied = policy.toObject().reqh ?? {};
      return (
        partition === use.partition &&
        (credentials === null || credentials === credentialsOf(request)) &&
        response.body.length <= use.maxBytes &&
        headerTokens(response.headers, "vary")
          .map((name) => name.toLowerCase())
          .every((name) => name !== "*" && varied[name] === query.headers[name])
      );
    });
  }

  /** Also makes the URL the most recently used. */
  #replace(url: string, entries: Entry[]): void {
    this.#bytes += sizeOf(entries) - sizeOf(this.#entries.get(url) ?? []);
    this.#entries.delete(url);
    if (entries.length > 0) this.#entries.set(url, entries);
    for (const [oldest, evicted] of this.#entries) {
      if (this.#bytes <= this.#maxBytes) break;
      this.#bytes -= sizeOf(evicted);
      this.#entries.delete(oldest);
    }
  }
}

function toEntry(request: HttpRequest, query: CachePolicy.Request, use: CacheUse, received: HttpResponse): Entry[] {
  if (headerTokens(received.headers, "cache-control").includes("no-store")) return [];
  const response = { ...received, headers: withoutHeaders(received.headers, ["set-cookie"]) };
  const { status, headers } = response;
  const policy = new CachePolicy(query, { status, headers: headerMap(headers) }, { shared: false });
  const hasValidator = header(headers, "etag") !== null || header(headers, "last-modified") !== null;
  if (!policy.storable() || (policy.timeToLive() === 0 && !hasValidator)) return [];
  const isPublic = headerTokens(headers, "cache-control").includes("public");
  const fieldBytes = [...request.headers, ...headers].reduce(
    (sum, [name, value]) => sum + name.length + value.length,
    0,
  );
  const bytes = ENTRY_OVERHEAD_BYTES + request.url.length + fieldBytes + response.body.length;
  return [{ partition: use.partition, credentials: isPublic ? null : credentialsOf(request), policy, response, bytes }];
}

export function createHttpCache(options?: HttpCacheOptions): HttpCache {
  return new HttpCache(options);
}
