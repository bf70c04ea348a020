import type { CornerRadii, DisplayMatrix, DisplayRect, RoundedRect } from "@stillpage/layout";

/** Device pixels; `right` and `bottom` are exclusive. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function clamp(value: number, low: number, high: number): number {
  return value > low ? Math.min(value, high) : low;
}

/** The position within a pattern that repeats every `period`. */
export function wrap(position: number, period: number): number {
  return position - Math.floor(position / period) * period;
}

export function intersect(a: Bounds, b: Bounds): Bounds {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function areaOf({ left, top, right, bottom }: Bounds): number {
  return (right - left) * (bottom - top);
}

/** Also true of bounds that hold a NaN. */
export function isEmpty(bounds: Bounds): boolean {
  return !(bounds.left < bounds.right && bounds.top < bounds.bottom);
}

export function compose(outer: DisplayMatrix, inner: DisplayMatrix): DisplayMatrix {
  const [a, b, c, d, e, f] = outer;
  const column = (x: number, y: number): [number, number] => [a * x + c * y, b * x + d * y];
  const [moveX, moveY] = column(inner[4], inner[5]);
  return [...column(inner[0], inner[1]), ...column(inner[2], inner[3]), moveX + e, moveY + f];
}

/** Read by index, since an array pattern runs an iterator on every call. */
export function invert({ 0: a, 1: b, 2: c, 3: d, 4: e, 5: f }: DisplayMatrix): DisplayMatrix {
  const det = a * d - b * c;
  return [d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det];
}

/** The pixels whose centres lie in the bounding box of a transformed rectangle. */
export function deviceBounds(matrix: DisplayMatrix, { x, y, width, height }: DisplayRect): Bounds {
  // By index: an array pattern would run an iterator for each item and each glyph.
  const { 0: a, 1: b, 2: c, 3: d, 4: e, 5: f } = matrix;
  const originX = a * x + c * y + e;
  const originY = b * x + d * y + f;
  return {
    left: Math.round(originX + Math.min(0, a * width) + Math.min(0, c * height)),
    top: Math.round(originY + Math.min(0, b * width) + Math.min(0, d * height)),
    right: Math.round(originX + Math.max(0, a * width) + Math.max(0, c * height)),
    bottom: Math.round(originY + Math.max(0, b * width) + Math.max(0, d * height)),
  };
}

/** Moves each edge (top, right, bottom, left) inwards, and shrinks the radii to match. Negative insets grow it. */
export function inset({ rect, radii }: RoundedRect, top: number, right = top, bottom = top, left = right): RoundedRect {
  const insets = [left, top, right, top, right, bottom, left, bottom];
  return {
    rect: {
      x: rect.x + left,
      y: rect.y + top,
      width: Math.max(0, rect.width - left - right),
      height: Math.max(0, rect.height - top - bottom),
    },
    radii: radii?.map((radius, at) => (radius > 0 ? Math.max(0, radius - insets[at]) : 0)),
  };
}

export function uniformRadii(radius: number): CornerRadii {
  return Array<number>(8).fill(radius);
}

/** How far the corners reach in from the top, right, bottom and left. */
export function cornerReach(radii: CornerRadii | undefined): [number, number, number, number] {
  if (!radii) return [0, 0, 0, 0];
  const larger = (first: number, second: number): number => Math.max(radii[first], radii[second]);
  return [larger(1, 3), larger(2, 4), larger(5, 7), larger(0, 6)];
}

/** `x` and `y` are measured inwards from the corner's two edges, and are less than its radii. */
function depthInCorner(x: number, y: number, radiusX: number, radiusY: number): number {
  if (radiusX <= 0 || radiusY <= 0) return Number.POSITIVE_INFINITY;
  const u = (radiusX - x) / radiusX;
  const v = (radiusY - y) / radiusY;
  const length = Math.sqrt(u * u + v * v);
  return ((1 - length) * length) / Math.sqrt((u / radiusX) ** 2 + (v / radiusY) ** 2);
}

/** The distance from a point to the shape's outline: positive inside, negative outside. */
export function depthInside({ rect, radii }: RoundedRect, x: number, y: number): number {
  const left = x - rect.x;
  const top = y - rect.y;
  const right = rect.width - left;
  const bottom = rect.height - top;
  let depth = Math.min(left, top, right, bottom);
  if (!radii) return depth;
  if (left < radii[0] && top < radii[1]) depth = Math.min(depth, depthInCorner(left, top, radii[0], radii[1]));
  if (right < radii[2] && top < radii[3]) depth = Math.min(depth, depthInCorner(right, top, radii[2], radii[3]));
  if (right < radii[4] && bottom < radii[5]) depth = Math.min(depth, depthInCorner(right, bottom, radii[4], radii[5]));
  if (left < radii[6] && bottom < radii[7]) depth = Math.min(depth, depthInCorner(left, bottom, radii[6], radii[7]));
  return depth;
}

/** The share, 0 to 1, of the pixel at a point that lies in the shape. `pixel` is a device pixel's size. */
export function coverageOf(shape: RoundedRect, x: number, y: number, pixel: number): number {
  if (shape.rect.width <= 0 || shape.rect.height <= 0) return 0;
  return clamp(depthInside(shape, x, y) / pixel + 0.5, 0, 1);
}
