import { Parser } from "parse5";
import { noteLimit } from "../tree/fixed-limits.js";
import type { Node, ParentNode } from "../tree/node.js";
import { following } from "../tree/traversal.js";
import type { TreeTypes } from "./tree-adapter.js";

/** What one parse may spend on misnested formatting: a node that is moved costs 1. */
const MAX_REPAIRS = 1_000_000;
const COST_OF_REOPENING = 10;

/**
 * https://html.spec.whatwg.org/multipage/parsing.html#the-list-of-active-formatting-elements
 *
 * One tag can reopen every formatting element before it, or move every node after one, so a little markup can ask
 * for work and nodes in proportion to its length squared. Past a bound, formatting elements end like any others.
 */
export class FormattingParser extends Parser<TreeTypes> {
  private repairs = 0;

  override _reconstructActiveFormattingElements(): void {
    if (this.activeFormattingElements.newest === null) return;
    const { depth } = this.openElements;
    this.boundRepairs();
    super._reconstructActiveFormattingElements();
    this.repairs += (this.openElements.depth - depth) * COST_OF_REOPENING;
  }

  override _adoptNodes(donor: ParentNode, recipient: ParentNode): void {
    for (let node: Node | null = donor; node !== null; node = following(node, donor)) this.repairs++;
    super._adoptNodes(donor, recipient);
  }

  /** Call between tokens, or where the list is about to be read afresh. */
  protected boundRepairs(): void {
    if (this.repairs <= MAX_REPAIRS) return;
    const list = this.activeFormattingElements;
    for (let entry = list.newest; entry !== null && "element" in entry; entry = list.newest) list.removeEntry(entry);
    noteLimit(
      this.document,
      "misnested_formatting",
      "The markup has too many misnested formatting tags; later ones are not reopened or moved",
    );
  }
}
