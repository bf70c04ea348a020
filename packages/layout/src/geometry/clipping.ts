import type { Element } from "@stillpage/html-parser";
import { clipsOverflow } from "../box/traits.js";
import type { AnyFragment } from "../sizing/fragment.js";
import type { Rect } from "../sizing/units.js";
import { paddingArea } from "./areas.js";
import type { Coordinates } from "./coordinates.js";
import { mapRect } from "./matrix.js";

/** Far beyond any box, and still exact in sums. */
const UNCLIPPED = 2 ** 40;

/** The overflow clips between a fragment and `root`, or the viewport. Null if `root` is not one of its containers. */
export function clipsAround(fragment: AnyFragment, root: Element | null, coordinates: Coordinates): Rect[] | null {
  const clips: Rect[] = [];
  for (let box = fragment.container; box?.fragment && box.role !== "viewport"; box = box.fragment.container) {
    if (root !== null && box.element === root) return clips;
    const [clipsX, clipsY] = [clipsOverflow(box, "x"), clipsOverflow(box, "y")];
    if (!clipsX && !clipsY) continue;
    const area = mapRect(coordinates.clientMatrixOf(box.fragment), paddingArea(box.fragment));
    clips.push({
      x: clipsX ? area.x : -UNCLIPPED,
      y: clipsY ? area.y : -UNCLIPPED,
      width: clipsX ? area.width : 2 * UNCLIPPED,
      height: clipsY ? area.height : 2 * UNCLIPPED,
    });
  }
  return root === null ? clips : null;
}
