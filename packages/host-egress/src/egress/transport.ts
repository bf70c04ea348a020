import type { HttpRequest, HttpResponseHead } from "../http/message.js";
import { EgressError } from "./error.js";

export interface TransportRequest extends HttpRequest {
  /** The transport must refuse, with an EgressError, to connect to an address that is not public. */
  readonly publicOnly: boolean;
  /** Aborted on cancellation, at the deadline, and when the rest of the body is not wanted. */
  readonly signal: AbortSignal;
}

export interface TransportResponse extends HttpResponseHead {
  /** Decompressed as it is read, so that a reader who stops also stops the decompression. */
  readonly body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** Carries one request, follows no redirect, and knows nothing of the allowlist. */
export interface Transport {
  /** Whether it can honour `publicOnly`. */
  readonly checksAddresses: boolean;
  send(request: TransportRequest): Promise<TransportResponse>;
  close?(): Promise<void>;
}

async function* chunksOf(body: Response["body"]): AsyncGenerator<Uint8Array> {
  const reader = body?.getReader();
  for (let next = await reader?.read(); next?.done === false; next = await reader?.read()) yield next.value;
}

/** The standard `fetch`, which does not tell what address a name led to. */
export function fetchTransport(fetcher?: typeof fetch): Transport {
  return {
    checksAddresses: false,
    async send({ url, method, headers, body, signal }) {
      const list = headers.map(([name, value]): [string, string] => [name, value]);
      const response = await (fetcher ?? fetch)(url, { method, headers: list, body, signal, redirect: "manual" });
      if (response.type === "opaqueredirect") {
        throw new EgressError("redirect", "this platform's fetch hides where a redirect leads");
      }
      const { status, statusText } = response;
      return { status, statusText, headers: [...response.headers], body: chunksOf(response.body) };
    },
  };
}
