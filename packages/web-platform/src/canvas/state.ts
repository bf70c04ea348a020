// https://html.spec.whatwg.org/multipage/canvas.html#drawing-state
import { once, type Value } from "@stillpage/js-interpreter";
import { canvasColor, canvasLength, IDENTITY, type Matrix, supportsCss } from "@stillpage/layout";
import { idl } from "../idl/index.js";
import { cssText, type Paint, toPaint } from "./paints.js";

/** An attribute's first value, and what it makes of a new one: null where that is to be ignored. */
type Setting<T> = readonly [initial: T, parse: (value: Value) => T | null];

const COMPOSITING = `source-over source-in source-out source-atop destination-over destination-in destination-out
  destination-atop lighter copy xor clear multiply screen overlay darken lighten color-dodge color-burn hard-light
  soft-light difference exclusion hue saturation color luminosity`;

/** The first of the words is the initial one. */
function keyword(words: string): Setting<string> {
  const list = words.split(/\s+/);
  const parse = (value: Value): string | null => {
    const text = idl.DOMString.convert(value);
    return list.includes(text) ? text : null;
  };
  return [list[0], parse];
}

function number(initial: number, accepts: (value: number) => boolean = () => true): Setting<number> {
  const parse = (value: Value): number | null => {
    const given = idl.unrestrictedDouble.convert(value);
    return Number.isFinite(given) && accepts(given) ? given : null;
  };
  return [initial, parse];
}

function css(initial: string, accepts: (text: string) => boolean): Setting<string> {
  const parse = (value: Value): string | null => {
    const text = cssText(value);
    return accepts(text) ? text : null;
  };
  return [initial, parse];
}

export const settings = once(() => {
  const paint: Setting<Paint> = ["#000000", toPaint];
  const spacing = css("0px", (text) => canvasLength(text, 1) !== null);
  return {
    globalAlpha: number(1, (value) => value >= 0 && value <= 1),
    globalCompositeOperation: keyword(COMPOSITING),
    filter: css("none", (text) => /^none$|\)\s*$/.test(text) && supportsCss("filter", text)),
    imageSmoothingEnabled: [true, Boolean] as Setting<boolean>,
    imageSmoothingQuality: keyword("low medium high"),
    strokeStyle: paint,
    fillStyle: paint,
    shadowOffsetX: number(0),
    shadowOffsetY: number(0),
    shadowBlur: number(0, (value) => value >= 0),
    shadowColor: ["rgba(0, 0, 0, 0)", (value) => canvasColor(cssText(value))] as Setting<string>,
    lineWidth: number(1, (value) => value > 0),
    lineCap: keyword("butt round square"),
    lineJoin: keyword("miter round bevel"),
    miterLimit: number(10, (value) => value > 0),
    lineDashOffset: number(0),
    textAlign: keyword("start end left right center"),
    textBaseline: keyword("alphabetic top hanging middle ideographic bottom"),
    direction: keyword("ltr rtl inherit"),
    fontKerning: keyword("auto normal none"),
    textRendering: keyword("auto optimizeSpeed optimizeLegibility geometricPrecision"),
    letterSpacing: spacing,
    wordSpacing: spacing,
  };
});

type Settings = ReturnType<typeof settings>;

export type DrawingState = { [Name in keyof Settings]: Settings[Name][0] } & {
  matrix: Matrix;
  lineDash: readonly number[];
  font: { readonly text: string; readonly size: number };
};

export function initialState(): DrawingState {
  const values = Object.fromEntries(Object.entries(settings()).map(([name, [initial]]) => [name, initial]));
  return {
    ...values,
    matrix: IDENTITY,
    lineDash: [],
    font: { text: "10px sans-serif", size: 10 },
  } as unknown as DrawingState;
}
