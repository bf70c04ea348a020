// https://html.spec.whatwg.org/multipage/forms.html#the-form-element and its collections
import {
  checkValidity,
  controlValue,
  formControls,
  formOwner,
  isChecked,
  isInput,
  isListed,
  reportValidity,
  requestSubmit,
  resetForm,
  setChecked,
  submitForm,
} from "@stillpage/dom-events";
import { compareTreeOrder, type Element, filterDescendants } from "@stillpage/html-parser";
import { ElementCollection, LiveNodeList } from "../dom/collections.js";
import { chargeVisits } from "../dom/metering.js";
import { nodeData } from "../dom/node-data.js";
import { attribute, defineInterface, idl, operation, sameObject } from "../idl/index.js";
import { charged, chargeTreeWalk } from "./charges.js";
import { defineElement } from "./define-element.js";
import { LINK_RELATIONS } from "./hyperlinks.js";
import { actionUrl, enumerated, reflect, tokens } from "./reflect.js";

export const METHODS = "get post dialog";
export const DEFAULT_ENCTYPE = "application/x-www-form-urlencoded";
export const ENCTYPES = `${DEFAULT_ENCTYPE} multipart/form-data text/plain`;

/** Validating, encoding or resetting one control, in visits. */
const VISITS_PER_CONTROL = 50;

/** And as many characters in each: they are kept outside the heap budget. */
const MAX_PAST_NAMES = 256;

/** Image buttons are left out of `elements`, for historical reasons. */
function isElementOf(form: Element, element: Element): boolean {
  return isListed(element) && !isInput(element, "image") && formOwner(element) === form;
}

function elementsOf(form: Element): Element[] {
  const controls = formControls(form);
  chargeTreeWalk(form);
  return controls.filter((control) => !isInput(control, "image"));
}

/** Every property read of a form asks this, so a form in a document answers from the indices. */
function namedInTree(form: Element, name: string): readonly Element[] {
  const { scope } = form;
  if (scope === null) {
    const candidates = [...formControls(form), ...filterDescendants(form, ({ htmlTag }) => htmlTag === "img")];
    chargeVisits(candidates.length);
    return name === "" ? [] : candidates.filter((element) => element.id === name || element.attribute("name") === name);
  }
  const [byId, byName] = [scope.ids.all(name), scope.names.all(name)];
  chargeVisits(byId.length + byName.length);
  return byId.length === 0 ? byName : [...new Set([...byId, ...byName])].sort(compareTreeOrder);
}

class RadioNodeList extends LiveNodeList {
  get radios(): Element[] {
    return this.list.items.filter((node): node is Element => node.isElement() && isInput(node, "radio"));
  }
}

class FormControlsCollection extends ElementCollection {
  /** What each name last gave. Elements stay here after a renaming, as the form's past names. */
  private readonly given = new Map<string, Element | RadioNodeList>();

  constructor(private readonly form: Element) {
    super(form, () => elementsOf(form));
  }

  controlsNamed(name: string): Element | RadioNodeList | undefined {
    return this.named(name, (element) => isElementOf(this.form, element));
  }

  /** https://html.spec.whatwg.org/multipage/forms.html#dom-form-nameditem */
  propertyOfForm(name: string): Element | RadioNodeList | undefined {
    const { form, given } = this;
    const found =
      this.controlsNamed(name) ?? this.named(name, (each) => each.htmlTag === "img" && formOwner(each) === form);
    const past = given.get(name);
    if (found === undefined) {
      if (past !== undefined && !(past instanceof RadioNodeList) && formOwner(past) === form) return past;
      given.delete(name);
      return undefined;
    }
    if (found instanceof RadioNodeList && past instanceof RadioNodeList && past.list.items[0] === found.list.items[0])
      return past;
    if (given.size < MAX_PAST_NAMES && name.length < MAX_PAST_NAMES) given.set(name, found);
    return found;
  }

  private named(name: string, accepts: (element: Element) => boolean): Element | RadioNodeList | undefined {
    const find = (): Element[] => namedInTree(this.form, name).filter(accepts);
    const matches = find();
    return matches.length > 1 ? new RadioNodeList(this.form, find) : matches[0];
  }
}

/** `form.elements`, kept for the form's own indexed access too. */
function controlsOf(form: Element): FormControlsCollection {
  const data = nodeData(form);
  data.collection ??= new FormControlsCollection(form);
  return data.collection as FormControlsCollection;
}

function chargeControls(form: Element): void {
  chargeTreeWalk(form);
  chargeVisits(formControls(form).length * VISITS_PER_CONTROL);
}

export const formBindings = [
  defineElement("Form", "form", () => {
    const enctype = enumerated("enctype", ENCTYPES, DEFAULT_ENCTYPE);
    const submitter = idl.optional(idl.nullable(idl.implementing<Element>("HTMLElement")), null);
    return {
      attributes: {
        ...reflect({ string: "acceptCharset=accept-charset name target rel", boolean: "noValidate" }),
        action: actionUrl("action"),
        method: enumerated("method", METHODS, "get"),
        autocomplete: enumerated("autocomplete", "on off", "on"),
        enctype,
        encoding: enctype,
        relList: tokens("rel", LINK_RELATIONS),
        elements: sameObject(controlsOf),
        length: (form) => controlsOf(form).items.length,
      },
      operations: {
        submit: operation(
          [],
          charged(chargeControls, (form) => submitForm(form)),
        ),
        requestSubmit: operation([submitter], charged(chargeControls, requestSubmit)),
        reset: operation([], charged(chargeControls, resetForm)),
        checkValidity: operation([], charged(chargeControls, checkValidity)),
        reportValidity: operation(
          [],
          charged(chargeControls, (form) => reportValidity(form)),
        ),
      },
      indexed: { length: (form) => controlsOf(form).items.length, get: (form, index) => controlsOf(form).items[index] },
      named: {
        get: (form, name) => controlsOf(form).propertyOfForm(name),
        names: (form) => controlsOf(form).names(),
        overrideBuiltins: true,
        unenumerable: true,
      },
    };
  }),
  defineInterface(
    { name: "HTMLFormControlsCollection", inherits: "HTMLCollection", impl: FormControlsCollection },
    () => ({
      operations: { namedItem: operation([idl.DOMString], (controls, name) => controls.controlsNamed(name) ?? null) },
      named: {
        get: (controls, name) => controls.controlsNamed(name),
        names: (controls) => controls.names(),
        unenumerable: true,
      },
    }),
  ),
  defineInterface({ name: "RadioNodeList", inherits: "NodeList", impl: RadioNodeList }, () => ({
    attributes: {
      value: attribute(
        idl.DOMString,
        ({ radios }) => radios.filter(isChecked).map(controlValue)[0] ?? "",
        ({ radios }, value) => {
          const radio = radios.find((each) => controlValue(each) === value);
          if (radio !== undefined) setChecked(radio, true);
        },
      ),
    },
  })),
];
