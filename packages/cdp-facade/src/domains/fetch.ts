// A client may pause, change, answer or fail a request. What it lets go on is judged by the host, so it can widen nothing.
import { decodeBase64, type HeaderList, type Hop } from "@stillpage/page";
import { isValidHeader } from "../browser/headers.js";
import { Interceptor } from "../browser/interception.js";
import { requirePage, type Session } from "../connection/session.js";
import { invalidParams, ProtocolError, refuseIfSet } from "../protocol/errors.js";
import type { Domain, Protocol } from "../protocol/types.js";

function interceptorOf({ interceptor }: Session): Interceptor {
  if (interceptor === null) throw new ProtocolError("Fetch domain is not enabled");
  return interceptor;
}

function bytesOf(base64: string, name: string): Uint8Array {
  const bytes = decodeBase64(base64);
  if (bytes === null) throw invalidParams(`${name} must be base64`);
  return bytes;
}

function headerList(entries: readonly Protocol.Fetch.HeaderEntry[]): HeaderList {
  const headers = entries.map(({ name, value }) => [name, value] as const);
  const invalid = headers.find((header) => !isValidHeader(header));
  if (invalid !== undefined) throw invalidParams(`Invalid header: ${invalid[0]}`);
  return headers;
}

/** "ConnectionRefused" is "net::ERR_CONNECTION_REFUSED". */
function netError(reason: Protocol.Network.ErrorReason): string {
  return `net::ERR${reason.replace(/[A-Z]/g, "_$&").toUpperCase()}`;
}

export const fetchDomain: Domain<"Fetch"> = {
  "Fetch.enable": (session, { patterns = [{}], handleAuthRequests = false }) => {
    refuseIfSet({ "requestStage: Response": patterns.some(({ requestStage }) => requestStage === "Response") });
    requirePage(session);
    session.interceptor ??= new Interceptor(session);
    session.interceptor.patterns = patterns;
    session.interceptor.handlesAuth = handleAuthRequests;
  },

  "Fetch.disable": (session) => {
    session.interceptor?.close();
    session.interceptor = null;
  },

  "Fetch.continueRequest": (session, { requestId, url, method, postData, headers, interceptResponse }) => {
    refuseIfSet({ interceptResponse });
    if (url !== undefined && !URL.canParse(url)) throw invalidParams("url must be an absolute URL");
    const changes: Partial<Hop> = {
      ...(url !== undefined && { url: new URL(url).href }),
      ...(method !== undefined && { method }),
      ...(postData !== undefined && { body: bytesOf(postData, "postData") }),
      ...(headers !== undefined && { headers: headerList(headers) }),
    };
    interceptorOf(session).decide(requestId, { action: "continue", changes });
  },

  "Fetch.fulfillRequest": (
    session,
    { requestId, responseCode: status, responsePhrase = "", responseHeaders = [], binaryResponseHeaders, body = "" },
  ) => {
    refuseIfSet({ binaryResponseHeaders });
    if (status < 200 || status > 599) throw invalidParams("responseCode must be from 200 to 599");
    const response = { status, statusText: responsePhrase, headers: headerList(responseHeaders) };
    interceptorOf(session).decide(requestId, { action: "fulfil", response, body: bytesOf(body, "body") });
  },

  "Fetch.continueWithAuth": (session, { requestId, authChallengeResponse }) =>
    interceptorOf(session).answerChallenge(requestId, authChallengeResponse),

  "Fetch.failRequest": (session, { requestId, errorReason }) =>
    interceptorOf(session).decide(requestId, { action: "fail", reason: netError(errorReason) }),
};
