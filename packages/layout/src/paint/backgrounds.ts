// https://drafts.csswg.org/css-backgrounds/#backgrounds
import type { NaturalSize } from "../box/box.js";
import type { Fragment } from "../sizing/fragment.js";
import { clamp, type Rect, type Size } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";
import { type BackgroundSize, type Image, type Length, resolveLength } from "../style/values.js";
import { innerShape } from "./box-shape.js";
import type { Canvas } from "./canvas.js";
import type { GradientItem, GradientStop, RoundedRect } from "./display-list.js";
import { paintSvgImage } from "./svg.js";

const NO_NATURAL_SIZE: NaturalSize = { width: null, height: null, ratio: null };

function layerValue<T>(values: readonly T[], layer: number): T {
  return values[layer % values.length];
}

/** https://drafts.csswg.org/css-images/#default-sizing */
export function concreteSize(size: BackgroundSize, natural: NaturalSize, area: Size): Size {
  const { ratio } = natural;
  if (typeof size === "string") {
    if (ratio === null) return area;
    const width = (size === "cover" ? Math.max : Math.min)(area.width, area.height * ratio);
    return { width, height: width / ratio };
  }
  const isAuto = size[0] === "auto" && size[1] === "auto";
  const width = size[0] === "auto" ? (isAuto ? natural.width : null) : resolveLength(size[0], area.width);
  const height = size[1] === "auto" ? (isAuto ? natural.height : null) : resolveLength(size[1], area.height);
  if (ratio === null)
    return { width: width ?? natural.width ?? area.width, height: height ?? natural.height ?? area.height };
  if (width !== null) return { width, height: height ?? width / ratio };
  return height === null ? concreteSize("contain", natural, area) : { width: height * ratio, height };
}

export function positioned({ width, height }: Size, area: Rect, x: Length, y: Length): Rect {
  return {
    x: area.x + resolveLength(x, area.width - width),
    y: area.y + resolveLength(y, area.height - height),
    width,
    height,
  };
}

/** https://drafts.csswg.org/css-images-4/#color-stop-fixup */
function gradientItem(
  { direction, stops }: Image & { kind: "gradient" },
  rect: Rect,
  style: ComputedStyle,
): GradientItem {
  const angle = direction === "radial" ? Math.PI / 4 : (direction * Math.PI) / 180;
  const length = Math.abs(rect.width * Math.sin(angle)) + Math.abs(rect.height * Math.cos(angle)) || 1;
  const fixed: GradientStop[] = [];
  let previous = Number.NEGATIVE_INFINITY;
  stops.forEach(({ position }, index) => {
    if (position === null && index > 0 && index < stops.length - 1) return;
    const offset = clamp(
      position === null ? Math.sign(index) : resolveLength(position, length) / length,
      previous,
      Infinity,
    );
    const first = fixed.length;
    for (let at = first; at <= index; at++) {
      const { color } = stops[at];
      const share = (at - first + 1) / (index - first + 1);
      fixed.push({
        offset: at === index ? offset : previous + (offset - previous) * share,
        color: color === "currentcolor" ? style.color : color,
      });
    }
    previous = offset;
  });
  return { kind: "gradient", rect, direction, stops: fixed };
}

function paintLayer(canvas: Canvas, fragment: Fragment, layer: number, outer: RoundedRect, clip: RoundedRect): void {
  const { style, element } = fragment.box;
  const image = style.backgroundImage[layer];
  const file = image?.kind === "url" && element !== null ? canvas.resources.image?.(element, image.url) : null;
  if (image === null) return;
  if (image.kind === "url" && !file) {
    // A photograph that fills a box often carries white text, which needs something behind it.
    const fillsBox = layerValue(style.backgroundSize, layer) === "cover";
    if (fillsBox) canvas.clipped(clip, () => canvas.add({ kind: "image", rect: clip.rect, bytes: null, label: null }));
    return;
  }

  const area = innerShape(outer, fragment, layerValue(style.backgroundOrigin, layer)).rect;
  const size = concreteSize(layerValue(style.backgroundSize, layer), file ?? NO_NATURAL_SIZE, area);
  const rect = positioned(
    size,
    area,
    layerValue(style.backgroundPositionX, layer),
    layerValue(style.backgroundPositionY, layer),
  );
  const [repeatsX, repeatsY] = layerValue(style.backgroundRepeat, layer).map((repeat) => repeat !== "no-repeat");
  const { x, width } = repeatsX ? clip.rect : rect;
  const { y, height } = repeatsY ? clip.rect : rect;
  const tiling = repeatsX || repeatsY ? { tile: { x, y, width, height } } : {};
  canvas.clipped(clip, () => {
    if (image.kind === "gradient") canvas.add({ ...gradientItem(image, rect, style), ...tiling });
    else if (file && !paintSvgImage(canvas, file.bytes, rect)) {
      canvas.add({ kind: "image", rect, ...tiling, bytes: file.bytes, label: null });
    }
  });
}

/** An icon is often a colour seen through an SVG mask. */
function paintMaskedColor(canvas: Canvas, { box: { style, element } }: Fragment, area: Rect): boolean {
  const [mask] = style.maskImage;
  if (mask?.kind !== "url" || element === null) return false;
  const file = canvas.resources.image?.(element, mask.url);
  return !!file && paintSvgImage(canvas, file.bytes, area, style.backgroundColor);
}

/** `covered` replaces the box as the painted area, for the background that fills the document. */
export function paintBackground(canvas: Canvas, fragment: Fragment, outer: RoundedRect, covered?: Rect): void {
  const { backgroundColor, backgroundImage, backgroundClip } = fragment.box.style;
  if (backgroundClip.includes("text") || paintMaskedColor(canvas, fragment, outer.rect)) return;
  const clipOf = (layer: number): RoundedRect =>
    covered ? { rect: covered } : innerShape(outer, fragment, layerValue(backgroundClip, layer));
  canvas.fill(clipOf(backgroundImage.length - 1), backgroundColor);
  for (let layer = backgroundImage.length - 1; layer >= 0; layer--) {
    if (backgroundImage[layer] !== null) paintLayer(canvas, fragment, layer, outer, clipOf(layer));
  }
}
