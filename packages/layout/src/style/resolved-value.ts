// https://drafts.csswg.org/cssom/#resolved-values
import { type Element, flatParent } from "@stillpage/html-parser";
import { COMPUTED_COLOR } from "../css/absolutize.js";
import { parseColor } from "../css/color.js";
import { unpackColor } from "../css/color-spaces.js";
import { type Component, isKeyword, joinWithCommas, parseComponents, splitOn, type Value } from "../css/components.js";
import {
  canonicalName,
  isCustomProperty,
  type Longhand,
  longhand,
  longhands,
  physicalLonghand,
} from "../css/properties.js";
import { pixels, serializeValue } from "../css/serialize.js";
import { findShorthand } from "../css/shorthands/table.js";
import { isRendered } from "../text/rendered.js";
import { fontExtentOf } from "./cascade/font-size.js";
import type { ComputedStyle } from "./computed-style.js";
import { styleParent } from "./element-style.js";
import type { PseudoElement, StyleEngine } from "./engine.js";
import { storedValue } from "./stored-value.js";

/** The part of a layout that resolved values need. */
export interface UsedValues {
  /** Null where the computed value stands. */
  usedValue(element: Element, name: string): string | null;
  /** Lays the document out. */
  boxTree(): unknown;
}

const USED =
  /^(?:width|height|top|right|bottom|left|(?:margin|padding)-.*|transform|(?:transform|perspective)-origin|grid-template-(?:rows|columns))$/;

let sortedNames: readonly string[] | undefined;

/** The longhands that a computed style lists, in Chromium's order. */
export function computedPropertyNames(): readonly string[] {
  const isPrefixed = (name: string): number => Number(name.startsWith("-"));
  sortedNames ??= [...longhands().keys()].sort().sort((a, b) => isPrefixed(a) - isPrefixed(b));
  return sortedNames;
}

/** What `getComputedStyle` gives for a property. Without a layout, sizes are as computed rather than as used. */
export function computedValue(
  styles: StyleEngine,
  element: Element,
  name: string,
  { pseudo, layout }: { readonly pseudo?: PseudoElement | null; readonly layout?: UsedValues } = {},
): string {
  if (!element.isConnected || (element.parentElement?.shadowRoot && flatParent(element) === null)) return "";
  const read = (): ComputedStyle => (pseudo ? styles.inspectPseudoStyle(element, pseudo) : styles.styleOf(element));
  read();
  if (styles.dependsOnLayout) layout?.boxTree();
  const style = read();
  if (isCustomProperty(name)) return styles.variableOf(style, name)?.replaceAll("/**/", "") ?? "";

  const resolve = (logical: Longhand): string => {
    const property = physicalLonghand(logical, style.writingMode, style.direction);
    const used = !pseudo && USED.test(property.name) ? layout?.usedValue(element, property.name) : null;
    if (used === null && layout !== undefined && !pseudo && property.name === "transform") return "none";
    return (
      used ??
      adjustedText(property.name, style, element, styles) ??
      serializeValue(withColors(perLayer(property, style), style))
    );
  };
  const canonical = canonicalName(name);
  const property = longhands().get(canonical);
  if (property !== undefined) return resolve(property);
  const shorthand = canonical === "all" ? undefined : findShorthand(canonical);
  if (shorthand === undefined) return "";
  const texts = shorthand.longhands.map((each) => resolve(longhand(each)));
  if (canonical === "text-decoration" && !style.values.has("text-decoration-color")) texts[3] = "currentcolor";
  if (canonical === "column-rule" && texts[1] === "none") texts.splice(1, 1);
  return fullShorthand(canonical, texts) ?? shorthand.serialize(texts.map((text) => parseComponents(text) ?? []));
}

/** The shorthands whose computed form spells out initial values too. */
function fullShorthand(name: string, texts: readonly string[]): string | null {
  if (/^(?:outline|column-rule|list-style|flex-flow|-webkit-text-stroke)$/.test(name)) return texts.join(" ");
  if (/^border(?:-(?:top|right|bottom|left|(?:block|inline)(?:-start|-end)?))?$/.test(name)) {
    const count = name === "border" ? 4 : texts.length / 3;
    const parts = [0, 1, 2].map((part) => new Set(texts.slice(part * count, (part + 1) * count)));
    return parts.every((part) => part.size === 1) ? parts.map(([text]) => text).join(" ") : "";
  }
  if (name === "grid") return texts.join(" / ");
  if (name === "animation" && !texts[texts.length - 1].includes(",")) {
    const initials = findShorthand(name)?.longhands.map((each) => longhand(each).initial) ?? [];
    return texts.filter((text, index) => text !== initials[index]).join(" ") || "none";
  }
  if (name !== "background" || texts[1].includes(",")) return null;
  const [image, x, y, size, repeat, attachment, origin, clip, color] = texts;
  return `${color} ${image} ${repeat} ${attachment} ${x} ${y} / ${size} ${origin} ${clip}`;
}

/** The values that are kept in a field rather than as the cascade gave them. */
function adjustedText(name: string, style: ComputedStyle, element: Element, styles: StyleEngine): string | null {
  switch (name) {
    case "display":
      return style.display;
    case "float":
      return style.float;
    case "overflow-x":
      return style.overflowX;
    case "overflow-y":
      return style.overflowY;
    case "border-top-width":
      return pixels(style.borderTopWidth);
    case "border-right-width":
      return pixels(style.borderRightWidth);
    case "border-bottom-width":
      return pixels(style.borderBottomWidth);
    case "border-left-width":
      return pixels(style.borderLeftWidth);
    case "line-height":
      return style.lineHeight === "normal" ? "normal" : pixels(fontExtentOf(style).lineHeight);
    case "letter-spacing":
      return style.letterSpacing === 0 ? "normal" : null;
    case "font-stretch":
      return isKeyword(storedValue(longhand(name), style), "normal") ? "100%" : null;
    case "content":
      return style.content !== "none" ? null : style === styles.styleOf(element) ? "normal" : "none";
    case "caret-color":
      return isKeyword(storedValue(longhand(name), style), "auto")
        ? serializeValue(withColors(storedValue(longhand("color"), style), style))
        : null;
    case "min-width":
    case "min-height": {
      const parent = styleParent(element);
      const isItem = parent !== null && styles.styleOf(parent).blockifiesChildren && isRendered(styles, element);
      return (name === "min-width" ? style.minWidth : style.minHeight) === "auto" &&
        !isItem &&
        style.aspectRatio.ratio === null
        ? "0px"
        : null;
    }
    default:
      return null;
  }
}

/** The lists of a background are cut or repeated to have one entry for each image. */
function perLayer(property: Longhand, style: ComputedStyle): Value {
  const value = storedValue(property, style);
  if (!/^background-(?!color|image)/.test(property.name)) return value;
  const entries = splitOn(value, ",");
  return joinWithCommas(style.backgroundImage.map((_, layer) => entries[layer % entries.length]));
}

/** Replaces `currentcolor`. */
function withColors(value: Value, style: ComputedStyle): Value {
  return value.map((component): Component => {
    if (component.kind === "function") return { ...component, args: withColors(component.args, style) };
    if (component.kind !== "color" || component.color !== null) return component;
    const [own] = storedValue(longhand("color"), style);
    const current = (own.kind === "color" ? own.color : null) ?? unpackColor(style.color);
    return { kind: "color", source: COMPUTED_COLOR, color: parseColor(component.source, current) };
  });
}
