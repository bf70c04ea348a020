import { Element, type Node, splitOnWhitespace } from "@stillpage/html-parser";
import { chargingNodes } from "../dom/metering.js";
import { type Binding, defineInterface, type InterfaceHeader, type InterfaceSpec } from "../idl/index.js";

/** `kind` is the middle of the interface's name: "Input" for `HTMLInputElement`. */
export function defineElement(
  kind: string,
  tags: string,
  describe?: () => InterfaceSpec<Element>,
  header?: Pick<InterfaceHeader<Element>, "inherits" | "factories">,
): Binding {
  const name = `HTML${kind}Element`;
  return defineInterface<Element>(
    { name, inherits: "HTMLElement", tags: splitOnWhitespace(tags), ...header },
    describe,
  );
}

/** A new HTML element in the document of `near`, charged to the script. */
export function createElement({ document }: Node, tag: string): Element {
  return chargingNodes(document, () => new Element(document, tag));
}
