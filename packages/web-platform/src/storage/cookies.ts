import { asciiLowercase, stripWhitespace } from "@stillpage/html-parser";
import { chargeSteps } from "@stillpage/js-interpreter";
import { isTrustworthy } from "../window/origin.js";
import type { Window } from "../window/window.js";

/** What a write costs here and in the host's jar. */
const WRITE_STEPS = 20_000;
const MAX_COOKIE_LENGTH = 4096;
const MAX_COOKIES = 180;

/**
 * `document.cookie`. The host owns the jar, and corrects `value` between tasks. A script must read its own write at
 * once, so this applies the common rules to its copy meanwhile: https://httpwg.org/specs/rfc6265.html#storage-model
 */
export class CookieView {
  constructor(
    private readonly window: Window,
    public value: string,
  ) {}

  /** The host's word on what the jar now holds. */
  replace(value: string): void {
    if (!this.window.origin.isOpaque) this.value = value;
  }

  write(text: string): void {
    const { window } = this;
    chargeSteps(WRITE_STEPS + this.value.length);
    const url = new URL(window.document.url);
    const [pair, ...parts] = text.split(";");
    if (!url.protocol.startsWith("http") || !window.isActive || pair.length > MAX_COOKIE_LENGTH) return;
    if (window.origin.isOpaque) return;
    window.group.embedder.emit({ type: "cookie", frame: window.frame.id, url: url.href, text });

    const attributes = new Map(
      parts
        .map(splitPair)
        .map(([name, value]) => (name === "" ? [asciiLowercase(value), ""] : [asciiLowercase(name), value])),
    );
    if (attributes.has("httponly") || !appliesTo(url, attributes)) return;
    const cookies = new Map(this.value === "" ? [] : this.value.split("; ").map(splitPair));
    const [name, value] = splitPair(pair);
    if (this.hasExpired(attributes)) cookies.delete(name);
    else cookies.set(name, value);
    this.value = [...cookies]
      .slice(-MAX_COOKIES)
      .map(([key, each]) => (key === "" ? each : `${key}=${each}`))
      .join("; ");
  }

  private hasExpired(attributes: ReadonlyMap<string, string>): boolean {
    const maxAge = attributes.get("max-age") ?? "";
    if (/^-?\d+$/.test(maxAge)) return Number(maxAge) <= 0;
    const { settings, loop } = this.window.group;
    const expires = attributes.get("expires");
    // A cookie's date is in UTC whatever it says, and must not be read in the machine's zone.
    return (
      expires !== undefined &&
      Date.parse(`${expires.replace(/\s*(?:GMT|UTC).*$/i, "")} GMT`) <= settings.startTime + loop.now
    );
  }
}

/** Text with no "=" is a value with an empty name. */
function splitPair(text: string): [name: string, value: string] {
  const equals = text.indexOf("=");
  return [stripWhitespace(text.slice(0, Math.max(equals, 0))), stripWhitespace(text.slice(equals + 1))];
}

function appliesTo(url: URL, attributes: ReadonlyMap<string, string>): boolean {
  const { hostname, pathname } = url;
  const domain = asciiLowercase(attributes.get("domain") ?? "").replace(/^\./, "");
  const path = attributes.get("path") ?? "";
  return (
    (domain === "" || hostname === domain || (domain.includes(".") && hostname.endsWith(`.${domain}`))) &&
    (!path.startsWith("/") || `${pathname}/`.startsWith(path.endsWith("/") ? path : `${path}/`)) &&
    (!attributes.has("secure") || isTrustworthy(url))
  );
}
