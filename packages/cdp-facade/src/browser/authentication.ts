// https://www.rfc-editor.org/rfc/rfc7617
import { encodeBase64, type Hop, type HopResponse, type HostRequest, headerValue } from "@stillpage/page";
import type { Protocol } from "../protocol/types.js";

/** Null unless a browser would ask its user for a name and a password. */
export function basicChallenge(
  { credentials, origin: initiator }: HostRequest,
  hop: Hop,
  { status, headers }: HopResponse,
): Protocol.Fetch.AuthChallenge | null {
  if (status !== 401 || credentials === "omit") return null;
  const { origin } = new URL(hop.url);
  const basic = headers.find(([name, value]) => /^www-authenticate$/i.test(name) && /^\s*basic\b/i.test(value));
  if (basic === undefined || (credentials === "same-origin" && origin !== initiator)) return null;
  return { source: "Server", origin, scheme: "basic", realm: /realm="?([^",]*)/i.exec(basic[1])?.[1] ?? "" };
}

/** Null if the answer has no credentials, or only those that the server has just turned down. */
export function withCredentials(
  hop: Hop,
  { response, username = "", password = "" }: Protocol.Fetch.AuthChallengeResponse,
): Hop | null {
  const value = `Basic ${encodeBase64(new TextEncoder().encode(`${username}:${password}`))}`;
  if (response !== "ProvideCredentials" || headerValue(hop.headers, "authorization") === value) return null;
  const others = hop.headers.filter(([name]) => name.toLowerCase() !== "authorization");
  return { ...hop, headers: [...others, ["Authorization", value]] };
}
