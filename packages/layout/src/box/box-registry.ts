import type { Box, BoxChild, TextBox } from "./box.js";
import { touchesCounters } from "./counters.js";
import { SpanDemand } from "./span-demand.js";

/** Keeps track of the few boxes that must be found without walking the tree. */
export class BoxRegistry {
  readonly outOfFlow = new Set<Box>();
  /** Text that counters or quotes decide. */
  readonly templated = new Set<TextBox>();
  readonly spans = new SpanDemand();
  countersAreStale = false;

  add(box: Box): Box {
    if (box.isOutOfFlow) this.outOfFlow.add(box);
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
