// https://svgwg.org/svg2-draft/types.html#__svg__SVGGraphicsElement__getCTM
import type { Element } from "@stillpage/html-parser";
import { Box } from "../box/box.js";
import { contentArea } from "../geometry/areas.js";
import { IDENTITY, type Matrix, multiply, translation } from "../geometry/matrix.js";
import type { Layout } from "../layout.js";
import type { Size } from "../sizing/units.js";
import { transformAttribute, userSpaceOf } from "./coordinates.js";
import { owningSvg } from "./part-boxes.js";
import { lengthAttribute } from "./shapes.js";

export interface UserSpace {
  /** What percentages inside the element refer to. */
  readonly viewport: Size;
  /** What those in its own attributes do. */
  readonly outerViewport: Size;
  readonly toViewport: Matrix;
  readonly toScreen: Matrix;
}

/** Null unless the outermost `svg` has a box. */
export function userSpaceAt(element: Element, layout: Layout): UserSpace | null {
  const svg = owningSvg(element) ?? element;
  const size = layout.untransformedBox(svg)?.content;
  const box = layout.boxOf(svg);
  if (size === undefined || !(box instanceof Box) || box.fragment === null) return null;
  const path: Element[] = [];
  for (let each = element; each !== svg; each = each.parentElement as Element) path.push(each);

  const content = contentArea(box.fragment);
  let { size: viewport, matrix: toViewport } = userSpaceOf(svg, size);
  let outerViewport: Size = size;
  const scroll = layout.scrollPosition(svg.document);
  const steps = [layout.matrixOf(box.fragment), translation(content.x, content.y), toViewport];
  let toScreen = steps.reduce(multiply, translation(-scroll.x, -scroll.y));
  for (const each of path.reverse()) {
    let step = transformAttribute(each);
    outerViewport = viewport;
    if (each.localName === "svg") {
      const [x, width] = ["x", "width"].map((name) => lengthAttribute(each, name, viewport.width));
      const [y, height] = ["y", "height"].map((name) => lengthAttribute(each, name, viewport.height));
      const inner = userSpaceOf(each, { width: width ?? viewport.width, height: height ?? viewport.height });
      step = multiply(step, multiply(translation(x ?? 0, y ?? 0), inner.matrix));
      viewport = inner.size;
      toViewport = IDENTITY;
    }
    toViewport = multiply(toViewport, step);
    toScreen = multiply(toScreen, step);
  }
  return { viewport, outerViewport, toViewport, toScreen };
}
