import { Cookie, CookieJar, getPublicSuffix, MemoryCookieStore } from "tough-cookie";
import { bareHost, isTrustworthy } from "../http/message.js";
import type { StateCookie } from "./storage-state.js";

/** The strictest SameSite value that a request's context satisfies. */
export type SameSiteContext = "strict" | "lax" | "none";

export interface CookieAccess {
  readonly context: SameSiteContext;
  /** False for `document.cookie`, which neither sees nor replaces HttpOnly cookies. */
  readonly http: boolean;
}

// https://httpwg.org/http-extensions/draft-ietf-httpbis-rfc6265bis.html#name-limits
const MAX_COOKIE_LENGTH = 4096;
const MAX_COOKIES_PER_HOST = 180;
/** Eviction looks at all of a host's cookies, so it is done in batches. */
const WRITES_PER_EVICTION = 16;
const MAX_AGE_MS = 400 * 24 * 3600 * 1000;
const LATEST_DATE_MS = 8.64e15;

const STATE_SAME_SITE = { strict: "Strict", lax: "Lax", none: "None" } as const;

/** tough-cookie decodes the path before matching it, which browsers do not. */
function exactUrl(url: URL): string {
  return url.origin + url.pathname.replaceAll("%", "%25");
}

function fromState(saved: StateCookie): Cookie {
  return new Cookie({
    key: saved.name,
    value: saved.value,
    domain: saved.domain.replace(/^\.|^\[|\]$/g, "").toLowerCase(),
    hostOnly: !saved.domain.startsWith("."),
    path: saved.path,
    expires: saved.expires < 0 ? "Infinity" : new Date(Math.min(saved.expires * 1000, LATEST_DATE_MS)),
    httpOnly: saved.httpOnly,
    secure: saved.secure,
    sameSite: saved.sameSite.toLowerCase(),
  });
}

function toState(cookie: Cookie): StateCookie {
  const domain = cookie.domain ?? "";
  return {
    name: cookie.key,
    value: cookie.value,
    domain: domain.includes(":") ? `[${domain}]` : cookie.hostOnly ? domain : `.${domain}`,
    path: cookie.path ?? "/",
    expires: cookie.expires instanceof Date ? cookie.expires.getTime() / 1000 : -1,
    httpOnly: cookie.httpOnly,
    secure: cookie.secure,
    sameSite: STATE_SAME_SITE[cookie.sameSite as SameSiteContext],
  };
}

/** tough-cookie, with the defaults and limits of today's browsers. */
export class Jar {
  readonly #store = new MemoryCookieStore();
  readonly #jar = new CookieJar(this.#store, { looseMode: true });
  #writes = 0;

  constructor(saved: readonly StateCookie[]) {
    this.add(saved);
  }

  add(cookies: readonly StateCookie[]): void {
    for (const cookie of cookies) this.#store.putCookie(fromState(cookie), () => undefined);
  }

  remove(matches: (cookie: StateCookie) => boolean): void {
    this.#delete(this.#stored().filter((cookie) => matches(toState(cookie))));
  }

  matching(urls: readonly URL[]): StateCookie[] {
    return [...new Set(urls.flatMap((url) => this.#jar.getCookiesSync(exactUrl(url))))].map(toState);
  }

  read(url: URL, { context, http }: CookieAccess): string {
    const cookies = this.#jar.getCookiesSync(exactUrl(url), { http, sameSiteContext: context, sort: true });
    return cookies.map((cookie) => cookie.cookieString()).join("; ");
  }

  write(url: URL, text: string, { context, http }: CookieAccess): void {
    const cookie = Cookie.parse(text, { loose: true });
    if (cookie === undefined || cookie.key.length + cookie.value.length > MAX_COOKIE_LENGTH) return;
    cookie.sameSite ??= "lax";
    if (cookie.secure ? !isTrustworthy(url) : cookie.sameSite === "none") return;

    // tough-cookie would count Max-Age afresh from each use.
    const now = Date.now();
    const expiry = cookie.expiryTime(new Date(now)) ?? Number.POSITIVE_INFINITY;
    const isSession = cookie.maxAge === null && !(cookie.expires instanceof Date);
    cookie.expires = isSession ? "Infinity" : new Date(Math.max(0, Math.min(expiry, now + MAX_AGE_MS)));
    cookie.maxAge = null;

    this.#jar.setCookieSync(cookie, exactUrl(url), { http, sameSiteContext: context, ignoreError: true });
    if (++this.#writes % WRITES_PER_EVICTION === 0) this.#evictOldest(url);
  }

  all(): StateCookie[] {
    const now = Date.now();
    return this.#stored()
      .filter((cookie) => cookie.TTL(now) > 0)
      .map(toState);
  }

  /** https://html.spec.whatwg.org/multipage/browsers.html#same-site */
  isSameSite(first: URL, second: URL): boolean {
    const site = (url: URL): string =>
      getPublicSuffix(bareHost(url), { allowSpecialUseDomain: true, ignoreError: true }) ?? url.hostname;
    return first.protocol === second.protocol && site(first) === site(second);
  }

  /** The store is in memory, and calls back at once. */
  #stored(): Cookie[] {
    let stored: Cookie[] = [];
    this.#store.getAllCookies((_, cookies) => {
      stored = cookies ?? [];
    });
    return stored;
  }

  #delete(cookies: readonly Cookie[]): void {
    for (const { domain, path, key } of cookies)
      this.#store.removeCookie(domain ?? "", path ?? "", key, () => undefined);
  }

  #evictOldest(url: URL): void {
    const cookies = this.#jar.getCookiesSync(url.origin, { allPaths: true, sort: false });
    this.#delete(cookies.sort((a, b) => b.creationIndex - a.creationIndex).slice(MAX_COOKIES_PER_HOST));
  }
}
