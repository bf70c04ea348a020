import type { Box } from "../box/box.js";
import { containment } from "../box/traits.js";
import { heightFromWidth, widthFromHeight } from "../sizing/box-model.js";
import type { BoxSizes } from "../sizing/box-sizes.js";
import { horizontal, type Size, vertical } from "../sizing/units.js";
import { Containment } from "../style/values.js";
import { PAGE, turnSize } from "../writing-mode/axes.js";

/** https://drafts.csswg.org/css-images/#default-object-size */
export const DEFAULT_OBJECT_SIZE: Size = { width: 300, height: 150 };

export function defaultObjectSize({ axes }: Box): Size {
  return turnSize(DEFAULT_OBJECT_SIZE, PAGE, axes);
}

/** A replaced box's border-box size. https://drafts.csswg.org/css2/#inline-replaced-width */
export function replacedSize(sizes: BoxSizes, forcedWidth?: number, forcedHeight?: number): Size {
  const { ratio } = sizes;
  let width = forcedWidth ?? (sizes.width === null ? null : sizes.clampWidth(sizes.width));
  let height = forcedHeight ?? (sizes.height === null ? null : sizes.clampHeight(sizes.height));
  if (ratio === null) {
    const natural = naturalBorderBox(sizes);
    width ??= sizes.clampWidth(natural.width);
    height ??= sizes.clampHeight(natural.height);
    return { width, height };
  }
  if (width === null && height === null) return sizeFromNatural(sizes);
  width ??= sizes.clampWidth(widthFromHeight(height ?? 0, ratio));
  height ??= sizes.clampHeight(heightFromWidth(width, ratio));
  return { width, height };
}

function sizeFromNatural(sizes: BoxSizes): Size {
  const natural = naturalBorderBox(sizes);
  const width = sizes.clampWidth(sizes.clampWidthByRatio(natural.width));
  const height = sizes.ratio === null ? natural.height : heightFromWidth(width, sizes.ratio);
  return { width, height: sizes.clampHeight(height) };
}

function naturalBorderBox(sizes: BoxSizes): Size {
  const { box, inset, ratio } = sizes;
  if (containment(box) & Containment.size) return { width: horizontal(inset), height: vertical(inset) };
  const naturalWidth = box.natural?.width ?? null;
  const naturalHeight = box.natural?.height ?? null;
  const height = (naturalHeight ?? defaultObjectSize(box).height) + vertical(inset);
  if (naturalWidth !== null || ratio === null) {
    return { width: (naturalWidth ?? defaultObjectSize(box).width) + horizontal(inset), height };
  }
  // With only a ratio, as for an SVG with just a viewBox, the box fills the room.
  return { width: naturalHeight === null ? sizes.stretchWidth() : widthFromHeight(height, ratio), height };
}
