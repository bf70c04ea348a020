import { asciiUppercase } from "@stillpage/html-parser";
import { isNullish, type Value } from "@stillpage/js-interpreter";
import { chargingText } from "../dom/metering.js";
import { eventHandlers } from "../events/index.js";
import { isToken } from "../fetch/http-syntax.js";
import { attribute, currentScope, defineInterface, idl, operation, staticOperation } from "../idl/index.js";
import { RESPONSE_TYPES } from "./received.js";
import { STATES, XhrEventTarget, XhrUpload, XmlHttpRequest } from "./request.js";

/** The overloads differ in that an `async` of undefined, if it is passed at all, is false. */
function open(xhr: XmlHttpRequest, method: string, url: string, rest: Value[]): void {
  const credential = (value: Value): string | null => (isNullish(value) ? null : idl.USVString.convert(value));
  xhr.open(method, url, rest.length === 0 || Boolean(rest[0]), credential(rest[1]), credential(rest[2]));
}

/** https://xhr.spec.whatwg.org/#the-getallresponseheaders()-method */
function allHeaders({ received }: XmlHttpRequest): string {
  const entries = [...(received?.response.headers.entries ?? [])];
  entries.sort(([a], [b]) => (asciiUppercase(a) < asciiUppercase(b) ? -1 : 1));
  return chargingText(entries.map(([name, value]) => `${name}: ${value}\r\n`).join(""));
}

function setResponseType(xhr: XmlHttpRequest, value: string): void {
  const type = RESPONSE_TYPES.find((each) => each === value);
  if (type !== undefined) xhr.setResponseType(type);
}

export const xhrBindings = [
  defineInterface({ name: "XMLHttpRequestEventTarget", inherits: "EventTarget", impl: XhrEventTarget }, () => ({
    attributes: eventHandlers("loadstart progress abort error load timeout loadend"),
  })),
  defineInterface({ name: "XMLHttpRequestUpload", inherits: "XMLHttpRequestEventTarget", impl: XhrUpload }),
  defineInterface({ name: "XMLHttpRequest", inherits: "XMLHttpRequestEventTarget", impl: XmlHttpRequest }, () => ({
    construct: staticOperation([], () => new XmlHttpRequest(currentScope())),
    constants: STATES,
    attributes: {
      ...eventHandlers("readystatechange"),
      readyState: (xhr) => xhr.state,
      timeout: attribute(
        idl.unsignedLong,
        (xhr) => xhr.timeout,
        (xhr, ms) => xhr.setTimeout(ms),
      ),
      withCredentials: attribute(
        idl.boolean,
        (xhr) => xhr.withCredentials,
        (xhr, value) => xhr.setWithCredentials(value),
      ),
      upload: (xhr) => xhr.upload,
      responseURL: (xhr) => xhr.received?.response.fields.url ?? "",
      status: (xhr) => xhr.received?.response.fields.status ?? 0,
      statusText: (xhr) => xhr.received?.response.fields.statusText ?? "",
      responseType: attribute(idl.DOMString, (xhr) => xhr.responseType, setResponseType),
      response: (xhr) => xhr.response,
      responseText: (xhr) => xhr.responseText,
      responseXML: (xhr) => xhr.responseXml,
    },
    operations: {
      open: operation([idl.ByteString, idl.USVString, idl.variadic(idl.any)], open),
      setRequestHeader: operation([idl.ByteString, idl.ByteString], (xhr, name, value) =>
        xhr.setRequestHeader(name, value),
      ),
      send: operation([idl.optional(idl.any, null)], (xhr, body) => xhr.send(body)),
      abort: operation([], (xhr) => xhr.abort()),
      getResponseHeader: operation([idl.ByteString], (xhr, name) =>
        isToken(name) ? (xhr.received?.response.headers.get(name) ?? null) : null,
      ),
      getAllResponseHeaders: operation([], allHeaders),
      overrideMimeType: operation([idl.DOMString], (xhr, type) => xhr.overrideMimeType(type)),
    },
  })),
];
