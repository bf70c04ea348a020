import type { HostCookie } from "@stillpage/page";

/** A cookie in Playwright's format. */
export interface StateCookie extends Required<HostCookie> {
  /** A partitioned cookie is kept, and never sent. */
  readonly partitionKey?: unknown;
}

export interface StateOrigin {
  readonly origin: string;
  readonly localStorage: readonly { readonly name: string; readonly value: string }[];
}

/** https://playwright.dev/docs/api/class-browsercontext#browser-context-storage-state */
export interface StorageState {
  readonly cookies: readonly StateCookie[];
  readonly origins: readonly StateOrigin[];
}

const SAME_SITE = ["Strict", "Lax", "None"] as const;
/** A name, with a dot before it if subdomains count, or an IPv6 address. Cookies know no ports, so one is passed over. */
const HOST = /^(?:(\.?[^\s/.:[\]][^\s/:[\]]*|\[[\da-f]*(?::[\da-f.]*){2,}\])(?::\d+)?|[\da-f]*(?::[\da-f.]*){2,})$/i;

type Fields = Readonly<Record<string, unknown>>;

function expected(where: string, what: string): never {
  throw new TypeError(`${where} must be ${what}`);
}

function fields(value: unknown, where: string): Fields {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  return isObject ? (value as Fields) : expected(where, "an object");
}

function list<T>(value: unknown, where: string, parse: (item: Fields, where: string) => T): T[] {
  const items: unknown[] = value === undefined ? [] : Array.isArray(value) ? value : expected(where, "an array");
  return items.map((item, i) => parse(fields(item, `${where}[${i}]`), `${where}[${i}]`));
}

function text(value: unknown, where: string): string {
  return typeof value === "string" ? value : expected(where, "a string");
}

function flag(value: unknown, where: string): boolean {
  return typeof value === "boolean" ? value : value === undefined ? false : expected(where, "true or false");
}

/** No header can carry a control character other than a tab, so one such cookie would fail every request. */
function cookiePart(value: unknown, where: string): string {
  const part = text(value, where);
  return /;|[^\t -~\x80-\uffff]/.test(part) ? expected(where, "free of semicolons and control characters") : part;
}

function parseCookie(cookie: Fields, where: string): StateCookie {
  const { expires = -1, sameSite = "Lax", path = "/" } = cookie;
  if (typeof expires !== "number" || !Number.isFinite(expires)) expected(`${where}.expires`, "a number of seconds");
  const restriction = SAME_SITE.find(
    (each) => typeof sameSite === "string" && each.toLowerCase() === sameSite.toLowerCase(),
  );
  if (restriction === undefined) expected(`${where}.sameSite`, '"Strict", "Lax" or "None"');
  const [whole, domain = whole] =
    HOST.exec(text(cookie.domain, `${where}.domain`)) ?? expected(`${where}.domain`, "a host name");
  return {
    ...cookie,
    name: cookiePart(cookie.name, `${where}.name`),
    value: cookiePart(cookie.value, `${where}.value`),
    domain,
    path: text(path, `${where}.path`),
    expires,
    httpOnly: flag(cookie.httpOnly, `${where}.httpOnly`),
    secure: flag(cookie.secure, `${where}.secure`),
    sameSite: restriction,
  };
}

function parseOrigin(entry: Fields, where: string): StateOrigin {
  const origin = text(entry.origin, `${where}.origin`);
  if (!URL.canParse(origin)) expected(`${where}.origin`, "a URL");
  const localStorage = list(entry.localStorage, `${where}.localStorage`, (item, at) => ({
    name: text(item.name, `${at}.name`),
    value: text(item.value, `${at}.value`),
  }));
  return { ...entry, origin: origin.replace(/\/$/, "").toLowerCase(), localStorage };
}

/** Checks data from outside, and throws a TypeError that says where it is wrong. Unknown fields are kept. */
export function parseStorageState(data: unknown): StorageState {
  const state = fields(data, "the state");
  // Saving over some other JSON file would destroy it.
  if (Object.keys(state).length > 0 && !("cookies" in state || "origins" in state)) {
    expected("the state", 'an object with "cookies" and "origins"');
  }
  const cookies = list(state.cookies, "cookies", parseCookie);
  return { ...state, cookies, origins: list(state.origins, "origins", parseOrigin) };
}
