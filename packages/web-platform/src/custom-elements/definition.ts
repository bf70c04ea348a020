// https://html.spec.whatwg.org/multipage/custom-elements.html#custom-element-definition

import type { Element } from "@stillpage/html-parser";
import { chargeBytes, construct, isObject, type JSObject, type Tracer, type Value } from "@stillpage/js-interpreter";
import { conversionError, idl } from "../idl/index.js";
import { environmentOf } from "../idl/world.js";
import type { Window } from "../window/window.js";
import type { CustomElementRegistry } from "./registry.js";

const DEFINITION_BYTES = 600;
const LIFECYCLE_CALLBACKS = [
  "connectedCallback",
  "disconnectedCallback",
  "connectedMoveCallback",
  "adoptedCallback",
  "attributeChangedCallback",
] as const;
const FORM_CALLBACKS = [
  "formAssociatedCallback",
  "formResetCallback",
  "formDisabledCallback",
  "formStateRestoreCallback",
] as const;

export type CallbackName = (typeof LIFECYCLE_CALLBACKS | typeof FORM_CALLBACKS)[number];

function stringSet(value: Value): Set<string> {
  return new Set(value === undefined ? [] : idl.sequence(idl.DOMString).convert(value));
}

/** The window that hears of a function's exceptions, which may not be the one that defined the element. */
export function homeOf(callable: JSObject): Window {
  return environmentOf(callable.functionRealm()).window;
}

export class Definition {
  readonly callbacks = new Map<CallbackName, JSObject>();
  readonly observedAttributes: ReadonlySet<string>;
  readonly disabledFeatures: ReadonlySet<string>;
  readonly isFormAssociated: boolean;
  /** The elements being upgraded. An entry is null once `super()` has taken it. */
  readonly constructionStack: (Element | null)[] = [];

  /** Reads the class, in the order that its getters can see. */
  constructor(
    readonly registry: CustomElementRegistry,
    readonly name: string,
    readonly localName: string,
    readonly elementClass: JSObject,
  ) {
    chargeBytes(DEFINITION_BYTES);
    const prototype = elementClass.get("prototype");
    if (!isObject(prototype)) throw conversionError("The constructor's prototype is not an object.");
    this.readCallbacks(prototype, LIFECYCLE_CALLBACKS);
    const observes = this.callbacks.has("attributeChangedCallback");
    this.observedAttributes = stringSet(observes ? elementClass.get("observedAttributes") : undefined);
    this.disabledFeatures = stringSet(elementClass.get("disabledFeatures"));
    this.isFormAssociated = Boolean(elementClass.get("formAssociated"));
    if (this.isFormAssociated) this.readCallbacks(prototype, FORM_CALLBACKS);
  }

  get window(): Window {
    return this.registry.window;
  }

  /** False for a customised built-in element. */
  get isAutonomous(): boolean {
    return this.name === this.localName;
  }

  /** Runs the class. Several registries may have it, so `super()` is told which definition is meant. */
  construct(): Value {
    const { constructing } = this.window.group.reactions;
    const outer = constructing.get(this.elementClass);
    constructing.set(this.elementClass, this);
    try {
      return construct(this.elementClass, []);
    } finally {
      if (outer === undefined) constructing.delete(this.elementClass);
      else constructing.set(this.elementClass, outer);
    }
  }

  trace(tracer: Tracer): void {
    tracer.bytes(DEFINITION_BYTES);
    tracer.visit([this.registry, this.name, this.elementClass, ...this.callbacks.values()]);
    tracer.visit([...this.observedAttributes, ...this.disabledFeatures]);
  }

  private readCallbacks(prototype: JSObject, names: readonly CallbackName[]): void {
    for (const name of names) {
      const value = prototype.get(name);
      if (value !== undefined) this.callbacks.set(name, idl.callback.convert(value));
    }
  }
}
