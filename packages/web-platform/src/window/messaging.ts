// https://html.spec.whatwg.org/multipage/web-messaging.html
import { fire, PlainEventTarget } from "@stillpage/dom-events";
import { DomError, parseUrl } from "@stillpage/html-parser";
import { callerGlobal, currentGlobal, isArray, isObject, type Tracer, type Value } from "@stillpage/js-interpreter";
import { eventHandlers, MessageEvent } from "../events/index.js";
import {
  attribute,
  currentWindow,
  defineInterface,
  definePartial,
  idl,
  operation,
  staticOperation,
  unwrap,
  wrap,
} from "../idl/index.js";
import { environmentOf } from "../idl/world.js";
import { structuredClone } from "./structured-clone.js";
import type { Window } from "./window.js";

interface Message {
  readonly data: Value;
  readonly ports: readonly MessagePort[];
}

/** Reads `[…]` or `{ transfer: […] }`. */
function transferList(value: Value): Value[] {
  const list = isObject(value) && !isArray(value) ? value.get("transfer") : value;
  return list === undefined || list === null ? [] : idl.sequence(idl.object).convert(list);
}

/** A transferred port stays the same object, and delivers to the window that received it. */
function packMessage(receiver: Window, data: Value, transfer: Value[]): Message {
  const ports = transfer.flatMap((item) => unwrap<MessagePort>(item, "MessagePort") ?? []);
  const copy = receiver.global.enter(() => structuredClone(data, transfer));
  for (const port of ports) port.window = receiver;
  return { data: copy, ports };
}

/** https://html.spec.whatwg.org/multipage/web-messaging.html#window-post-message-steps */
export function postMessage(target: Window, [data, second, third]: readonly Value[]): undefined {
  const source = environmentOf(callerGlobal() ?? currentGlobal()).window;
  const named = isObject(second) ? second.get("targetOrigin") : second;
  const targetOrigin = named === undefined ? "/" : idl.USVString.convert(named);
  const wanted = targetOrigin === "*" || targetOrigin === "/" ? targetOrigin : parseUrl(targetOrigin)?.origin;
  if (wanted === undefined)
    throw new DomError("SyntaxError", `Invalid target origin '${targetOrigin}' in a call to 'postMessage'.`);

  const message = packMessage(target, data, transferList(isObject(second) ? second : third));
  const isWanted =
    wanted === "/"
      ? target.origin.equals(source.origin)
      : !target.origin.isOpaque && wanted === target.origin.serialized;
  if (wanted !== "*" && !isWanted) return;
  const init = { ...message, origin: source.origin.serialized, source: source.frame };
  target.queueTask(() => fire(target, new MessageEvent("message", init)), message.data);
}

class MessagePort extends PlainEventTarget {
  other: MessagePort | null = null;
  /** Null once the port has started. */
  private waiting: Message[] | null = [];

  constructor(public window: Window) {
    super(window.document);
  }

  post(data: Value, transfer: Value[]): void {
    const { other } = this;
    const message = packMessage(other?.window ?? this.window, data, transfer);
    other?.receive(message);
  }

  start(): void {
    const waiting = this.waiting ?? [];
    this.waiting = null;
    for (const message of waiting) this.receive(message);
  }

  close(): void {
    if (this.other !== null) this.other.other = null;
    this.other = null;
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.other);
    for (const { data } of this.waiting ?? []) tracer.visit(data);
  }

  private receive(message: Message): void {
    if (this.waiting !== null) this.waiting.push(message);
    else this.window.queueTask(() => fire(this, new MessageEvent("message", message)), [message.data, wrap(this)]);
  }
}

class MessageChannel {
  readonly port1 = new MessagePort(currentWindow());
  readonly port2 = new MessagePort(currentWindow());

  constructor() {
    this.port1.other = this.port2;
    this.port2.other = this.port1;
  }
}

export const messagingBindings = [
  definePartial<Window>(["Window"], () => ({
    operations: {
      postMessage: operation([idl.any, idl.variadic(idl.any)], (window, data, rest) =>
        postMessage(window, [data, ...rest]),
      ),
      structuredClone: operation([idl.any, idl.optional(idl.any)], (_, value, options) =>
        structuredClone(value, transferList(options)),
      ),
    },
  })),
  defineInterface({ name: "MessageChannel", impl: MessageChannel }, () => ({
    construct: staticOperation([], () => new MessageChannel()),
    attributes: { port1: (channel) => channel.port1, port2: (channel) => channel.port2 },
  })),
  defineInterface({ name: "MessagePort", inherits: "EventTarget", impl: MessagePort }, () => {
    const handlers = eventHandlers("message messageerror");
    return {
      attributes: {
        ...handlers,
        onmessage: attribute(idl.any, handlers.onmessage.get, (port: MessagePort, handler) => {
          handlers.onmessage.set?.(port, handler);
          port.start();
        }),
      },
      operations: {
        postMessage: operation([idl.any, idl.optional(idl.any)], (port, data, options) =>
          port.post(data, transferList(options)),
        ),
        start: operation([], (port) => port.start()),
        close: operation([], (port) => port.close()),
      },
    };
  }),
];
