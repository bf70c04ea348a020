// The one order that both painting and hit-testing follow.
// https://drafts.csswg.org/css-position-4/#painting-order
import type { Box, TextBox } from "../box/box.js";
import { isInlineBox } from "../box/traits.js";
import { invert, mapRect, multiply, translation } from "../geometry/matrix.js";
import { isTurnedAway, transformOf } from "../geometry/transform.js";
import type { Layout } from "../layout.js";
import type { AnyFragment, Fragment, TextFragment } from "../sizing/fragment.js";
import { type Rect, unionRect } from "../sizing/units.js";
import { collapsedBordersOf } from "../table/collapsed-borders.js";
import { type Effect, escapeTo, withOpacity, withOverflowClip, withOwnClips } from "./effects.js";
import { extentOf, overlaps } from "./extent.js";
import { isAtomic, isStackingContext, zIndexOf } from "./stacking.js";

interface Placed {
  /** In the document, before the transforms in `effect`. */
  readonly rect: Rect;
  readonly effect: Effect | null;
}

/** "box" is the background and border; "content" is what a replaced element shows. */
export interface BoxStep extends Placed {
  readonly part: "box" | "content" | "collapsed-border" | "outline";
  readonly fragment: Fragment;
}

export interface TextStep extends Placed {
  readonly part: "text";
  readonly fragment: TextFragment;
}

export type PaintStep = BoxStep | TextStep;

type Entry = PaintStep | readonly Entry[];

interface Layer {
  readonly z: number;
  readonly entries: Entry[];
}

/** The steps of something that is drawn as a unit, by phase. */
class Phases {
  readonly blocks: Entry[] = [];
  readonly collapsedBorders: Entry[] = [];
  readonly floats: Entry[] = [];
  readonly inlines: Entry[] = [];
  readonly outlines: Entry[] = [];

  /** `layers` belongs to the nearest stacking context. */
  constructor(readonly layers: Layer[]) {}
}

/** Where a box's children are measured from, and what they are drawn under. */
interface Space {
  readonly box: Box;
  readonly outer: Space | null;
  readonly x: number;
  readonly y: number;
  readonly effect: Effect | null;
  /** The area of interest, in these coordinates. */
  readonly area: Rect;
}

function containerSpace(space: Space, { container }: AnyFragment): Space {
  let found = space;
  while (found.box !== container && found.outer !== null) found = found.outer;
  return found;
}

function flattenInto(steps: PaintStep[], entries: readonly Entry[]): PaintStep[] {
  for (const entry of entries) {
    if ("part" in entry) steps.push(entry);
    else flattenInto(steps, entry);
  }
  return steps;
}

class Walker {
  constructor(private readonly layout: Layout) {}

  /** Draws a box as a unit. `layers` is null when it is a stacking context, which keeps its own. */
  unit(box: Box, space: Space, layers: Layer[] | null): Entry[] {
    const own: Entry[] = [];
    const phases = new Phases(layers ?? []);
    this.place(box, space, phases, own);
    const content = [phases.blocks, phases.collapsedBorders, phases.floats, phases.inlines, phases.outlines];
    if (layers !== null) return [own, content];
    const sorted = phases.layers.sort((a, b) => a.z - b.z);
    const below = sorted.filter(({ z }) => z < 0).map(({ entries }) => entries);
    const above = sorted.slice(below.length).map(({ entries }) => entries);
    return [own, below, content, above];
  }

  private visit(box: Box, space: Space, phases: Phases): void {
    const isContext = isStackingContext(box);
    if (isContext || box.style.position !== "static") {
      const z = zIndexOf(box);
      const layer: Layer = { z: z === "auto" ? 0 : z, entries: [] };
      phases.layers.push(layer);
      layer.entries.push(this.unit(box, space, isContext ? null : phases.layers));
    } else if (isInlineBox(box)) this.place(box, space, phases, phases.inlines);
    else if (box.isFloat) phases.floats.push(this.unit(box, space, phases.layers));
    else if (isAtomic(box)) phases.inlines.push(this.unit(box, space, phases.layers));
    else this.place(box, space, phases, phases.blocks);
  }

  private rectOf(fragment: AnyFragment, space: Space): Rect {
    const container = containerSpace(space, fragment);
    const { x, y } = this.layout.offsetOf(fragment);
    return { x: container.x + x, y: container.y + y, width: fragment.width, height: fragment.height };
  }

  private place(box: Box, space: Space, phases: Phases, own: Entry[]): void {
    const inner = isInlineBox(box)
      ? this.placeInline(box, space, phases, own)
      : this.placeBlock(box, space, phases, own);
    if (inner === null) return;
    for (const child of box.children) {
      if (child.isText) this.placeText(child, inner, phases);
      else if (!this.isOutOfSight(child, inner)) this.visit(child, inner, phases);
    }
  }

  private isOutOfSight(box: Box, space: Space): boolean {
    if (isInlineBox(box)) return false;
    if (box.fragment === null) return true;
    const extent = extentOf(box.fragment);
    if (extent === null) return false;
    const { x, y } = this.rectOf(box.fragment, space);
    const transform = transformOf(box);
    const bounds = transform === null ? extent : mapRect(transform, extent);
    return !overlaps({ ...bounds, x: x + bounds.x, y: y + bounds.y }, containerSpace(space, box.fragment).area);
  }

  private placeText({ fragments, style }: TextBox, space: Space, phases: Phases): void {
    if (style.visibility !== "visible") return;
    for (const fragment of fragments) {
      const rect = this.rectOf(fragment, space);
      if (overlaps(rect, space.area)) phases.inlines.push({ part: "text", fragment, rect, effect: space.effect });
    }
  }

  private addBox(step: BoxStep, area: Rect, phases: Phases, own: Entry[]): void {
    const { style, replaced, role } = step.fragment.box;
    if (style.visibility !== "visible" || role === "group" || !overlaps(step.rect, area)) return;
    own.push(step);
    if (replaced !== null || step.fragment.box.control !== null) phases.inlines.push({ ...step, part: "content" });
    if (collapsedBordersOf(step.fragment.box)) phases.collapsedBorders.push({ ...step, part: "collapsed-border" });
    if (style.outlineStyle !== "none") phases.outlines.push({ ...step, part: "outline" });
  }

  private placeInline(box: Box, space: Space, phases: Phases, own: Entry[]): Space {
    const rects = box.fragments.map((fragment) => this.rectOf(fragment, space));
    let effect = withOpacity(space.effect, box);
    if (box.style.clipPath !== null && rects.length > 0) effect = withOwnClips(effect, box, rects.reduce(unionRect));
    box.fragments.forEach((fragment, index) => {
      const isBehindBlock = fragment.details === "block-in-inline" && own === phases.inlines;
      this.addBox(
        { part: "box", fragment, rect: rects[index], effect },
        space.area,
        phases,
        isBehindBlock ? phases.blocks : own,
      );
    });
    return effect === space.effect ? space : { ...space, effect };
  }

  private placeBlock(box: Box, space: Space, phases: Phases, own: Entry[]): Space | null {
    const { fragment } = box;
    if (fragment === null || isTurnedAway(box)) return null;
    const container = containerSpace(space, fragment);
    const rect = this.rectOf(fragment, space);
    let { area } = container;
    let effect = container.effect === space.effect ? space.effect : escapeTo(container.effect, space.effect);

    const transform = transformOf(box);
    if (transform !== null) {
      const matrix = multiply(multiply(translation(rect.x, rect.y), transform), translation(-rect.x, -rect.y));
      const inverse = invert(matrix);
      if (inverse === null) return null;
      area = mapRect(inverse, area);
      effect = { parent: effect, item: { kind: "transform", matrix } };
    }
    effect = withOwnClips(withOpacity(effect, box), box, rect);
    this.addBox({ part: "box", fragment, rect, effect }, area, phases, own);
    return { box, outer: space, x: rect.x, y: rect.y, effect: withOverflowClip(effect, fragment, rect), area };
  }
}

/** The steps that touch `area` of the document, back to front. */
export function paintOrder(layout: Layout, area: Rect): PaintStep[] {
  const viewport = layout.boxTree();
  const walker = new Walker(layout);
  const space: Space = { box: viewport, outer: null, x: 0, y: 0, effect: null, area };
  // The root comes first, then each element of the top layer over its backdrop.
  return flattenInto(
    [],
    viewport.children.map((child) => (child.isText ? [] : walker.unit(child, space, null))),
  );
}
