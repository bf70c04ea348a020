// https://html.spec.whatwg.org/multipage/custom-elements.html#the-elementinternals-interface

import {
  type CustomControl,
  checkValidity,
  customControl,
  type FormEntry,
  formOwner,
  internalsOf,
  notifyState,
  reportValidity,
  retarget,
  setValidity,
  VALIDITY_FLAGS,
  type ValidityFlag,
  willValidate,
} from "@stillpage/dom-events";
import { DomError, type Element, isShadowIncludingInclusiveAncestor, type ShadowRoot } from "@stillpage/html-parser";
import { chargeBytes, isNullish, type Value } from "@stillpage/js-interpreter";
import { chargeVisits, traceNode } from "../dom/metering.js";
import type { FormData } from "../fetch/form-data.js";
import type { File } from "../files/blob.js";
import { labelList, ValidityState } from "../html/controls.js";
import { ariaReferences, type References } from "../html/element-references.js";
import { ariaAttributes } from "../html/html-element.js";
import {
  type AttributeSpec,
  attribute,
  conversionError,
  defineInterface,
  definePartial,
  idl,
  operation,
  sameObject,
  unwrap,
  wrap,
} from "../idl/index.js";
import { customData, STATE_BYTES } from "./custom-data.js";

class ElementInternals {
  constructor(readonly element: Element) {}

  get control(): CustomControl {
    const control = customControl(this.element);
    if (control !== null) return control;
    throw new DomError("NotSupportedError", "The target element is not a form-associated custom element.");
  }

  /** The element, for the members that only a form control has. */
  get field(): Element {
    return this.control && this.element;
  }

  get shadowRoot(): ShadowRoot | null {
    const root = this.element.shadowRoot;
    return root?.isAvailableToInternals ? root : null;
  }
}

/** https://html.spec.whatwg.org/multipage/custom-elements.html#customstateset */
class CustomStateSet {
  readonly names: Set<string>;

  constructor(readonly element: Element) {
    this.names = internalsOf(element).states;
  }

  change<T>(steps: (names: Set<string>) => T): T {
    chargeBytes(STATE_BYTES);
    const result = steps(this.names);
    notifyState(this.element, "state");
    return result;
  }
}

function attachInternals(element: Element): ElementInternals {
  const data = customData(element);
  const refuse = (reason: string): DomError => new DomError("NotSupportedError", reason);
  if (!data?.definition.isAutonomous) throw refuse("Only an autonomous custom element has ElementInternals.");
  if (data.definition.disabledFeatures.has("internals"))
    throw refuse("ElementInternals is disabled by disabledFeatures.");
  if (data.hasInternals) throw refuse("ElementInternals for the specified element was already attached.");
  data.hasInternals = true;
  return new ElementInternals(element);
}

function formValue(value: Value): CustomControl["value"] {
  if (isNullish(value)) return null;
  const data = unwrap<FormData>(value, "FormData");
  if (data === null) return unwrap<File>(value, "File") ?? idl.USVString.convert(value);
  chargeVisits(data.pairs.length);
  return data.pairs.map(([name, entry]): FormEntry => [name, entry]);
}

function updateValidity(element: Element, flags: ValidityFlag[], message: string, anchor: Element | null): void {
  if (flags.length > 0 && message === "") throw conversionError("The message must not be empty if a flag is true.");
  if (anchor !== null && !isShadowIncludingInclusiveAncestor(element, anchor)) {
    throw new DomError("NotFoundError", "The anchor is not a shadow-including descendant of the element.");
  }
  setValidity(element, { flags, message: flags.length > 0 ? message : "", anchor });
}

function semantic(name: string): AttributeSpec<ElementInternals> {
  return attribute(
    idl.nullable(idl.DOMString),
    ({ element }) => internalsOf(element).semantics.get(name) ?? null,
    ({ element }, value) => {
      if (value === null) internalsOf(element).semantics.delete(name);
      else internalsOf(element).semantics.set(name, value);
    },
  );
}

const defaultReferences: References<ElementInternals> = {
  one: ({ element }, name) => internalsOf(element).references.get(name)?.[0] ?? null,
  all: ({ element }, name) => internalsOf(element).references.get(name) ?? null,
  set({ element }, name, targets) {
    if (targets === null) internalsOf(element).references.delete(name);
    else internalsOf(element).references.set(name, targets);
  },
};

export const internalsBindings = [
  definePartial<Element>(["HTMLElement"], () => ({ operations: { attachInternals: operation([], attachInternals) } })),
  defineInterface({ name: "ElementInternals", impl: ElementInternals }, () => {
    const value = idl.custom(formValue);
    const flags = idl.dictionary(Object.fromEntries(VALIDITY_FLAGS.map((flag) => [flag, idl.optional(idl.boolean)])));
    const anchor = idl.optional(idl.implementing<Element>("HTMLElement"));
    return {
      attributes: {
        ...ariaAttributes(semantic),
        ...ariaReferences(defaultReferences),
        shadowRoot: ({ shadowRoot }) => shadowRoot,
        states: sameObject(({ element }) => new CustomStateSet(element)),
        form: ({ field }) => retarget(formOwner(field), field),
        willValidate: ({ field }) => willValidate(field),
        validity: sameObject(({ field }) => new ValidityState(field)),
        validationMessage: ({ control }) => control.validity.message,
        labels: sameObject(({ field }) => labelList(field)),
      },
      operations: {
        // The second argument is for restoring a form on a return through history, where we load the page afresh.
        setFormValue: operation([value, idl.optional(value)], ({ control }, submitted) => {
          control.value = submitted;
        }),
        setValidity: operation([flags, idl.optional(idl.DOMString, ""), anchor], ({ field }, given, message, at) =>
          updateValidity(
            field,
            VALIDITY_FLAGS.filter((flag) => given[flag]),
            message,
            at ?? null,
          ),
        ),
        checkValidity: operation([], ({ field }) => checkValidity(field)),
        reportValidity: operation([], ({ field }) => reportValidity(field)),
      },
      trace: ({ element }, tracer) => traceNode(element, tracer),
    };
  }),
  defineInterface({ name: "CustomStateSet", impl: CustomStateSet }, () => ({
    attributes: { size: ({ names }) => names.size },
    operations: {
      has: operation([idl.DOMString], ({ names }, name) => names.has(name)),
      add: operation([idl.DOMString], (set, name) => {
        set.change((names) => names.add(name));
        return wrap(set);
      }),
      delete: operation([idl.DOMString], (set, name) => set.change((names) => names.delete(name))),
      clear: operation([], (set) => set.change((names) => names.clear())),
    },
    setEntries: ({ names }) => names,
    trace: ({ element }, tracer) => traceNode(element, tracer),
  })),
];
