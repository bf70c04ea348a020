import { isHttp } from "../http/message.js";
import { sharedUrl } from "../http/shared-url.js";
import type { CookieAccess, Jar } from "./cookie-jar.js";
import type { StateCookie } from "./storage-state.js";

function isPartitioned(cookie: StateCookie): boolean {
  return cookie.partitionKey !== undefined;
}

function scriptAccess(jar: Jar, url: string, topUrl: string): CookieAccess {
  return { http: false, context: jar.isSameSite(new URL(url), new URL(topUrl)) ? "strict" : "none" };
}

/**
 * Loads the jar, and with it the public suffix list, only when a cookie or a second site turns up.
 * Every call waits on the same promise, so calls take effect in the order in which they were made.
 */
export class Cookies {
  #jar: Promise<Jar> | undefined;

  constructor(private readonly saved: readonly StateCookie[]) {}

  async read(url: URL, access: CookieAccess): Promise<string> {
    return !isHttp(url) || this.#isEmpty ? "" : (await this.#load()).read(url, access);
  }

  /** What `document.cookie` reads at `url`, in a tab that shows `topUrl`. */
  async readForScript(url: string, topUrl: string): Promise<string> {
    if (!url.startsWith("http") || this.#isEmpty) return "";
    const jar = await this.#load();
    return jar.read(new URL(url), scriptAccess(jar, url, topUrl));
  }

  async writeForScript(url: string, topUrl: string, text: string): Promise<void> {
    if (!url.startsWith("http")) return;
    const jar = await this.#load();
    jar.write(new URL(url), text, scriptAccess(jar, url, topUrl));
  }

  /** Those that a request to any of `urls` could carry. */
  async matching(urls: readonly string[]): Promise<StateCookie[]> {
    const pages = urls.filter((url) => /^https?:/.test(url) && URL.canParse(url));
    return this.#isEmpty ? [] : (await this.#load()).matching(pages.map((url) => new URL(url)));
  }

  async add(cookies: readonly StateCookie[]): Promise<void> {
    (await this.#load()).add(cookies);
  }

  async remove(matches: (cookie: StateCookie) => boolean): Promise<void> {
    if (!this.#isEmpty) (await this.#load()).remove(matches);
  }

  async write(url: URL, texts: readonly string[], access: CookieAccess): Promise<void> {
    if (!isHttp(url) || texts.length === 0) return;
    const jar = await this.#load();
    for (const text of texts) jar.write(url, text, access);
  }

  async all(): Promise<readonly StateCookie[]> {
    if (this.#isEmpty) return [];
    return [...(await this.#load()).all(), ...this.saved.filter(isPartitioned)];
  }

  /** https://html.spec.whatwg.org/multipage/browsers.html#same-site. `other` is a URL or a serialised origin. */
  async isSameSite(url: URL, other: string): Promise<boolean> {
    if (!isHttp(url) || !other.startsWith(url.protocol)) return false;
    const second = sharedUrl(other);
    if (second.hostname === url.hostname) return true;
    // Hosts of one site share their last two labels, which settles most pairs without the list.
    if (!`.${second.hostname}`.endsWith(`.${url.hostname.split(".").slice(-2).join(".")}`)) return false;
    return (await this.#load()).isSameSite(url, second);
  }

  get #isEmpty(): boolean {
    return this.#jar === undefined && this.saved.length === 0;
  }

  #load(): Promise<Jar> {
    const usable = (): StateCookie[] => this.saved.filter((cookie) => !isPartitioned(cookie));
    this.#jar ??= import("./cookie-jar.js").then((module) => new module.Jar(usable()));
    return this.#jar;
  }
}
