import type {
  BorderItem,
  BorderSide,
  DisplayColor,
  DisplayRect,
  GradientItem,
  RoundedRect,
  ShadowItem,
} from "@stillpage/layout";
import { faded, mix } from "../surface/color.js";
import { clamp, cornerReach, coverageOf, depthInside, inset, wrap } from "../surface/geometry.js";
import type { Shader, Surface } from "../surface/surface.js";

const GRADIENT_STEPS = 1024;
/** A dash and its gap, in border widths. */
const DASH_PERIOD = 5;
const DASH_LENGTH = 3;

/** The columns and rows in which a shape's edges run straight, and that are `margin` away from the edges across them. */
function straightPart(surface: Surface, shape: RoundedRect, margin: number): DisplayRect {
  const [top, right, bottom, left] = cornerReach(shape.radii).map((corner) => corner + margin + surface.pixel);
  return inset({ rect: shape.rect }, top, right, bottom, left).rect;
}

/** Shades the band that runs around the inside of `rect`, which spares the many pixels in the middle. */
function shadeFrame(
  surface: Surface,
  rect: DisplayRect,
  reach: readonly number[],
  shader: Shader,
  steady?: DisplayRect,
): DisplayRect {
  const { x, y, width, height } = rect;
  const top = Math.min(reach[0], height);
  const bottom = Math.min(reach[2], height - top);
  const left = Math.min(reach[3], width);
  const right = Math.min(reach[1], width - left);
  const middle = inset({ rect }, top, right, bottom, left).rect;
  surface.shade({ x, y, width, height: top }, shader, steady);
  surface.shade({ x, y: y + height - bottom, width, height: bottom }, shader, steady);
  surface.shade({ ...middle, x, width: left }, shader, steady);
  surface.shade({ ...middle, x: x + width - right, width: right }, shader, steady);
  return middle;
}

export function paintFill(surface: Surface, shape: RoundedRect, color: DisplayColor): void {
  if (!shape.radii) {
    surface.fill(shape.rect, color);
    return;
  }
  const snapped = surface.snap(shape);
  const pixel = surface.pixel;
  const [top, , bottom] = cornerReach(shape.radii);
  const shader: Shader = (x, y) => faded(color, coverageOf(snapped, x, y, pixel));
  const middle = shadeFrame(
    surface,
    snapped.rect,
    [Math.ceil(top), 0, Math.ceil(bottom), 0],
    shader,
    straightPart(surface, snapped, 0),
  );
  surface.fill(middle, color);
}

function gradientRamp({ stops }: GradientItem): Int32Array {
  const ramp = new Int32Array(GRADIENT_STEPS);
  let next = 0;
  for (let step = 0; step < GRADIENT_STEPS; step++) {
    const offset = (step + 0.5) / GRADIENT_STEPS;
    while (next < stops.length && stops[next].offset < offset) next++;
    const from = stops[Math.max(0, next - 1)];
    const to = stops[Math.min(stops.length - 1, next)];
    ramp[step] = from === to ? to.color : mix(from.color, to.color, (offset - from.offset) / (to.offset - from.offset));
  }
  return ramp;
}

/** https://drafts.csswg.org/css-images-3/#linear-gradient-syntax */
export function paintGradient(surface: Surface, item: GradientItem): void {
  const { rect, direction, tile = rect } = item;
  const { width, height } = rect;
  if (item.stops.length === 0 || !(width > 0 && height > 0) || !surface.isVisible(tile)) return;
  const ramp = gradientRamp(item);
  const angle = direction === "radial" ? 0 : (direction * Math.PI) / 180;
  const alongX = Math.sin(angle);
  const alongY = -Math.cos(angle);
  const length = Math.abs(width * alongX) + Math.abs(height * alongY);
  const shader: Shader = (x, y) => {
    const fromCenterX = wrap(x - rect.x, width) - width / 2;
    const fromCenterY = wrap(y - rect.y, height) - height / 2;
    const offset =
      direction === "radial"
        ? Math.sqrt(2 * ((fromCenterX / width) ** 2 + (fromCenterY / height) ** 2))
        : (fromCenterX * alongX + fromCenterY * alongY) / length + 0.5;
    return ramp[clamp(offset * GRADIENT_STEPS, 0, GRADIENT_STEPS - 1) | 0];
  };
  const turn = direction === "radial" ? null : wrap(direction, 180);
  surface.shade(tile, shader, { ...tile, width: turn === 0 ? tile.width : 0, height: turn === 90 ? tile.height : 0 });
}

/** `along` runs with the side, in pixels; `across` runs from 0 at its outer edge to 1 at its inner one. */
function isInked({ style, width }: BorderSide, along: number, across: number): boolean {
  switch (style) {
    case "solid":
      return true;
    case "dashed":
      return (along / width) % DASH_PERIOD < DASH_LENGTH;
    case "dotted":
      return (along / width) % 2 < 1;
    case "double":
      return width < 3 || across < 1 / 3 || across > 2 / 3;
  }
}

/** A point belongs to the side that it is least far across, which mitres the corners. */
function borderColorAt(sides: readonly BorderSide[], rect: DisplayRect, x: number, y: number): DisplayColor {
  const left = x - rect.x;
  const top = y - rect.y;
  let nearest = 0;
  let across = Number.POSITIVE_INFINITY;
  for (let side = 0; side < 4; side++) {
    const distance = side === 0 ? top : side === 1 ? rect.width - left : side === 2 ? rect.height - top : left;
    if (sides[side].width > 0 && distance / sides[side].width < across) {
      nearest = side;
      across = distance / sides[side].width;
    }
  }
  return isInked(sides[nearest], nearest % 2 === 0 ? left : top, across) ? sides[nearest].color : 0;
}

export function paintBorder(surface: Surface, item: Omit<BorderItem, "kind">): void {
  if (!surface.isVisible(item.rect)) return;
  const outer = surface.snap(item);
  const pixel = surface.pixel;
  const [top, right, bottom, left] = item.sides.map(({ width }) => (width > 0 ? Math.max(width, pixel) : 0));
  const inner = inset(outer, top, right, bottom, left);
  const [topCorner, , bottomCorner] = cornerReach(item.radii);
  const reach = [Math.max(top, topCorner), right, Math.max(bottom, bottomCorner), left].map(Math.ceil);
  const shader: Shader = (x, y) => {
    const coverage = coverageOf(outer, x, y, pixel) - coverageOf(inner, x, y, pixel);
    return coverage > 0 ? faded(borderColorAt(item.sides, outer.rect, x, y), coverage) : 0;
  };
  const drawn = item.sides.filter(({ width }) => width > 0);
  // A mitre reaches furthest where the widest side meets the narrowest.
  const mitre = Math.max(top, right, bottom, left) * (1 + (2 * pixel) / Math.min(...drawn.map(({ width }) => width)));
  const isEven = drawn.every(({ style }) => style === "solid" || style === "double");
  shadeFrame(surface, outer.rect, reach, shader, isEven ? straightPart(surface, outer, mitre) : undefined);
}

export function paintOutline(surface: Surface, shape: RoundedRect, color: DisplayColor): void {
  const side: BorderSide = { width: 1, color, style: "solid" };
  paintBorder(surface, { ...shape, sides: [side, side, side, side] });
}

/** The blur is a smooth step, close to the Gaussian. https://drafts.csswg.org/css-backgrounds-3/#shadow-shape */
export function paintShadow(surface: Surface, item: ShadowItem): void {
  const { offsetX, offsetY, blur, spread, color } = item;
  const box = surface.snap(item);
  const pixel = surface.pixel;
  const caster = inset(box, item.inset ? spread : -spread);
  const shadeAt = (x: number, y: number): number => {
    const ramp = clamp(depthInside(caster, x - offsetX, y - offsetY) / Math.max(pixel, 2 * blur) + 0.5, 0, 1);
    return ramp * ramp * (3 - 2 * ramp);
  };
  const margin = Math.ceil(blur + Math.abs(spread) + Math.max(Math.abs(offsetX), Math.abs(offsetY)));
  const [top, , bottom] = cornerReach(item.radii).map((corner) => margin + Math.ceil(corner));
  const shader: Shader = item.inset
    ? (x, y) => faded(color, coverageOf(box, x, y, pixel) * (1 - shadeAt(x, y)))
    : (x, y) => {
        // Nearly half of the band lies under the box.
        const uncovered = 1 - coverageOf(box, x, y, pixel);
        return uncovered === 0 ? 0 : faded(color, uncovered * shadeAt(x, y));
      };
  shadeFrame(
    surface,
    item.inset ? box.rect : inset(box, -margin).rect,
    [top, margin, bottom, margin],
    shader,
    straightPart(surface, box, margin),
  );
}
