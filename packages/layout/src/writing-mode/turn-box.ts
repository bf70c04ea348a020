// A box shows its style and natural size in the axes of the formatting context that places it.
import type { Box, NaturalSize } from "../box/box.js";
import { overrideStyle } from "../style/anonymous.js";
import type { ComputedStyle } from "../style/computed-style.js";
import { areOrthogonal, PAGE, SIDES, type Side, turnSide, type WritingMode } from "./axes.js";

export type TurnedStyles = WeakMap<ComputedStyle, Partial<Record<WritingMode, ComputedStyle>>>;

const SIDED_FIELDS = ["margin*", "padding*", "border*Width", "border*Style", "border*Color"];

function fieldFor(pattern: string, side: Side): keyof ComputedStyle {
  return pattern.replace("*", side[0].toUpperCase() + side.slice(1)) as keyof ComputedStyle;
}

/** Insets, overflow and all that is only painted stay as they are: they are applied on the page. */
function turnStyle(style: ComputedStyle, mode: WritingMode): ComputedStyle {
  const { auto, ratio } = style.aspectRatio;
  const sided = SIDED_FIELDS.flatMap((pattern) =>
    SIDES.map((side) => [fieldFor(pattern, side), style[fieldFor(pattern, turnSide(side, mode, PAGE))]]),
  );
  return overrideStyle(style, {
    ...Object.fromEntries(sided),
    width: style.height,
    height: style.width,
    minWidth: style.minHeight,
    minHeight: style.minWidth,
    maxWidth: style.maxHeight,
    maxHeight: style.maxWidth,
    containIntrinsicWidth: style.containIntrinsicHeight,
    containIntrinsicHeight: style.containIntrinsicWidth,
    aspectRatio: { auto, ratio: ratio && [ratio[1], ratio[0]] },
  });
}

/** A box's style in the axes of `mode`. What an anonymous box is given is already meant for its own axes. */
export function styleIn({ pageStyle, element, tree }: Box, mode: WritingMode): ComputedStyle {
  if (mode === PAGE || element === null) return pageStyle;
  const known = tree.turnedStyles.get(pageStyle) ?? {};
  tree.turnedStyles.set(pageStyle, known);
  known[mode] ??= turnStyle(pageStyle, mode);
  return known[mode];
}

export function turnNatural(natural: NaturalSize | null, from: WritingMode, to: WritingMode): NaturalSize | null {
  if (natural === null || !areOrthogonal(from, to)) return natural;
  return { width: natural.height, height: natural.width, ratio: natural.ratio && 1 / natural.ratio };
}

export function setStyle(box: Box, style: ComputedStyle): void {
  box.pageStyle = style;
  box.style = styleIn(box, box.axes);
}

/** Readies a box for its parent's formatting context. An out-of-flow box is placed on the page instead. */
export function turnToParent(box: Box, parent: Box): void {
  const axes = box.isOutOfFlow ? PAGE : parent.style.writingMode;
  if (axes === box.axes) return;
  box.natural = turnNatural(box.natural, box.axes, axes);
  box.axes = axes;
  setStyle(box, box.pageStyle);
}

/** Whether the box lays out its content in other axes than those in which it is placed. */
export function isTurned({ axes, style, kind }: Box): boolean {
  return axes !== style.writingMode && kind !== "replaced";
}

/** Whether the box's lines run down the `y` axis in which it is placed. */
export function isOrthogonal(box: Box): boolean {
  return isTurned(box) && areOrthogonal(box.axes, box.style.writingMode);
}
