// https://drafts.csswg.org/css-position/#stickypos-insets
import type { Box } from "../box/box.js";
import { isScrollContainer, isTableTrack } from "../box/traits.js";
import { contentArea, moveRect, paddingArea } from "../geometry/areas.js";
import { definiteLength } from "../sizing/box-model.js";
import type { Fragment } from "../sizing/fragment.js";
import { ORIGIN, type Point, type Rect, unionRect } from "../sizing/units.js";
import type { AutoLength } from "../style/values.js";
import { containingBoxOf } from "./relative.js";

export interface StickySurroundings {
  /** A fragment's place in its container, scrolling included. */
  offsetOf(fragment: Fragment): Point;
  scrollOffset(box: Box): Point;
  scrollableArea(box: Box): Rect;
}

type Extent = readonly [start: number, size: number];

export function stickyOffset(box: Box, surroundings: StickySurroundings): Point {
  const { fragment, pageStyle: style } = box;
  let limiter = fragment === null ? null : containingBoxOf(fragment);
  while (limiter !== null && isTableTrack(limiter)) limiter = limiter.parent;
  if (fragment?.container == null || limiter === null) return ORIGIN;

  // All is brought into the coordinates in which the fragment is placed.
  let x = 0;
  let y = 0;
  let limits: Rect | null = null;
  for (let ancestor = fragment.container.fragment; ancestor !== null; ancestor = ancestor.container?.fragment ?? null) {
    const scrolls = ancestor.container === null || isScrollContainer(ancestor.box);
    if (ancestor.box === limiter) {
      const area = scrolls
        ? unionRect(paddingArea(ancestor), surroundings.scrollableArea(limiter))
        : contentArea(ancestor);
      limits = moveRect(area, x, y);
    }
    if (scrolls) {
      // The offsets so far include an element's scrolling, but never the viewport's.
      const counted = ancestor.container !== null && ancestor.box !== fragment.container;
      const scroll = counted ? ORIGIN : surroundings.scrollOffset(ancestor.box);
      const port = moveRect(contentArea(ancestor), x + scroll.x, y + scroll.y);
      const room = limits ?? port;
      const { margin } = fragment;
      const [left, right] = [
        style.marginLeft === "auto" ? 0 : margin.left,
        style.marginRight === "auto" ? 0 : margin.right,
      ];
      return {
        x: stick(
          [fragment.x, fragment.width],
          [style.left, style.right],
          [port.x, port.width],
          [room.x + left, room.width - left - right],
        ),
        y: stick(
          [fragment.y, fragment.height],
          [style.top, style.bottom],
          [port.y, port.height],
          [room.y + margin.top, room.height - margin.top - margin.bottom],
        ),
      };
    }
    const offset = surroundings.offsetOf(ancestor);
    x -= offset.x;
    y -= offset.y;
  }
  return ORIGIN;
}

function stick([start, size]: Extent, insets: readonly [AutoLength, AutoLength], port: Extent, room: Extent): number {
  const before = definiteLength(insets[0], port[1]);
  const after = definiteLength(insets[1], port[1]);
  let offset = 0;
  if (after !== null)
    offset = Math.max(Math.min(0, port[0] + port[1] - after - start - size), Math.min(0, room[0] - start));
  if (before === null) return offset;
  const moved = start + offset;
  return offset + Math.min(Math.max(0, port[0] + before - moved), Math.max(0, room[0] + room[1] - moved - size));
}
