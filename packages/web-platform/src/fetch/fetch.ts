// `fetch` and `sendBeacon`. Each makes a record, and waits for whatever the host chooses to answer.
import { createPromise, currentGlobal, type JSObject, ScriptThrow } from "@stillpage/js-interpreter";
import {
  conversionError,
  currentScope,
  definePartial,
  GLOBAL_SCOPES,
  idl,
  operation,
  promiseOperation,
  wrap,
} from "../idl/index.js";
import type { PendingRequest } from "../network/fetcher.js";
import type { HostResponse } from "../protocol/records.js";
import { readAllBytes } from "../streams/bytes.js";
import { ReadableStream } from "../streams/readable.js";
import type { GlobalScope } from "../window/global-scope.js";
import { type BodyInit, bodyInit } from "./body.js";
import { isSafeContentType } from "./http-syntax.js";
import { matchesIntegrity } from "./integrity.js";
import { CLIENT_REFERRER, createRequest, parseApiUrl, type Request, requestArguments } from "./request.js";
import { filteredResponse } from "./response.js";

const MAX_BEACON_BYTES = 64 * 1024;

/** https://fetch.spec.whatwg.org/#dom-global-fetch */
function startFetch(scope: GlobalScope, request: Request): JSObject {
  const signal = request.followed;
  if (signal?.aborted) throw new ScriptThrow(signal.reason);
  const promise = createPromise();
  const global = currentGlobal();
  // Made now, so that an unhandled rejection points at the call.
  const failure = global.createError("TypeError", "Failed to fetch");
  const { url, method, mode, credentials, cache, redirect, referrer, referrerPolicy } = request.fields;

  const settle = (answer: HostResponse | null): void => {
    stopFollowing?.();
    if (answer === null || !matchesIntegrity(answer, request.fields.integrity)) {
      promise.reject(failure);
      return;
    }
    const response = filteredResponse(answer, method);
    response.signal = signal;
    promise.resolve(wrap(response));
  };
  const holds = [promise, failure, request];
  let pending: PendingRequest | undefined;
  const send = (body: Uint8Array | null): void => {
    if (promise.state !== "pending") return;
    pending = scope.fetcher.start(
      {
        kind: "fetch",
        destination: "fetch",
        cause: "script",
        ...{ url, method, mode, credentials, cache, redirect, referrerPolicy, body },
        referrer: referrer === CLIENT_REFERRER ? scope.referrerUrl : referrer,
        headers: request.headers.list,
      },
      (answer) => global.enter(() => settle(answer)),
      holds,
    );
  };
  const content = request.take();
  const stopFollowing = signal?.onAbort(() => {
    pending?.abort();
    promise.reject(signal.reason);
    if (content instanceof ReadableStream) content.cancel(signal.reason).handled = true;
  }, holds);
  // A record shows all that it would send, so a streamed body is read to its end first.
  if (content instanceof ReadableStream) readAllBytes(content, send, () => settle(null), holds);
  else send(content);
  return promise;
}

/** https://w3c.github.io/beacon/#sec-processing-model */
function sendBeacon(address: string, body: BodyInit): boolean {
  if (body !== null && "stream" in body) throw conversionError("sendBeacon cannot have a ReadableStream body.");
  const url = parseApiUrl(address);
  if (url === null) throw conversionError("The URL argument is ill-formed or unsupported.");
  // A page that is a file keeps its record too, as a form's would.
  if (!/^(?:https?|file):$/.test(url.protocol)) throw conversionError("Beacons are only supported over HTTP(S).");
  if (body !== null && body.bytes.length > MAX_BEACON_BYTES) return false;
  const type = body?.type ?? "";
  currentScope().fetcher.start({
    kind: "fetch",
    destination: "beacon",
    cause: "script",
    method: "POST",
    url: url.href,
    headers: type === "" ? [] : [["Content-Type", type]],
    body: body?.bytes ?? null,
    mode: type === "" || isSafeContentType(type) ? "no-cors" : "cors",
  });
  return true;
}

export const fetchMethodBindings = [
  definePartial<GlobalScope>(GLOBAL_SCOPES, () => ({
    operations: {
      fetch: promiseOperation(requestArguments(), (scope, input, init) =>
        startFetch(scope, createRequest(input, init)),
      ),
    },
  })),
  definePartial(["Navigator"], () => ({
    operations: { sendBeacon: operation([idl.USVString, bodyInit()], (_, url, body) => sendBeacon(url, body)) },
  })),
];
