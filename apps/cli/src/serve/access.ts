import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";

export interface Denial {
  readonly status: number;
  readonly reason: string;
}

export function isLoopback(address: string): boolean {
  return address === "localhost" || address === "::1" || (isIP(address) === 4 && address.startsWith("127."));
}

/** Takes the same time wherever the two differ. */
export function isSameSecret(given: string, expected: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(expected));
}

/** A name that somebody else controls could be pointed at this port to make their page same-origin with it. */
function isOwnHost(host: string): boolean {
  const name = host.replace(/:\d+$/, "").replace(/^\[|\]$/g, "");
  return name.toLowerCase() === "localhost" || isIP(name) !== 0;
}

/** Why a request may not reach the protocol, or null. */
export function denial({ headers }: IncomingMessage, url: URL, token: string | undefined): Denial | null {
  // Browsers mark what a page sends, and a page cannot remove the mark.
  if (headers.origin !== undefined || (headers["sec-fetch-site"] ?? "none") !== "none") {
    return { status: 403, reason: "a web page may not connect" };
  }
  if (token === undefined) {
    return isOwnHost(headers.host ?? "")
      ? null
      : { status: 403, reason: "the Host header must be localhost or an IP address" };
  }
  const given = url.searchParams.get("token") ?? /^Bearer (.+)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
  return isSameSecret(given, token) ? null : { status: 401, reason: "the token is missing or wrong" };
}
