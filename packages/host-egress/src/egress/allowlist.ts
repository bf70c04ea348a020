import { isHttp } from "../http/message.js";

export interface Rule {
  /** As the host wrote it. */
  readonly text: string;
  /** An exact origin may be at any address. The other rules reach public addresses only. */
  readonly exact: boolean;
  matches(url: URL): boolean;
}

const PATTERN = /^(?:(https?):\/\/)?\*\.([^/:*?#@\s]+)(?::(\d{1,5}))?\/?$/i;

function patternRule(text: string): Rule | null {
  const [, scheme, host, port = ""] = PATTERN.exec(text) ?? [];
  if (host === undefined || !URL.canParse(`http://a.${host}:${port}`)) return null;
  const suffix = new URL(`http://a.${host}`).hostname.slice(1);
  const matches = (url: URL): boolean =>
    url.hostname.endsWith(suffix) &&
    (scheme === undefined || url.protocol === `${scheme.toLowerCase()}:`) &&
    url.port === new URL(`${url.protocol}//a:${port}`).port;
  return { text, exact: false, matches };
}

function originRule(text: string): Rule | null {
  if (!URL.canParse(text) || text.includes("*")) return null;
  const listed = new URL(text);
  if (!isHttp(listed)) return null;
  if (listed.href !== `${listed.origin}/`) {
    throw new TypeError(`cannot allow "${text}": a rule covers a whole origin, so write ${listed.origin}`);
  }
  return { text, exact: true, matches: (url) => url.origin === listed.origin };
}

function parseRule(text: string): Rule {
  if (text === "public") return { text, exact: false, matches: () => true };
  const rule = patternRule(text) ?? originRule(text);
  if (rule !== null) return rule;
  throw new TypeError(`cannot allow "${text}": write an origin (https://example.com), *.example.com, or public`);
}

/** Throws a TypeError that names the first entry that is not a rule. Exact origins come first, so they win. */
export function parseAllowlist(entries: readonly string[]): Rule[] {
  if (!Array.isArray(entries)) throw new TypeError("allow must be an array of origins");
  return entries.map(parseRule).sort((a, b) => Number(b.exact) - Number(a.exact));
}

/** https://fetch.spec.whatwg.org/#bad-port: other protocols' ports, which could mistake HTTP for their own. */
const BAD_PORTS = `0 1 7 9 11 13 15 17 19 20 21 22 23 25 37 42 43 53 69 77 79 87 95 101 102 103 104 109 110 111 113 115
  117 119 123 135 137 139 143 161 179 389 427 465 512 513 514 515 526 530 531 532 540 548 554 556 563 587 601 636 989
  990 993 995 1719 1720 1723 2049 3659 4045 4190 5060 5061 6000 6566 6665 6666 6667 6668 6669 6679 6697 10080`;

export function hasBadPort(url: URL): boolean {
  return url.port !== "" && BAD_PORTS.split(/\s+/).includes(url.port);
}
