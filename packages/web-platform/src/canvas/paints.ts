// https://html.spec.whatwg.org/multipage/canvas.html#fill-and-stroke-styles. Nothing is painted, so gradients and
// patterns check their arguments and keep only their identity.
import { DomError } from "@stillpage/html-parser";
import { chargeSteps, type Value } from "@stillpage/js-interpreter";
import { canvasColor } from "@stillpage/layout";
import { STEPS_PER_CSS_CHARACTER } from "../cssom/declaration.js";
import { matrixInit } from "../geometry/matrix-init.js";
import {
  conversionError,
  defineInterface,
  definePartial,
  idl,
  type Operation,
  operation,
  unwrap,
} from "../idl/index.js";
import { checkRadius } from "./path.js";

const PARSE_STEPS = 100;
const IMAGE_SOURCES = ["HTMLImageElement", "SVGImageElement", "HTMLVideoElement", "HTMLCanvasElement"];

class Gradient {}
class Pattern {}

export type Paint = string | Gradient | Pattern;

/** A script's string, charged as CSS that is about to be parsed. */
export function cssText(value: Value): string {
  const text = idl.DOMString.convert(value);
  chargeSteps(PARSE_STEPS + text.length * STEPS_PER_CSS_CHARACTER);
  return text;
}

export function toPaint(value: Value): Paint | null {
  return unwrap(value, "CanvasGradient") ?? unwrap(value, "CanvasPattern") ?? canvasColor(cssText(value));
}

export function checkImageSource(value: Value): void {
  if (IMAGE_SOURCES.every((name) => unwrap(value, name) === null))
    throw conversionError("The provided value is not an image source.");
}

function gradientOf(count: number, radiiAt: readonly number[] = []): Operation<object> {
  return operation(Array(count).fill(idl.double), (_, ...numbers) => {
    for (const index of radiiAt) checkRadius(numbers[index] as number);
    return new Gradient();
  });
}

export const paintBindings = [
  defineInterface({ name: "CanvasGradient", impl: Gradient }, () => ({
    operations: {
      addColorStop: operation([idl.double, idl.custom(cssText)], (_, offset, color) => {
        if (offset < 0 || offset > 1)
          throw new DomError("IndexSizeError", `The offset (${offset}) is outside the range (0, 1).`);
        if (canvasColor(color) === null)
          throw new DomError("SyntaxError", `'${color}' could not be parsed as a color.`);
      }),
    },
  })),
  defineInterface({ name: "CanvasPattern", impl: Pattern }, () => ({
    operations: { setTransform: operation([matrixInit()], () => {}) },
  })),
  definePartial(["CanvasRenderingContext2D"], () => ({
    operations: {
      createLinearGradient: gradientOf(4),
      createRadialGradient: gradientOf(6, [2, 5]),
      createConicGradient: gradientOf(3),
      createPattern: operation([idl.custom(checkImageSource), idl.nullToEmptyString], (_, __, repetition) => {
        if (/^(?:repeat(?:-[xy])?|no-repeat)?$/.test(repetition)) return new Pattern();
        throw new DomError("SyntaxError", `'${repetition}' is not a kind of repetition.`);
      }),
    },
  })),
];
