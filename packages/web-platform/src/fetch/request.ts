// https://fetch.spec.whatwg.org/#request-class
import { parseUrl } from "@stillpage/html-parser";
import type { Tracer, Value } from "@stillpage/js-interpreter";
import { chargingText } from "../dom/metering.js";
import { type AbortSignal, dependentSignal } from "../events/index.js";
import {
  conversionError,
  currentScope,
  defineInterface,
  type IdlType,
  idl,
  operation,
  staticOperation,
  unwrap,
} from "../idl/index.js";
import type { HeaderList, RequestRecord } from "../protocol/records.js";
import { Body, type BodyContent, type BodyInit, bodyInit, contentOf, withBodyType } from "./body.js";
import { Headers, headersInit } from "./headers.js";
import { isForbiddenMethod, isToken, normalizeMethod } from "./http-syntax.js";

export const CLIENT_REFERRER = "about:client";

interface RequestFields
  extends Pick<
    RequestRecord,
    "url" | "method" | "referrer" | "referrerPolicy" | "mode" | "credentials" | "cache" | "redirect"
  > {
  readonly integrity: string;
  readonly keepalive: boolean;
}

export interface RequestInit extends Partial<Omit<RequestFields, "url">> {
  readonly headers?: HeaderList;
  readonly body: BodyInit;
  readonly duplex?: "half";
  readonly signal?: AbortSignal | null;
}

const DEFAULT_FIELDS: Omit<RequestFields, "url"> = {
  method: "GET",
  referrer: CLIENT_REFERRER,
  referrerPolicy: "",
  mode: "cors",
  credentials: "same-origin",
  cache: "default",
  redirect: "follow",
  integrity: "",
  keepalive: false,
};

export class Request extends Body {
  private ownSignal: AbortSignal | null = null;

  constructor(
    readonly fields: RequestFields,
    headers: Headers,
    content: BodyContent,
    /** The signal that the page gave. */
    readonly followed: AbortSignal | null,
  ) {
    super(headers, content);
  }

  get signal(): AbortSignal {
    this.ownSignal ??= dependentSignal(this.followed === null ? [] : [this.followed]);
    return this.ownSignal;
  }

  clone(): Request {
    this.ensureUnused("Request body is already used");
    return new Request(this.fields, this.headers.copy(), this.cloneContent(), this.followed);
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit([this.followed, this.ownSignal, ...Object.values(this.fields)]);
  }
}

/** Parses against the global's base URL, always as UTF-8. */
export function parseApiUrl(text: string): URL | null {
  return parseUrl(chargingText(text), currentScope().baseUrl);
}

function requestUrl(text: string): string {
  const url = parseApiUrl(text);
  if (url === null) throw conversionError(`Failed to parse URL from ${text}`);
  if (url.username === "" && url.password === "") return url.href;
  throw conversionError(`Request cannot be constructed from a URL that includes credentials: ${text}`);
}

function referrerOf(text: string): string {
  if (text === "") return "";
  const url = parseApiUrl(text);
  if (url === null) throw conversionError(`Referrer '${text}' is not a valid URL.`);
  return url.origin !== "null" && url.origin === currentScope().origin.serialized ? url.href : CLIENT_REFERRER;
}

function checkedMethod(method: string): string {
  if (!isToken(method)) throw conversionError(`'${method}' is not a valid HTTP method.`);
  if (isForbiddenMethod(method)) throw conversionError(`'${method}' HTTP method is unsupported.`);
  return normalizeMethod(method);
}

function requestFields(base: RequestFields, init: RequestInit): RequestFields {
  const { headers, body, signal, duplex, ...named } = init;
  const given = Object.entries(named).filter(([, value]) => value !== undefined);
  const isEmpty = given.length === 0 && headers === undefined && body === null && signal === undefined;
  const fields: RequestFields = {
    ...base,
    ...(isEmpty ? {} : { referrer: CLIENT_REFERRER, referrerPolicy: "" }),
    ...Object.fromEntries(given),
    ...(init.referrer === undefined ? {} : { referrer: referrerOf(init.referrer) }),
    method: checkedMethod(init.method ?? base.method),
  };
  if (fields.mode === "navigate") throw conversionError("Cannot construct a Request with mode 'navigate'.");
  if (fields.cache === "only-if-cached" && fields.mode !== "same-origin") {
    throw conversionError("'only-if-cached' can be set only with 'same-origin' mode");
  }
  if (fields.mode === "no-cors" && !["GET", "HEAD", "POST"].includes(fields.method)) {
    throw conversionError(`'${fields.method}' is unsupported in no-cors mode.`);
  }
  return fields;
}

function checkStreaming({ keepalive, mode }: RequestFields, { duplex }: RequestInit): void {
  if (duplex === undefined)
    throw conversionError("The `duplex` member must be specified for a request with a streaming body");
  if (keepalive || mode === "no-cors")
    throw conversionError("A request with a streaming body cannot be keepalive or no-cors.");
}

/** https://fetch.spec.whatwg.org/#dom-request */
export function createRequest(input: Request | string, init: RequestInit): Request {
  const source = typeof input === "string" ? null : input;
  const fields = requestFields(
    typeof input === "string" ? { ...DEFAULT_FIELDS, url: requestUrl(input) } : input.fields,
    init,
  );
  const headers = new Headers(fields.mode === "no-cors" ? "request-no-cors" : "request");
  withBodyType(headers.fill(init.headers ?? source?.headers.list ?? []), init.body);
  if ((init.body !== null || source?.hasBody) && (fields.method === "GET" || fields.method === "HEAD")) {
    throw conversionError("Request with GET/HEAD method cannot have body.");
  }
  if (init.body === null)
    source?.ensureUnused("Cannot construct a Request with a Request object that has already been used.");
  if (init.body !== null && "stream" in init.body) checkStreaming(fields, init);
  const content = contentOf(init.body) ?? source?.handOver() ?? null;
  return new Request(fields, headers, content, init.signal === undefined ? (source?.followed ?? null) : init.signal);
}

/** The arguments of `fetch` and of the constructor. */
export function requestArguments(): readonly [IdlType<Request | string>, IdlType<RequestInit>] {
  const info = (value: Value): Request | string => unwrap<Request>(value, "Request") ?? idl.USVString.convert(value);
  const { optional, enumeration } = idl;
  const policies = `no-referrer no-referrer-when-downgrade same-origin origin strict-origin origin-when-cross-origin
    strict-origin-when-cross-origin unsafe-url`;
  const init = idl.dictionary({
    method: optional(idl.ByteString),
    headers: headersInit(),
    body: bodyInit(),
    referrer: optional(idl.USVString),
    referrerPolicy: optional(enumeration("", ...policies.split(/\s+/))),
    mode: optional(enumeration("navigate", "same-origin", "no-cors", "cors")),
    credentials: optional(enumeration("omit", "same-origin", "include")),
    cache: optional(enumeration("default", "no-store", "reload", "no-cache", "force-cache", "only-if-cached")),
    redirect: optional(enumeration("follow", "error", "manual")),
    duplex: optional(enumeration("half")),
    integrity: optional(idl.DOMString),
    keepalive: optional(idl.boolean),
    signal: optional(idl.nullable(idl.implementing<AbortSignal>("AbortSignal"))),
  });
  return [idl.custom(info), init];
}

export const requestBinding = defineInterface({ name: "Request", impl: Request }, () => {
  const names = ["url", ...Object.keys(DEFAULT_FIELDS)] as (keyof RequestFields)[];
  return {
    construct: staticOperation(requestArguments(), createRequest),
    attributes: {
      ...Object.fromEntries(names.map((name) => [name, (request: Request) => request.fields[name]])),
      destination: () => "",
      duplex: () => "half",
      signal: (request) => request.signal,
    },
    operations: { clone: operation([], (request) => request.clone()) },
  };
});
