// https://html.spec.whatwg.org/multipage/image-maps.html#image-map-processing-model
import { Element, filterDescendants, findAncestor, findDescendant } from "@stillpage/html-parser";
import { keywordOf } from "../controls/input-type.js";
import { parseFloatPrefix } from "../controls/microsyntax.js";
import type { MouseEvent } from "../events/ui-events.js";
import { hostOf } from "../state/document-state.js";

/** From the corner of the image's border box, as in Chromium. */
export interface AreaShape {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  contains(x: number, y: number): boolean;
}

export function mapOfImage(image: Element): Element | null {
  const name = image.htmlTag === "img" ? /#(.+)/s.exec(image.attribute("usemap") ?? "")?.[1] : undefined;
  if (name === undefined || image.scope === null) return null;
  return (
    [...image.scope.names.all(name), ...image.scope.ids.all(name)].find(({ htmlTag }) => htmlTag === "map") ?? null
  );
}

export function areasOf(image: Element): Element[] {
  const map = mapOfImage(image);
  return map === null ? [] : filterDescendants(map, ({ htmlTag }) => htmlTag === "area");
}

/** The first image that shows the area's map. */
export function imageOfArea(area: Element): Element | null {
  const map = findAncestor(area, ({ htmlTag }) => htmlTag === "map");
  return map && findDescendant(area.root(), (element) => mapOfImage(element) === map);
}

function polygon(coords: readonly number[]): AreaShape {
  const xs = coords.filter((_, index) => index % 2 === 0 && index + 1 < coords.length);
  const ys = coords.filter((_, index) => index % 2 === 1);
  const crosses = (x: number, y: number, from: number): boolean => {
    const to = (from + 1) % xs.length;
    return ys[from] > y !== ys[to] > y && x < xs[from] + ((xs[to] - xs[from]) * (y - ys[from])) / (ys[to] - ys[from]);
  };
  const [left, top] = [xs, ys].map((values) => values.reduce((a, b) => Math.min(a, b)));
  const [right, bottom] = [xs, ys].map((values) => values.reduce((a, b) => Math.max(a, b)));
  return { left, top, right, bottom, contains: (x, y) => xs.filter((_, from) => crosses(x, y, from)).length % 2 === 1 };
}

/** Null for an area with too few coordinates. */
export function shapeOf(area: Element): AreaShape | null {
  const kind = keywordOf(area.attribute("shape"), ["circle", "circ", "default", "poly", "polygon"]);
  const coords = (area.attribute("coords")?.match(/[^\t\n\f\r ,;]+/g) ?? []).map(
    (text) => parseFloatPrefix(text.replace(/^[^\d.-]+/, "")) ?? 0,
  );
  const [a, b, c, d] = coords;
  if (kind === "default") return { left: 0, top: 0, right: Infinity, bottom: Infinity, contains: () => true };
  if (kind === null) return coords.length < 4 ? null : polygon([a, b, c, b, c, d, a, d]);
  if (kind === "poly" || kind === "polygon") return coords.length < 6 ? null : polygon(coords);
  if (!(c > 0)) return null;
  return { left: a - c, top: b - c, right: a + c, bottom: b + c, contains: (x, y) => Math.hypot(x - a, y - b) <= c };
}

export function areaAt(image: Element, x: number, y: number): Element | null {
  return areasOf(image).find((area) => shapeOf(area)?.contains(x, y)) ?? null;
}

/**
 * What a link adds to its URL for a click on a server-side map: the point, from the corner of the image's content.
 * https://html.spec.whatwg.org/multipage/links.html#links-created-by-a-and-area-elements
 */
export function serverMapSuffix({ target, clientX, clientY }: MouseEvent): string {
  if (!(target instanceof Element) || target.htmlTag !== "img" || !target.hasAttribute("ismap")) return "";
  const host = hostOf(target);
  const box = host?.boundingRect?.(target);
  if (!box) return "";
  const pixels = (property: string): number => Number.parseFloat(host?.computedValue?.(target, property) ?? "") || 0;
  const inside = (offset: number, side: "left" | "top"): number =>
    Math.max(0, Math.round(offset - pixels(`border-${side}-width`) - pixels(`padding-${side}`)));
  return `?${inside(clientX - box.x, "left")},${inside(clientY - box.y, "top")}`;
}
