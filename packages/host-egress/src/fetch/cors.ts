import { EgressError } from "../egress/error.js";
import { type HeaderList, header, headerTokens } from "../http/headers.js";
import type { HttpRequest, HttpResponseHead } from "../http/message.js";

const SAFE_METHODS = ["GET", "HEAD", "POST"];
const SAFE_CONTENT_TYPE = /^\s*(?:application\/x-www-form-urlencoded|multipart\/form-data|text\/plain)\s*(?:;|$)/i;
const UNSAFE_BYTE = /[^\t -~\x80-\xff]|["():<>?@[\\\]{}]/;
const MAX_SAFE_VALUE_LENGTH = 128;
const SAFE_RESPONSE_HEADERS = /^(?:cache-control|content-(?:language|length|type)|expires|last-modified|pragma)$/;

/** https://fetch.spec.whatwg.org/#cors-safelisted-request-header */
function isSafelisted(name: string, value: string): boolean {
  if (value.length > MAX_SAFE_VALUE_LENGTH) return false;
  if (name === "accept") return !UNSAFE_BYTE.test(value);
  if (name === "accept-language" || name === "content-language") return /^[0-9A-Za-z *,.;=-]*$/.test(value);
  if (name === "content-type") return !UNSAFE_BYTE.test(value) && SAFE_CONTENT_TYPE.test(value);
  return name === "range" && /^bytes=\d+-\d*$/.test(value);
}

/** https://fetch.spec.whatwg.org/#cors-unsafe-request-header-names */
export function unsafeHeaderNames(headers: HeaderList): string[] {
  const names = new Set(headers.map(([name]) => name.toLowerCase()));
  return [...names].filter((name) => !isSafelisted(name, header(headers, name) ?? "")).sort();
}

export function needsPreflight({ method, headers }: HttpRequest): boolean {
  return !SAFE_METHODS.includes(method) || unsafeHeaderNames(headers).length > 0;
}

export function corsError(reason: string): EgressError {
  return new EgressError("cors", `blocked by CORS: ${reason}`);
}

/** https://fetch.spec.whatwg.org/#concept-cors-check */
export function ensureCorsAllows({ headers }: HttpResponseHead, origin: string, withCredentials: boolean): void {
  const allowed = header(headers, "access-control-allow-origin");
  if (allowed === "*" && !withCredentials) return;
  if (allowed !== origin) throw corsError(`Access-Control-Allow-Origin does not name ${origin}`);
  if (withCredentials && header(headers, "access-control-allow-credentials") !== "true") {
    throw corsError("Access-Control-Allow-Credentials is not true");
  }
}

/** https://fetch.spec.whatwg.org/#cors-preflight-fetch */
export function ensurePreflightAllows(
  request: HttpRequest,
  response: HttpResponseHead,
  origin: string,
  withCredentials: boolean,
): void {
  if (response.status < 200 || response.status > 299) throw corsError(`the preflight got status ${response.status}`);
  ensureCorsAllows(response, origin, withCredentials);
  const covers = (list: string[], item: string): boolean =>
    list.includes(item) || (list.includes("*") && !withCredentials && item !== "authorization");
  const methods = [...SAFE_METHODS, ...headerTokens(response.headers, "access-control-allow-methods")];
  if (!covers(methods, request.method)) throw corsError(`the preflight does not allow ${request.method}`);
  const names = headerTokens(response.headers, "access-control-allow-headers").map((name) => name.toLowerCase());
  const missing = unsafeHeaderNames(request.headers).find((name) => !covers(names, name));
  if (missing !== undefined) throw corsError(`the preflight does not allow the header ${missing}`);
}

/** https://fetch.spec.whatwg.org/#concept-filtered-response-cors */
export function exposedHeaders(headers: HeaderList, withCredentials: boolean): HeaderList {
  const exposed = headerTokens(headers, "access-control-expose-headers").map((name) => name.toLowerCase());
  if (exposed.includes("*") && !withCredentials) return headers;
  return headers.filter(
    ([name]) => SAFE_RESPONSE_HEADERS.test(name.toLowerCase()) || exposed.includes(name.toLowerCase()),
  );
}
