// The events of HTML and of the smaller specifications. Each only carries data.
import { CommandEvent, FormDataEvent, retarget, SubmitEvent, ToggleEvent } from "@stillpage/dom-events";
import type { Element } from "@stillpage/html-parser";
import type { JSObject, Value } from "@stillpage/js-interpreter";
import { FormData } from "../fetch/form-data.js";
import { attribute, type HostValue, idl, sameObject } from "../idl/index.js";
import { anything, DataEvent, defineEvent, type Fields, flag, maybe, number, text } from "./define-event.js";
import { eventInterface as base } from "./event.js";
import { legacyInitializer } from "./legacy-init.js";

export class ErrorEvent extends DataEvent<{
  message: string;
  filename: string;
  lineno: number;
  colno: number;
  error: Value;
}> {}
export class MessageEvent extends DataEvent<{
  data: HostValue;
  origin: string;
  lastEventId: string;
  source: HostValue;
  ports: readonly HostValue[];
}> {}
export class StorageEvent extends DataEvent<{
  key: string | null;
  oldValue: string | null;
  newValue: string | null;
  url: string;
  storageArea: object | null;
}> {}
export class BeforeUnloadEvent extends DataEvent<{ returnValue: string }> {}
export class CloseEvent extends DataEvent<{ wasClean: boolean; code: number; reason: string }> {}
export class HashChangeEvent extends DataEvent<{ oldURL: string; newURL: string }> {}
export class MediaQueryListEvent extends DataEvent<{ media: string; matches: boolean }> {}
export class PageRevealEvent extends DataEvent<object> {}
export class PageSwapEvent extends DataEvent<object> {}
export class PageTransitionEvent extends DataEvent<{ persisted: boolean }> {}
export class PopStateEvent extends DataEvent<{ state: Value }> {}
export class ProgressEvent extends DataEvent<{ lengthComputable: boolean; loaded: number; total: number }> {}
export class PromiseRejectionEvent extends DataEvent<{ promise: JSObject; reason: Value }> {}
export class AnimationEvent extends DataEvent<{ animationName: string; elapsedTime: number; pseudoElement: string }> {}
export class TransitionEvent extends DataEvent<{ propertyName: string; elapsedTime: number; pseudoElement: string }> {}

function visibleSource({ source, currentTarget }: ToggleEvent | CommandEvent): Element | null {
  return source === null ? null : (retarget(source, currentTarget ?? source.document) as Element);
}

function timingFields(): Fields {
  return { elapsedTime: number(idl.double), pseudoElement: text() };
}

export const platformEventInterfaces = [
  defineEvent("SubmitEvent", base, SubmitEvent, () => ({ fields: { submitter: maybe("HTMLElement") } })),
  defineEvent("FormDataEvent", base, FormDataEvent, () => ({
    initOnly: { formData: idl.implementing<FormData>("FormData") },
    prepare: (init) => ({ ...init, entries: (init.formData as FormData).pairs }),
    attributes: { formData: sameObject((event) => new FormData(event.entries)) },
  })),
  defineEvent("ToggleEvent", base, ToggleEvent, () => ({
    fields: { oldState: text(), newState: text(), source: maybe("Element") },
    attributes: { source: visibleSource },
  })),
  defineEvent("CommandEvent", base, CommandEvent, () => ({
    fields: { command: text(), source: maybe("Element") },
    attributes: { source: visibleSource },
  })),
  defineEvent("ErrorEvent", base, ErrorEvent, () => {
    const position = number(idl.unsignedLong);
    return {
      fields: { message: text(), filename: text(), lineno: position, colno: position, error: idl.optional(idl.any) },
    };
  }),
  defineEvent("MessageEvent", base, MessageEvent, () => {
    const ports = idl.optional(idl.sequence(idl.implementing("MessagePort")), []);
    const fields = { data: anything(), origin: text(), lastEventId: text(), source: maybe("EventTarget"), ports };
    return {
      fields,
      attributes: {
        // A message may be `undefined`, which is not the dictionary's default.
        data: ({ data }) => ("data" in data ? data.data : null),
        ports: sameObject((event) => event.data.ports ?? []),
      },
      operations: { initMessageEvent: legacyInitializer(fields, "data origin lastEventId source ports") },
    };
  }),
  defineEvent("StorageEvent", base, StorageEvent, () => {
    const item = idl.optional(idl.nullable(idl.DOMString), null);
    const fields = { key: item, oldValue: item, newValue: item, url: text(), storageArea: maybe("Storage") };
    return {
      fields,
      operations: { initStorageEvent: legacyInitializer(fields, "key oldValue newValue url storageArea") },
    };
  }),
  defineEvent("BeforeUnloadEvent", base, BeforeUnloadEvent, () => ({
    construct: undefined,
    attributes: {
      returnValue: attribute(
        idl.DOMString,
        (event) => event.data.returnValue ?? "",
        (event, returnValue) => {
          event.data = { returnValue };
        },
      ),
    },
  })),
  defineEvent("CloseEvent", base, CloseEvent, () => ({
    fields: { wasClean: flag(), code: number(idl.unsignedShort), reason: text() },
  })),
  defineEvent("HashChangeEvent", base, HashChangeEvent, () => ({ fields: { oldURL: text(), newURL: text() } })),
  defineEvent("MediaQueryListEvent", base, MediaQueryListEvent, () => ({ fields: { media: text(), matches: flag() } })),
  // There are no view transitions, and no Navigation API to describe the next document.
  defineEvent("PageRevealEvent", base, PageRevealEvent, () => ({ attributes: { viewTransition: () => null } })),
  defineEvent("PageSwapEvent", base, PageSwapEvent, () => ({
    attributes: { activation: () => null, viewTransition: () => null },
  })),
  defineEvent("PageTransitionEvent", base, PageTransitionEvent, () => ({ fields: { persisted: flag() } })),
  defineEvent("PopStateEvent", base, PopStateEvent, () => ({
    fields: { state: anything(), hasUAVisualTransition: flag() },
  })),
  defineEvent("ProgressEvent", base, ProgressEvent, () => ({
    fields: { lengthComputable: flag(), loaded: number(idl.double), total: number(idl.double) },
  })),
  defineEvent("PromiseRejectionEvent", base, PromiseRejectionEvent, () => ({
    fields: { promise: idl.object, reason: idl.optional(idl.any) },
  })),
  defineEvent("AnimationEvent", base, AnimationEvent, () => ({ fields: { animationName: text(), ...timingFields() } })),
  defineEvent("TransitionEvent", base, TransitionEvent, () => ({
    fields: { propertyName: text(), ...timingFields() },
  })),
];
