const REFUSALS = ["scheme", "origin", "port", "address", "address-unknown", "folder", "request-count", "veto"] as const;

/** The handle decided not to make the request. */
export type RefusalCode = (typeof REFUSALS)[number];

/** The request was allowed and did not end well. It may have reached the server. */
export type FailureCode =
  "too-large" | "page-bytes" | "timeout" | "cancelled" | "redirect" | "file" | "network" | "cors";

export class EgressError extends Error {
  override readonly name = "EgressError";
  /** The name of the limit that the request met, if that is why it ended. */
  readonly limit?: string;

  constructor(
    readonly code: RefusalCode | FailureCode,
    message: string,
    options?: ErrorOptions & { readonly limit?: string },
  ) {
    super(message, options);
    this.limit = options?.limit;
  }

  /** True if nothing of this hop was transmitted, because a rule forbids it. */
  get refused(): boolean {
    return (REFUSALS as readonly string[]).includes(this.code);
  }
}

const NETWORK_FAULTS: Readonly<Record<string, string>> = {
  ECONNREFUSED: "the connection was refused",
  ECONNRESET: "the connection was reset",
  ERR_SSL_WRONG_VERSION_NUMBER: "the port does not speak https",
  EPIPE: "the connection was reset",
  ERR_CONNECTION_CLOSED: "the connection closed before the response was complete",
  ERR_CONTENT_LENGTH_MISMATCH: "the connection closed before the response was complete",
  // The same two, from the `fetch` of Node.
  UND_ERR_SOCKET: "the connection closed before the response was complete",
  UND_ERR_RES_CONTENT_LENGTH_MISMATCH: "the connection closed before the response was complete",
  ENOTFOUND: "the host name is not known",
  EAI_AGAIN: "the host name could not be looked up",
  ETIMEDOUT: "the connection timed out",
  EHOSTUNREACH: "the host cannot be reached",
  ENETUNREACH: "the network cannot be reached",
  Z_DATA_ERROR: "the response's compression is damaged",
  Z_BUF_ERROR: "the response's compression is damaged",
};

/** Names the root cause of what a transport threw: `fetch` itself says only "fetch failed". */
export function asEgressError(thrown: unknown): EgressError {
  let root = thrown;
  while (!(root instanceof EgressError) && root instanceof Error && root.cause instanceof Error) root = root.cause;
  if (root instanceof EgressError) return root;
  const { code = "", message = String(root) } = Object(root) as { code?: unknown; message?: string };
  return new EgressError("network", describeFault(String(code), message.trim()), { cause: thrown });
}

function describeFault(code: string, message: string): string {
  if (code in NETWORK_FAULTS) return NETWORK_FAULTS[code];
  if (code.startsWith("ERR_SSL_")) return `the TLS connection failed (${code})`;
  if (/CERT|SIGNATURE/.test(code)) return `the certificate is not trusted: ${message}`;
  return message || code;
}
