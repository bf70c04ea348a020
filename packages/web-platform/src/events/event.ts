// https://dom.spec.whatwg.org/#interface-event and #interface-customevent
import { Event } from "@stillpage/dom-events";
import { attribute, idl, operation } from "../idl/index.js";
import { anything, DataEvent, defineEvent, flag, traceHeld } from "./define-event.js";

export const eventInterface = defineEvent("Event", null, Event, () => ({
  fields: { bubbles: flag(), cancelable: flag(), composed: flag() },
  constants: { NONE: 0, CAPTURING_PHASE: 1, AT_TARGET: 2, BUBBLING_PHASE: 3 },
  unforgeables: { isTrusted: (event) => event.isTrusted },
  attributes: {
    bubbles: (event) => event.bubbles,
    cancelable: (event) => event.cancelable,
    composed: (event) => event.composed,
    type: (event) => event.type,
    target: (event) => event.target,
    srcElement: (event) => event.target,
    currentTarget: (event) => event.currentTarget,
    eventPhase: (event) => event.eventPhase,
    defaultPrevented: (event) => event.defaultPrevented,
    timeStamp: (event) => event.timeStamp,
    cancelBubble: attribute(
      idl.boolean,
      (event) => event.propagationStopped,
      (event, stops) => stops && event.stopPropagation(),
    ),
    returnValue: attribute(
      idl.boolean,
      (event) => !event.defaultPrevented,
      (event, proceeds) => proceeds || event.preventDefault(),
    ),
  },
  operations: {
    composedPath: operation([], (event) => event.composedPath()),
    stopPropagation: operation([], (event) => event.stopPropagation()),
    stopImmediatePropagation: operation([], (event) => event.stopImmediatePropagation()),
    preventDefault: operation([], (event) => event.preventDefault()),
    initEvent: operation([idl.DOMString, flag(), flag()], (event, type, bubbles, cancelable) => {
      event.initialize(type, bubbles, cancelable);
    }),
  },
  trace: (event, tracer) => {
    tracer.visit(event.type);
    traceHeld(event.target, tracer);
  },
}));

class CustomEvent extends DataEvent<{ detail: unknown }> {}

export const customEventInterface = defineEvent("CustomEvent", eventInterface, CustomEvent, () => ({
  fields: { detail: anything() },
  operations: {
    initCustomEvent: operation(
      [idl.DOMString, flag(), flag(), anything()],
      (event, type, bubbles, cancelable, detail) => {
        if (event.initialize(type, bubbles, cancelable)) event.data = { detail };
      },
    ),
  },
}));
