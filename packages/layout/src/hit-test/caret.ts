// Between points and places in text: where a press puts the caret, and where lines wrap.
import { type Boundary, boundaryAfter, boundaryBefore, isTextControl, type LinePiece } from "@stillpage/dom-events";
import type { Element, Node, Text } from "@stillpage/html-parser";
import type { BoxChild, TextBox } from "../box/box.js";
import { invert, mapPoint, mapRect } from "../geometry/matrix.js";
import { dataOffset } from "../geometry/text-ranges.js";
import { advancesOf } from "../inline/glyphs.js";
import type { Layout } from "../layout.js";
import type { AnyFragment, TextFragment } from "../sizing/fragment.js";
import type { Point, Rect } from "../sizing/units.js";

interface Placed<Kind extends AnyFragment = AnyFragment> {
  readonly fragment: Kind;
  /** In the document's coordinates. */
  readonly rect: Rect;
}

function place<Kind extends AnyFragment>(layout: Layout, fragment: Kind): Placed<Kind> {
  const { width, height } = fragment;
  return { fragment, rect: mapRect(layout.matrixOf(fragment), { x: 0, y: 0, width, height }) };
}

function gap(value: number, start: number, size: number): number {
  return Math.max(start - value, value - (start + size - 1), 0);
}

/** On the nearest line, and then nearest along it. */
function nearest<Item extends Placed>(items: readonly Item[], { x, y }: Point): Item | undefined {
  const least = (among: readonly Item[], distance: (rect: Rect) => number): Item | undefined =>
    among.reduce((best, item) => (distance(item.rect) < distance(best.rect) ? item : best), among[0]);
  const line = least(items, (rect) => gap(y, rect.y, rect.height))?.rect;
  const onLine = items.filter(
    ({ rect }) => rect === line || (line && gap(line.y + line.height / 2, rect.y, rect.height) === 0),
  );
  return least(onLine, (rect) => gap(x, rect.x, rect.width));
}

/** A point well above or below a line stands for its start or its end. */
function alongLine({ x, y }: Point, rect: Rect): Point {
  if (gap(y, rect.y, rect.height) <= rect.height / 2) return { x, y };
  return { x: y < rect.y ? rect.x : rect.x + rect.width, y };
}

function offsetIn(layout: Layout, { fragment, rect }: Placed<TextFragment>, point: Point): number {
  const { x, y } = alongLine(point, rect);
  const inverse = invert(layout.matrixOf(fragment));
  const across = inverse === null ? 0 : mapPoint(inverse, x, y).x;
  let room = fragment.rightToLeft ? fragment.width - across : across;
  let index = 0;
  for (const advance of advancesOf(fragment)) {
    // What has no width stays with the character before it.
    if (fragment.text[index] === "\n" || (advance > 0 && room <= advance / 2)) break;
    room -= advance;
    index++;
  }
  return dataOffset(fragment.box, fragment.offset + index);
}

function textBoxOf(layout: Layout, node: Text | Element): TextBox | null {
  let box: BoxChild | null | undefined = layout.boxOf(node);
  while (box && !box.isText) box = box.children[0];
  return box ?? null;
}

function offsetInControl(layout: Layout, control: Element, point: Point): number {
  const piece = nearest(textBoxOf(layout, control)?.fragments.map((fragment) => place(layout, fragment)) ?? [], point);
  if (piece === undefined) return 0;
  return offsetIn(layout, piece, control.htmlTag === "input" ? { x: point.x, y: piece.rect.y } : point);
}

/** The boxes of the children that are in the flow, through any that have no box of their own. */
function placedChildren(layout: Layout, parent: Element): (Placed & { readonly node: Node })[] {
  const placed: (Placed & { readonly node: Node })[] = [];
  const pending = [...parent.childNodes()].reverse();
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    const box = node.isText() || node.isElement() ? layout.boxOf(node) : null;
    if (box === null && node.isElement() && layout.styles.styleOf(node).display === "contents") {
      for (let child = node.lastChild; child !== null; child = child.previousSibling) pending.push(child);
    } else if (box !== null && (box.isText || !/absolute|fixed/.test(box.style.position))) {
      for (const fragment of box.fragments) placed.push({ ...place(layout, fragment), node });
    }
  }
  return placed;
}

function isAtomic(element: Element, { box }: AnyFragment): boolean {
  const isOpaque = !box.isText && (box.replaced !== null || box.control !== null);
  return isOpaque || element.htmlTag === "br" || element.attribute("contenteditable") === "false";
}

/** The place in `within` that is nearest to a point of the viewport. In a text control, it is an offset of its text. */
export function caretNear(layout: Layout, within: Element, viewportPoint: Point): Boundary {
  const scroll = layout.scrollPosition(within.document);
  const point = { x: viewportPoint.x + scroll.x, y: viewportPoint.y + scroll.y };
  if (isTextControl(within)) return { node: within, offset: offsetInControl(layout, within, point) };
  for (let parent = within; ; ) {
    const children = placedChildren(layout, parent);
    const child = nearest(children, point);
    if (child === undefined) return { node: parent, offset: 0 };
    const { node, fragment, rect } = child;
    if (fragment.isText) return { node, offset: offsetIn(layout, { fragment, rect }, point) };
    parent = node as Element;
    if (!isAtomic(parent, fragment)) continue;
    const isAfter = parent.htmlTag !== "br" && alongLine(point, rect).x > rect.x + rect.width / 2;
    const previous = parent.previousSibling;
    if (isAfter) return boundaryAfter(parent);
    return previous?.isText() && layout.hasBox(previous)
      ? { node: previous, offset: previous.data.length }
      : boundaryBefore(parent);
  }
}

/** Each part of a text node, or of the text in a control, that lies on one line. */
export function linePieces(layout: Layout, text: Text | Element): LinePiece[] {
  const box = textBoxOf(layout, text);
  return (box?.fragments ?? []).map((fragment) => {
    const { y, height } = place(layout, fragment).rect;
    return { offset: dataOffset(fragment.box, fragment.offset), top: y, bottom: y + height };
  });
}
