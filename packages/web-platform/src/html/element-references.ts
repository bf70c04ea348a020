// https://html.spec.whatwg.org/multipage/common-dom-interfaces.html#reflecting-content-attributes-in-idl-attributes,
// for the attributes whose values are elements.
import { retarget } from "@stillpage/dom-events";
import {
  assignReferences,
  type Element,
  type Node,
  referencedElement,
  referencedElements,
  splitOnWhitespace,
} from "@stillpage/html-parser";
import { chargeVisits } from "../dom/metering.js";
import { type AttributeSpec, attribute, type Getter, idl } from "../idl/index.js";

const ARIA_LISTS = "Controls DescribedBy Details ErrorMessage FlowTo LabelledBy Owns";

/** Where an object keeps its references, by the name of the content attribute. */
export interface References<Self> {
  one(self: Self, name: string): Node | null;
  all(self: Self, name: string): readonly Node[] | null;
  set(self: Self, name: string, targets: readonly Element[] | null): void;
}

/** An element that is found inside another's shadow tree shows as its host. */
export function retargeted(find: (element: Element) => Element | null): Getter<Element> {
  return (element) => retarget(find(element), element);
}

export const contentReferences: References<Element> = {
  one: (element, name) => retarget(referencedElement(element, name), element),
  all: (element, name) =>
    element.hasAttribute(name) ? referencedElements(element, name).map((each) => retarget(each, element)) : null,
  set: assignReferences,
};

export function elementReference<Self>(references: References<Self>, name: string): AttributeSpec<Self> {
  return attribute(
    idl.nullable(idl.element),
    (self) => references.one(self, name),
    (self, target) => references.set(self, name, target && [target]),
  );
}

function elementList<Self>(references: References<Self>, name: string): AttributeSpec<Self> {
  const list = attribute<Self, Element[] | null>(
    idl.nullable(idl.sequence(idl.element)),
    (self) => {
      const targets = references.all(self, name);
      chargeVisits(targets?.length ?? 0);
      return targets;
    },
    (self, targets) => references.set(self, name, targets),
  );
  return { ...list, frozenArray: true };
}

/** Those of https://w3c.github.io/aria/#ARIAMixin. */
export function ariaReferences<Self>(references: References<Self>): Record<string, AttributeSpec<Self>> {
  const lists = splitOnWhitespace(ARIA_LISTS).map((name) => [
    `aria${name}Elements`,
    elementList(references, `aria-${name.toLowerCase()}`),
  ]);
  return {
    ariaActiveDescendantElement: elementReference(references, "aria-activedescendant"),
    ...Object.fromEntries(lists),
  };
}
