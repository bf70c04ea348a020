// https://html.spec.whatwg.org/multipage/canvas.html#imagedata
import { DomError } from "@stillpage/html-parser";
import {
  construct,
  ELEMENT_TYPES,
  type ElementType,
  type Tracer,
  TypedArray,
  typedArrayClass,
  type Value,
} from "@stillpage/js-interpreter";
import { defineInterface, idl, staticOperation } from "../idl/index.js";

const clampedType = (): ElementType => ELEMENT_TYPES.find(({ name }) => name === "Uint8Clamped") as ElementType;
const clampedArray = (source: Value): TypedArray =>
  construct(typedArrayClass(clampedType()).of(), [source]) as TypedArray;

export class ImageData {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly data: TypedArray,
  ) {}

  trace(tracer: Tracer): void {
    tracer.visit(this.data);
  }
}

export function blankImageData(width: number, height: number): ImageData {
  if (width === 0 || height === 0) throw new DomError("IndexSizeError", "The width or the height is zero.");
  return new ImageData(Math.abs(width), Math.abs(height), clampedArray(Math.abs(width * height * 4)));
}

function createImageData(first: Value, second: number, third: Value): ImageData {
  if (!(first instanceof TypedArray && first.type === clampedType()))
    return blankImageData(idl.unsignedLong.convert(first), second);
  if (first.length === 0 || first.length % 4 !== 0)
    throw new DomError("InvalidStateError", "The data is not whole pixels.");
  const height = first.length / 4 / second;
  if (!Number.isInteger(height) || height !== idl.optional(idl.unsignedLong, height).convert(third))
    throw new DomError("IndexSizeError", "The data does not have that width and height.");
  return new ImageData(second, height, first);
}

export const imageDataBinding = defineInterface({ name: "ImageData", impl: ImageData }, () => ({
  construct: staticOperation([idl.any, idl.unsignedLong, idl.optional(idl.any)], createImageData),
  attributes: {
    width: ({ width }) => width,
    height: ({ height }) => height,
    data: ({ data }) => data,
    colorSpace: () => "srgb",
  },
  copy: ({ width, height, data }) => new ImageData(width, height, clampedArray(data)),
}));
