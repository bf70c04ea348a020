import type { DeclarationBlock } from "../../css/declarations.js";
import type { ComputedStyle } from "../computed-style.js";

/** https://drafts.csswg.org/css-cascade-5/#cascade-sort: origins and tree contexts, from the weakest normal ones up. */
export const Tier = { userAgent: 0, hints: 1, shadow: 2, own: 64, animation: 128 } as const;

const LAYERS_PER_TIER = 1 << 20;
export const UNLAYERED = LAYERS_PER_TIER - 2;
/** The `style` attribute outranks its tier's rules, whether they are important or not. */
export const INLINE_LAYER = LAYERS_PER_TIER - 1;

/** A higher rank wins among normal declarations. */
export function rankOf(tier: number, layer: number): number {
  return tier * LAYERS_PER_TIER + layer;
}

export function tierOf(rank: number): number {
  return Math.floor(rank / LAYERS_PER_TIER);
}

/** A lower rank wins among important declarations. */
export function importantRank(rank: number): number {
  return rank % LAYERS_PER_TIER === INLINE_LAYER ? rank - INLINE_LAYER - 0.5 : rank;
}

/**
 * A path from the root spells the declaration blocks that an element matches, weakest first. Elements that match
 * the same blocks arrive at the same node, which remembers the styles that were computed for it.
 */
export class RuleNode {
  /** By the parent's `inheritance`, or by the parent's whole style when `readsParent`. */
  styles: Map<object, ComputedStyle> | null = null;
  readsParent = false;
  /** Most nodes have no other, and so need no map. */
  private firstChild: RuleNode | null = null;
  private children: Map<DeclarationBlock | null, RuleNode> | null = null;
  /** The next child of the same parent and block, which has another rank. */
  private twin: RuleNode | null = null;

  constructor(
    readonly parent: RuleNode | null = null,
    /** Null for a step that only tells elements apart by `rank`. */
    readonly block: DeclarationBlock | null = null,
    readonly rank = 0,
  ) {}

  child(block: DeclarationBlock | null, rank: number): RuleNode {
    this.firstChild ??= new RuleNode(this, block, rank);
    if (this.firstChild.block === block && this.firstChild.rank === rank) return this.firstChild;
    this.children ??= new Map();
    const first = this.children.get(block) ?? null;
    for (let node = first; node !== null; node = node.twin) if (node.rank === rank) return node;
    const node = new RuleNode(this, block, rank);
    node.twin = first;
    this.children.set(block, node);
    return node;
  }
}
