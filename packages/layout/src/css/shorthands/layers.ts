// Shorthands whose longhands are lists, with one entry for each comma-separated layer.
import { ident, joinWithCommas, splitOn, type Value } from "../components.js";
import { longhand, parseLonghand } from "../properties.js";
import { serializeValue } from "../serialize.js";
import { anyOf, initialOf, isInitial, matchGroups, type Shorthand } from "./shorthand.js";

type Layer = ReadonlyMap<string, Value>;

function parseLayers(syntax: string, value: Value): Layer[] | null {
  const layers = splitOn(value, ",").map((layer) => matchGroups(syntax, layer));
  return layers.every((layer) => layer !== null) ? layers : null;
}

/** For each layer, its entry of each list. Null when the lists differ in length. */
function transpose(values: readonly Value[]): Value[][] | null {
  const lists = values.map((value) => splitOn(value, ","));
  const count = Math.max(...lists.map((list) => list.length));
  const fits = (list: Value[]): boolean => list.length === count || serializeValue(list[0]) === "initial";
  return lists.every(fits) ? Array.from({ length: count }, (_, at) => lists.map((list) => list[at] ?? list[0])) : null;
}

function listOf(name: string, layers: readonly Layer[], key = name): Value {
  return joinWithCommas(layers.map((layer) => layer.get(key) ?? initialOf(name)));
}

/** `nameIndex` is the longhand that takes any identifier, and so must be tried last. */
function timed(longhands: readonly string[], nameIndex: number, write: (layer: Value[]) => string): Shorthand {
  const nameLast = <T>(list: readonly T[]): T[] => [...list.filter((_, index) => index !== nameIndex), list[nameIndex]];
  const syntax = anyOf(nameLast(longhands));
  // A name such as `ease` is read as one only after the longhand that would take it.
  const writeLayer = (layer: Value[]): string =>
    matchGroups(syntax, layer[nameIndex])?.has(longhands[nameIndex]) === false
      ? serializeValue(nameLast(layer).flat())
      : write(layer);
  return {
    longhands,
    expand(value) {
      const layers = parseLayers(syntax, value);
      const values = layers && longhands.map((name) => listOf(name, layers));
      // `none` may be a transition's property only if it is alone.
      return values && parseLonghand(longhand(longhands[nameIndex]), values[nameIndex]) && values;
    },
    serialize: (values) => transpose(values)?.map(writeLayer).join(", ") ?? "",
  };
}

export function transition(): Shorthand {
  const names = ["property", "duration", "timing-function", "delay", "behavior"].map((part) => `transition-${part}`);
  return timed(names, 0, (layer) => {
    // A lone time would be read as the duration.
    const keepsDuration = !isInitial(names[3], layer[3]);
    const given = layer.filter((value, index) => (index === 1 && keepsDuration) || !isInitial(names[index], value));
    return given.length === 0 ? "all" : serializeValue(given.flat());
  });
}

export function animation(): Shorthand {
  const parts = "duration timing-function delay iteration-count direction fill-mode play-state name".split(" ");
  const names = parts.map((part) => `animation-${part}`);
  return timed(names, names.length - 1, (layer) => serializeValue(layer.flat()));
}

/** Beside an offset from an edge, a bare offset needs its edge too. */
function positionText(x: Value, y: Value): string {
  const texts = [x, y].map((value) => serializeValue(value).replace("initial", "0%"));
  if (!texts.some((text) => /^(?:left|right|top|bottom) /.test(text))) return texts.join(" ");
  const withEdge = (text: string, edge: string): string =>
    /^(?:left|right|top|bottom|center)/.test(text) ? text : `${edge} ${text}`;
  return `${withEdge(texts[0], "left")} ${withEdge(texts[1], "top")}`;
}

export function layerPosition(x: string, y: string): Shorthand {
  return {
    longhands: [x, y],
    expand(value) {
      const layers = parseLayers("<position>", value);
      return layers && [listOf(x, layers, "x"), listOf(y, layers, "y")];
    },
    serialize: (values) =>
      transpose(values)
        ?.map(([xValue, yValue]) => positionText(xValue, yValue))
        .join(", ") ?? "",
  };
}

/** `background` and `mask`: the image, x, y and size come first in `lists`, and `color` belongs to the last layer. */
export function imageLayers(prefix: string, lists: readonly string[], color: string | null): Shorthand {
  const [image, x, y, size, ...rest] = lists;
  const [origin, clip] = [`${prefix}-origin`, `${prefix}-clip`];
  const syntax = `<'${image}'> || <position> [ / <'${size}'> ]? || ${anyOf(color === null ? rest : [...rest, color])}`;
  const keyOf = (name: string, layer: Layer): string =>
    name === x ? "x" : name === y ? "y" : name === clip && !layer.has(clip) ? origin : name;

  function write([imageValue, xValue, yValue, sizeValue, ...others]: Value[]): string {
    const parts =
      isInitial(image, imageValue) && serializeValue(imageValue) !== "none" ? [] : [serializeValue(imageValue)];
    const hasSize = !isInitial(size, sizeValue);
    if (hasSize || !isInitial(x, xValue) || !isInitial(y, yValue)) {
      parts.push(positionText(xValue, yValue));
    }
    if (hasSize) parts.push(`/ ${serializeValue(sizeValue)}`);
    const textOf = (name: string): string => {
      const value = others[rest.indexOf(name)];
      return serializeValue(isInitial(name, value) ? initialOf(name) : value);
    };
    const given = rest.filter((name, index) => !isInitial(name, others[index]));
    // One box alone would be read as both.
    const needsBoth = textOf(origin) !== textOf(clip) && given.some((name) => textOf(name).endsWith("-box"));
    parts.push(
      ...rest.filter((name) => given.includes(name) || (needsBoth && [origin, clip].includes(name))).map(textOf),
    );
    return parts.join(" ");
  }

  return {
    longhands: color === null ? lists : [...lists, color],
    expand(value) {
      const layers = parseLayers(syntax, value);
      if (layers === null || (color !== null && layers.slice(0, -1).some((layer) => layer.has(color)))) return null;
      const omitted = [ident("initial")];
      const values = lists.map((name) => {
        const entries = layers.map((layer) => layer.get(keyOf(name, layer)));
        // The images decide how many layers there are.
        return entries.some(Boolean) || (name === image && layers.length > 1)
          ? joinWithCommas(entries.map((entry) => entry ?? initialOf(name)))
          : omitted;
      });
      return color === null ? values : [...values, layers[layers.length - 1].get(color) ?? omitted];
    },
    serialize(values) {
      const layers = transpose(values.slice(0, lists.length))?.map(write);
      if (layers?.length !== splitOn(values[0], ",").length) return "";
      const colorText = color === null ? "initial" : serializeValue(values[lists.length]);
      if (colorText !== "initial") layers.push(`${layers.pop()} ${colorText}`.trim());
      return layers.map((layer) => layer || "none").join(", ");
    },
  };
}
