// https://svgwg.org/svg2-draft/types.html#InterfaceSVGLength. Each is a live view of its attribute, and nothing is animated.
import { DomError, type Element, splitOnWhitespace } from "@stillpage/html-parser";
import type { Tracer } from "@stillpage/js-interpreter";
import { numbersIn, userLength } from "@stillpage/layout";
import { chargingText, traceNode } from "../dom/metering.js";
import { DomRect } from "../geometry/dom-rect.js";
import { attribute, type Binding, defineInterface, definePartial, idl, operation, sameObject } from "../idl/index.js";
import { interfaceName } from "./elements.js";
import { spaceOf } from "./space.js";

/** By `unitType`, from 1. */
const UNITS = ["", "%", "em", "ex", "px", "cm", "mm", "in", "pt", "pc"];
const UNIT_NAMES = "UNKNOWN NUMBER PERCENTAGE EMS EXS PX CM MM IN PT PC";
const LENGTH = /^\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d+)?)(%|e[mx]|p[xtc]|[cm]m|in|)\s*$/;
const BOX = "x y width height";

/** Each element's lengths, with a default where that is not 0. */
const LENGTHS: Readonly<Record<string, string>> = {
  SVG: "x y width=100% height=100%",
  Rect: `${BOX} rx ry`,
  Use: BOX,
  Image: BOX,
  ForeignObject: BOX,
  Pattern: BOX,
  Circle: "cx cy r",
  Ellipse: "cx cy rx ry",
  Line: "x1 y1 x2 y2",
  LinearGradient: "x1=0% y1=0% x2=100% y2=0%",
  RadialGradient: "cx=50% cy=50% r=50%",
  Marker: "refX refY markerWidth=3 markerHeight=3",
};

export class Length {
  constructor(
    private readonly element: Element | null = null,
    private readonly name = "",
    /** The value while there is no element, or no valid attribute. */
    private own = "0",
  ) {}

  get parts(): [number: number, unit: string] {
    const [, number, unit] =
      LENGTH.exec(chargingText(this.element?.attribute(this.name) ?? "")) ?? LENGTH.exec(this.own) ?? [];
    return [Number(number), unit ?? ""];
  }

  get value(): number {
    const [number, unit] = this.parts;
    return number * this.sizeOf(unit);
  }

  write(text: string): void {
    if (!LENGTH.test(text)) throw new DomError("SyntaxError", `The value provided ('${text}') is invalid.`);
    if (this.element === null) this.own = text;
    else this.element.setAttribute(this.name, text);
  }

  /** One unit, in user units. */
  sizeOf(unit: string): number {
    const { element, name } = this;
    if (unit !== "%" && !unit.startsWith("e")) return userLength(`1${unit}`, 0) ?? 1;
    const space = element && spaceOf(element);
    if (!space) throw new DomError("NotSupportedError", "Could not resolve relative length.");
    const { width, height } = space.outerViewport;
    const basis = name === "r" ? Math.hypot(width, height) / Math.SQRT2 : /y|height/i.test(name) ? height : width;
    return userLength(`1${unit}`, basis, space.styles.styleOf(element).fontSize) ?? 1;
  }

  trace(tracer: Tracer): void {
    traceNode(this.element, tracer);
    tracer.visit(this.own);
  }
}

function unitOf(type: number): string {
  if (type < 1 || type > UNITS.length) throw new DomError("NotSupportedError", `Unknown or invalid units (${type}).`);
  return UNITS[type - 1];
}

/** An SVGAnimated… interface, whose two values are the same. */
export class Animated {
  constructor(
    readonly kind: string,
    readonly value: object,
  ) {}

  trace(tracer: Tracer): void {
    tracer.visit(this.value);
  }
}

function lengthPartial([kind, list]: [string, string]): Binding {
  return definePartial<Element>([interfaceName(kind)], () => ({
    attributes: Object.fromEntries(
      splitOnWhitespace(list).map((entry) => {
        const [name, initial] = entry.split("=");
        return [name, sameObject((element: Element) => new Animated("Length", new Length(element, name, initial)))];
      }),
    ),
  }));
}

export function lengthBindings(): Binding[] {
  return [
    defineInterface({ name: "SVGLength", impl: Length }, () => ({
      constants: Object.fromEntries(
        splitOnWhitespace(UNIT_NAMES).map((name, type) => [`SVG_LENGTHTYPE_${name}`, type]),
      ),
      attributes: {
        unitType: ({ parts }) => UNITS.indexOf(parts[1]) + 1,
        value: attribute(
          idl.double,
          (length) => length.value,
          (length, value) => length.write(String(value)),
        ),
        valueInSpecifiedUnits: attribute(
          idl.double,
          ({ parts }) => parts[0],
          (length, value) => length.write(value + length.parts[1]),
        ),
        valueAsString: attribute(
          idl.DOMString,
          ({ parts }) => parts.join(""),
          (length, text) => length.write(text),
        ),
      },
      operations: {
        newValueSpecifiedUnits: operation([idl.unsignedShort, idl.double], (length, type, value) =>
          length.write(value + unitOf(type)),
        ),
        convertToSpecifiedUnits: operation([idl.unsignedShort], (length, type) =>
          length.write(length.value / length.sizeOf(unitOf(type)) + unitOf(type)),
        ),
      },
    })),
    defineInterface({ name: "SVGAnimatedLength", impl: Animated, select: ({ kind }) => `SVGAnimated${kind}` }),
    defineInterface({ name: "SVGAnimatedRect" }),
    defineInterface({ name: "SVGAnimatedTransformList" }),
    definePartial<Animated>(["SVGAnimatedLength", "SVGAnimatedRect", "SVGAnimatedTransformList"], () => ({
      attributes: { baseVal: ({ value }) => value, animVal: ({ value }) => value },
    })),
    ...Object.entries(LENGTHS).map(lengthPartial),
    definePartial<Element>(["SVG", "Symbol", "Marker", "Pattern", "View"].map(interfaceName), () => ({
      attributes: { viewBox: sameObject((element) => new Animated("Rect", new ViewBox(element))) },
    })),
  ];
}

/** A rectangle whose fields are the numbers of the attribute. */
class ViewBox extends DomRect {
  constructor(private readonly element: Element) {
    super(0, 0, 0, 0);
    const read = (): number[] => {
      const numbers = numbersIn(chargingText(element.attribute("viewBox") ?? ""));
      return numbers.length === 4 ? numbers : [0, 0, 0, 0];
    };
    for (const [index, field] of splitOnWhitespace(BOX).entries()) {
      const set = (value: number): void => element.setAttribute("viewBox", read().with(index, value).join(" "));
      Object.defineProperty(this, field, { get: () => read()[index], set });
    }
  }

  trace(tracer: Tracer): void {
    traceNode(this.element, tracer);
  }
}
