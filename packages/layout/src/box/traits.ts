import { isContentEditable } from "@stillpage/dom-events";
import type { ComputedStyle } from "../style/computed-style.js";
import { Containment } from "../style/values.js";
import type { Box } from "./box.js";

/** Whether the box is laid out piece by piece on lines, rather than as one rectangle. */
export function isInlineBox({ kind }: Box): boolean {
  return kind === "inline" || kind === "line-break" || kind === "word-break";
}

export function isTableTrack({ kind }: Box): boolean {
  return kind === "row" || kind === "row-group" || kind === "column" || kind === "column-group";
}

export function isFlexOrGrid({ kind }: Box): boolean {
  return kind === "flex" || kind === "grid";
}

export function isRootBox(box: Box): boolean {
  return box.role === "element" && box.element?.parent?.isDocument() === true;
}

function overflowApplies(box: Box): boolean {
  if (isInlineBox(box) || isTableTrack(box)) return false;
  return box.role !== "element" || box.element !== box.tree.overflowSource;
}

/** https://drafts.csswg.org/css-overflow/#scroll-container. False for the viewport. */
export function isScrollContainer(box: Box): boolean {
  const { overflowX } = box.style;
  if (overflowX === "visible" || overflowX === "clip") return box.control === "field";
  return overflowApplies(box) && box.kind !== "replaced" && box.kind !== "table";
}

/** Whether what the box contains is cut off at its padding edge along an axis. */
export function clipsOverflow(box: Box, axis: "x" | "y"): boolean {
  const overflow = axis === "x" ? box.style.overflowX : box.style.overflowY;
  if (overflow !== "visible" && overflowApplies(box)) return true;
  return (containment(box) & Containment.paint) !== 0 || box.control === "field" || box.control === "select";
}

/** https://drafts.csswg.org/css-contain/#contain-property, with what other properties imply. */
export function containment(box: Box): number {
  const { contain, containerType, contentVisibility } = box.style;
  if (contain === 0 && containerType === "normal" && contentVisibility === "visible") return 0;
  if (isInlineBox(box) || isTableTrack(box)) return 0;
  let bits = contain;
  if (containerType === "size" || contentVisibility === "hidden") bits |= Containment.size;
  if (containerType === "inline-size" || bits & Containment.size) bits |= Containment.inlineSize;
  if (contentVisibility !== "visible") bits |= Containment.layout | Containment.paint;
  return box.kind === "table" || box.kind === "cell" ? bits & ~(Containment.size | Containment.inlineSize) : bits;
}

export function hasTransform(box: Box): boolean {
  const { transform, translate, rotate, scale } = box.style;
  return (transform.length > 0 || translate !== null || rotate !== null || scale !== null) && !isInlineBox(box);
}

const TRANSFORM_PROPERTIES = ["transform", "translate", "rotate", "scale", "perspective"];

/** https://drafts.csswg.org/css-position/#fixed-cb */
export function containsFixed(box: Box): boolean {
  const { style } = box;
  if (hasTransform(box) || containment(box) & (Containment.layout | Containment.paint)) return true;
  const filtered = style.filter !== "none" || style.backdropFilter !== "none" || style.willChange.includes("filter");
  if (filtered && !isRootBox(box)) return true;
  if (isInlineBox(box)) return false;
  return style.perspective !== "none" || style.willChange.some((name) => TRANSFORM_PROPERTIES.includes(name));
}

export function isEditingHost({ role, element }: Box): boolean {
  return role === "element" && element?.hasAttribute("contenteditable") === true && isContentEditable(element);
}

export function isMultiColumn(style: ComputedStyle): boolean {
  return style.columnCount !== "auto" || style.columnWidth !== "auto";
}

/** Whether floats and margins stay on their own side of the box's edges. */
export function isIndependent(box: Box): boolean {
  if (box.role === "group") return false;
  const { style, parent } = box;
  if (box.isInside || box.axes !== style.writingMode) return true;
  if (box.kind !== "block" || box.isInlineLevel || box.isFloat || box.isOutOfFlow || box.control !== null) return true;
  if (parent === null || parent.role === "viewport" || isFlexOrGrid(parent)) return true;
  if (style.display !== "block" && style.display !== "list-item") return true;
  if (style.containerType !== "normal" || style.alignContent.keyword !== "normal" || isMultiColumn(style)) return true;
  if (style.columnSpan === "all") return true;
  if (box.tag === "fieldset" || (box.tag === "legend" && parent.tag === "fieldset")) return true;
  return isScrollContainer(box) || (containment(box) & (Containment.layout | Containment.paint)) !== 0;
}

export function isListItem({ style, kind, role }: Box): boolean {
  return (
    (style.display === "list-item" || style.display === "inline list-item") && kind !== "replaced" && role !== "marker"
  );
}

/** The nearest box, from `box` up, that stands for an element, a pseudo-element or the viewport. */
export function ownerOf(box: Box): Box {
  let owner = box;
  while (owner.element === null && owner.parent !== null) owner = owner.parent;
  return owner;
}

/** With fewer children than this, laying them all out again costs less than keeping track of them. */
const MANY_CHILDREN = 64;

export function hasManyChildren({ children }: Box): boolean {
  return children.length >= MANY_CHILDREN;
}
