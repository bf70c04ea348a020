import { type Component, keywordOf, splitOn, type Value } from "../../css/components.js";
import { serializeValue } from "../../css/serialize.js";
import { expandSides } from "../../css/shorthands/shorthand.js";
import type { StyleFields } from "../computed-style.js";
import {
  type Alignment,
  type AutoLength,
  type BackgroundBox,
  type BackgroundRepeat,
  type BackgroundSize,
  type ClipPath,
  type Color,
  Containment,
  type ContentItem,
  type CounterChange,
  type Length,
  type Pair,
  type Shadow,
  type Sides,
  TextDecoration,
} from "../values.js";
import {
  toColor,
  toFraction,
  toImage,
  toInheritedColor,
  toLength,
  toNumber,
  toPair,
  toScalar,
  toText,
} from "./basic.js";
import { toGridLine, toTrackList, toTrackSize } from "./grid.js";
import { toRoundShape } from "./round-shape.js";
import { toRotation, toTransformFunction } from "./transform.js";

/** `current` is the element's `color`. */
type Converter<T> = (value: Value, current: Color) => T;
type Converters = { readonly [Field in keyof StyleFields]?: Converter<StyleFields[Field]> };

function orNone<T, N>(none: N, convert: Converter<T>): Converter<T | N> {
  return (value, current) => (/^(?:none|auto)$/.test(keywordOf(value[0])) ? none : convert(value, current));
}

function layers<T>(convert: Converter<T>): Converter<T[]> {
  return (value, current) => splitOn(value, ",").map((layer) => convert(layer, current));
}

function bits(table: Readonly<Record<string, number>>): Converter<number> {
  return (value) => value.reduce((sum, each) => sum | (table[keywordOf(each)] ?? 0), 0);
}

const color: Converter<Color> = ([first], current) => toColor(first, current);
const length: Converter<Length> = ([first]) => toLength(first);
const image = orNone(null, ([first], current) => toImage(first, current));
const names = orNone([], (value) => value.filter((each) => each.kind === "ident").map(toText));
const box: Converter<BackgroundBox> = ([first]) => keywordOf(first) as BackgroundBox;
const intrinsicSize: Converter<number | "none"> = (value) => toScalar(value[value.length - 1]) as number | "none";

const counters = orNone([], (value): CounterChange[] =>
  value.flatMap((each, index) => (index % 2 === 0 ? [{ name: toText(each), value: toNumber(value[index + 1]) }] : [])),
);

function alignment(value: Value): Alignment {
  const [first, second] = value.map(keywordOf);
  if (second === undefined) return { keyword: first, modifier: null } as Alignment;
  return (
    first === "last" ? { keyword: "last baseline", modifier: null } : { keyword: second, modifier: first }
  ) as Alignment;
}

function paint(value: Value, current: Color): Color | "currentcolor" | "none" {
  const last = value[value.length - 1];
  return last.kind === "color" ? toInheritedColor(last, current) : "none";
}

function shadow(value: Value, current: Color): Shadow {
  const [x, y, blur = 0, spread = 0] = value
    .filter((each) => each.kind === "number")
    .map((each) => toLength(each) as number);
  return { x, y, blur, spread, color: toColor(value[0], current), inset: keywordOf(value.at(-1)) === "inset" };
}

function contentItem(component: Component, current: Color): ContentItem[] {
  if (component.kind === "string") return [{ kind: "text", text: component.text }];
  if (component.kind === "ident") return [{ kind: component.name } as ContentItem];
  if (component.kind === "function" && component.name.startsWith("counter")) {
    const [name, ...rest] = splitOn(component.args, ",").map(([each]) => toText(each));
    const separator = component.name === "counters" ? (rest.shift() ?? "") : null;
    return [{ kind: "counter", name, style: rest[0] ?? "decimal", separator }];
  }
  const found = toImage(component, current);
  return found === null ? [] : [{ kind: "image", image: found }];
}

function clipPath(value: Value): ClipPath {
  const [shape] = value;
  const text = serializeValue(value);
  if (shape.kind === "function" && (shape.name === "circle" || shape.name === "ellipse")) {
    const round = toRoundShape(shape.args);
    if (round !== null) return { kind: shape.name, ...round, text };
  }
  if (shape.kind !== "function" || (shape.name !== "inset" && shape.name !== "polygon")) return { kind: "other", text };
  if (shape.name === "polygon") {
    return {
      kind: "polygon",
      points: splitOn(shape.args, ",")
        .filter((point) => point.length === 2)
        .map(toPair),
      text,
    };
  }
  const round = shape.args.findIndex((each) => each.kind === "ident");
  const [top, right, bottom, left] = expandSides(
    (round === -1 ? shape.args : shape.args.slice(0, round)).map(toLength),
  );
  return { kind: "inset", insets: [top, right, bottom, left], text };
}

function clipRectangle([rectangle]: Value): Sides<number | "auto"> {
  const edges = rectangle.kind === "function" ? rectangle.args.filter((each) => each.kind !== "delim") : [];
  const [top, right, bottom, left] = edges.map((edge) => toScalar(edge) as number | "auto");
  return [top, right, bottom, left];
}

function backgroundSize(value: Value): BackgroundSize {
  const [width, height = "auto"] = value.map(toScalar);
  return width === "cover" || width === "contain" ? width : [width as AutoLength, height as AutoLength];
}

function backgroundRepeat(value: Value): Pair<BackgroundRepeat> {
  const [x, y = x] = value.map(keywordOf);
  if (x === "repeat-x" || x === "repeat-y") return x === "repeat-x" ? ["repeat", "no-repeat"] : ["no-repeat", "repeat"];
  return [x as BackgroundRepeat, y as BackgroundRepeat];
}

const { size, inlineSize, layout, style, paint: painting } = Containment;

/** A field without a converter takes a keyword, a number or a length as it is. */
export const CONVERTERS: Converters = {
  display: (value) => {
    const text = serializeValue(value).replace("flow-root list-item", "list-item");
    return (text === "math" ? "inline" : text.startsWith("block ") ? "block" : text) as StyleFields["display"];
  },
  aspectRatio: (value) => ({
    auto: keywordOf(value[0]) === "auto",
    ratio: value.length < 3 ? null : [toNumber(value.at(-3)), toNumber(value.at(-1))],
  }),
  borderTopColor: color,
  borderRightColor: color,
  borderBottomColor: color,
  borderLeftColor: color,
  borderTopLeftRadius: toPair,
  borderTopRightRadius: toPair,
  borderBottomRightRadius: toPair,
  borderBottomLeftRadius: toPair,
  outlineColor: color,
  clip: orNone(null, clipRectangle),
  clipPath: orNone(null, clipPath),
  contain: bits({
    size,
    "inline-size": inlineSize,
    layout,
    style,
    paint: painting,
    content: layout | style | painting,
    strict: size | layout | style | painting,
  }),
  containerType: ([first]) =>
    (keywordOf(first).endsWith("size") ? keywordOf(first) : "normal") as StyleFields["containerType"],
  containerName: names,
  containIntrinsicWidth: intrinsicSize,
  containIntrinsicHeight: intrinsicSize,
  alignContent: alignment,
  alignItems: alignment,
  alignSelf: alignment,
  justifyContent: alignment,
  justifyItems: alignment,
  justifySelf: alignment,
  gridTemplateColumns: (value) => (value.length === 1 && keywordOf(value[0]) === "none" ? null : toTrackList(value)),
  gridTemplateRows: (value) => (value.length === 1 && keywordOf(value[0]) === "none" ? null : toTrackList(value)),
  gridTemplateAreas: orNone(null, (value) => value.map((row) => toText(row).split(" "))),
  gridAutoColumns: (value) => value.map(toTrackSize),
  gridAutoRows: (value) => value.map(toTrackSize),
  gridAutoFlow: (value) => serializeValue(value) as StyleFields["gridAutoFlow"],
  gridRowStart: toGridLine,
  gridRowEnd: toGridLine,
  gridColumnStart: toGridLine,
  gridColumnEnd: toGridLine,
  objectPosition: toPair,
  content: (value, current) => {
    const keyword = keywordOf(value[0]);
    if (keyword === "normal" || keyword === "none") return keyword;
    const [drawn, spoken] = splitOn(value, "/");
    const items = drawn.flatMap((each) => contentItem(each, current));
    const alternative = spoken?.flatMap((each) => contentItem(each, current));
    return alternative === undefined ? items : [...items, { kind: "text", text: "", alternative }];
  },
  counterReset: counters,
  counterIncrement: counters,
  counterSet: counters,
  filter: serializeValue,
  backdropFilter: serializeValue,
  willChange: names,
  translate: orNone(null, ([x, y]) => [toLength(x), toLength(y)] as const),
  rotate: orNone(null, toRotation),
  scale: orNone(null, ([x, y = x]) => [toFraction(x), toFraction(y)] as const),
  transform: orNone([], (value) => value.map(toTransformFunction)),
  transformOrigin: toPair,
  backgroundColor: color,
  backgroundImage: layers(image),
  backgroundPositionX: layers(length),
  backgroundPositionY: layers(length),
  backgroundSize: layers(backgroundSize),
  backgroundRepeat: layers(backgroundRepeat),
  backgroundClip: layers(box),
  backgroundOrigin: layers(box),
  maskImage: layers(image),
  boxShadow: orNone([], layers(shadow)),
  textDecorationLine: bits({ ...TextDecoration, "line-through": TextDecoration.lineThrough }),
  textDecorationColor: color,

  color,
  webkitTextFillColor: ([first], current) => toInheritedColor(first, current),
  fill: paint,
  stroke: paint,
  fontFamily: serializeValue,
  lineHeight: ([first]) => {
    if (first.kind !== "number") return "normal";
    return first.unit === "" ? { factor: toLength(first) as number } : (toLength(first) as number);
  },
  letterSpacing: ([first]) => (first.kind === "number" ? (toLength(first) as number) : 0),
  tabSize: ([first]) => (first.kind === "number" && first.unit === "px" ? { px: first.value } : toNumber(first)),
  listStyleType: ([first]) => (first.kind === "string" ? { text: first.text } : keywordOf(first)),
  listStyleImage: image,
  quotes: (value) =>
    keywordOf(value[0]) === "auto" ? "auto" : value.filter((each) => each.kind === "string").map(toText),
  borderSpacing: (value) => toPair(value) as Pair<number>,
};
