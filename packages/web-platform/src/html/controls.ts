// What form controls share, and those of them that are small.

import {
  autofillValue,
  buttonCommand,
  buttonType,
  checkValidity,
  controlValue,
  formControls,
  formOwner,
  isLabelable,
  isValid,
  labeledControl,
  labelsOf,
  meterValues,
  outputDefaultValue,
  progressValues,
  reportValidity,
  setControlValue,
  setCustomValidity,
  setOutputDefaultValue,
  showPicker,
  suffersFrom,
  VALIDITY_FLAGS,
  validationMessage,
  willValidate,
} from "@stillpage/dom-events";
import type { Element } from "@stillpage/html-parser";
import { ElementCollection, LiveNodeList } from "../dom/collections.js";
import { traceNode } from "../dom/metering.js";
import { nodeData, windowOf } from "../dom/node-data.js";
import { layoutFor } from "../geometry/measure.js";
import {
  attribute,
  type Binding,
  defineInterface,
  definePartial,
  idl,
  type MemberSpec,
  operation,
  sameObject,
} from "../idl/index.js";
import { charged, chargeTreeWalk } from "./charges.js";
import { defineElement } from "./define-element.js";
import { contentReferences, elementReference, retargeted } from "./element-references.js";
import { DEFAULT_ENCTYPE, ENCTYPES, METHODS } from "./form.js";
import { actionUrl, enumerated, type Reflected, reflect, tokens, writesThrough } from "./reflect.js";

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#validitystate */
export class ValidityState {
  constructor(readonly control: Element) {}
}

export function labelList(control: Element): LiveNodeList {
  return new LiveNodeList(control, () => charged(chargeTreeWalk, labelsOf)(control));
}

export function sharedBy(kinds: string, describe: () => MemberSpec<Element>): Binding {
  return definePartial(
    kinds.split(" ").map((kind) => `HTML${kind}Element`),
    describe,
  );
}

function gauge<Name extends string>(
  names: readonly Name[],
  read: (element: Element) => Record<Name, number>,
): Record<string, Reflected> {
  return Object.fromEntries(
    names.map((name) => [name, writesThrough(name, (element) => read(element)[name], idl.double)]),
  );
}

function showOwnPicker(control: Element): void {
  const window = windowOf(control);
  layoutFor(control);
  showPicker(control, window === null || window.origin.equals(window.frame.top.window.origin));
}

/** One list for each control, which outlives a time when the control can have no labels. */
function labelsOfControl(control: Element): LiveNodeList | null {
  if (!isLabelable(control)) return null;
  const data = nodeData(control);
  data.labels ??= labelList(control);
  return data.labels;
}

export const controlBindings = [
  sharedBy("Input Button Select TextArea Output FieldSet Object", () => ({
    attributes: {
      form: retargeted(formOwner),
      willValidate,
      validationMessage,
      validity: sameObject((control) => new ValidityState(control)),
    },
    operations: {
      checkValidity: operation([], (control) => checkValidity(control)),
      reportValidity: operation([], (control) => reportValidity(control)),
      setCustomValidity: operation([idl.DOMString], setCustomValidity),
    },
  })),
  sharedBy("Input Button Select TextArea FieldSet", () => ({
    attributes: reflect({ string: "name", boolean: "disabled" }),
  })),
  sharedBy("Input Select TextArea", () => ({
    attributes: { ...reflect({ boolean: "required" }), autocomplete: writesThrough("autocomplete", autofillValue) },
  })),
  sharedBy("Input Button Select TextArea Output Meter Progress", () => ({
    attributes: {
      labels: labelsOfControl,
    },
  })),
  sharedBy("Input Select", () => ({ operations: { showPicker: operation([], showOwnPicker) } })),
  sharedBy("Input Button", () => ({
    attributes: {
      ...reflect({ string: "formTarget", boolean: "formNoValidate" }),
      formAction: actionUrl("formaction"),
      formMethod: enumerated("formmethod", METHODS, "", "get"),
      formEnctype: enumerated("formenctype", ENCTYPES, "", DEFAULT_ENCTYPE),
      popoverTargetElement: elementReference(contentReferences, "popovertarget"),
      popoverTargetAction: enumerated("popovertargetaction", "toggle show hide", "toggle"),
    },
  })),
  defineInterface({ name: "ValidityState", impl: ValidityState }, () => ({
    attributes: {
      ...Object.fromEntries(
        VALIDITY_FLAGS.map((flag) => [flag, ({ control }: ValidityState) => suffersFrom(control, flag)]),
      ),
      valid: ({ control }) => isValid(control),
    },
    trace: ({ control }, tracer) => traceNode(control, tracer),
  })),
  defineElement("Button", "button", () => ({
    attributes: {
      ...reflect({ string: "value" }),
      type: writesThrough("type", buttonType),
      command: writesThrough("command", buttonCommand),
      commandForElement: elementReference(contentReferences, "commandfor"),
    },
  })),
  defineElement("Label", "label", () => ({
    attributes: {
      ...reflect({ string: "htmlFor=for" }),
      control: retargeted(labeledControl),
      form: retargeted((label) => {
        const control = labeledControl(label);
        return control && formOwner(control);
      }),
    },
  })),
  defineElement("FieldSet", "fieldset", () => ({
    attributes: {
      type: () => "fieldset",
      elements: sameObject(
        (fieldset) => new ElementCollection(fieldset, () => charged(chargeTreeWalk, formControls)(fieldset)),
      ),
    },
  })),
  defineElement("Legend", "legend", () => ({
    attributes: {
      ...reflect({ string: "align" }),
      form: retargeted(({ parentElement: parent }) => (parent?.htmlTag === "fieldset" ? formOwner(parent) : null)),
    },
  })),
  defineElement("Output", "output", () => ({
    attributes: {
      ...reflect({ string: "name" }),
      type: () => "output",
      htmlFor: tokens("for"),
      value: attribute(idl.DOMString, controlValue, setControlValue),
      defaultValue: attribute(idl.DOMString, outputDefaultValue, setOutputDefaultValue),
    },
  })),
  defineElement("Progress", "progress", () => ({
    attributes: {
      ...gauge(["value", "max"], progressValues),
      position: (progress) => progressValues(progress).position,
    },
  })),
  defineElement("Meter", "meter", () => ({
    attributes: gauge(["value", "min", "max", "low", "high", "optimum"], meterValues),
  })),
];
