// https://html.spec.whatwg.org/multipage/common-dom-interfaces.html#reflecting-content-attributes-in-idl-attributes
import { keywordOf } from "@stillpage/dom-events";
import { DomError, type Element, parseInteger, resolveUrl, splitOnWhitespace } from "@stillpage/html-parser";
import { TokenList } from "../dom/token-list.js";
import { type AttributeSpec, attribute, type Getter, type IdlType, idl, sameObject } from "../idl/index.js";

export type Reflected = AttributeSpec<Element>;
export type Attributes = Record<string, Reflected | Getter<Element>>;

const MAX_LONG = 2 ** 31 - 1;

/** Writes the content attribute as it is given, and reads whatever `get` makes of it. */
export function writesThrough(
  name: string,
  get: Getter<Element>,
  type: IdlType<string | number> = idl.DOMString,
): Reflected {
  return attribute(type, get, (element, value) => element.setAttribute(name, String(value)));
}

/** As `writesThrough`, and null removes the attribute. */
export function nullable(name: string, get: Getter<Element> = (element) => element.attribute(name)): Reflected {
  return attribute(idl.nullable(idl.DOMString), get, (element, value) =>
    value === null ? element.removeAttribute(name) : element.setAttribute(name, value),
  );
}

function string(name: string, type = idl.DOMString): Reflected {
  return writesThrough(name, (element) => element.attribute(name) ?? "", type);
}

function boolean(name: string): Reflected {
  return attribute(
    idl.boolean,
    (element) => element.hasAttribute(name),
    (element, present) => element.toggleAttribute(name, present),
  );
}

export function resolvedAttribute(element: Element, name: string): string {
  const value = element.attribute(name);
  return value === null ? "" : (resolveUrl(element.document, value)?.href ?? value);
}

function url(name: string): Reflected {
  return writesThrough(name, (element) => resolvedAttribute(element, name), idl.USVString);
}

/** `action` and `formAction`: an empty one is the document's URL. */
export function actionUrl(name: string): Reflected {
  const get: Getter<Element> = (element) =>
    element.attribute(name) ? resolvedAttribute(element, name) : element.document.url;
  return writesThrough(name, get, idl.USVString);
}

export function enumerated(name: string, keywords: string, missing = "", invalid = missing): Reflected {
  const known = splitOnWhitespace(keywords);
  return writesThrough(name, (element) =>
    element.hasAttribute(name) ? (keywordOf(element.attribute(name), known) ?? invalid) : missing,
  );
}

function integerIn(element: Element, name: string, min: number, fallback: number): number {
  const value = parseInteger(element.attribute(name));
  return value !== null && value >= min && value <= MAX_LONG ? value : fallback;
}

export function long(name: string, fallback = 0): Reflected {
  return writesThrough(name, (element) => integerIn(element, name, -MAX_LONG - 1, fallback), idl.long);
}

export function nonNegativeLong(name: string): Reflected {
  return attribute(
    idl.long,
    (element) => integerIn(element, name, 0, -1),
    (element, value) => {
      if (value < 0) throw new DomError("IndexSizeError", `The value provided (${value}) is not positive or 0.`);
      element.setAttribute(name, String(value));
    },
  );
}

/** A value below `min` reads and writes as the fallback. */
export function unsignedLong(name: string, fallback = 0, min = 0): Reflected {
  return attribute(
    idl.unsignedLong,
    (element) => integerIn(element, name, min, fallback),
    (element, value) => element.setAttribute(name, String(value >= min && value <= MAX_LONG ? value : fallback)),
  );
}

export function clampedLong(name: string, min: number, max: number): Reflected {
  const get: Getter<Element> = (element) => {
    const value = parseInteger(element.attribute(name)) ?? -1;
    return value < 0 ? 1 : Math.min(Math.max(value, min), max);
  };
  return { ...unsignedLong(name, 1), get };
}

export function tokens(name: string, supported?: string): Reflected {
  const supportedTokens = supported === undefined ? undefined : splitOnWhitespace(supported);
  return sameObject((element) => new TokenList(element, name, supportedTokens), "value");
}

const REFERRER_POLICIES = `no-referrer no-referrer-when-downgrade same-origin origin strict-origin
  origin-when-cross-origin strict-origin-when-cross-origin unsafe-url`;

/** The attributes that several interfaces define alike. */
const SHARED: Record<string, (name: string) => Reflected> = {
  crossorigin: (name) =>
    nullable(name, (element) =>
      element.hasAttribute(name) ? (keywordOf(element.attribute(name), ["use-credentials"]) ?? "anonymous") : null,
    ),
  referrerpolicy: (name) => enumerated(name, REFERRER_POLICIES),
  fetchpriority: (name) => enumerated(name, "high low auto", "auto"),
  loading: (name) => enumerated(name, "lazy eager", "auto"),
};

const KINDS = {
  string: (name: string): Reflected => string(name),
  nullToEmpty: (name: string): Reflected => string(name, idl.nullToEmptyString),
  boolean,
  url,
  unsignedLong: (name: string): Reflected => unsignedLong(name),
  shared: (name: string): Reflected => SHARED[name](name),
};

/** Lists of IDL names by kind. The content attribute is the name in lower case, or what follows "=". */
export function reflect(lists: Partial<Record<keyof typeof KINDS, string>>): Record<string, Reflected> {
  const entries = Object.entries(lists).flatMap(([kind, names]) =>
    splitOnWhitespace(names).map((entry) => {
      const [idlName, contentName = idlName.toLowerCase()] = entry.split("=");
      return [idlName, KINDS[kind as keyof typeof KINDS](contentName)];
    }),
  );
  return Object.fromEntries(entries);
}
