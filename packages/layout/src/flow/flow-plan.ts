import type { Box, BoxChild } from "../box/box.js";
import { Paragraph } from "../inline/paragraph.js";
import { ParagraphBuilder } from "../inline/paragraph-builder.js";
import { isAllWhiteSpace } from "../inline/white-space.js";
import { NO_CHILDREN, trimmed } from "../sizing/fragment.js";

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
  block.derived ??= new FlowPlanner(block).finish();
  return block.derived as FlowPlan;
}

function needsBasis(size: unknown): boolean {
  return typeof size === "object" || size === "stretch";
}

class FlowPlanner {
  private readonly entries: FlowEntry[] = [];
  private readonly open: Box[] = [];
  private builder: ParagraphBuilder | null = null;
  private outsideMarker: Box | null = null;
  private legend: Box | null = null;
  private usesHeight = false;
  private hasFloats = false;
  private isFirst = true;

  constructor(private readonly block: Box) {}

  finish(): FlowPlan {
    for (const child of this.block.children) this.add(child);
    this.endParagraph();
    const { entries, outsideMarker, legend, usesHeight, hasFloats } = this;
    return { entries: trimmed(entries), outsideMarker, legend, usesHeight, hasFloats };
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
      this.usesHeight ||= box.role === "group" || box.tree.quirks;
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
