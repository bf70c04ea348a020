import type { Element } from "@stillpage/html-parser";
import type { NaturalSize, ReplacedContent } from "../box/box.js";
import { translation } from "../geometry/matrix.js";
import type { Rect } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";
import { concreteSize, positioned } from "./backgrounds.js";
import { borderShape, innerShape } from "./box-shape.js";
import type { Canvas } from "./canvas.js";
import type { BoxStep } from "./paint-order.js";
import { paintInlineSvg } from "./svg.js";

/** https://drafts.csswg.org/css-images/#the-object-fit */
function objectRect({ objectFit, objectPosition }: ComputedStyle, natural: NaturalSize, area: Rect): Rect {
  if (objectFit === "fill") return area;
  const fitted = concreteSize(objectFit === "cover" ? "cover" : "contain", natural, area);
  const unscaled = concreteSize(["auto", "auto"], natural, area);
  const isUnscaled = objectFit === "none" || (objectFit === "scale-down" && unscaled.width < fitted.width);
  return positioned(isUnscaled ? unscaled : fitted, area, ...objectPosition);
}

function paintImage(
  canvas: Canvas,
  element: Element,
  style: ComputedStyle,
  { kind, url }: ReplacedContent,
  area: Rect,
): void {
  const file = canvas.resources.image?.(element, url);
  const label = kind === "video" ? kind : (element.attribute("alt") ?? "");
  if (file) canvas.add({ kind: "image", rect: objectRect(style, file, area), bytes: file.bytes, label });
  else canvas.placeholder(area, label || "image");
}

function paintFrame(canvas: Canvas, element: Element, area: Rect): void {
  const list = canvas.resources.frame?.(element);
  if (!list) {
    canvas.placeholder(area, element.attribute("title") || "frame");
    return;
  }
  canvas.transformed(translation(area.x - list.area.x, area.y - list.area.y), () => {
    for (const item of list.items) canvas.add(item);
  });
}

export function paintReplaced(canvas: Canvas, { fragment, rect }: BoxStep): void {
  const { element, replaced, style } = fragment.box;
  if (element === null || replaced === null || replaced.kind === "control") return;
  const shape = innerShape(borderShape(style, rect), fragment, "content-box");
  const area = shape.rect;
  const { kind } = replaced;
  if (kind === "svg" && style.overflowX === "visible") {
    paintInlineSvg(canvas, element, area);
    return;
  }
  canvas.clipped(shape, () => {
    if (kind === "svg") paintInlineSvg(canvas, element, area);
    else if (kind === "frame") paintFrame(canvas, element, area);
    else if (kind === "image" || kind === "broken-image" || kind === "video")
      paintImage(canvas, element, style, replaced, area);
    else canvas.placeholder(area, kind);
  });
}
