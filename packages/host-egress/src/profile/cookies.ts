import { isHttp } from "../http/message.js";
import type { CookieAccess, Jar } from "./cookie-jar.js";
import type { StateCookie } from "./storage-state.js";

function isPartitioned(cookie: StateCookie): boolean {
  return cookie.partitionKey !== undefined;
}

/**
 * Loads the jar, and with it the public suffix list, only when a cookie or a second site turns up.
 * Every call waits on the same promise, so calls take effect in the order in which they were made.
 */
export class Cookies {
  #jar: Promise<Jar> | undefined;

  constructor(private readonly saved: readonly StateCookie[]) {}

  async read(url: URL, access: CookieAccess): Promise<string> {
    if (!isHttp(url) || (this.#jar === undefined && this.saved.length === 0)) return "";
    return (await this.#load()).read(url, access);
  }

  async write(url: URL, texts: readonly string[], access: CookieAccess): Promise<void> {
    if (!isHttp(url) || texts.length === 0) return;
    const jar = await this.#load();
    for (const text of texts) jar.write(url, text, access);
  }

  async all(): Promise<readonly StateCookie[]> {
    if (this.#jar === undefined) return this.saved;
    return [...(await (await this.#jar).all()), ...this.saved.filter(isPartitioned)];
  }

  /** https://html.spec.whatwg.org/multipage/browsers.html#same-site. `other` is a URL or a serialised origin. */
  async isSameSite(url: URL, other: string): Promise<boolean> {
    if (!isHttp(url) || !other.startsWith(url.protocol)) return false;
    const second = new URL(other);
    if (second.hostname === url.hostname) return true;
    // Hosts of one site share their last two labels, which settles most pairs without the list.
    if (!`.${second.hostname}`.endsWith(`.${url.hostname.split(".").slice(-2).join(".")}`)) return false;
    const jar = await this.#load();
    return jar.site(url) === jar.site(second);
  }

  #load(): Promise<Jar> {
    const usable = (): StateCookie[] => this.saved.filter((cookie) => !isPartitioned(cookie));
    this.#jar ??= import("./cookie-jar.js").then((module) => new module.Jar(usable()));
    return this.#jar;
  }
}
