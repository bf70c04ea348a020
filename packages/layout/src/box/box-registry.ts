import type { Box, BoxChild, TextBox } from "./box.js";
import { touchesCounters } from "./counters.js";
import { SpanDemand } from "./span-demand.js";
import { isListItem } from "./traits.js";

/** A list item comes with a marker, and the larger formatting contexts with much of their own. */
function weightOf(box: Box): number {
  return box.kind === "flex" || box.kind === "grid" || box.kind === "table" ? 3 : isListItem(box) ? 2 : 1;
}

/** Keeps track of the few boxes that must be found without walking the tree. */
export class BoxRegistry {
  readonly outOfFlow = new Set<Box>();
  /** Text that counters or quotes decide. */
  readonly templated = new Set<TextBox>();
  readonly spans = new SpanDemand();
  countersAreStale = false;
  /** Of all live boxes. */
  weight = 0;

  add(box: Box): Box {
    if (box.isOutOfFlow) this.outOfFlow.add(box);
    box.weight = weightOf(box);
    this.weight += box.weight;
    this.spans.weigh(box);
    this.countersAreStale ||= touchesCounters(box);
    return box;
  }

  addTexts(children: readonly BoxChild[]): void {
    for (const child of children) {
      if (!child.isText || child.template === null) continue;
      this.templated.add(child);
      this.countersAreStale = true;
    }
  }

  /** Drops one box, but not its children. */
  forget(box: BoxChild): void {
    const node = box.isText ? box.node : box.element;
    if (node?.layoutData === box) node.layoutData = undefined;
    if (box.isText) {
      if (box.template !== null && this.templated.delete(box)) this.countersAreStale = true;
      return;
    }
    box.disposed = true;
    this.weight -= box.weight;
    box.weight = 0;
    this.spans.forget(box);
    if (box.isOutOfFlow) this.outOfFlow.delete(box);
    this.countersAreStale ||= touchesCounters(box);
  }

  dispose(box: BoxChild): void {
    if (!box.isText && box.disposed) return;
    this.forget(box);
    if (!box.isText) for (const child of box.children) this.dispose(child);
  }

  /** Whether a counter's value can change any size. An outside marker's cannot. */
  countersAffectLayout(): boolean {
    for (const { parent } of this.templated) if (parent?.role !== "marker" || parent.isInlineLevel) return true;
    return false;
  }
}
