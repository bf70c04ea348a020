import type { ImageSize } from "./image-size.js";

const HEADER_BYTES = 16 * 1024;
const PIXELS_PER_UNIT = new Map(
  Object.entries({ "": 1, px: 1, pt: 4 / 3, pc: 16, in: 96, cm: 96 / 2.54, mm: 96 / 25.4, em: 16, rem: 16, ex: 8 }),
);

/** The root element's start tag, if it is an `svg`. */
function rootTag(text: string): string | null {
  const markup = /<!--.*?(?:-->|$)|<[?!][^<>]*|<[^>]*/gs;
  if (!text.trimStart().startsWith("<")) return null;
  for (const [tag] of text.matchAll(markup)) {
    if (tag[1] !== "!" && tag[1] !== "?") return /^<(?:\w+:)?svg(?:[\s/]|$)/.test(tag) ? tag : null;
  }
  return null;
}

function attribute(tag: string, name: string): string {
  return new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)`).exec(tag)?.[1].trim() ?? "";
}

function absoluteLength(value: string): number | null {
  const [, number = "", unit = ""] = /^([\d.]+(?:e[+-]?\d+)?)([a-z]*)$/.exec(value) ?? [];
  const pixels = Number.parseFloat(number) * (PIXELS_PER_UNIT.get(unit) ?? Number.NaN);
  return Number.isFinite(pixels) ? pixels : null;
}

/** https://svgwg.org/svg2-draft/coords.html#SizingSVGInCSS */
export function svgSize(bytes: Uint8Array): ImageSize | null {
  const tag = rootTag(new TextDecoder().decode(bytes.subarray(0, HEADER_BYTES)));
  if (tag === null) return null;
  const width = absoluteLength(attribute(tag, "width"));
  const height = absoluteLength(attribute(tag, "height"));
  const [, , boxWidth, boxHeight] = attribute(tag, "viewBox")
    .split(/[\s,]+/)
    .map(Number);
  const ratio = width && height ? width / height : boxWidth / boxHeight;
  return { format: "svg", width, height, ratio: ratio > 0 && Number.isFinite(ratio) ? ratio : null };
}
