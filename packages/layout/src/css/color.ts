// https://drafts.csswg.org/css-color-5/
/// <reference path="./color-name.d.ts" />
import namedColors from "color-name";
import { type AbsoluteColor, convertColor, normalizeHue, packColor, type Triple, unpackColor } from "./color-spaces.js";
import { type Component, isDelim, keywordOf, parseComponents, splitOn, type Value } from "./components.js";
import { canonical, isQuantity, parseMath } from "./math.js";
import type { Quantity } from "./math-tree.js";

/** Chromium's light scheme. */
const SYSTEM_COLORS: readonly (readonly [number, string])[] = [
  [0x00000000, "transparent"],
  [
    0x000000ff,
    "canvastext buttontext buttonborder fieldtext marktext activeborder captiontext inactiveborder infotext",
  ],
  [0x000000ff, "menutext threeddarkshadow threedhighlight threedlightshadow threedshadow windowframe windowtext"],
  [0xffffffff, "canvas field highlighttext selecteditemtext accentcolortext activecaption appworkspace background"],
  [0xffffffff, "inactivecaption infobackground menu scrollbar window"],
  [0xefefefff, "buttonface buttonhighlight buttonshadow threedface"],
  [0x808080ff, "graytext inactivecaptiontext"],
  [0x0000eeff, "linktext -webkit-link"],
  [0x551a8bff, "visitedtext"],
  [0xff0000ff, "activetext -webkit-activelink"],
  [0x0041c6cc, "highlight"],
  [0x1967d2ff, "selecteditem"],
  [0xffff00ff, "mark"],
  [0x0075ffff, "accentcolor"],
  [0x101010ff, "-webkit-focus-ring-color"],
];
let systemColors: Map<string, number> | undefined;

const HUE = 0;

/** Each function's channel names, and what 100% is for each. */
const MODELS = new Map<string, readonly [names: string, full: Triple]>([
  ["rgb", ["rgb", [255, 255, 255]]],
  ["hsl", ["hsl", [HUE, 100, 100]]],
  ["hwb", ["hwb", [HUE, 100, 100]]],
  ["lab", ["lab", [100, 125, 125]]],
  ["lch", ["lch", [100, 150, HUE]]],
  ["oklab", ["lab", [1, 0.4, 0.4]]],
  ["oklch", ["lch", [1, 0.4, HUE]]],
]);

const PREDEFINED_SPACE = /^(?:(?:srgb|display-p3)(?:-linear)?|a98-rgb|prophoto-rgb|rec2020|xyz(?:-d50|-d65)?)$/;
const HEX = /^(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})$/i;

export function namedColor(name: string): AbsoluteColor | null {
  return Object.hasOwn(namedColors, name) ? { space: "rgb", channels: namedColors[name], alpha: 1 } : null;
}

/** Null when the component is no colour. */
export function parseColor(component: Component | undefined, current: AbsoluteColor): AbsoluteColor | null {
  if (component?.kind === "hash") return hexColor(component.text);
  if (component?.kind === "ident") return component.name === "currentcolor" ? current : keywordColor(component.name);
  if (component?.kind !== "function") return null;
  if (component.name === "color-mix") return parseMix(component.args, current);
  if (component.name !== "light-dark") return parseFunction(component.name, component.args, current);
  const [light, comma, dark, extra] = component.args;
  return isDelim(comma, ",") && extra === undefined && parseColor(dark, current) ? parseColor(light, current) : null;
}

export function usesCurrentColor(component: Component): boolean {
  return component.kind === "function"
    ? component.args.some(usesCurrentColor)
    : keywordOf(component) === "currentcolor";
}

function keywordColor(name: string): AbsoluteColor | null {
  const named = namedColor(name);
  if (named !== null) return named;
  systemColors ??= new Map(SYSTEM_COLORS.flatMap(([color, names]) => names.split(" ").map((each) => [each, color])));
  const packed = systemColors.get(name);
  return packed === undefined ? null : unpackColor(packed);
}

function hexColor(digits: string): AbsoluteColor | null {
  if (!HEX.test(digits)) return null;
  const long = digits.length < 6 ? digits.replace(/./g, "$&$&") : digits;
  return unpackColor(Number.parseInt(long.padEnd(8, "f"), 16));
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

function spaceNamed(name: string): string | null {
  return name === "xyz" ? "xyz-d65" : PREDEFINED_SPACE.test(name) ? name : null;
}

function parseFunction(name: string, allArgs: Value, current: AbsoluteColor): AbsoluteColor | null {
  const isRelative = keywordOf(allArgs[0]) === "from";
  let args = isRelative ? allArgs.slice(2) : allArgs;
  const space = name === "color" ? spaceNamed(keywordOf(args[0])) : name.replace(/^(rgb|hsl)a$/, "$1");
  if (space === null || (name !== "color" && !MODELS.has(space))) return null;
  if (name === "color") args = args.slice(1);
  const [names, full] = MODELS.get(space) ?? [space.startsWith("xyz") ? "xyz" : "rgb", [1, 1, 1]];

  const constants = new Map<string, number>();
  if (isRelative) {
    const origin = parseColor(allArgs[1], current);
    if (origin === null) return null;
    const { channels, alpha } = convertColor(origin, space);
    for (const [index, value] of channels.entries()) constants.set(names[index], value || 0);
    constants.set("alpha", alpha || 0);
  }

  const parts = channelComponents(args, space, isRelative);
  const values = parts?.map((part, index) => channelValue(part, full[index] ?? 1, constants));
  if (values === undefined || !values.every((value) => value !== null)) return null;
  const [a, b, c, alpha = constants.get("alpha") ?? 1] = values;
  const color = {
    space,
    channels: isRelative ? ([a, b, c] as const) : clampChannels(space, [a, b, c]),
    alpha: clamp(alpha, 0, 1),
  };
  return isSrgbModel(space) ? convertColor(color, isRelative ? "srgb" : "rgb") : color;
}

function isSrgbModel(space: string): boolean {
  return space === "rgb" || space === "hsl" || space === "hwb";
}

/** The three channels and the alpha, if there is one. */
function channelComponents(args: Value, space: string, isRelative: boolean): Value | null {
  if (!isDelim(args[1], ",")) {
    if (args.length === 5 && isDelim(args[3], "/")) return [args[0], args[1], args[2], args[4]];
    return args.length === 3 ? args : null;
  }
  const parts = splitOn(args, ",");
  const allowsCommas = !isRelative && (space === "rgb" || space === "hsl");
  const isValid = allowsCommas && parts.every((part) => part.length === 1 && part[0].kind !== "ident");
  if (!isValid || parts.length < 3 || parts.length > 4) return null;
  // The red, green and blue channels must be all numbers or all percentages, and those after a hue percentages.
  const units = parts
    .slice(space === "rgb" ? 0 : 1, 3)
    .flatMap(([each]) => (each.kind === "number" ? [each.unit] : []));
  return units.every((unit) => unit === (space === "rgb" ? units[0] : "%")) ? parts.flat() : null;
}

function channelValue(component: Component, full: number, constants?: ReadonlyMap<string, number>): number | null {
  if (component.kind === "ident")
    return component.name === "none" ? Number.NaN : (constants?.get(component.name) ?? null);
  const amount = component.kind === "number" ? canonical(component) : mathAmount(component, constants);
  if (amount === null) return null;
  if (full === HUE) return amount.unit === "" || amount.unit === "deg" ? normalizeHue(amount.value) : null;
  return amount.unit === "%" ? (amount.value * full) / 100 : amount.unit === "" ? amount.value : null;
}

function mathAmount(component: Component, constants?: ReadonlyMap<string, number>): Quantity | null {
  for (const dimension of ["number", "percentage", "angle"] as const) {
    const tree = parseMath(component, dimension, { percent: "percentage", constants });
    if (tree !== null) return isQuantity(tree) ? tree : null;
  }
  return null;
}

function clampChannels(space: string, [a, b, c]: Triple): Triple {
  if (space === "rgb") return [clamp(a, 0, 255), clamp(b, 0, 255), clamp(c, 0, 255)];
  if (space === "hsl" || space === "hwb") return [a, clamp(b, 0, 100), clamp(c, 0, 100)];
  const model = MODELS.get(space);
  if (model === undefined) return [a, b, c];
  return [clamp(a, 0, model[1][0]), model[0] === "lch" ? Math.max(b, 0) : b, c];
}

interface MixPart {
  readonly color: AbsoluteColor;
  readonly share: number | null;
}

/** https://drafts.csswg.org/css-color-5/#color-mix */
function parseMix(args: Value, current: AbsoluteColor): AbsoluteColor | null {
  const parts = splitOn(args, ",");
  const method = keywordOf(parts[0][0]) === "in" ? parts.shift()?.map(keywordOf).join(" ") : "in oklab";
  const match = /^in (\S+)(?: (shorter|longer|increasing|decreasing) hue)?$/.exec(method ?? "");
  if (match === null || parts.length !== 2) return null;
  const space = MODELS.has(match[1]) && match[1] !== "rgb" ? match[1] : spaceNamed(match[1]);
  const [first, second] = parts.map((part) => parseMixPart(part, current));
  if (space === null || first === null || second === null) return null;

  const firstShare = first.share ?? (second.share === null ? 0.5 : 1 - second.share);
  const total = firstShare + (second.share ?? 1 - firstShare);
  const progress = total === 0 ? 0.5 : 1 - firstShare / total;
  const mixed = interpolate(convertColor(first.color, space), convertColor(second.color, space), progress, match[2]);
  return convertColor({ ...mixed, alpha: mixed.alpha * Math.min(total, 1) }, isSrgbModel(space) ? "srgb" : space);
}

function parseMixPart(part: Value, current: AbsoluteColor): MixPart | null {
  const leading = parseColor(part[0], current);
  const color = leading ?? parseColor(part[1], current);
  if (color === null || part.length > 2) return null;
  if (part.length === 1) return { color, share: null };
  const component = part[leading === null ? 0 : 1];
  const amount = component.kind === "number" ? component : mathAmount(component);
  if (amount?.unit !== "%" || (component.kind === "number" && (amount.value < 0 || amount.value > 100))) return null;
  return { color, share: clamp(amount.value / 100, 0, 1) };
}

/** https://drafts.csswg.org/css-color-4/#interpolation */
function interpolate(from: AbsoluteColor, to: AbsoluteColor, progress: number, hueMethod = "shorter"): AbsoluteColor {
  const known = (a: number, b: number): [number, number] => [Number.isNaN(a) ? b : a, Number.isNaN(b) ? a : b];
  const [fromAlpha, toAlpha] = known(from.alpha, to.alpha);
  const alpha = fromAlpha + (toAlpha - fromAlpha) * progress;
  const weight = alpha > 0 ? (toAlpha * progress) / alpha : progress;
  const channel = (index: number): number => {
    const [start, end] = known(from.channels[index], to.channels[index]);
    if (MODELS.get(from.space)?.[1][index] !== HUE) return start + (end - start) * weight;
    return normalizeHue(start + hueTurn(end - start, hueMethod) * progress);
  };
  return { space: from.space, channels: [channel(0), channel(1), channel(2)], alpha };
}

function hueTurn(difference: number, method: string): number {
  const increasing = normalizeHue(difference);
  if (method === "increasing") return increasing;
  if (method === "decreasing") return increasing === 0 ? 0 : increasing - 360;
  return increasing > 180 === (method === "shorter") ? increasing - 360 : increasing;
}

/** A colour that stands alone, as `0xRRGGBBAA`. `currentcolor` is black. */
export function parsePackedColor(text: string): number | null {
  const [component, extra] = parseComponents(text) ?? [];
  const color = extra === undefined ? parseColor(component, unpackColor(0xff)) : null;
  return color && packColor(color);
}
