import type { Element } from "@stillpage/html-parser";
import type { NaturalSize } from "../box/box.js";
import type { Rect } from "../sizing/units.js";
import type { StyleEngine } from "../style/engine.js";
import type { Color } from "../style/values.js";
import type { DisplayItem, DisplayList, DisplayMatrix, RoundedRect } from "./display-list.js";

/** A loaded image: its file, and the natural size that its header gives. */
export interface PaintedImage extends NaturalSize {
  readonly bytes: Uint8Array;
}

/** What painting needs from outside the document. Anything that is absent is drawn as a placeholder. */
export interface PaintResources {
  /** The element's own image when `url` is null, or one that its CSS names. Null when it has not loaded. */
  image?(element: Element, url: string | null): PaintedImage | null;
  /** The display list of a frame's viewport. */
  frame?(element: Element): DisplayList | null;
  /** Hears of a `foreignObject`, whose content is not drawn. It gets no placeholder, as one often covers a whole diagram. */
  onForeignObject?(element: Element): void;
}

export function isTransparent(color: Color): boolean {
  return (color & 0xff) === 0;
}

/** Collects the items of one display list. */
export class Canvas {
  readonly items: DisplayItem[] = [];

  constructor(
    readonly styles: StyleEngine,
    readonly resources: PaintResources,
  ) {}

  add(item: DisplayItem): void {
    this.items.push(item);
  }

  fill(shape: RoundedRect, color: Color): void {
    if (!isTransparent(color)) this.add({ kind: "fill", ...shape, color });
  }

  clipped(shape: RoundedRect, draw: () => void): void {
    this.add({ kind: "clip", ...shape });
    draw();
    this.add({ kind: "restore" });
  }

  transformed(matrix: DisplayMatrix, draw: () => void): void {
    this.add({ kind: "transform", matrix });
    draw();
    this.add({ kind: "restore" });
  }

  placeholder(rect: Rect, label: string): void {
    this.add({ kind: "image", rect, bytes: null, label });
  }
}
