import { parseUrl } from "@stillpage/html-parser";

/** https://html.spec.whatwg.org/multipage/browsers.html#concept-origin. An opaque one equals only itself. */
export class Origin {
  private constructor(readonly serialized: string) {}

  static of(url: string): Origin {
    return new Origin(parseUrl(url)?.origin ?? "null");
  }

  get isOpaque(): boolean {
    return this.serialized === "null";
  }

  equals(other: Origin): boolean {
    return this === other || (!this.isOpaque && this.serialized === other.serialized);
  }
}

/** By its name alone: nothing is resolved. */
export function isLoopbackHost({ hostname }: URL): boolean {
  return /^(?:(?:.+\.)?localhost|\[::1\]|127(?:\.\d+){3})$/.test(hostname);
}

/** https://w3c.github.io/webappsec-secure-contexts/#is-origin-trustworthy */
export function isTrustworthy(url: URL): boolean {
  return url.protocol === "https:" || url.protocol === "file:" || isLoopbackHost(url);
}
