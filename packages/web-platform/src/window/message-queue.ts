// https://html.spec.whatwg.org/multipage/web-messaging.html#message-ports
import { type EventTarget, fire } from "@stillpage/dom-events";
import { asScriptThrow, chargeBytes, type JSObject, type Tracer, type Value } from "@stillpage/js-interpreter";
import { MessageEvent } from "../events/index.js";
import { type HostValue, unwrap, withDomErrors } from "../idl/index.js";
import type { GlobalScope } from "./global-scope.js";
import { Parcel } from "./structured-clone.js";

const MESSAGE_BYTES = 200;

/** Call it in a task of the receiver. */
export function fireMessage(
  target: EventTarget,
  open: () => Parcel,
  sender: { origin?: string; source?: HostValue } = {},
): void {
  let parcel: Parcel;
  try {
    parcel = withDomErrors(open);
  } catch (caught) {
    asScriptThrow(caught);
    fire(target, new MessageEvent("messageerror", sender));
    return;
  }
  const ports = parcel.transferred.flatMap((item) => unwrap(item, "MessagePort") ?? []);
  fire(target, new MessageEvent("message", { ...sender, data: parcel.value, ports }));
}

interface Receiver {
  readonly scope: GlobalScope;
  readonly target: EventTarget;
}

/** One end of a channel. It outlasts the ports that stand for it in turn, so that a transfer loses no message. */
export class MessageQueue {
  other: MessageQueue | null = null;
  private readonly waiting = new Set<Parcel>();
  private receiver: Receiver | null = null;

  static pair(): [MessageQueue, MessageQueue] {
    const [first, second] = [new MessageQueue(), new MessageQueue()];
    first.other = second;
    second.other = first;
    return [first, second];
  }

  post(value: Value, transfer: readonly JSObject[]): void {
    const parcel = Parcel.of(value, transfer);
    const { other } = this;
    if (other === null) return;
    chargeBytes(MESSAGE_BYTES);
    other.waiting.add(parcel);
    other.schedule(parcel);
  }

  start(scope: GlobalScope, target: EventTarget): void {
    if (this.receiver !== null) return;
    this.receiver = { scope, target };
    for (const parcel of this.waiting) this.schedule(parcel);
  }

  /** Messages wait until the next `start`. */
  stop(): void {
    this.receiver = null;
  }

  disentangle(): void {
    if (this.other !== null) this.other.other = null;
    this.other = null;
  }

  trace(tracer: Tracer): void {
    tracer.bytes(this.waiting.size * MESSAGE_BYTES);
    tracer.visit([this.other, this.receiver?.target, ...this.waiting]);
  }

  private schedule(parcel: Parcel): void {
    const { receiver } = this;
    receiver?.scope.queueTask(() => {
      if (this.receiver === receiver && this.waiting.delete(parcel)) fireMessage(receiver.target, () => parcel.open());
    }, this);
  }
}
