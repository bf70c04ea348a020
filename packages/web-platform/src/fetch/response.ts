// https://fetch.spec.whatwg.org/#response-class
import { rangeError, ScriptThrow, stringifyJson, type Tracer, type Value } from "@stillpage/js-interpreter";
import { encodeUtf8 } from "../encoding/text.js";
import type { AbortSignal } from "../events/index.js";
import { conversionError, defineInterface, idl, operation, staticOperation } from "../idl/index.js";
import { withoutFragment } from "../network/fragment.js";
import type { HeaderList, HostResponse } from "../protocol/records.js";
import type { ReadableStream } from "../streams/readable.js";
import { Body, type BodyContent, type BodyInit, bodyInit, contentOf, withBodyType } from "./body.js";
import { Headers, headersInit } from "./headers.js";
import { parseApiUrl } from "./request.js";

interface ResponseFields {
  readonly type: "basic" | "cors" | "default" | "error" | "opaque" | "opaqueredirect";
  readonly url: string;
  readonly redirected: boolean;
  readonly status: number;
  readonly statusText: string;
}

interface ResponseInit {
  readonly status: number;
  readonly statusText: string;
  readonly headers: HeaderList | undefined;
}

const BLANK: ResponseFields = { type: "default", url: "", redirected: false, status: 0, statusText: "" };
const NULL_BODY_STATUSES = [101, 103, 204, 205, 304];
const REDIRECT_STATUSES = [301, 302, 303, 307, 308];

export class Response extends Body {
  /** The request's signal: reading the body fails once it is aborted. */
  signal: AbortSignal | null = null;

  constructor(
    readonly fields: ResponseFields,
    headers: Headers,
    content: BodyContent,
  ) {
    super(headers, content);
  }

  override take(): BodyContent {
    if (this.signal?.aborted && this.bytes !== null && !this.isUsed) throw new ScriptThrow(this.signal.reason);
    return super.take();
  }

  clone(): Response {
    this.ensureUnused("Response body is already used");
    const copy = new Response(this.fields, this.headers.copy(), this.cloneContent());
    copy.signal = this.signal;
    return copy;
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit([this.signal, this.fields.url, this.fields.statusText]);
  }

  protected override createStream(bytes: Uint8Array): ReadableStream {
    const { signal } = this;
    const stream = super.createStream(bytes);
    const fail = (): void => stream.controller.error(signal?.reason);
    if (signal?.aborted) fail();
    else signal?.onAbort(fail, stream);
    return stream;
  }
}

/** https://fetch.spec.whatwg.org/#concept-filtered-response: what a script may see of the host's answer. */
export function filteredResponse(answer: HostResponse, method: string): Response {
  const { tainting: type = "basic", status, statusText = "", redirected = false } = answer;
  const url = withoutFragment(answer.url);
  if (type === "opaque" || type === "opaqueredirect") {
    return new Response({ ...BLANK, type, url: type === "opaque" ? "" : url }, new Headers("immutable"), null);
  }
  const visible = answer.headers.filter(([name]) => !/^set-cookie2?$/i.test(name));
  const bytes = method === "HEAD" || NULL_BODY_STATUSES.includes(status) ? null : answer.body;
  return new Response({ type, url, redirected, status, statusText }, new Headers("immutable", visible), bytes);
}

/** https://fetch.spec.whatwg.org/#initialize-a-response */
function createResponse(body: BodyInit, { status, statusText, headers = [] }: ResponseInit): Response {
  if (status < 200 || status > 599)
    throw rangeError(`The status provided (${status}) is outside the range [200, 599].`);
  if (/[^\t -~\x80-\xff]/.test(statusText)) throw conversionError("Invalid statusText");
  if (body !== null && NULL_BODY_STATUSES.includes(status)) {
    throw conversionError("Response with null body status cannot have body");
  }
  const filled = withBodyType(new Headers("response").fill(headers), body);
  return new Response({ ...BLANK, status, statusText }, filled, contentOf(body));
}

function redirectResponse(address: string, status: number): Response {
  const url = parseApiUrl(address);
  if (url === null) throw conversionError(`Failed to parse URL from ${address}`);
  if (!REDIRECT_STATUSES.includes(status)) throw rangeError("Invalid status code");
  return new Response({ ...BLANK, status }, new Headers("immutable", [["Location", url.href]]), null);
}

function jsonResponse(data: Value, init: ResponseInit): Response {
  const text = stringifyJson(data);
  if (text === undefined) throw conversionError("The data is not JSON serializable");
  return createResponse({ bytes: encodeUtf8(text), type: "application/json" }, init);
}

export const responseBinding = defineInterface({ name: "Response", impl: Response }, () => {
  const init = idl.dictionary({
    status: idl.optional(idl.unsignedShort, 200),
    statusText: idl.optional(idl.ByteString, ""),
    headers: headersInit(),
  });
  const names = Object.keys(BLANK) as (keyof ResponseFields)[];
  return {
    construct: staticOperation([bodyInit(), init], createResponse),
    statics: {
      error: staticOperation([], () => new Response({ ...BLANK, type: "error" }, new Headers("immutable"), null)),
      redirect: staticOperation([idl.USVString, idl.optional(idl.unsignedShort, 302)], redirectResponse),
      json: staticOperation([idl.any, init], jsonResponse),
    },
    attributes: {
      ...Object.fromEntries(names.map((name) => [name, (response: Response) => response.fields[name]])),
      ok: ({ fields }) => fields.status >= 200 && fields.status <= 299,
    },
    operations: { clone: operation([], (response) => response.clone()) },
  };
});
