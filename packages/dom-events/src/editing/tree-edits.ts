// The small changes of markup that edits are made of.
import { appendChild, cloneNode, Element, following, insertBefore, type Node, remove } from "@stillpage/html-parser";
import { after, type Boundary, before, childAt } from "../ranges/boundary.js";
import { splitText } from "../ranges/range.js";
import { editableText } from "./editable-text.js";
import { charge, elementsAround, isCell } from "./node-kinds.js";

/** Making or moving a node, in visits. */
const CHANGE_COST = 40;
const MOVE_COST = 15;
/** After a change, finding a child's index counts its siblings again. */
const SIBLINGS_PER_VISIT = 8;

/** Every observer of the tree visits all that is in a node that moves. */
function chargeMove(node: Node): void {
  let size = 0;
  for (let each: Node | null = node; each !== null; each = following(each, node)) size++;
  charge(node, CHANGE_COST + size * MOVE_COST);
}

export function shallowCopy(element: Element): Element {
  charge(element, CHANGE_COST);
  return cloneNode(element, false) as Element;
}

/** `first` and its later siblings, for as long as `accepts`. */
export function siblingsFrom(first: Node | null, accepts: (node: Node) => boolean = () => true): Node[] {
  const nodes: Node[] = [];
  for (let node = first; node !== null && accepts(node); node = node.nextSibling) nodes.push(node);
  if (first !== null) charge(first, nodes.length);
  return nodes;
}

export function appendAll(parent: Node, nodes: readonly Node[]): void {
  for (const node of nodes) {
    chargeMove(node);
    appendChild(parent, node);
  }
}

export function putBefore(reference: Node, node: Node): void {
  chargeMove(node);
  if (reference.parent !== null) insertBefore(reference.parent, node, reference);
}

export function putAfter(reference: Node, node: Node): void {
  chargeMove(node);
  if (reference.parent !== null) insertBefore(reference.parent, node, reference.nextSibling);
}

/** Splits all that holds `boundary` below `ancestor`, leaving no part empty. Gives the child that follows the cut. */
export function splitUpTo(boundary: Boundary, ancestor: Node | null): Node | null {
  const { node, offset } = boundary;
  let parent = node.isText() ? node.parent : node;
  let next = childAt(boundary);
  if (node.isText())
    next = offset === 0 ? node : offset < node.data.length ? splitText(node, offset) : node.nextSibling;
  for (; parent !== ancestor && parent?.isElement(); parent = parent.parent) {
    charge(parent, 1 + parent.childCount / SIBLINGS_PER_VISIT);
    if (next === null || next.previousSibling === null) {
      next = next === null ? parent.nextSibling : parent;
      continue;
    }
    const copy = shallowCopy(parent);
    putAfter(parent, copy);
    appendAll(copy, siblingsFrom(next));
    next = copy;
  }
  return next;
}

/** Puts `node` at a boundary, splitting text only where it must. */
export function insertAt(boundary: Boundary, node: Node): void {
  const parent = boundary.node.isText() ? boundary.node.parent : boundary.node;
  if (parent !== null) insertBefore(parent, node, splitUpTo(boundary, parent));
}

/** Splits `ancestor` around `node`, and gives the part that holds only that. */
export function isolate(node: Node, ancestor: Element): Element {
  splitUpTo(after(node), ancestor.parent);
  return splitUpTo(before(node), ancestor.parent) as Element;
}

export function wrap(nodes: readonly Node[], wrapper: Element): Element {
  putBefore(nodes[0], wrapper);
  appendAll(wrapper, nodes);
  return wrapper;
}

export function unwrap(element: Element): void {
  for (const child of siblingsFrom(element.firstChild)) putBefore(element, child);
  remove(element);
}

/** Puts an element of another kind in the place of `element`, with its content and its style. */
export function retag(element: Element, tag: string): Element {
  if (element.htmlTag === tag) return element;
  const replacement = wrap([element], new Element(element.document, tag));
  const style = element.attribute("style");
  if (style !== null) replacement.setAttribute("style", style);
  unwrap(element);
  return replacement;
}

/** Makes one element of `element` and the twins on either side of it. */
export function mergeWithTwins(element: Element): void {
  const isTwin = (node: Node | null): node is Element =>
    node?.isElement() === true &&
    node.htmlTag === element.htmlTag &&
    node.attributes.length === element.attributes.length &&
    node.attributes.every(({ localName, value }) => element.attribute(localName) === value);
  const { previousSibling, nextSibling } = element;
  for (const [kept, absorbed] of [
    [element, nextSibling],
    [previousSibling, element],
  ]) {
    if (!isTwin(kept) || !isTwin(absorbed)) continue;
    appendAll(kept, siblingsFrom(absorbed.firstChild));
    remove(absorbed);
  }
}

/** Removes `node`, and the elements that this leaves empty. Table cells stay, and so does all that holds `kept`. */
export function prune(node: Node, kept: Node): void {
  const holders = new Set<Node>(elementsAround(kept, kept.document));
  const stays = (each: Node): boolean => isCell(each) || holders.has(each);
  const isBlank = (each: Node | null, side: "previousSibling" | "nextSibling"): boolean =>
    each === null || (each.isText() && each[side] === null && /^(?:[\t ]*\n[\t\n ]*)?$/.test(each.data));
  let doomed = node;
  while (
    doomed.parent !== null &&
    !stays(doomed.parent) &&
    isBlank(doomed.previousSibling, "previousSibling") &&
    isBlank(doomed.nextSibling, "nextSibling")
  )
    doomed = doomed.parent;
  if (!stays(doomed)) remove(doomed);
}

/** Gives an empty block a `<br>`, without which it would have no line. */
export function holdOpen(block: Element): void {
  if (editableText(block).runs.length === 0) appendChild(block, new Element(block.document, "br"));
}

/** Sets one declaration of a `style` attribute, or with null takes it out. */
export function setDeclaration(element: Element, property: string, value: string | null): void {
  const others = (element.attribute("style") ?? "")
    .split(";")
    .filter((part) => part.trim() !== "" && !declares(part, property));
  const style = [...others, ...(value === null ? [] : [` ${property}: ${value}`])].join(";").trim();
  if (style === "") element.removeAttribute("style");
  else element.setAttribute("style", `${style};`);
}

/** Whether the text of a `style` attribute sets `property`, or the shorthand of which it is the `-line`. */
export function declares(style: string, property: string): boolean {
  return new RegExp(`(?:^|;)\\s*${property.replace(/-line$/, "(?:-line)?")}\\s*:`, "i").test(style);
}
