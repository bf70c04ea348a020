// https://drafts.fxtf.org/geometry/#DOMPoint
import type { Point } from "@stillpage/layout";
import {
  defineInterface,
  fieldAttribute,
  type IdlType,
  type InterfaceSpec,
  idl,
  operation,
  staticOperation,
} from "../idl/index.js";
import { matrixInit } from "./matrix-init.js";
import { type Entries, transformed } from "./matrix-math.js";

const FIELDS = ["x", "y", "z", "w"] as const;

type Coordinates = Record<(typeof FIELDS)[number], number>;

class DomPointReadOnly {
  constructor(
    public x: number,
    public y: number,
    public z = 0,
    public w = 1,
  ) {}
}

export class DomPoint extends DomPointReadOnly {}

export const toDomPoint = ({ x, y }: Point): DomPoint => new DomPoint(x, y);

const coordinate = (fallback: number): IdlType<number> => idl.optional(idl.unrestrictedDouble, fallback);

export function pointInit(): IdlType<Coordinates> {
  return idl.dictionary({ x: coordinate(0), y: coordinate(0), z: coordinate(0), w: coordinate(1) });
}

export function transformPoint(matrix: Entries, point: Coordinates): DomPoint {
  const [x, y, z, w] = transformed(
    matrix,
    FIELDS.map((field) => point[field]),
  );
  return new DomPoint(x, y, z, w);
}

function factories(Impl: typeof DomPointReadOnly): Pick<InterfaceSpec<DomPoint>, "construct" | "statics" | "copy"> {
  const copy = ({ x, y, z, w }: Coordinates): DomPoint => new Impl(x, y, z, w);
  const args = [coordinate(0), coordinate(0), coordinate(0), coordinate(1)] as const;
  return {
    construct: staticOperation(args, (...fields) => new Impl(...fields)),
    statics: { fromPoint: staticOperation([pointInit()], copy) },
    copy,
  };
}

export const pointBindings = [
  defineInterface({ name: "DOMPointReadOnly", impl: DomPointReadOnly }, () => ({
    ...factories(DomPointReadOnly),
    attributes: Object.fromEntries(FIELDS.map((field) => [field, (point: DomPoint) => point[field]])),
    operations: {
      matrixTransform: operation([matrixInit()], (point, { entries }) => transformPoint(entries, point)),
      toJSON: operation([], (point) => ({ ...point })),
    },
  })),
  defineInterface({ name: "DOMPoint", inherits: "DOMPointReadOnly", impl: DomPoint, aliases: ["SVGPoint"] }, () => ({
    ...factories(DomPoint),
    attributes: Object.fromEntries(
      FIELDS.map((field) => [field, fieldAttribute<DomPoint, typeof field>(idl.unrestrictedDouble, field)]),
    ),
  })),
];
