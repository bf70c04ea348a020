// https://dom.spec.whatwg.org/#namespaces
import { DomError } from "../dom-error.js";
import { Namespace } from "./namespaces.js";

const ELEMENT_NAME = /^(?:[A-Za-z][^\0\t\n\f\r />]*|[:_\x80-\uffff][\w\-.:\x80-\uffff]*)$/;
const RESERVED_CUSTOM_NAMES = new Set([
  "annotation-xml",
  "color-profile",
  "font-face",
  "font-face-src",
  "font-face-uri",
  "font-face-format",
  "font-face-name",
  "missing-glyph",
]);

export function isValidElementName(name: string): boolean {
  return ELEMENT_NAME.test(name);
}

export function isValidAttributeName(name: string): boolean {
  return /^[^\0\t\n\f\r />=]+$/.test(name);
}

/** https://html.spec.whatwg.org/multipage/custom-elements.html#valid-custom-element-name */
export function isValidCustomElementName(name: string): boolean {
  return (
    name.includes("-") && /^[a-z][^A-Z]*$/.test(name) && isValidElementName(name) && !RESERVED_CUSTOM_NAMES.has(name)
  );
}

export interface QualifiedName {
  readonly namespace: string | null;
  readonly prefix: string | null;
  readonly localName: string;
}

/** https://dom.spec.whatwg.org/#validate-and-extract */
export function validateAndExtract(uri: string | null, name: string, context: "element" | "attribute"): QualifiedName {
  const namespace = uri || null;
  const parts = name.split(":", 2);
  const [prefix, localName] = parts.length === 2 ? parts : [null, name];

  const validPrefix = prefix === null || /^[^\0\t\n\f\r />]+$/.test(prefix);
  if (!validPrefix || !(context === "element" ? isValidElementName : isValidAttributeName)(localName)) {
    throw new DomError("InvalidCharacterError", `The qualified name provided ('${name}') is not valid.`);
  }
  const claimsXmlns = name === "xmlns" || prefix === "xmlns";
  if (
    (prefix !== null && namespace === null) ||
    (prefix === "xml" && namespace !== Namespace.xml) ||
    claimsXmlns !== (namespace === Namespace.xmlns)
  ) {
    throw new DomError("NamespaceError", `The namespace URI provided ('${uri ?? ""}') is not valid for '${name}'.`);
  }
  return { namespace, prefix, localName };
}
