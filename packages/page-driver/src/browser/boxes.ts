import type { Box, Point } from "../interface/adapter.js";
import type { Direction } from "../interface/commands.js";

export type Size = Pick<Box, "width" | "height">;

export function hasArea({ width, height }: Size): boolean {
  return width > 0 && height > 0;
}

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The part of a box that lies in a viewport. */
export function visiblePart(box: Box, viewport: Size): Box {
  const [x, y] = [Math.max(box.x, 0), Math.max(box.y, 0)];
  const [right, bottom] = [Math.min(box.x + box.width, viewport.width), Math.min(box.y + box.height, viewport.height)];
  return { x, y, width: right - x, height: bottom - y };
}

export function scrollDistance(direction: Direction, fraction: number, { width, height }: Size): Point {
  const share = direction === "up" || direction === "left" ? -fraction : fraction;
  return direction === "up" || direction === "down" ? { x: 0, y: height * share } : { x: width * share, y: 0 };
}
