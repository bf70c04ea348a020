import type { Element, Node } from "@stillpage/html-parser";
import { hostOf } from "../state/document-state.js";
import { editableState } from "./editing-host.js";

/** For a node that has no style: one that is not yet inserted, or whose document has no window. */
const BLOCK_TAG = /^(?:p|div|h[1-6r]|li|ul|ol|dl|dt|dd|blockquote|pre|section|article|table|tbody|tr|td|th)$/;
const OBJECT_TAG = /^(?:img|hr|svg|input|select|textarea|iframe|video|audio|canvas|object|embed)$/;

/** Reading a style, in visits. */
const STYLE_COST = 4;

/** A page decides how much work an edit is, whoever asks for it, so all of it counts against the page's budget. */
export function charge(near: Node, visits: number): void {
  hostOf(near)?.charge?.(visits);
}

export function displayOf(element: Element): string {
  charge(element, STYLE_COST);
  const style = element.isConnected ? hostOf(element)?.flowStyle?.(element) : undefined;
  return style?.display ?? (BLOCK_TAG.test(element.htmlTag) ? "block" : "inline");
}

export function hasTag(node: Node | null, tags: RegExp): boolean {
  return node?.isElement() === true && tags.test(node.htmlTag);
}

export function isBlock(node: Node | null): boolean {
  return node?.isElement() === true && !/inline|^ruby|^contents|^none/.test(displayOf(node));
}

export function isBreak(node: Node | null): boolean {
  return hasTag(node, /^br$/);
}

export function isCell(node: Node | null): boolean {
  return hasTag(node, /^t[dh]$/);
}

export function isList(node: Node | null): boolean {
  return hasTag(node, /^[ou]l$/);
}

/** Empty and positioned off the line, as an editor's own list markers are. */
function isOrnament(element: Element): boolean {
  const position =
    element.firstChild === null && element.isConnected && hostOf(element)?.computedValue?.(element, "position");
  return position === "absolute" || position === "fixed";
}

/** The caret steps over it as over one character. */
export function isObject(element: Element): boolean {
  return OBJECT_TAG.test(element.localName) || (editableState(element) === "false" && !isOrnament(element));
}

/** The elements that are or hold `node`, innermost first, up to but not including `limit`. */
export function elementsAround(node: Node, limit: Node): Element[] {
  const elements: Element[] = [];
  for (let each: Node | null = node; each !== null && each !== limit; each = each.parent) {
    if (each.isElement()) elements.push(each);
  }
  charge(node, elements.length);
  return elements;
}

export function blockOf(node: Node, host: Element): Element {
  return elementsAround(node, host).find(isBlock) ?? host;
}
