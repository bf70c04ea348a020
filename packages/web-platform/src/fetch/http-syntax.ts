// What the Fetch standard lets a page put in a request: https://fetch.spec.whatwg.org/#http
import { asciiLowercase, asciiUppercase } from "@stillpage/html-parser";

const FORBIDDEN_METHOD = /^(?:CONNECT|TRACE|TRACK)$/i;
const METHOD_OVERRIDE = /^x-(?:http-method|http-method-override|method-override)$/;

/** With User-Agent, which Chromium forbids too, and which here is the host's to choose. */
const FORBIDDEN_HEADER =
  /^(?:accept-(?:charset|encoding)|access-control-request-(?:headers|method)|connection|content-length|cookie2?|date|dnt|expect|host|keep-alive|origin|referer|set-cookie|te|trailer|transfer-encoding|upgrade|user-agent|via|proxy-.*|sec-.*)$/;

export function isToken(text: string): boolean {
  return /^[\w!#$%&'*+.^`|~-]+$/.test(text);
}

export function isForbiddenMethod(method: string): boolean {
  return FORBIDDEN_METHOD.test(method);
}

/** https://fetch.spec.whatwg.org/#concept-method-normalize */
export function normalizeMethod(method: string): string {
  return /^(?:DELETE|GET|HEAD|OPTIONS|POST|PUT)$/i.test(method) ? asciiUppercase(method) : method;
}

/** https://fetch.spec.whatwg.org/#concept-header-value-normalize. Null if what remains is not a header value. */
export function normalizeValue(value: string): string | null {
  const start = value.search(/[^\t\n\r ]|$/);
  let end = value.length;
  while (end > start && "\t\n\r ".includes(value[end - 1])) end--;
  const trimmed = value.slice(start, end);
  return /[\0\n\r]/.test(trimmed) ? null : trimmed;
}

/** https://fetch.spec.whatwg.org/#forbidden-request-header */
export function isForbiddenHeader(name: string, value: string): boolean {
  const lower = asciiLowercase(name);
  if (METHOD_OVERRIDE.test(lower)) return value.split(",").some((method) => isForbiddenMethod(method.trim()));
  return FORBIDDEN_HEADER.test(lower);
}

export function isSafeContentType(type: string): boolean {
  return /^(?:application\/x-www-form-urlencoded|multipart\/form-data|text\/plain)[\t ]*(?:;|$)/i.test(type);
}

/** https://fetch.spec.whatwg.org/#no-cors-safelisted-request-header */
export function isNoCorsSafelisted(name: string, value: string): boolean {
  const lower = asciiLowercase(name);
  if (value.length > 128) return false;
  if (lower === "accept-language" || lower === "content-language") return /^[0-9A-Za-z *,.;=-]*$/.test(value);
  if (/[^\t -~\x80-\xff]|["():<>?@[\\\]{}]/.test(value)) return false;
  return lower === "accept" || (lower === "content-type" && isSafeContentType(value));
}
