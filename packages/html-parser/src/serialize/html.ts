// https://html.spec.whatwg.org/multipage/parsing.html#serialising-html-fragments

import type { Attribute } from "../tree/attribute.js";
import { Comment, ProcessingInstruction, type Text } from "../tree/character-data.js";
import { DocumentType } from "../tree/document.js";
import type { Element } from "../tree/element.js";
import type { ShadowRoot } from "../tree/fragment.js";
import { Namespace } from "../tree/namespaces.js";
import type { Node } from "../tree/node.js";
import { registryChoice } from "../tree/registries.js";

export interface SerializeOptions {
  /** Chooses the shadow roots to write out as `<template shadowrootmode>`. */
  readonly includesShadowRoot?: (shadowRoot: ShadowRoot) => boolean;
  /** Chooses elements to write without their content, and without the attributes that hold a value. */
  readonly conceals?: (element: Element) => boolean;
}

const VOID_ELEMENTS = new Set(
  "area base basefont bgsound br col embed frame hr img input keygen link meta param source track wbr".split(" "),
);
const RAW_TEXT_ELEMENTS = new Set("style script xmp iframe noembed noframes plaintext".split(" "));
const VALUE_ATTRIBUTE = /value|^srcdoc$/;
const ESCAPES: Record<string, string> = { "&": "&amp;", "\xa0": "&nbsp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const PIECE_LENGTH = 65_536;
const ATTRIBUTE_PREFIXES = new Map<string | null, string>([
  [Namespace.xml, "xml:"],
  [Namespace.xmlns, "xmlns:"],
  [Namespace.xlink, "xlink:"],
]);

export function isVoidElement(element: Element): boolean {
  return VOID_ELEMENTS.has(element.htmlTag);
}

/** What `innerHTML` gives; for a document, its whole markup. */
export function serializeChildren(node: Node, options: SerializeOptions = {}): string {
  const pending: (Node | string)[] = [];
  pushContents(pending, node, options);
  return drain(pending, options);
}

/** What `outerHTML` gives. */
export function serializeNode(node: Node, options: SerializeOptions = {}): string {
  return node.isParentNode() && !node.isElement() ? serializeChildren(node, options) : drain([node], options);
}

function drain(pending: (Node | string)[], options: SerializeOptions): string {
  let html = "";
  for (let item = pending.pop(); item !== undefined; item = pending.pop()) {
    if (typeof item === "string") {
      html += item;
    } else if (item.isElement()) {
      const isConcealed = options.conceals?.(item) === true;
      html += startTag(item, isConcealed);
      if (!isVoidElement(item)) pending.push(`</${tagName(item)}>`);
      if (!isConcealed) pushContents(pending, item, options);
    } else {
      html += serializeLeaf(item);
    }
  }
  return html;
}

function pushContents(pending: (Node | string)[], node: Node, options: SerializeOptions): void {
  if (!node.isElement()) {
    pushChildren(pending, node);
    return;
  }
  if (isVoidElement(node)) return;
  pushChildren(pending, node.htmlTag === "template" ? node.rare?.templateContent : node);
  if (node.shadowRoot === null || !options.includesShadowRoot?.(node.shadowRoot)) return;
  pending.push("</template>");
  pushChildren(pending, node.shadowRoot);
  pending.push(shadowStartTag(node.shadowRoot));
}

function pushChildren(pending: (Node | string)[], parent: Node | undefined): void {
  for (let child = parent?.lastChild ?? null; child !== null; child = child.previousSibling) pending.push(child);
}

function tagName({ namespace, localName, qualifiedName }: Element): string {
  return namespace === Namespace.html || namespace === Namespace.svg || namespace === Namespace.mathml
    ? localName
    : qualifiedName;
}

function startTag(element: Element, isConcealed: boolean): string {
  let tag = `<${tagName(element)}`;
  const isValue = element.rare?.isValue;
  if (isValue !== undefined && !element.hasAttribute("is")) tag += ` is=${quoted(isValue)}`;
  for (const attribute of element.attributes) {
    if (!isConcealed || !VALUE_ATTRIBUTE.test(attribute.name))
      tag += ` ${attributeName(attribute)}=${quoted(attribute.value)}`;
  }
  return `${tag}>`;
}

/** In pieces, because V8 first lists all the matches of one `replace`, at many times the size of the text. */
function escaped(text: string, special: RegExp): string {
  let result = "";
  for (let at = 0; at < text.length; at += PIECE_LENGTH)
    result += text.slice(at, at + PIECE_LENGTH).replace(special, (found) => ESCAPES[found]);
  return result;
}

function quoted(value: string): string {
  return `"${escaped(value, /[&\xa0<>"]/g)}"`;
}

function attributeName({ namespace, localName, name }: Attribute): string {
  if (namespace === null || (namespace === Namespace.xmlns && localName === "xmlns")) return localName;
  const prefix = ATTRIBUTE_PREFIXES.get(namespace);
  return prefix === undefined ? name : prefix + localName;
}

function shadowStartTag(root: ShadowRoot): string {
  const { options, referenceTarget } = root;
  const registry = registryChoice(root);
  const isUsualRegistry = registry === "global" || (registry === null && root.document.registry === null);
  const attributes = {
    mode: options.mode,
    delegatesfocus: options.delegatesFocus ? "" : null,
    serializable: options.serializable ? "" : null,
    slotassignment: options.slotAssignment === "manual" ? "manual" : null,
    clonable: options.clonable ? "" : null,
    referencetarget: referenceTarget,
    customelementregistry: isUsualRegistry ? null : "",
  };
  const written = Object.entries(attributes).map(([name, value]) =>
    value === null ? "" : ` shadowroot${name}=${quoted(value)}`,
  );
  return `<template${written.join("")}>`;
}

function serializeLeaf(node: Node): string {
  if (node.isText()) return serializeText(node);
  if (node instanceof Comment) return `<!--${node.data}-->`;
  if (node instanceof ProcessingInstruction) return `<?${node.target} ${node.data}>`;
  return node instanceof DocumentType ? `<!DOCTYPE ${node.name}>` : "";
}

function serializeText(text: Text): string {
  const tag = text.parentElement?.htmlTag ?? "";
  if (RAW_TEXT_ELEMENTS.has(tag) || (tag === "noscript" && text.document.scripting)) return text.data;
  return escaped(text.data, /[&\xa0<>]/g);
}
