import type { Box } from "../box/box.js";
import { isSameData } from "../style/difference.js";
import { contextOf } from "./contexts.js";
import type { CachedContent, FloatRect, FlowState, Frame } from "./formatting-context.js";
import { sameEdges } from "./units.js";

/** Enough for a grid item that is measured for both axes and then stretched, inside a flex item that is too. */
const MAX_ENTRIES = 8;

/** Runs the box's formatting context, unless it already ran for an equivalent frame. */
export function cachedContent(box: Box, frame: Frame): CachedContent {
  if (box.contents !== null) {
    for (const entry of box.contents) if (satisfies(entry, frame, box.kind === "table")) return entry;
  }
  const content = contextOf(box).layout(box, frame);
  const entry = { frame, content, partial: frame.measuring && content.partial !== false };
  if (box.contents === null) box.contents = [entry];
  else if (box.contents.unshift(entry) > MAX_ENTRIES) box.contents.pop();
  return entry;
}

function satisfies({ frame: old, content, partial }: CachedContent, frame: Frame, isTable: boolean): boolean {
  if (old.width !== frame.width || (partial && !frame.measuring)) return false;
  if (!sameEdges(old.padding, frame.padding) || !sameEdges(old.border, frame.border)) return false;
  if (!sameFloats(old.floats, frame.floats) || !sameState(old.resume, frame.resume)) return false;
  if (!isSameData(old.subgrid, frame.subgrid)) return false;
  if (old.widthIsIndefinite !== frame.widthIsIndefinite) return false;
  if (isTable && old.heightIsForced !== frame.heightIsForced) return false;
  return content.ignoresHeight === true || sameHeights(old, frame);
}

function sameHeights(a: Frame, b: Frame): boolean {
  return (
    a.height === b.height &&
    a.percentHeight === b.percentHeight &&
    a.minHeight === b.minHeight &&
    a.maxHeight === b.maxHeight
  );
}

function sameState(a: FlowState | null, b: FlowState | null): boolean {
  if (a === null || b === null) return a === b;
  return (
    a.topIsOpen === b.topIsOpen &&
    a.hasContent === b.hasContent &&
    a.endsInClearance === b.endsInClearance &&
    a.pending.positive === b.pending.positive &&
    a.pending.negative === b.pending.negative &&
    a.pending.quirky === b.pending.quirky
  );
}

function sameFloats(a: readonly FloatRect[], b: readonly FloatRect[]): boolean {
  return a.length === b.length && (a.length === 0 || a.every((float, index) => sameFloat(float, b[index])));
}

function sameFloat(a: FloatRect, b: FloatRect): boolean {
  return a.side === b.side && a.left === b.left && a.right === b.right && a.top === b.top && a.bottom === b.bottom;
}
