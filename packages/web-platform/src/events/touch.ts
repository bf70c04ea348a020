// https://w3c.github.io/touch-events/. As on a desktop with no touch screen, only scripts make these.
import type { EventTarget } from "@stillpage/dom-events";
import type { Tracer } from "@stillpage/js-interpreter";
import { defineInterface, type Getter, type IdlType, idl, operation, staticOperation } from "../idl/index.js";
import { traceHeld } from "./define-event.js";

const MEASURES = "clientX clientY force pageX pageY radiusX radiusY rotationAngle screenX screenY".split(" ");

class Touch {
  constructor(
    readonly identifier: number,
    readonly target: EventTarget,
    readonly measures: Readonly<Record<string, unknown>>,
  ) {}

  trace(tracer: Tracer): void {
    traceHeld(this.target, tracer);
  }
}

class TouchList {
  constructor(readonly touches: readonly Touch[]) {}

  trace(tracer: Tracer): void {
    tracer.visit(this.touches);
  }
}

/** A member of `TouchEventInit`, which is given as a sequence and read as a `TouchList`. */
export function touchList(): IdlType<TouchList> {
  const touches = idl.optional(idl.sequence(idl.implementing<Touch>("Touch")), []);
  return { ...touches, convert: (value) => new TouchList(touches.convert(value)) };
}

export const touchBindings = [
  defineInterface({ name: "Touch", impl: Touch }, () => {
    const init = idl.dictionary({
      ...Object.fromEntries(MEASURES.map((name) => [name, idl.optional(idl.double, 0)])),
      identifier: idl.long,
      target: idl.implementing<EventTarget>("EventTarget"),
    });
    const getters = MEASURES.map((name): [string, Getter<Touch>] => [name, (touch) => touch.measures[name] as number]);
    return {
      construct: staticOperation([init], ({ identifier, target, ...rest }) => new Touch(identifier, target, rest)),
      attributes: {
        identifier: (touch) => touch.identifier,
        target: (touch) => touch.target,
        ...Object.fromEntries(getters),
      },
    };
  }),
  defineInterface({ name: "TouchList", impl: TouchList }, () => ({
    attributes: { length: ({ touches }) => touches.length },
    operations: { item: operation([idl.unsignedLong], ({ touches }, index) => touches[index] ?? null) },
    indexed: { length: ({ touches }) => touches.length, get: ({ touches }, index) => touches[index] },
  })),
];
