import { allowsEffect, type DragData } from "@stillpage/dom-events";

const EFFECTS = ["copy", "link", "move"] as const;

/** What a drag carries, as plain data. */
export interface CarriedData {
  /** Each text with its type. */
  readonly items: readonly (readonly [type: string, text: string])[];
  readonly effects: readonly (typeof EFFECTS)[number][];
}

export function describeDrag(data: DragData): CarriedData {
  return {
    items: data.items.flatMap(({ type, content }) => (typeof content === "string" ? [[type, content] as const] : [])),
    effects: EFFECTS.filter((effect) => allowsEffect(data, effect)),
  };
}

export function toDragData({ items, effects }: CarriedData): DragData {
  const [first = "none", second, third] = EFFECTS.filter((effect) => effects.includes(effect));
  const effectAllowed = third ? "all" : first + (second?.replace(/^./, (letter) => letter.toUpperCase()) ?? "");
  return { items: items.map(([type, content]) => ({ type, content })), effectAllowed };
}
