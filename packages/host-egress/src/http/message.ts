import { isLoopbackHost } from "@stillpage/page";
import type { HeaderList } from "./headers.js";
import { sharedUrl } from "./shared-url.js";

export interface HttpRequest {
  readonly url: string;
  readonly method: string;
  readonly headers: HeaderList;
  readonly body: Uint8Array | null;
}

export interface HttpResponseHead {
  readonly status: number;
  readonly statusText: string;
  readonly headers: HeaderList;
}

export interface HttpResponse extends HttpResponseHead {
  /** Decompressed. */
  readonly body: Uint8Array;
}

export function isHttp(url: URL): boolean {
  return url.protocol === "http:" || url.protocol === "https:";
}

/** https://w3c.github.io/webappsec-secure-contexts/#is-url-trustworthy */
export function isTrustworthy(url: URL): boolean {
  return url.protocol === "https:" || isLoopbackHost(url);
}

/** The serialised origin. Files share one, so that a page may load what lies in its folder. */
export function originOf(url: string | URL): string {
  const parsed = typeof url === "string" ? sharedUrl(url) : url;
  return parsed.protocol === "file:" ? "file://" : parsed.origin;
}

/** GET and HEAD: the methods that are meant to change nothing on a server. */
export function isReadOnly(method: string): boolean {
  return method === "GET" || method === "HEAD";
}

/** The URL as it may be logged or sent on: with no user name, password or fragment. */
export function bareUrl(url: string | URL): string {
  const parsed = typeof url === "string" ? sharedUrl(url) : url;
  // Each setter parses the whole URL again.
  if (parsed.username === "" && parsed.password === "" && !parsed.href.includes("#")) return parsed.href;
  const copy = new URL(parsed);
  copy.username = "";
  copy.password = "";
  copy.hash = "";
  return copy.href;
}

/** The host as a resolver or a socket wants it: an IPv6 address without its brackets. */
export function bareHost(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, "");
}

export function portOf(url: URL): number {
  return Number(url.port || (url.protocol === "https:" ? 443 : 80));
}

/** https://www.rfc-editor.org/rfc/rfc7617 for the user name and password in a URL, or null if it has none. */
export function basicCredentials(url: URL): string | null {
  if (url.username === "" && url.password === "") return null;
  const pair = `${url.username}:${url.password}`;
  return `Basic ${btoa(pair.replace(/%([0-9a-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))))}`;
}
