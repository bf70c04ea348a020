// https://websockets.spec.whatwg.org/#the-websocket-interface, as far as the handshake's record. No host can accept
// one, so a socket is connecting while its record is held, and then fails.
import { fire, PlainEventTarget } from "@stillpage/dom-events";
import { DomError } from "@stillpage/html-parser";
import { getMethod, isObject, type Tracer, type Value } from "@stillpage/js-interpreter";
import { encodeUtf8 } from "../encoding/text.js";
import { CloseEvent, eventHandlers, traceListeners } from "../events/index.js";
import { attribute, currentScope, defineInterface, idl, operation, staticOperation } from "../idl/index.js";
import type { PendingRequest } from "../network/fetcher.js";
import type { GlobalScope } from "../window/global-scope.js";
import { extractBody } from "./body.js";
import { isToken } from "./http-syntax.js";
import { parseApiUrl } from "./request.js";

const STATES = { CONNECTING: 0, OPEN: 1, CLOSING: 2, CLOSED: 3 } as const;
const NORMAL_CLOSURE = 1000;
const ABNORMAL_CLOSURE = 1006;
const MAX_REASON_BYTES = 123;

class WebSocket extends PlainEventTarget {
  state: number = STATES.CONNECTING;
  binaryType = "blob";
  bufferedAmount = 0;
  private readonly handshake: PendingRequest;

  constructor(
    private readonly scope: GlobalScope,
    readonly url: string,
    protocols: readonly string[],
  ) {
    super(scope.window.document);
    const headers = protocols.length === 0 ? [] : [["Sec-WebSocket-Protocol", protocols.join(", ")] as const];
    const options = { kind: "websocket", destination: "websocket", mode: "websocket", cause: "script" } as const;
    this.handshake = scope.fetcher.start({ ...options, url, headers, cache: "no-store" }, () => this.fail(), this);
  }

  send(data: Value): void {
    if (this.state === STATES.CONNECTING) throw new DomError("InvalidStateError", "Still in CONNECTING state.");
    this.bufferedAmount += extractBody(data).bytes.length;
  }

  close(code: number | undefined, reason: string): void {
    if (code !== undefined && code !== NORMAL_CLOSURE && (code < 3000 || code > 4999)) {
      throw new DomError(
        "InvalidAccessError",
        `The close code must be either 1000, or between 3000 and 4999. ${code} is neither.`,
      );
    }
    if (encodeUtf8(reason).length > MAX_REASON_BYTES) {
      throw new DomError("SyntaxError", `The close reason must not be greater than ${MAX_REASON_BYTES} UTF-8 bytes.`);
    }
    if (this.state !== STATES.CONNECTING) return;
    this.state = STATES.CLOSING;
    this.handshake.abort();
    this.scope.queueTask(() => this.fail(), this);
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.url);
    traceListeners(this, tracer);
  }

  private fail(): void {
    this.state = STATES.CLOSED;
    fire(this, "error");
    fire(this, new CloseEvent("close", { wasClean: false, code: ABNORMAL_CLOSURE, reason: "" }));
  }
}

function socketUrl(address: string): string {
  const url = parseApiUrl(address);
  if (url === null) throw new DomError("SyntaxError", `The URL '${address}' is invalid.`);
  const href = url.href.replace(/^http(?=s?:)/, "ws");
  if (!/^wss?:/.test(href))
    throw new DomError("SyntaxError", "The URL's scheme must be 'http', 'https', 'ws', or 'wss'.");
  if (href.includes("#")) throw new DomError("SyntaxError", "Fragment identifiers are not allowed in WebSocket URLs.");
  return href;
}

function protocolList(value: Value): string[] {
  const isSequence = isObject(value) && getMethod(value, Symbol.iterator) !== undefined;
  const protocols = isSequence ? idl.sequence(idl.DOMString).convert(value) : [idl.DOMString.convert(value)];
  if (protocols.every(isToken) && new Set(protocols).size === protocols.length) return protocols;
  throw new DomError("SyntaxError", "A subprotocol is invalid or duplicated.");
}

export const webSocketBinding = defineInterface(
  { name: "WebSocket", inherits: "EventTarget", impl: WebSocket },
  () => ({
    construct: staticOperation(
      [idl.USVString, idl.optional(idl.custom(protocolList), [])],
      (url, protocols) => new WebSocket(currentScope(), socketUrl(url), protocols),
    ),
    constants: STATES,
    attributes: {
      url: (socket) => socket.url,
      readyState: (socket) => socket.state,
      bufferedAmount: (socket) => socket.bufferedAmount,
      extensions: () => "",
      protocol: () => "",
      binaryType: attribute(
        idl.DOMString,
        (socket) => socket.binaryType,
        (socket, type) => {
          if (type === "blob" || type === "arraybuffer") socket.binaryType = type;
        },
      ),
      ...eventHandlers("open error close message"),
    },
    operations: {
      send: operation([idl.any], (socket, data) => socket.send(data)),
      close: operation([idl.optional(idl.longLong), idl.optional(idl.USVString, "")], (socket, code, reason) =>
        socket.close(code, reason),
      ),
    },
  }),
);
