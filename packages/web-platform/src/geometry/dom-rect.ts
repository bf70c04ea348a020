// https://drafts.fxtf.org/geometry/#DOMRect
import type { Rect } from "@stillpage/layout";
import { defineInterface, fieldAttribute, type InterfaceSpec, idl, operation, staticOperation } from "../idl/index.js";

export class DomRectReadOnly {
  constructor(
    public x: number,
    public y: number,
    public width: number,
    public height: number,
  ) {}
}

export class DomRect extends DomRectReadOnly {}

export class DomRectList {
  readonly items: readonly DomRect[];

  constructor(rects: readonly Rect[]) {
    this.items = rects.map(toDomRect);
  }
}

/** A node with no box has an empty rectangle. */
export function toDomRect(rect: Rect | null): DomRect {
  return rect === null ? new DomRect(0, 0, 0, 0) : new DomRect(rect.x, rect.y, rect.width, rect.height);
}

const FIELDS = ["x", "y", "width", "height"] as const;

function edgesOf({ x, y, width, height }: Rect): Record<"top" | "right" | "bottom" | "left", number> {
  return {
    top: Math.min(y, y + height),
    right: Math.max(x, x + width),
    bottom: Math.max(y, y + height),
    left: Math.min(x, x + width),
  };
}

function factories(Impl: typeof DomRectReadOnly): Pick<InterfaceSpec<DomRect>, "construct" | "statics" | "copy"> {
  const number = idl.optional(idl.unrestrictedDouble, 0);
  const init = idl.dictionary({ x: number, y: number, width: number, height: number });
  return {
    construct: staticOperation([number, number, number, number], (...fields) => new Impl(...fields)),
    copy: ({ x, y, width, height }) => new Impl(x, y, width, height),
    statics: { fromRect: staticOperation([init], ({ x, y, width, height }) => new Impl(x, y, width, height)) },
  };
}

export const rectBindings = [
  defineInterface({ name: "DOMRectReadOnly", impl: DomRectReadOnly }, () => ({
    ...factories(DomRectReadOnly),
    attributes: {
      x: (rect) => rect.x,
      y: (rect) => rect.y,
      width: (rect) => rect.width,
      height: (rect) => rect.height,
      top: (rect) => edgesOf(rect).top,
      right: (rect) => edgesOf(rect).right,
      bottom: (rect) => edgesOf(rect).bottom,
      left: (rect) => edgesOf(rect).left,
    },
    operations: {
      toJSON: operation([], ({ x, y, width, height }) => ({
        x,
        y,
        width,
        height,
        ...edgesOf({ x, y, width, height }),
      })),
    },
  })),
  defineInterface({ name: "DOMRect", inherits: "DOMRectReadOnly", impl: DomRect, aliases: ["SVGRect"] }, () => ({
    ...factories(DomRect),
    attributes: Object.fromEntries(
      FIELDS.map((field) => [field, fieldAttribute<DomRect, typeof field>(idl.unrestrictedDouble, field)]),
    ),
  })),
  defineInterface({ name: "DOMRectList", impl: DomRectList }, () => ({
    attributes: { length: ({ items }) => items.length },
    operations: { item: operation([idl.unsignedLong], ({ items }, index) => items[index] ?? null) },
    indexed: { length: ({ items }) => items.length, get: ({ items }, index) => items[index] },
  })),
];
