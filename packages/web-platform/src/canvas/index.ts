// https://html.spec.whatwg.org/multipage/canvas.html#htmlcanvaselement
import type { Element } from "@stillpage/html-parser";
import type { Value } from "@stillpage/js-interpreter";
import { defineElement } from "../html/define-element.js";
import { unsignedLong } from "../html/reflect.js";
import { type AttributeSpec, currentWindow, idl, operation, unwrap, wrap } from "../idl/index.js";
import type { Wrapper } from "../idl/wrapper.js";
import { Context, contextBinding, reportUnknownPixels } from "./context.js";
import { imageDataBinding } from "./image-data.js";
import { paintBindings } from "./paints.js";
import { pathBindings } from "./path.js";
import { textMetricsBinding } from "./text-metrics.js";

const OTHER_CONTEXTS = ["bitmaprenderer", "webgl", "experimental-webgl", "webgl2", "webgpu"];
const CONTEXT = "2d";

/** The context lives as long as its canvas's wrapper, as the value of a [SameObject] attribute does. */
function keptBy(canvas: Element): Map<string, Value> {
  const wrapper = wrap(canvas) as Wrapper;
  wrapper.kept ??= new Map();
  return wrapper.kept;
}

/** Null is the standard answer for a kind of context that a browser lacks. */
function getContext(canvas: Element, kind: string): Value {
  const kept = keptBy(canvas);
  if (kind === CONTEXT && !kept.has(kind)) kept.set(kind, wrap(new Context(canvas)));
  if (OTHER_CONTEXTS.includes(kind)) currentWindow().group.reporter.unsupported(`canvas.getContext("${kind}")`);
  return kind === CONTEXT ? kept.get(kind) : null;
}

/** To set a dimension, even to what it is, clears the canvas. */
function dimension(name: string, fallback: number): AttributeSpec<Element> {
  const reflected = unsignedLong(name, fallback) as AttributeSpec<Element>;
  const set = (canvas: Element, value: Value): void => {
    reflected.set?.(canvas, value);
    unwrap<Context>(keptBy(canvas).get(CONTEXT), "CanvasRenderingContext2D")?.reset();
  };
  return { ...reflected, set };
}

/** A blank picture could pass for the real one, so the page gets what the standard gives when encoding fails. */
function refuseExport(): void {
  reportUnknownPixels("asked for a canvas as an image file, and got none");
}

export const canvasBindings = [
  defineElement("Canvas", "canvas", () => ({
    attributes: { width: dimension("width", 300), height: dimension("height", 150) },
    operations: {
      getContext: operation([idl.DOMString], getContext),
      toDataURL: operation([], () => {
        refuseExport();
        return "data:,";
      }),
      toBlob: operation([idl.callback], (_, callback) => {
        const window = currentWindow();
        refuseExport();
        window.queueTask(() => window.invoke(callback, undefined, [null]), callback);
      }),
    },
  })),
  contextBinding,
  imageDataBinding,
  textMetricsBinding,
  ...paintBindings,
  ...pathBindings,
];
