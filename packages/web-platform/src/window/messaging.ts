// https://html.spec.whatwg.org/multipage/web-messaging.html
import { PlainEventTarget } from "@stillpage/dom-events";
import { DomError, parseUrl } from "@stillpage/html-parser";
import { isNullish, isObject, type JSObject, type Tracer, type Value } from "@stillpage/js-interpreter";
import { eventHandlers, traceListeners } from "../events/index.js";
import {
  attribute,
  currentScope,
  defineInterface,
  definePartial,
  GLOBAL_SCOPES,
  idl,
  operation,
  staticOperation,
  type Transfer,
  unwrap,
} from "../idl/index.js";
import { incumbentWindow } from "../idl/world.js";
import { fireMessage, MessageQueue } from "./message-queue.js";
import { Parcel, structuredClone, transferArgument, transferSequence } from "./structured-clone.js";
import type { Window } from "./window.js";

/** The two overloads: `(message, targetOrigin, transfer)` and `(message, options)`. */
function postOptions(rest: readonly Value[]): { targetOrigin: string; transfer: JSObject[] } {
  const [second, third] = rest;
  const transfer = transferSequence();
  if (rest.length < 2 && (isObject(second) || isNullish(second)))
    return idl.dictionary({ targetOrigin: idl.optional(idl.USVString, "/"), transfer }).convert(second);
  return { targetOrigin: idl.USVString.convert(second), transfer: transfer.convert(third) };
}

/** https://html.spec.whatwg.org/multipage/web-messaging.html#window-post-message-steps */
export function postMessage(target: Window, [data, ...rest]: readonly Value[]): undefined {
  const source = incumbentWindow();
  const { targetOrigin, transfer } = postOptions(rest);
  const wanted = targetOrigin === "*" || targetOrigin === "/" ? targetOrigin : parseUrl(targetOrigin)?.origin;
  if (wanted === undefined)
    throw new DomError("SyntaxError", `Invalid target origin '${targetOrigin}' in a call to 'postMessage'.`);

  const parcel = Parcel.of(data, transfer);
  const isWanted =
    wanted === "/"
      ? target.origin.equals(source.origin)
      : !target.origin.isOpaque && wanted === target.origin.serialized;
  if (wanted !== "*" && !isWanted) return;
  const sender = { origin: source.origin.serialized, source: source.frame };
  target.queueTask(() => fireMessage(target, () => parcel.open(), sender), parcel);
}

class MessagePort extends PlainEventTarget {
  private readonly scope = currentScope();

  /** @param queue Null once the port is closed or transferred. */
  constructor(private queue: MessageQueue | null) {
    super(currentScope().window.document);
  }

  post(data: Value, transfer: JSObject[]): void {
    if (transfer.some((item) => unwrap(item, "MessagePort") === this))
      throw new DomError("DataCloneError", "A port cannot be transferred through itself.");
    (this.queue ?? new MessageQueue()).post(data, transfer);
  }

  start(): void {
    this.queue?.start(this.scope, this);
  }

  close(): void {
    this.queue?.disentangle();
    this.release();
  }

  transfer(): Transfer | null {
    if (this.queue === null) return null;
    const successor = new MessagePort(null);
    const commit = (): void => {
      successor.queue = this.queue;
      this.release();
    };
    return { successor, commit };
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.queue);
    traceListeners(this, tracer);
  }

  private release(): void {
    this.queue?.stop();
    this.queue = null;
  }
}

class MessageChannel {
  readonly ports = MessageQueue.pair().map((queue) => new MessagePort(queue));

  trace(tracer: Tracer): void {
    tracer.visit(this.ports);
  }
}

export const messagingBindings = [
  definePartial<Window>(["Window"], () => ({
    operations: {
      postMessage: operation([idl.any, idl.variadic(idl.any)], (window, data, rest) =>
        postMessage(window, [data, ...rest]),
      ),
    },
  })),
  definePartial(GLOBAL_SCOPES, () => ({
    operations: {
      structuredClone: operation(
        [idl.any, idl.dictionary({ transfer: transferSequence() })],
        (_, value, { transfer }) => structuredClone(value, transfer),
      ),
    },
  })),
  defineInterface({ name: "MessageChannel", impl: MessageChannel }, () => ({
    construct: staticOperation([], () => new MessageChannel()),
    attributes: { port1: ({ ports }) => ports[0], port2: ({ ports }) => ports[1] },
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
        postMessage: operation([idl.any, transferArgument()], (port, data, transfer) => port.post(data, transfer)),
        start: operation([], (port) => port.start()),
        close: operation([], (port) => port.close()),
      },
      transfer: (port) => port.transfer(),
    };
  }),
];
