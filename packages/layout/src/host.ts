import type { Document, Element } from "@stillpage/html-parser";

/** An image's natural dimensions. An SVG image may lack either, and may have only a ratio of width to height. */
export interface ImageSize {
  readonly width: number | null;
  readonly height: number | null;
  readonly ratio?: number | null;
}

export type ImageState = ImageSize | "pending" | "broken";

/** What layout needs from the layers above it. */
export interface LayoutHost {
  /** An element's own image when `url` is null, or one that CSS names. Without this, every image is broken. */
  image?(element: Element, url: string | null): ImageState;
  /** Called after a scroll position has moved. */
  scrolled?(target: Element | Document): void;
  /** Elements nested deeper than this get no box, which keeps layout within the host's stack. */
  readonly maxDepth?: number;
  /** Once the document has this many boxes, later elements get none, which bounds layout's time and memory. */
  readonly maxBoxes?: number;
}
