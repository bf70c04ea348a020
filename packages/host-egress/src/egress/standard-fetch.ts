import type { HttpRequest, HttpResponse } from "../http/message.js";
import type { ResourceKind } from "./body.js";
import type { Egress } from "./egress.js";
import { EgressError } from "./error.js";
import { isRedirect } from "./redirect.js";

export interface EgressInit extends RequestInit {
  /** Which size cap applies. `document` by default. */
  kind?: ResourceKind;
}

const NULL_BODY_STATUSES = [204, 205, 304];

function toResponse({ status, statusText, headers, body }: HttpResponse, url: string, redirected: boolean): Response {
  if (status < 200 || status > 599) throw new EgressError("network", `the server answered with status ${status}`);
  const response = new Response(NULL_BODY_STATUSES.includes(status) ? null : body, {
    status,
    statusText: statusText.replace(/[^\t -~]/g, ""),
    headers: headers.map(([name, value]): [string, string] => [name, value]),
  });
  return Object.defineProperties(response, { url: { value: url.split("#")[0] }, redirected: { value: redirected } });
}

/** `fetch` over single hops, so that each hop is judged, and all of them share one deadline. */
export async function standardFetch(
  egress: Egress,
  input: string | URL | Request,
  init?: EgressInit,
): Promise<Response> {
  const given = new Request(input, init);
  const body = given.body === null ? null : new Uint8Array(await given.arrayBuffer());
  let request: HttpRequest = { url: given.url, method: given.method, headers: [...given.headers], body };
  const deadline = { remainingMs: egress.limits.timeoutMs };
  for (let followed = 0; ; followed++) {
    const response = await egress.send(request, {
      kind: init?.kind,
      signal: given.signal,
      deadline,
      wantsBody: (head) => given.redirect === "manual" || !isRedirect(head),
    });
    if (given.redirect === "manual" || !isRedirect(response)) return toResponse(response, request.url, followed > 0);
    if (given.redirect === "error") throw new EgressError("redirect", "the server redirected, which was not wanted");
    request = egress.redirect(request, response, followed);
  }
}
