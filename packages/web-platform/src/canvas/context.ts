// https://html.spec.whatwg.org/multipage/canvas.html#canvasrenderingcontext2d: its state, but no pixels.
import type { Element } from "@stillpage/html-parser";
import { chargeBytes, chargeSteps, type Tracer, type Value } from "@stillpage/js-interpreter";
import {
  canvasFont,
  IDENTITY,
  invert,
  type Matrix,
  mapPoint,
  multiply,
  strokeContours,
  windingAt,
} from "@stillpage/layout";
import { traceNode } from "../dom/metering.js";
import { windowOf } from "../dom/node-data.js";
import { toDomMatrix } from "../geometry/dom-matrix.js";
import { matrixInit } from "../geometry/matrix-init.js";
import { toPlane } from "../geometry/matrix-math.js";
import {
  type AttributeSpec,
  attribute,
  conversionError,
  currentWindow,
  defineInterface,
  type IdlType,
  idl,
  type Operation,
  operation,
  unwrap,
} from "../idl/index.js";
import { blankImageData, type ImageData } from "./image-data.js";
import { checkImageSource, cssText } from "./paints.js";
import { mapPoints, numeric, Path, POINT_STEPS, pathIn } from "./path.js";
import { type DrawingState, initialState, settings } from "./state.js";
import { measureText } from "./text-metrics.js";

const STATE_BYTES = 320;
const DETACHED_FONT_SIZE = 10;

export class Context {
  readonly path = new Path(() => this.state.matrix);
  /** False once the page has drawn, after which we do not know the pixels. */
  isBlank = true;
  private current = initialState();
  private saved: DrawingState[] = [];
  private size: string;

  constructor(readonly canvas: Element) {
    this.size = this.sizeNow;
  }

  get state(): DrawingState {
    if (this.size !== this.sizeNow) this.reset();
    return this.current;
  }

  reset(): void {
    this.size = this.sizeNow;
    this.current = initialState();
    this.saved = [];
    this.isBlank = true;
    this.path.clear();
  }

  save(): void {
    const { state } = this;
    chargeBytes(STATE_BYTES);
    this.saved.push({ ...state });
  }

  restore(): void {
    const { state } = this;
    this.current = this.saved.pop() ?? state;
  }

  transform(matrix: Matrix): void {
    this.state.matrix = multiply(this.state.matrix, matrix);
  }

  draw(): void {
    if (this.size !== this.sizeNow) this.reset();
    this.isBlank = false;
    currentWindow().group.reporter.unsupported("canvas drawing");
  }

  trace(tracer: Tracer): void {
    traceNode(this.canvas, tracer);
    tracer.visit(this.path);
    tracer.bytes(this.saved.length * STATE_BYTES);
    for (const state of [this.current, ...this.saved]) tracer.visit([state.font.text, ...Object.values(state)]);
  }

  private get sizeNow(): string {
    return `${this.canvas.attribute("width")} ${this.canvas.attribute("height")}`;
  }
}

function setFont(context: Context, text: string): void {
  const { canvas } = context;
  const parentSize = (): number =>
    (canvas.isConnected ? windowOf(canvas) : null)?.presentation.readStyles(
      (styles) => styles.styleOf(canvas).fontSize,
    ) ?? DETACHED_FONT_SIZE;
  context.state.font = canvasFont(text, parentSize) ?? context.state.font;
}

function settingAttributes(): Record<string, AttributeSpec<Context>> {
  const entries = Object.entries(settings()).map(([name, [, parse]]): [string, AttributeSpec<Context>] => [
    name,
    {
      get: ({ state }) => state[name as keyof DrawingState],
      set: ({ state }, value) => Object.assign(state, { [name]: parse(value) ?? state[name as keyof DrawingState] }),
    },
  ]);
  return Object.fromEntries(entries);
}

function setTransform(context: Context, args: Value[]): void {
  if (args.length > 1 && args.length < 6) throw conversionError("Valid arities are: [0, 1, 6].");
  const numbers =
    args.length < 6
      ? toPlane(matrixInit().convert(args[0]).entries)
      : args.slice(0, 6).map(idl.unrestrictedDouble.convert);
  if (numbers.every(Number.isFinite)) context.state.matrix = numbers as Matrix;
}

/** The arguments are `([path], x, y, [fillRule])`. */
function containsPoint({ state, path: own }: Context, args: Value[], ofStroke: boolean): boolean {
  const given = pathIn(args[0]);
  const [x, y, rule] = args.slice(given ? 1 : 0);
  const inverse = invert(state.matrix);
  if (inverse === null) return false;
  const point = mapPoint(inverse, idl.unrestrictedDouble.convert(x), idl.unrestrictedDouble.convert(y));
  chargeSteps((given ?? own).size * POINT_STEPS * (ofStroke ? 8 : 2));
  const outline = given?.subpaths ?? own.subpaths.map((each) => ({ ...each, points: mapPoints(inverse, each.points) }));
  const contours = ofStroke ? strokeContours(outline, state.lineWidth) : outline.map(({ points }) => points);
  const winding = windingAt(contours, point.x, point.y);
  return (rule === "evenodd" ? winding % 2 : winding) !== 0;
}

function getImageData({ isBlank }: Context, _x: number, _y: number, width: number, height: number): ImageData {
  if (!isBlank) reportUnknownPixels("read the pixels of a canvas that it had drawn on, and got transparent ones");
  return blankImageData(width, height);
}

export function reportUnknownPixels(what: string): void {
  const { reporter } = currentWindow().group;
  if (reporter.unsupported("canvas pixels")) reporter.note(`The page ${what}: Stillpage does not paint canvases.`);
}

function drawing(...args: IdlType<unknown>[]): Operation<Context> {
  return operation(args, (context) => context.draw());
}

export const contextBinding = defineInterface({ name: "CanvasRenderingContext2D", impl: Context }, () => {
  const number = idl.unrestrictedDouble;
  const rest = idl.variadic(idl.any);
  const rect = [number, number, number, number];
  const imageData = idl.implementing<ImageData>("ImageData");
  return {
    attributes: {
      canvas: (context) => context.canvas,
      ...settingAttributes(),
      font: attribute(idl.custom(cssText), ({ state }) => state.font.text, setFont),
    },
    operations: {
      save: operation([], (context) => context.save()),
      restore: operation([], (context) => context.restore()),
      reset: operation([], (context) => context.reset()),
      isContextLost: operation([], () => false),
      scale: numeric(2, (context, [x, y]) => context.transform([x, 0, 0, y, 0, 0])),
      translate: numeric(2, (context, [x, y]) => context.transform([1, 0, 0, 1, x, y])),
      rotate: numeric(1, (context, [angle]) => {
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        context.transform([cos, sin, -sin, cos, 0, 0]);
      }),
      transform: numeric(6, (context, [a, b, c, d, e, f]) => context.transform([a, b, c, d, e, f])),
      setTransform: operation([rest], setTransform),
      getTransform: operation([], ({ state }) => toDomMatrix(state.matrix)),
      resetTransform: operation([], ({ state }) => {
        state.matrix = IDENTITY;
      }),
      getLineDash: operation([], ({ state }) => state.lineDash),
      setLineDash: operation([idl.sequence(number)], ({ state }, lengths) => {
        if (lengths.every((length) => length >= 0 && Number.isFinite(length)))
          state.lineDash = lengths.length % 2 === 0 ? lengths : [...lengths, ...lengths];
      }),
      measureText: operation([idl.DOMString], ({ state }, text) => measureText(text, state)),
      beginPath: operation([], ({ path }) => path.clear()),
      isPointInPath: operation([idl.any, idl.any, rest], (context, a, b, more) =>
        containsPoint(context, [a, b, ...more], false),
      ),
      isPointInStroke: operation([idl.any, idl.any, rest], (context, a, b, more) =>
        containsPoint(context, [a, b, ...more], true),
      ),
      createImageData: operation([idl.any, idl.optional(idl.long, 0)], (_, first, height) => {
        const model = unwrap<ImageData>(first, "ImageData");
        return blankImageData(model?.width ?? idl.long.convert(first), model?.height ?? height);
      }),
      getImageData: operation([idl.long, idl.long, idl.long, idl.long], getImageData),
      // These add nothing to a canvas, so a blank one stays as we know it.
      clearRect: operation(rect, () => {}),
      clip: operation([], () => {}),
      fill: drawing(),
      stroke: drawing(),
      fillRect: drawing(...rect),
      strokeRect: drawing(...rect),
      fillText: drawing(idl.DOMString, number, number),
      strokeText: drawing(idl.DOMString, number, number),
      drawImage: drawing(idl.custom(checkImageSource), number, number),
      drawFocusIfNeeded: drawing(idl.object),
      putImageData: drawing(imageData, idl.long, idl.long),
    },
  };
});
