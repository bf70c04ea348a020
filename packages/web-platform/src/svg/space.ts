import type { Element } from "@stillpage/html-parser";
import { type StyleEngine, type UserSpace, userSpaceAt } from "@stillpage/layout";
import { chargeDepth } from "../events/listeners.js";
import { layoutFor } from "../geometry/measure.js";

/** Null for an element in an SVG that has no box. */
export function spaceOf(element: Element): (UserSpace & { readonly styles: StyleEngine }) | null {
  const layout = layoutFor(element);
  chargeDepth(element);
  const space = layout && userSpaceAt(element, layout);
  return space && { ...space, styles: layout.styles };
}
