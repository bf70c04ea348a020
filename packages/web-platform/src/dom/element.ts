// https://dom.spec.whatwg.org/#interface-element
import { Element, isValidCustomElementName, Namespace } from "@stillpage/html-parser";
import { type AttributeSpec, attribute, defineInterface, idl, sameObject } from "../idl/index.js";
import { tagName } from "./node.js";
import { TokenList } from "./token-list.js";

function reflected(name: string): AttributeSpec<Element> {
  return attribute(
    idl.DOMString,
    (element) => element.attribute(name) ?? "",
    (element, value) => element.setAttribute(name, value),
  );
}

/** For an element that no binding lists among its tags. */
function interfaceByNamespace({ namespace, localName }: Element): string {
  if (namespace === Namespace.html) return isValidCustomElementName(localName) ? "HTMLElement" : "HTMLUnknownElement";
  if (namespace === Namespace.svg) return "SVGElement";
  return namespace === Namespace.mathml ? "MathMLElement" : "Element";
}

export const elementBindings = [
  defineInterface({ name: "Element", inherits: "Node", impl: Element, select: interfaceByNamespace }, () => ({
    attributes: {
      namespaceURI: (element) => element.namespace,
      prefix: (element) => element.prefix,
      localName: (element) => element.localName,
      tagName,
      id: reflected("id"),
      className: reflected("class"),
      classList: sameObject((element) => new TokenList(element, "class"), "value"),
      slot: reflected("slot"),
      part: sameObject((element) => new TokenList(element, "part"), "value"),
    },
    unscopables: ["slot"],
  })),
  defineInterface({ name: "MathMLElement", inherits: "Element" }),
];
