// https://svgwg.org/svg2-draft/coords.html#InterfaceSVGTransform
import { DomError, type Element } from "@stillpage/html-parser";
import { chargeBytes, chargeSteps, type Tracer } from "@stillpage/js-interpreter";
import { IDENTITY, type Matrix, multiply, transformFunction, transformList } from "@stillpage/layout";
import { traceNode } from "../dom/metering.js";
import { type DomMatrix, toDomMatrix } from "../geometry/dom-matrix.js";
import { DomPoint } from "../geometry/dom-point.js";
import { DomRect } from "../geometry/dom-rect.js";
import { type MatrixData, matrixInit } from "../geometry/matrix-init.js";
import { fromPlane, toPlane } from "../geometry/matrix-math.js";
import {
  type Binding,
  defineInterface,
  definePartial,
  idl,
  type Operation,
  operation,
  sameObject,
} from "../idl/index.js";
import { Animated, Length } from "./lengths.js";

/** By `type`. */
const KINDS = ["unknown", "matrix", "translate", "scale", "rotate", "skewX", "skewY"];
const COST_PER_CHARACTER = 40;

class Transform {
  list: TransformList | null = null;
  readonly matrix: DomMatrix;

  constructor(
    public name = "matrix",
    public values: readonly number[] = IDENTITY,
  ) {
    this.matrix = toDomMatrix(transformFunction(name, values));
    this.matrix.owner = this;
  }

  set(name: string, values: readonly number[]): void {
    this.name = name;
    this.values = values;
    this.matrix.entries = fromPlane(transformFunction(name, values));
    this.list?.itemChanged(this);
  }

  matrixChanged(matrix: Matrix): void {
    this.set("matrix", matrix);
  }

  trace(tracer: Tracer): void {
    tracer.visit([this.list, this.matrix]);
  }
}

/** It follows its attribute, and writes it after each change. */
class TransformList {
  private parsed: Transform[] = [];
  private source: string | null = null;

  constructor(
    private readonly element: Element,
    private readonly name: string,
  ) {}

  get items(): readonly Transform[] {
    const text = this.element.attribute(this.name);
    if (text === this.source) return this.parsed;
    charge(text ?? "");
    this.source = text;
    this.parsed = transformList(text).map(({ name, values }) =>
      Object.assign(new Transform(name, values), { list: this }),
    );
    return this.parsed;
  }

  at(index: number): Transform {
    if (index >= this.items.length)
      throw new DomError("IndexSizeError", `The index provided (${index}) is past the end.`);
    return this.items[index];
  }

  /** Gives the item that went in, which is a copy if the one given is in a list. */
  splice(index: number, count: number, given?: Transform): Transform | undefined {
    const item = given?.list ? new Transform(given.name, given.values) : given;
    const items = [...this.items];
    for (const removed of items.splice(index, count, ...(item ? [item] : []))) removed.list = null;
    if (item) item.list = this;
    this.write(items);
    return item;
  }

  itemChanged(item: Transform): void {
    if (this.items.includes(item)) this.write(this.parsed);
  }

  consolidate(): Transform | null {
    const { items } = this;
    const matrix = items.reduce((product, { matrix }) => multiply(product, toPlane(matrix.entries)), IDENTITY);
    return items.length === 0 ? null : (this.splice(0, items.length, new Transform("matrix", matrix)) ?? null);
  }

  trace(tracer: Tracer): void {
    traceNode(this.element, tracer);
    tracer.visit(this.parsed);
  }

  private write(items: Transform[]): void {
    const text = items.map(({ name, values }) => `${name}(${values.join(" ")})`).join(" ");
    charge(text);
    this.parsed = items;
    this.source = text;
    this.element.setAttribute(this.name, text);
  }
}

function charge({ length }: string): void {
  chargeSteps(length * COST_PER_CHARACTER);
  chargeBytes(length * COST_PER_CHARACTER);
}

function setter(name: string, count: number): Operation<Transform> {
  return operation(Array(count).fill(idl.double), (transform, ...values) =>
    transform.set(name, values.slice(0, count) as number[]),
  );
}

function fromMatrix(): Operation<object> {
  return operation([matrixInit()], (_, { entries }: MatrixData) => new Transform("matrix", toPlane(entries)));
}

function listAttribute(targets: string[], name: string): Binding {
  return definePartial<Element>(targets, () => ({
    attributes: { [name]: sameObject((element) => new Animated("TransformList", new TransformList(element, name))) },
  }));
}

export const transformBindings = [
  defineInterface({ name: "SVGTransform", impl: Transform }, () => ({
    constants: Object.fromEntries(KINDS.map((kind, type) => [`SVG_TRANSFORM_${kind.toUpperCase()}`, type])),
    attributes: {
      type: ({ name }) => KINDS.indexOf(name),
      matrix: ({ matrix }) => matrix,
      angle: ({ name, values }) => (/rotate|skew/.test(name) ? values[0] : 0),
    },
    operations: {
      setMatrix: operation([matrixInit()], (transform, { entries }) => transform.set("matrix", toPlane(entries))),
      setTranslate: setter("translate", 2),
      setScale: setter("scale", 2),
      setRotate: setter("rotate", 3),
      setSkewX: setter("skewX", 1),
      setSkewY: setter("skewY", 1),
    },
  })),
  defineInterface({ name: "SVGTransformList", impl: TransformList }, () => {
    const item = idl.implementing<Transform>("SVGTransform");
    const index = idl.unsignedLong;
    return {
      attributes: { length: ({ items }) => items.length, numberOfItems: ({ items }) => items.length },
      indexed: { length: ({ items }) => items.length, get: ({ items }, at) => items[at] },
      operations: {
        getItem: operation([index], (list, at) => list.at(at)),
        clear: operation([], (list) => list.splice(0, list.items.length)),
        initialize: operation([item], (list, given) => list.splice(0, list.items.length, given)),
        appendItem: operation([item], (list, given) => list.splice(list.items.length, 0, given)),
        insertItemBefore: operation([item, index], (list, given, at) => list.splice(at, 0, given)),
        replaceItem: operation([item, index], (list, given, at) => list.at(at) && list.splice(at, 1, given)),
        removeItem: operation([index], (list, at) => {
          const removed = list.at(at);
          list.splice(at, 1);
          return removed;
        }),
        consolidate: operation([], (list) => list.consolidate()),
        createSVGTransformFromMatrix: fromMatrix(),
      },
    };
  }),
  listAttribute(["SVGGraphicsElement", "SVGClipPathElement"], "transform"),
  listAttribute(["SVGGradientElement"], "gradientTransform"),
  listAttribute(["SVGPatternElement"], "patternTransform"),
  definePartial(["SVGSVGElement"], () => ({
    operations: {
      createSVGPoint: operation([], () => new DomPoint(0, 0)),
      createSVGRect: operation([], () => new DomRect(0, 0, 0, 0)),
      createSVGMatrix: operation([], () => toDomMatrix(IDENTITY)),
      createSVGLength: operation([], () => new Length()),
      createSVGTransform: operation([], () => new Transform()),
      createSVGTransformFromMatrix: fromMatrix(),
    },
  })),
];
