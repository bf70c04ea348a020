// https://html.spec.whatwg.org/multipage/web-messaging.html#broadcasting-to-other-browsing-contexts, within one Realm.
import { PlainEventTarget } from "@stillpage/dom-events";
import { DomError } from "@stillpage/html-parser";
import { chargeBytes, type Tracer, type Value } from "@stillpage/js-interpreter";
import { chargeVisits } from "../dom/metering.js";
import { eventHandlers, traceListeners } from "../events/index.js";
import { currentScope, defineInterface, idl, operation, staticOperation } from "../idl/index.js";
import type { GlobalScope } from "./global-scope.js";
import { fireMessage } from "./message-queue.js";
import { Parcel } from "./structured-clone.js";

const DELIVERY_BYTES = 160;

export class BroadcastChannel extends PlainEventTarget {
  private isClosed = false;

  constructor(
    readonly scope: GlobalScope,
    readonly name: string,
  ) {
    super(scope.window.document);
    if (scope.isActive) scope.group.channels.add(this);
  }

  post(value: Value): void {
    const { origin, group, isActive } = this.scope;
    if (!isActive) return;
    if (this.isClosed) throw new DomError("InvalidStateError", "Channel is closed");
    const parcel = Parcel.of(value);
    chargeVisits(group.channels.size);
    for (const channel of group.channels) {
      if (channel !== this && channel.name === this.name && channel.scope.origin.equals(origin))
        channel.receive(parcel);
    }
  }

  close(): void {
    this.isClosed = true;
    this.scope.group.channels.delete(this);
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.name);
    traceListeners(this, tracer);
  }

  private receive(parcel: Parcel): void {
    chargeBytes(DELIVERY_BYTES);
    const sender = { origin: this.scope.origin.serialized };
    this.scope.queueTask(() => this.isClosed || fireMessage(this, () => Parcel.of(parcel.value), sender), parcel);
  }
}

export const broadcastChannelBinding = defineInterface(
  { name: "BroadcastChannel", inherits: "EventTarget", impl: BroadcastChannel },
  () => ({
    construct: staticOperation([idl.DOMString], (name) => new BroadcastChannel(currentScope(), name)),
    attributes: { name: (channel) => channel.name, ...eventHandlers("message messageerror") },
    operations: {
      postMessage: operation([idl.any], (channel, value) => channel.post(value)),
      close: operation([], (channel) => channel.close()),
    },
  }),
);
