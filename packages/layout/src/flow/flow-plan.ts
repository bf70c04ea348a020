import type { Box, BoxChild } from "../box/box.js";
import { hasManyChildren } from "../box/traits.js";
import { Paragraph } from "../inline/paragraph.js";
import { type Boundary, ParagraphBuilder } from "../inline/paragraph-builder.js";
import { ParagraphEditor, type Part, partFor } from "../inline/paragraph-editor.js";
import { isAllWhiteSpace } from "../inline/white-space.js";
import { NO_CHILDREN, trimmed } from "../sizing/fragment.js";
import { isOrthogonal } from "../writing-mode/turn-box.js";

/** A block that interrupts inline boxes, outermost first. */
export class BlockInInline {
  constructor(
    readonly box: Box,
    readonly inlines: readonly Box[],
  ) {}
}

/** A `Box` here is a block, a float or an out-of-flow box. */
export type FlowEntry = Box | BlockInInline | Paragraph;

/** A block container's content in the order in which it stacks. */
export interface FlowPlan {
  readonly entries: readonly FlowEntry[];
  readonly outsideMarker: Box | null;
  readonly legend: Box | null;
  /** Whether a size in it is a percentage of the block's height. */
  readonly usesHeight: boolean;
  readonly hasFloats: boolean;
}

export function flowPlanOf(block: Box): FlowPlan {
  block.derived ??= editedPlan(block) ?? new FlowPlanner(block).finish();
  return block.derived as FlowPlan;
}

/** What a block that is one long paragraph keeps. */
interface KeptPlan {
  readonly plan: FlowPlan;
  readonly editor: ParagraphEditor;
}

function editedPlan(block: Box): FlowPlan | null {
  const kept = block.kept as KeptPlan | null;
  block.kept = null;
  if (kept === null || !hasManyChildren(block)) return null;
  const planner = new FlowPlanner(block);
  if (!kept.editor.update((child, builder) => planner.addInline(child, builder))) return null;
  const plan = { ...kept.plan, usesHeight: kept.plan.usesHeight || planner.usesHeight };
  block.kept = { plan, editor: kept.editor } satisfies KeptPlan;
  return plan;
}

function needsBasis(size: unknown): boolean {
  return typeof size === "object" || size === "stretch";
}

class FlowPlanner {
  usesHeight = false;
  private readonly entries: FlowEntry[] = [];
  private readonly open: Box[] = [];
  private builder: ParagraphBuilder | null = null;
  private outsideMarker: Box | null = null;
  private legend: Box | null = null;
  private hasFloats = false;
  private isFirst = true;

  constructor(private readonly block: Box) {}

  finish(): FlowPlan {
    const { block } = this;
    const parts: Part[] | null = hasManyChildren(block) ? [] : null;
    for (const child of block.children) {
      if (parts !== null && this.isOneParagraph) parts.push(partFor(child, this.boundary()));
      this.add(child);
    }
    const paragraph = this.isOneParagraph ? this.builder?.paragraph : undefined;
    this.endParagraph();
    const { entries, outsideMarker, legend, usesHeight, hasFloats } = this;
    const plan = { entries: trimmed(entries), outsideMarker, legend, usesHeight, hasFloats };
    if (parts !== null && paragraph !== undefined && !paragraph.bidirectional) {
      paragraph.isEditable = true;
      block.kept = { plan, editor: new ParagraphEditor(paragraph, parts) } satisfies KeptPlan;
    }
    return plan;
  }

  /** Adds a child to a paragraph that is under way, and says whether all of it went onto lines. */
  addInline(child: BoxChild, builder: ParagraphBuilder): boolean {
    this.builder = builder;
    this.add(child);
    return this.isOneParagraph;
  }

  private boundary(): Boundary {
    const builder = this.builder ?? new ParagraphBuilder(new Paragraph(this.block, NO_CHILDREN, true));
    return builder.boundary();
  }

  private get isOneParagraph(): boolean {
    return this.entries.length === 0 && !this.hasFloats && this.outsideMarker === null && this.legend === null;
  }

  private add(child: BoxChild): void {
    if (child.isText) {
      const vanishes = child.style.whiteSpaceCollapse === "collapse" && this.builder === null;
      if (!vanishes || !isAllWhiteSpace(child.text)) this.paragraph().addText(child);
    } else if (child.kind === "inline" || child.kind === "word-break") {
      this.paragraph().addMark("open", child);
      this.open.push(child);
      for (const grandchild of child.children) this.add(grandchild);
      this.paragraph().addMark("close", child);
      this.open.pop();
    } else if (child.kind === "line-break") {
      this.paragraph().addBreak(child);
    } else {
      this.addRectangle(child);
    }
  }

  private addRectangle(box: Box): void {
    const { height, minHeight, maxHeight, top, bottom, wasInline } = box.style;
    if (!box.isOutOfFlow) {
      this.usesHeight ||= needsBasis(height) || needsBasis(minHeight) || needsBasis(maxHeight);
      this.usesHeight ||= needsBasis(top) || needsBasis(bottom);
      this.usesHeight ||= box.role === "group" || box.tree.quirks || isOrthogonal(box);
    }
    if (box.isInlineLevel) {
      this.paragraph().addAtomic(box);
    } else if (box.role === "marker") {
      this.outsideMarker = box;
    } else if (box.isFloat || box.isOutOfFlow) {
      this.hasFloats ||= box.isFloat;
      const isOnLine = this.builder !== null || this.open.length > 0 || (box.isOutOfFlow && wasInline);
      if (isOnLine) this.paragraph().addMark(box.isFloat ? "float" : "out-of-flow", box);
      else this.entries.push(box);
    } else if (box.tag === "legend" && box.parent?.tag === "fieldset" && this.legend === null) {
      this.legend = box;
    } else {
      this.endParagraph();
      this.entries.push(this.open.length === 0 ? box : new BlockInInline(box, [...this.open]));
      this.isFirst = false;
    }
  }

  private paragraph(): ParagraphBuilder {
    this.builder ??= new ParagraphBuilder(
      new Paragraph(this.block, this.open.length === 0 ? NO_CHILDREN : [...this.open], this.isFirst),
    );
    return this.builder;
  }

  private endParagraph(): void {
    if (this.builder !== null) this.entries.push(this.builder.finish());
    this.builder = null;
  }
}
