import type { RequestFailure } from "@stillpage/page";
import type { EgressError } from "../egress/error.js";

/** Chromium's names, by our code or by the system's. */
const NET_ERRORS: Readonly<Record<string, string>> = {
  timeout: "TIMED_OUT",
  cancelled: "ABORTED",
  "too-large": "FILE_TOO_BIG",
  "page-bytes": "INSUFFICIENT_RESOURCES",
  port: "UNSAFE_PORT",
  ECONNREFUSED: "CONNECTION_REFUSED",
  ECONNRESET: "CONNECTION_RESET",
  EPIPE: "CONNECTION_RESET",
  ETIMEDOUT: "CONNECTION_TIMED_OUT",
  ERR_CONNECTION_CLOSED: "CONNECTION_CLOSED",
  ERR_CONTENT_LENGTH_MISMATCH: "CONTENT_LENGTH_MISMATCH",
  UND_ERR_SOCKET: "CONNECTION_CLOSED",
  UND_ERR_RES_CONTENT_LENGTH_MISMATCH: "CONTENT_LENGTH_MISMATCH",
  ENOTFOUND: "NAME_NOT_RESOLVED",
  EAI_AGAIN: "NAME_RESOLUTION_FAILED",
  EHOSTUNREACH: "ADDRESS_UNREACHABLE",
  ENETUNREACH: "ADDRESS_UNREACHABLE",
  Z_DATA_ERROR: "CONTENT_DECODING_FAILED",
  Z_BUF_ERROR: "CONTENT_DECODING_FAILED",
  CERT_HAS_EXPIRED: "CERT_DATE_INVALID",
  DEPTH_ZERO_SELF_SIGNED_CERT: "CERT_AUTHORITY_INVALID",
  SELF_SIGNED_CERT_IN_CHAIN: "CERT_AUTHORITY_INVALID",
  ERR_TLS_CERT_ALTNAME_INVALID: "CERT_COMMON_NAME_INVALID",
};

function netError(error: EgressError): string {
  let root: unknown = error;
  while (root instanceof Error && root.cause instanceof Error) root = root.cause;
  const known = NET_ERRORS[error.code] ?? NET_ERRORS[(root as { code: string }).code];
  if (known !== undefined) return known;
  if (error.refused) return "BLOCKED_BY_CLIENT";
  return error.code === "redirect" && error.message.includes("more than") ? "TOO_MANY_REDIRECTS" : "FAILED";
}

/** `answeredWith` is the status with which a server took a request that may have changed something. */
export function requestFailure(error: EgressError, answeredWith: number | undefined): RequestFailure {
  const failure = { reason: error.message, netError: `net::ERR_${netError(error)}` };
  if (answeredWith === undefined) return { ...failure, state: error.refused ? "refused" : "failed" };
  return {
    ...failure,
    state: "failed",
    reason: `it was sent and the server answered ${answeredWith}; then: ${error.message}`,
  };
}
