import type { CarriedData } from "@stillpage/page";
import type { Protocol } from "../protocol/types.js";

const EFFECT_BITS = { copy: 1, link: 2, move: 16 } as const;
const EFFECTS = Object.keys(EFFECT_BITS) as CarriedData["effects"];

export function toProtocolDrag({ items, effects }: CarriedData): Protocol.Input.DragData {
  return {
    items: items.map(([mimeType, data]) => ({ mimeType, data })),
    dragOperationsMask: effects.reduce((mask, effect) => mask | EFFECT_BITS[effect], 0),
  };
}

export function fromProtocolDrag({ items, dragOperationsMask }: Protocol.Input.DragData): CarriedData {
  return {
    items: items.map(({ mimeType, data }) => [mimeType, data]),
    effects: EFFECTS.filter((effect) => dragOperationsMask & EFFECT_BITS[effect]),
  };
}
