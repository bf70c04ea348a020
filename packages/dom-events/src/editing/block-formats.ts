// Headings, lists, indents and alignment, in the markup that Chromium writes for them.
import { appendChild, Element, type Node, remove } from "@stillpage/html-parser";
import { childTowards } from "../ranges/boundary.js";
import { editableText, endOfRun } from "./editable-text.js";
import { editingState } from "./editing-state.js";
import type { Span } from "./movement.js";
import { elementsAround, hasTag, isBlock, isBreak, isCell, isList } from "./node-kinds.js";
import {
  appendAll,
  holdOpen,
  isolate,
  mergeWithTwins,
  putAfter,
  retag,
  setDeclaration,
  siblingsFrom,
  unwrap,
  wrap,
} from "./tree-edits.js";

export const FORMAT_BLOCK_TAGS =
  /^(?:p|div|h[1-6]|blockquote|pre|address|article|aside|section|header|footer|main|nav|d[ldt])$/;
const INDENT_STYLE = "margin: 0 0 0 40px; border: none; padding: 0px;";

interface Paragraph {
  readonly element: Element;
  /** It was a bare line until now. */
  readonly isNew: boolean;
}

/** Wraps the line of `block` that holds `node` in an element. */
function wrapLine(block: Element, node: Node): Element {
  const isInLine = (each: Node | null): boolean => each !== null && !isBlock(each) && !isBreak(each);
  let first = childTowards(block, node) as Node;
  while (isInLine(first.previousSibling)) first = first.previousSibling as Node;
  const nodes = siblingsFrom(first, isInLine);
  const end = nodes.at(-1)?.nextSibling ?? null;
  if (end !== null && isBreak(end)) remove(end);
  return wrap(nodes.length === 0 ? [first] : nodes, new Element(block.document, "div"));
}

/** The paragraphs that `span` touches. A line that has no element to itself is given one. */
function paragraphsIn(
  host: Element,
  [start, end]: Span,
  isUsable: (block: Element) => boolean = () => true,
): Paragraph[] {
  holdOpen(host);
  const { runs } = editableText(host);
  const touched = runs.filter(
    (run) => start <= endOfRun(run) && run.start <= end && !(isBreak(run.node) && run.text && run.start < start),
  );
  const paragraphs = new Map<Element, Paragraph>();
  for (const { node, block } of touched) {
    const isDone = paragraphs.has(block) || elementsAround(node, block).some((each) => paragraphs.has(each));
    if (isDone || node.parent === null || (node === block && block.htmlTag !== "li")) continue;
    const holdsBlocks = block.htmlTag !== "li" && block.childElements().some(isBlock);
    const isNew = node !== block && (block === host || isCell(block) || holdsBlocks || !isUsable(block));
    const element = isNew ? wrapLine(block, node) : block;
    paragraphs.set(element, { element, isNew });
  }
  return [...paragraphs.values()];
}

function itemAround(node: Node, host: Element): Element | undefined {
  return elementsAround(node, host).find(
    (each) => each.htmlTag === "li" && isList(each.parent) && each.parent !== host,
  );
}

export function listTagAt(node: Node, host: Element): string | undefined {
  return itemAround(node, host)?.parentElement?.htmlTag;
}

export function formatBlock(host: Element, span: Span, tag: string): void {
  for (const { element } of paragraphsIn(host, span, (block) => hasTag(block, FORMAT_BLOCK_TAGS))) retag(element, tag);
}

export function align(host: Element, span: Span, side: string): void {
  for (const { element } of paragraphsIn(host, span)) setDeclaration(element, "text-align", side);
}

/** Moves an item one list outwards. From the outermost, it becomes a paragraph. */
export function leaveList(item: Element, host: Element): Element {
  if (isList(item.parent) && item.parent !== host) unwrap(isolate(item, item.parent as Element));
  const outer = item.parentElement;
  if (outer?.htmlTag === "li" && outer !== host) unwrap(isolate(item, outer));
  return isList(item.parent) ? item : retag(item, editingState(item.document).paragraphTag);
}

/** Chromium leaves a bare line, and no paragraph, where an item was. */
function unlist(item: Element, host: Element): void {
  const left = leaveList(item, host);
  if (left === item) return;
  if (!isBreak(left.lastChild) && !isBlock(left.lastChild)) appendChild(left, new Element(host.document, "br"));
  unwrap(left);
}

export function toggleList(host: Element, span: Span, tag: string): void {
  const paragraphs = paragraphsIn(host, span);
  const items = paragraphs.map(({ element }) => itemAround(element, host));
  if (items.every((item) => item?.parentElement?.htmlTag === tag)) {
    for (const item of new Set(items)) unlist(item as Element, host);
    return;
  }
  let previous: Element | null = null;
  for (const [index, { element, isNew }] of paragraphs.entries()) {
    let item = items[index];
    if (item !== undefined) {
      mergeWithTwins(retag(isolate(item, item.parent as Element), tag));
    } else if (previous !== null) {
      item = retag(element, "li");
      putAfter(previous, item);
    } else {
      item = new Element(host.document, "li");
      appendAll(item, siblingsFrom(element.firstChild));
      appendChild(element, item);
      const list = wrap([item], new Element(host.document, tag));
      if (isNew) unwrap(element);
      mergeWithTwins(list);
    }
    previous = item;
  }
}

export function indent(host: Element, span: Span): void {
  const moved = paragraphsIn(host, span).map(({ element }) => itemAround(element, host) ?? element);
  for (const element of new Set(moved)) {
    const list = isList(element.parent) ? element.parentElement : null;
    const wrapper = new Element(host.document, list?.htmlTag ?? "blockquote");
    if (list === null) wrapper.setAttribute("style", INDENT_STYLE);
    mergeWithTwins(wrap([element], wrapper));
  }
}

export function outdent(host: Element, span: Span): void {
  for (const { element, isNew } of paragraphsIn(host, span)) {
    const item = itemAround(element, host);
    const quote = elementsAround(element, host).find(({ htmlTag }) => htmlTag === "blockquote");
    if (item !== undefined) unlist(item, host);
    else if (quote === element) retag(element, "div");
    else if (quote !== undefined) unwrap(isolate(element, quote));
    else if (isNew && element.nextSibling === null) unwrap(element);
  }
}
