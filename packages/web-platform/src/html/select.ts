// https://html.spec.whatwg.org/multipage/form-elements.html#htmlselectelement, with its options
import {
  controlValue,
  controlVersion,
  formOwner,
  isSelected,
  optionsOf,
  optionText,
  selectedIndex,
  selectedOptions,
  selectOf,
  setControlValue,
  setSelected,
  setSelectedIndex,
} from "@stillpage/dom-events";
import {
  appendChild,
  DomError,
  type Element,
  insertBefore,
  isInclusiveAncestor,
  remove,
  replaceAllWithText,
  replaceChild,
} from "@stillpage/html-parser";
import type { Value } from "@stillpage/js-interpreter";
import { descendantCollection, ElementCollection } from "../dom/collections.js";
import {
  attribute,
  currentWindow,
  defineInterface,
  type InterfaceSpec,
  idl,
  operation,
  sameObject,
  staticOperation,
  unwrap,
} from "../idl/index.js";
import { charged, chargeOptions } from "./charges.js";
import { createElement, defineElement } from "./define-element.js";
import { reflect, writesThrough } from "./reflect.js";

/** The specification refuses to grow a list beyond this. */
const MAX_OPTIONS = 100_000;

class OptionsCollection extends ElementCollection {
  constructor(readonly select: Element) {
    super(select, () => optionsOf(select));
  }
}

class SelectedOptions extends ElementCollection {
  private seenVersion = -1;

  constructor(private readonly select: Element) {
    super(select, () => {
      chargeOptions(select);
      return selectedOptions(select);
    });
  }

  override get items(): readonly Element[] {
    const version = controlVersion(this.select);
    if (version !== this.seenVersion) this.invalidate();
    this.seenVersion = version;
    return super.items;
  }
}

function setLength(select: Element, length: number): void {
  if (length > MAX_OPTIONS) return;
  for (const option of optionsOf(select).slice(length).reverse()) remove(option);
  for (let count = optionsOf(select).length; count < length; count++)
    appendChild(select, createElement(select, "option"));
}

function removeOption(select: Element, index: number): void {
  const option = optionsOf(select)[index];
  if (index > 0) chargeOptions(select);
  if (option !== undefined) remove(option);
}

function setOption(select: Element, index: number, value: Value): void {
  const option = idl.nullable(idl.implementing<Element>("HTMLOptionElement")).convert(value);
  const old = optionsOf(select)[index];
  if (option === null) {
    removeOption(select, index);
  } else if (old?.parent) {
    replaceChild(old.parent, option, old);
  } else if (index < MAX_OPTIONS) {
    setLength(select, index);
    appendChild(select, option);
  }
}

/** https://html.spec.whatwg.org/multipage/common-dom-interfaces.html#dom-htmloptionscollection-add */
function addOption(select: Element, given: Value, before: Value): void {
  const added =
    unwrap<Element>(given, "HTMLOptGroupElement") ?? idl.implementing<Element>("HTMLOptionElement").convert(given);
  const element = unwrap<Element>(before, "HTMLElement");
  if (element !== null && (element === select || !isInclusiveAncestor(select, element))) {
    throw new DomError("NotFoundError", "The element to insert before is not in this select.");
  }
  const index = element === null ? idl.nullable(idl.long).convert(before) : null;
  const reference = element ?? (index === null ? undefined : optionsOf(select)[index]);
  if (reference !== undefined) chargeOptions(select);
  if (reference !== added) insertBefore(reference?.parent ?? select, added, reference ?? null);
}

/** What a select and its `options` both offer. */
function listMembers<Self>(
  selectOfSelf: (self: Self) => Element,
): Required<Pick<InterfaceSpec<Self>, "attributes" | "operations" | "indexed">> {
  const length = (self: Self): number => optionsOf(selectOfSelf(self)).length;
  return {
    attributes: {
      length: attribute(idl.unsignedLong, length, (self, value) => setLength(selectOfSelf(self), value)),
      selectedIndex: attribute(
        idl.long,
        (self) => charged(chargeOptions, selectedIndex)(selectOfSelf(self)),
        (self, index) => setSelectedIndex(selectOfSelf(self), index),
      ),
    },
    operations: {
      add: operation([idl.any, idl.optional(idl.any)], (self, added, before) =>
        addOption(selectOfSelf(self), added, before),
      ),
      remove: operation([idl.long], (self, index) => removeOption(selectOfSelf(self), index)),
    },
    indexed: {
      length,
      get: (self, index) => optionsOf(selectOfSelf(self))[index],
      set: (self, index, value) => setOption(selectOfSelf(self), index, value),
    },
  };
}

/** https://html.spec.whatwg.org/multipage/form-elements.html#dom-option */
function createOption(text: string, value: string | undefined, defaultSelected: boolean, selected: boolean): Element {
  const option = createElement(currentWindow().document, "option");
  replaceAllWithText(option, text);
  if (value !== undefined) option.setAttribute("value", value);
  option.toggleAttribute("selected", defaultSelected);
  setSelected(option, selected, false);
  return option;
}

function optionIndex(option: Element): number {
  const select = selectOf(option);
  if (select === null) return 0;
  chargeOptions(select);
  return optionsOf(select).indexOf(option);
}

const flag = idl.optional(idl.boolean, false);

export const selectBindings = [
  defineElement("Select", "select", () => {
    const list = listMembers((select: Element) => select);
    return {
      indexed: list.indexed,
      attributes: {
        ...list.attributes,
        ...reflect({ boolean: "multiple", unsignedLong: "size" }),
        type: (select) => (select.hasAttribute("multiple") ? "select-multiple" : "select-one"),
        value: attribute(idl.DOMString, controlValue, charged(chargeOptions, setControlValue)),
        options: sameObject((select) => new OptionsCollection(select)),
        selectedOptions: sameObject((select) => new SelectedOptions(select)),
      },
      operations: {
        ...list.operations,
        item: operation([idl.unsignedLong], (select, index) => optionsOf(select)[index] ?? null),
        namedItem: operation([idl.DOMString], (select, name) => new OptionsCollection(select).namedItem(name)),
        remove: operation([idl.variadic(idl.long)], (select, [index]) =>
          index === undefined ? remove(select) : removeOption(select, index),
        ),
      },
    };
  }),
  defineInterface({ name: "HTMLOptionsCollection", inherits: "HTMLCollection", impl: OptionsCollection }, () =>
    listMembers((options: OptionsCollection) => options.select),
  ),
  defineElement(
    "Option",
    "option",
    () => ({
      attributes: {
        ...reflect({ boolean: "disabled defaultSelected=selected" }),
        label: writesThrough("label", (option) => option.attribute("label") ?? optionText(option)),
        value: writesThrough("value", controlValue),
        text: attribute(idl.DOMString, optionText, replaceAllWithText),
        selected: attribute(idl.boolean, isSelected, (option, selected) => setSelected(option, selected)),
        index: optionIndex,
        form: (option) => {
          const select = selectOf(option);
          return select && formOwner(select);
        },
      },
    }),
    {
      factories: {
        Option: staticOperation(
          [idl.optional(idl.DOMString, ""), idl.optional(idl.DOMString), flag, flag],
          createOption,
        ),
      },
    },
  ),
  defineElement("OptGroup", "optgroup", () => ({ attributes: reflect({ string: "label", boolean: "disabled" }) })),
  defineElement("DataList", "datalist", () => ({
    attributes: { options: sameObject((list) => descendantCollection(list, ({ htmlTag }) => htmlTag === "option")) },
  })),
];
