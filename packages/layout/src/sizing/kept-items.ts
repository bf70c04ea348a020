// A flex or grid container with many children keeps what it found out about each, until that child changes.
import type { Box } from "../box/box.js";
import { hasManyChildren } from "../box/traits.js";
import type { ComputedStyle } from "../style/computed-style.js";
import type { Fragment } from "./fragment.js";

export interface KeptItem {
  readonly item: unknown;
  readonly revision: number;
  /** The container's. */
  readonly style: ComputedStyle;
}

/** What `keepItem` was given, unless the child or the container's style has changed since. */
export function keptItem(container: Box, child: Box): unknown {
  const kept = child.asItem;
  return kept !== null && kept.revision === child.revision && kept.style === container.style ? kept.item : null;
}

export function keepItem<Item>(container: Box, child: Box, item: Item): Item {
  child.asItem = hasManyChildren(container) ? { item, revision: child.revision, style: container.style } : null;
  return item;
}

/** One layout of an item and what it was asked for. Whoever would change the fragment takes a copy. */
export interface KeptLayout {
  readonly width: number;
  readonly height: number | null;
  readonly fragment: Fragment;
}
