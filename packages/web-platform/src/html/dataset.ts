// https://html.spec.whatwg.org/multipage/dom.html#dom-dataset
import { asciiLowercase, DomError, type Element } from "@stillpage/html-parser";
import { requireAttributeName } from "../dom/attributes.js";
import { traceNode } from "../dom/metering.js";
import { defineInterface, idl } from "../idl/index.js";

const PREFIX = "data-";
const DASH_AND_LETTER = /-[a-z]/;

export class Dataset {
  constructor(readonly element: Element) {}
}

function attributeName(name: string): string {
  return PREFIX + name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

function propertyNames({ element }: Dataset): string[] {
  return element.attributes
    .filter(({ name, namespace }) => namespace === null && name.startsWith(PREFIX) && name === asciiLowercase(name))
    .map(({ name }) => name.slice(PREFIX.length).replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase()));
}

export const datasetBinding = defineInterface({ name: "DOMStringMap", impl: Dataset }, () => ({
  named: {
    get: ({ element }, name) =>
      DASH_AND_LETTER.test(name) ? undefined : element.findAttribute(attributeName(name))?.value,
    names: propertyNames,
    set: ({ element }, name, value) => {
      const text = idl.DOMString.convert(value);
      if (DASH_AND_LETTER.test(name)) throw new DomError("SyntaxError", `'${name}' is not a valid property name.`);
      requireAttributeName(attributeName(name));
      element.setAttribute(attributeName(name), text);
    },
    delete: ({ element }, name) => element.removeAttribute(attributeName(name)),
    overrideBuiltins: true,
  },
  trace: ({ element }, tracer) => traceNode(element, tracer),
}));
