import type { Box } from "../box/box.js";
import type { BoxTree } from "../box/box-tree.js";
import { layoutBox } from "../sizing/layout-box.js";
import type { Size } from "../sizing/units.js";
import { containingRectOf, layoutOutOfFlow } from "./absolute.js";
import { commit } from "./commit.js";

/** Lays out the flow at once, and each out-of-flow box only when something asks about it. */
export class Placement {
  /** Moves on whenever a box may have moved. */
  version = 0;
  private allPlacedAt = -1;

  constructor(private readonly tree: BoxTree) {}

  layOutFlow({ width, height }: Size): void {
    this.version++;
    commit(layoutBox(this.tree.viewport, { containingWidth: width, containingHeight: height, width, height }), null);
  }

  /** Makes the fragments of a box and of its ancestors current. */
  place(box: Box): void {
    let outOfFlow: Box | null = box;
    while (outOfFlow !== null && !outOfFlow.isOutOfFlow) outOfFlow = outOfFlow.parent;
    if (outOfFlow?.parent == null || outOfFlow.placedAt === this.version) return;
    this.place(outOfFlow.parent);
    outOfFlow.placedAt = this.version;
    const block = containingRectOf(outOfFlow);
    if (block === null) outOfFlow.fragments = [];
    else commit(layoutOutOfFlow(outOfFlow, block), block.container);
  }

  placeAll(): void {
    if (this.allPlacedAt === this.version) return;
    this.allPlacedAt = this.version;
    for (const box of this.tree.outOfFlow) this.place(box);
  }
}
