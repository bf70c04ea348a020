import type { DisplayMatrix, PathItem } from "@stillpage/layout";
import { type Bounds, clamp, intersect, isEmpty } from "../surface/geometry.js";
import type { Surface } from "../surface/surface.js";

const SAMPLES_PER_ROW = 4;
/** The work of one edge in one row, in blended pixels. */
const EDGE_COST = 32;

/** A line in device pixels, from its upper end. */
interface Edge {
  readonly x: number;
  readonly top: number;
  readonly bottom: number;
  readonly slope: number;
  readonly winding: number;
}

function toEdges(contours: PathItem["contours"], [a, b, c, d, e, f]: DisplayMatrix): [Edge[], Bounds] {
  const edges: Edge[] = [];
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const points of contours) {
    for (let at = 0; at + 1 < points.length; at += 2) {
      const next = (at + 2) % points.length;
      const x0 = a * points[at] + c * points[at + 1] + e;
      const y0 = b * points[at] + d * points[at + 1] + f;
      const x1 = a * points[next] + c * points[next + 1] + e;
      const y1 = b * points[next] + d * points[next + 1] + f;
      bounds.left = Math.min(bounds.left, Math.floor(x0));
      bounds.right = Math.max(bounds.right, Math.ceil(x0));
      bounds.top = Math.min(bounds.top, Math.floor(y0));
      bounds.bottom = Math.max(bounds.bottom, Math.ceil(y0));
      const slope = (x1 - x0) / (y1 - y0);
      if (y0 < y1) edges.push({ x: x0, top: y0, bottom: y1, slope, winding: 1 });
      else if (y1 < y0) edges.push({ x: x1, top: y1, bottom: y0, slope, winding: -1 });
    }
  }
  return [edges.sort((first, second) => first.top - second.top), bounds];
}

function addSpan(row: Float32Array, from: number, to: number): void {
  const left = clamp(from, 0, row.length);
  const right = clamp(to, 0, row.length);
  for (let x = Math.floor(left); x < right; x++) row[x] += Math.min(x + 1, right) - Math.max(x, left);
}

function addScanline(row: Float32Array, edges: readonly Edge[], left: number, y: number, evenOdd: boolean): void {
  const crossings = edges
    .filter((edge) => edge.top <= y && y < edge.bottom)
    .map((edge) => ({ x: edge.x + (y - edge.top) * edge.slope - left, winding: edge.winding }))
    .sort((first, second) => first.x - second.x);
  let winding = 0;
  for (let at = 0; at + 1 < crossings.length; at++) {
    winding += crossings[at].winding;
    if (evenOdd ? winding % 2 : winding) addSpan(row, crossings[at].x, crossings[at + 1].x);
  }
}

export function paintPath(surface: Surface, { contours, color, evenOdd = false }: Omit<PathItem, "kind">): void {
  const [edges, extent] = toEdges(contours, surface.matrix);
  const bounds = intersect(extent, surface.clip);
  if (isEmpty(bounds)) return;
  const width = bounds.right - bounds.left;
  const row = new Float32Array(width);
  const mask = { width, height: 1, coverage: new Uint8Array(width) };
  let active: Edge[] = [];
  let next = 0;
  for (let y = bounds.top; y < bounds.bottom; y++) {
    while (next < edges.length && edges[next].top < y + 1) active.push(edges[next++]);
    active = active.filter((edge) => edge.bottom > y);
    surface.budget.spend(active.length * EDGE_COST);
    row.fill(0);
    for (let sample = 0.5; sample < SAMPLES_PER_ROW; sample++) {
      addScanline(row, active, bounds.left, y + sample / SAMPLES_PER_ROW, evenOdd);
    }
    for (let x = 0; x < width; x++) mask.coverage[x] = Math.min(255, (row[x] * 255) / SAMPLES_PER_ROW + 0.5);
    surface.stamp(mask, bounds.left, y, color);
  }
}
