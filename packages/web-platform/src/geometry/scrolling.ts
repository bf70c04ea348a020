// https://drafts.csswg.org/cssom-view/#scrolling. Smooth scrolling jumps to its end.
import type { Document, Element } from "@stillpage/html-parser";
import { isNullish, isObject, type Value } from "@stillpage/js-interpreter";
import type { Point, ScrollIntoViewOptions } from "@stillpage/layout";
import {
  attribute,
  definePartial,
  idl,
  type MemberSpec,
  type Operation,
  operation,
  replaceable,
} from "../idl/index.js";
import type { Window } from "../window/window.js";
import { layoutFor } from "./measure.js";

type Scrollable = Element | Document;

function positionOf(target: Scrollable): Point {
  return layoutFor(target)?.scrollPosition(target) ?? { x: 0, y: 0 };
}

function finite(value: number): number {
  return Number.isFinite(value) ? value : 0;
}

/** An axis that is not given stays where it is. */
function scroll(target: Scrollable, left: number | undefined, top: number | undefined, isRelative: boolean): void {
  const now = positionOf(target);
  const resolve = (wanted: number | undefined, current: number): number =>
    wanted === undefined ? current : finite(wanted) + (isRelative ? current : 0);
  const [x, y] = [resolve(left, now.x), resolve(top, now.y)];
  if (x !== now.x || y !== now.y) layoutFor(target)?.scrollTo(target, x, y);
}

function scrollOperations<Self>(targetOf: (self: Self) => Scrollable): MemberSpec<Self>["operations"] {
  const coordinate = idl.optional(idl.unrestrictedDouble);
  const behavior = idl.optional(idl.enumeration("auto", "instant", "smooth"));
  const options = idl.dictionary({ behavior, left: coordinate, top: coordinate });
  const scrolling = (isRelative: boolean): Operation<Self> =>
    operation([idl.variadic(idl.any)], (self: Self, args) => {
      const { left, top } =
        args.length < 2
          ? options.convert(args[0])
          : { left: idl.unrestrictedDouble.convert(args[0]), top: idl.unrestrictedDouble.convert(args[1]) };
      scroll(targetOf(self), left, top, isRelative);
    });
  return { scroll: scrolling(false), scrollTo: scrolling(false), scrollBy: scrolling(true) };
}

/** https://drafts.csswg.org/cssom-view/#dom-element-scrollintoview */
function toAlignment(value: Value): ScrollIntoViewOptions {
  if (!isObject(value) && !isNullish(value)) return { block: value ? "start" : "end" };
  const position = idl.optional(idl.enumeration("start", "center", "end", "nearest"));
  const behavior = idl.optional(idl.enumeration("auto", "instant", "smooth"));
  return idl.dictionary({ behavior, block: position, inline: position }).convert(value);
}

export const scrollingBindings = [
  definePartial<Element>(["Element"], () => ({
    attributes: {
      scrollTop: attribute(
        idl.unrestrictedDouble,
        (element) => positionOf(element).y,
        (element, top) => scroll(element, undefined, top, false),
      ),
      scrollLeft: attribute(
        idl.unrestrictedDouble,
        (element) => positionOf(element).x,
        (element, left) => scroll(element, left, undefined, false),
      ),
      scrollWidth: (element) => layoutFor(element)?.scrollMetrics(element).width ?? 0,
      scrollHeight: (element) => layoutFor(element)?.scrollMetrics(element).height ?? 0,
    },
    operations: {
      ...scrollOperations((element: Element) => element),
      scrollIntoView: operation([idl.optional(idl.any)], (element, value) => {
        const alignment = toAlignment(value);
        layoutFor(element)?.scrollIntoView(element, alignment);
      }),
      scrollIntoViewIfNeeded: operation([idl.optional(idl.boolean, true)], (element, center) => {
        const alignment = center ? "if-needed" : "nearest";
        layoutFor(element)?.scrollIntoView(element, { block: alignment, inline: alignment });
      }),
    },
  })),
  definePartial<Window>(["Window"], () => {
    const x = replaceable(({ document }: Window) => positionOf(document).x);
    const y = replaceable(({ document }: Window) => positionOf(document).y);
    return {
      attributes: { scrollX: x, pageXOffset: x, scrollY: y, pageYOffset: y },
      operations: scrollOperations(({ document }: Window) => document),
    };
  }),
  definePartial<Document>(["Document"], () => ({
    attributes: {
      scrollingElement: (document) => {
        const layout = document.mode === "quirks" ? layoutFor(document) : null;
        return layout === null ? document.documentElement : layout.scrollingElement();
      },
    },
  })),
];
