import type { Fragment } from "../sizing/fragment.js";
import { insetRect, type Rect } from "../sizing/units.js";

// The areas of the box model, in the coordinates of the fragment's own border box.

export function borderArea({ width, height }: { readonly width: number; readonly height: number }): Rect {
  return { x: 0, y: 0, width, height };
}

export function paddingArea(fragment: Fragment): Rect {
  return insetRect(borderArea(fragment), fragment.border);
}

export function contentArea(fragment: Fragment): Rect {
  return insetRect(paddingArea(fragment), fragment.padding);
}

export function marginArea(fragment: Fragment): Rect {
  const { top, right, bottom, left } = fragment.margin;
  return insetRect(borderArea(fragment), { top: -top, right: -right, bottom: -bottom, left: -left });
}

export function moveRect({ x, y, width, height }: Rect, dx: number, dy: number): Rect {
  return { x: x + dx, y: y + dy, width, height };
}
