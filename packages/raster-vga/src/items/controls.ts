import type { ControlItem, DisplayColor, DisplayRect, RoundedRect } from "@stillpage/layout";
import { clamp, inset, uniformRadii } from "../surface/geometry.js";
import type { Surface } from "../surface/surface.js";
import { paintFill, paintOutline } from "./boxes.js";
import { paintPath } from "./path.js";

interface Palette {
  readonly accent: DisplayColor;
  readonly edge: DisplayColor;
  readonly face: DisplayColor;
  readonly field: DisplayColor;
}

const ENABLED: Palette = { accent: 0x0075ffff, edge: 0x767676ff, face: 0xefefefff, field: 0xffffffff };
const DISABLED: Palette = { accent: 0xcbcbcbff, edge: 0xd0d0d0ff, face: 0xfafafaff, field: 0xf8f8f8ff };
const CORNER_RADIUS = 2;
const TRACK_HEIGHT = 8;
const THUMB_SIZE = 16;

/** Outlines in a unit square. */
const CHECK_MARK = [0.13, 0.55, 0.25, 0.43, 0.4, 0.58, 0.74, 0.16, 0.87, 0.27, 0.41, 0.83];
const DASH = [0.2, 0.4, 0.8, 0.4, 0.8, 0.6, 0.2, 0.6];

function rounded(rect: DisplayRect, radius: number): RoundedRect {
  return { rect, radii: uniformRadii(Math.min(radius, rect.width / 2, rect.height / 2)) };
}

function centeredSquare({ x, y, width, height }: DisplayRect): DisplayRect {
  const side = Math.min(width, height);
  return { x: x + (width - side) / 2, y: y + (height - side) / 2, width: side, height: side };
}

function paintFrame(surface: Surface, shape: RoundedRect, fill: DisplayColor, edge: DisplayColor): void {
  paintFill(surface, shape, fill);
  paintOutline(surface, shape, edge);
}

function paintCheckbox(surface: Surface, { rect, checked }: ControlItem, palette: Palette): void {
  const shape = surface.snap(rounded(centeredSquare(rect), CORNER_RADIUS));
  if (!checked) {
    paintFrame(surface, shape, palette.field, palette.edge);
    return;
  }
  paintFill(surface, shape, palette.accent);
  const { x, y, width } = shape.rect;
  const mark = (checked === "mixed" ? DASH : CHECK_MARK).map((share, at) => (at % 2 ? y : x) + share * width);
  paintPath(surface, { contours: [mark], color: palette.field });
}

function paintRadio(surface: Surface, { rect, checked }: ControlItem, palette: Palette): void {
  const shape = surface.snap(rounded(centeredSquare(rect), Number.POSITIVE_INFINITY));
  paintFrame(surface, shape, palette.field, checked === true ? palette.accent : palette.edge);
  if (checked === true) paintFill(surface, inset(shape, Math.round(shape.rect.width / 5)), palette.accent);
}

function paintTrack(surface: Surface, { rect, value = 0, control }: ControlItem, palette: Palette): void {
  const share = clamp(value, 0, 1);
  const height = Math.min(TRACK_HEIGHT, rect.height);
  const middle = rect.y + rect.height / 2;
  const track = { ...rect, y: middle - height / 2, height };
  paintFrame(surface, rounded(track, height), palette.face, palette.edge);
  paintFill(surface, rounded({ ...track, width: track.width * share }, height), palette.accent);
  if (control !== "range") return;
  const x = rect.x + (rect.width - THUMB_SIZE) * share;
  const thumb = { x, y: middle - THUMB_SIZE / 2, width: THUMB_SIZE, height: THUMB_SIZE };
  paintFill(surface, rounded(thumb, THUMB_SIZE), palette.accent);
}

export function paintControl(surface: Surface, item: ControlItem): void {
  // Every band of the picture is offered every item. Only a slider's thumb may reach outside its box.
  if (!surface.isVisible(inset({ rect: item.rect }, -THUMB_SIZE).rect)) return;
  const palette = item.disabled ? DISABLED : ENABLED;
  switch (item.control) {
    case "button":
    case "field":
      paintFrame(
        surface,
        rounded(item.rect, CORNER_RADIUS),
        item.control === "field" ? palette.field : palette.face,
        palette.edge,
      );
      break;
    case "checkbox":
      paintCheckbox(surface, item, palette);
      break;
    case "radio":
      paintRadio(surface, item, palette);
      break;
    case "range":
    case "progress":
      paintTrack(surface, item, palette);
      break;
  }
}
