// https://infra.spec.whatwg.org/#strings

const UPPER = /[A-Z]/;
const WHITESPACE_RUN = /[\t\n\f\r ]+/g;

export function asciiLowercase(text: string): string {
  return UPPER.test(text) ? text.replace(/[A-Z]+/g, (run) => run.toLowerCase()) : text;
}

export function asciiUppercase(text: string): string {
  return text.replace(/[a-z]+/g, (run) => run.toUpperCase());
}

export function isAsciiWhitespace(code: number): boolean {
  return code === 0x20 || code === 0x0a || code === 0x09 || code === 0x0d || code === 0x0c;
}

export function stripWhitespace(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && isAsciiWhitespace(text.charCodeAt(start))) start++;
  while (end > start && isAsciiWhitespace(text.charCodeAt(end - 1))) end--;
  return text.slice(start, end);
}

export function stripAndCollapseWhitespace(text: string): string {
  return stripWhitespace(text).replace(WHITESPACE_RUN, " ");
}

export function splitOnWhitespace(text: string): string[] {
  const stripped = stripWhitespace(text);
  return stripped === "" ? [] : stripped.split(WHITESPACE_RUN);
}

/** https://html.spec.whatwg.org/multipage/common-microsyntaxes.html#rules-for-parsing-integers */
export function parseInteger(text: string | null): number | null {
  const digits = text === null ? null : /^[\t\n\f\r ]*([+-]?\d+)/.exec(text);
  return digits === null ? null : Number(digits[1]) + 0;
}
