// https://html.spec.whatwg.org/multipage/rendering.html#replaced-elements
import { inputType } from "@stillpage/dom-events";
import { type Element, Namespace, parseInteger } from "@stillpage/html-parser";
import type { NaturalSize, ReplacedContent } from "../box/box.js";
import type { ImageState, LayoutHost } from "../host.js";
import { snap } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";
import { numbersIn } from "../svg/path-data.js";
import { DEFAULT_OBJECT_SIZE } from "./replaced-size.js";

export interface Replacement {
  readonly content: ReplacedContent;
  readonly natural: NaturalSize;
}

const NO_SIZE: NaturalSize = { width: null, height: null, ratio: null };
const EMPTY: NaturalSize = { width: 0, height: 0, ratio: null };
const AUDIO_CONTROLS: NaturalSize = { width: 300, height: 54, ratio: null };
export const BROKEN_IMAGE_ICON: Replacement = {
  content: { kind: "broken-image", url: null },
  natural: { width: 16, height: 16, ratio: null },
};

function replacement(kind: ReplacedContent["kind"], natural: NaturalSize, url: string | null = null): Replacement {
  return { content: { kind, url }, natural };
}

function naturalSize(width: number | null, height: number | null, ratio: number | null = null): NaturalSize {
  const own = width && height ? width / height : ratio;
  return {
    width: width === null ? null : snap(width),
    height: height === null ? null : snap(height),
    ratio: own !== null && own > 0 && own < Infinity ? own : null,
  };
}

function sizeOfImage(state: ImageState): NaturalSize {
  return typeof state === "string" ? EMPTY : naturalSize(state.width, state.height, state.ratio);
}

export function cssImage(element: Element, url: string, host: LayoutHost): Replacement {
  return replacement("image", sizeOfImage(host.image?.(element, url) ?? "broken"), url);
}

export function showsImage(element: Element): boolean {
  return element.htmlTag === "img" || (element.htmlTag === "input" && inputType(element) === "image");
}

/** Null for an element that is not replaced. An image that shows its text instead is not. */
export function replacementOf(element: Element, style: ComputedStyle, host: LayoutHost): Replacement | null {
  const [first] = typeof style.content === "string" || style.content.length > 1 ? [] : style.content;
  if (first?.kind === "image" && first.image.kind === "url") return cssImage(element, first.image.url, host);
  if (showsImage(element)) return imageOf(element, style, host);
  switch (element.htmlTag) {
    case "iframe":
    case "frame":
      return replacement("frame", NO_SIZE);
    case "embed":
      return replacement("embed", NO_SIZE);
    case "object":
      return element.hasAttribute("data") || element.firstChild === null ? replacement("embed", NO_SIZE) : null;
    case "audio":
      return replacement("audio", AUDIO_CONTROLS);
    case "video": {
      const poster = element.hasAttribute("poster") ? host.image?.(element, null) : undefined;
      return replacement("video", typeof poster === "object" ? sizeOfImage(poster) : NO_SIZE);
    }
    case "canvas":
      return element.document.scripting ? replacement("canvas", canvasSize(element)) : null;
    default:
      return element.namespace === Namespace.svg ? replacement("svg", svgSize(element)) : null;
  }
}

/** https://html.spec.whatwg.org/multipage/rendering.html#images-3 */
function imageOf(element: Element, style: ComputedStyle, host: LayoutHost): Replacement | null {
  const state = host.image?.(element, null) ?? "broken";
  if (state !== "broken") return replacement("image", sizeOfImage(state));
  const alt = element.attribute("alt");
  const quirks = element.document.mode === "quirks";
  const [hasWidth, hasHeight] = [style.width !== "auto", style.height !== "auto"];
  const hasBoth = style.aspectRatio.ratio === null ? hasWidth && hasHeight : hasWidth || hasHeight;
  const isSized = quirks ? hasWidth || hasHeight : hasBoth && !alt;
  // In quirks mode one dimension alone makes a square.
  if (isSized) return replacement("broken-image", hasBoth ? EMPTY : { ...EMPTY, ratio: 1 });
  const showsNothing = alt === "" || (alt === null && element.htmlTag === "img" && !element.hasAttribute("src"));
  return showsNothing && style.display === "inline" ? replacement("broken-image", EMPTY) : null;
}

function canvasSize(canvas: Element): NaturalSize {
  const [width, height] = (["width", "height"] as const).map((name) => {
    const value = parseInteger(canvas.attribute(name));
    return value === null || value < 0 ? DEFAULT_OBJECT_SIZE[name] : value;
  });
  return naturalSize(width, height);
}

/** https://svgwg.org/svg2-draft/coords.html#SizingSVGInCSS */
function svgSize(svg: Element): NaturalSize {
  const [width, height] = ["width", "height"].map((name) => {
    const value = svg.attribute(name) ?? "";
    return /^\s*[\d.]+(px)?\s*$/.test(value) ? Number.parseFloat(value) : null;
  });
  const [, , viewWidth, viewHeight] = numbersIn(svg.attribute("viewBox"));
  return naturalSize(width, height, viewWidth / viewHeight);
}
