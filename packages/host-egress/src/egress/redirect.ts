import { headerValues, withoutHeaders } from "../http/headers.js";
import { type HttpRequest, type HttpResponseHead, isHttp, isReadOnly } from "../http/message.js";
import { EgressError } from "./error.js";

export const MAX_REDIRECTS = 20;

const REDIRECT_STATUSES = [301, 302, 303, 307, 308];
const BODY_HEADERS = ["content-encoding", "content-language", "content-location", "content-type", "content-length"];
const CREDENTIAL_HEADERS = ["authorization", "cookie", "proxy-authorization", "host"];

export function isRedirect({ status, headers }: HttpResponseHead): boolean {
  return REDIRECT_STATUSES.includes(status) && headerValues(headers, "location").length > 0;
}

/** https://fetch.spec.whatwg.org/#concept-response-location-url */
function locationUrl(from: URL, response: HttpResponseHead): URL {
  const [first, ...others] = headerValues(response.headers, "location");
  // A header is bytes: escaping them keeps a UTF-8 path as the server meant it.
  const location = first.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
  if (others.some((other) => other !== first) || !URL.canParse(location, from.href)) {
    throw new EgressError("redirect", "the server redirected to an address that is not a valid URL");
  }
  const url = new URL(location, from);
  if (!isHttp(url)) throw new EgressError("scheme", `the server redirected to a ${url.protocol} URL`);
  if (!location.includes("#")) url.hash = from.hash;
  return url;
}

/** https://fetch.spec.whatwg.org/#http-redirect-fetch. `followed` counts the redirects before this one. */
export function redirectedRequest(request: HttpRequest, response: HttpResponseHead, followed: number): HttpRequest {
  if (followed >= MAX_REDIRECTS)
    throw new EgressError("redirect", `there were more than ${MAX_REDIRECTS} redirects`, { limit: "redirects" });
  const from = new URL(request.url);
  const to = locationUrl(from, response);
  const headers = to.origin === from.origin ? request.headers : withoutHeaders(request.headers, CREDENTIAL_HEADERS);
  const becomesGet =
    response.status === 303 ? !isReadOnly(request.method) : response.status < 303 && request.method === "POST";
  return becomesGet
    ? { url: to.href, method: "GET", headers: withoutHeaders(headers, BODY_HEADERS), body: null }
    : { url: to.href, method: request.method, headers, body: request.body };
}
