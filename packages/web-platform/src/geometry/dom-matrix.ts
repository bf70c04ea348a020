// https://drafts.fxtf.org/geometry/#DOMMatrix
import { DomError } from "@stillpage/html-parser";
import {
  chargeSteps,
  construct,
  createArray,
  ELEMENT_TYPES,
  type ElementType,
  getMethod,
  isObject,
  type Tracer,
  TypedArray,
  typedArrayClass,
  type Value,
} from "@stillpage/js-interpreter";
import { type Matrix, parseTransformList } from "@stillpage/layout";
import { STEPS_PER_CSS_CHARACTER } from "../cssom/declaration.js";
import {
  attribute,
  conversionError,
  defineInterface,
  type IdlType,
  type InterfaceSpec,
  idl,
  type Operation,
  operation,
  staticOperation,
} from "../idl/index.js";
import { pointInit, transformPoint } from "./dom-point.js";
import { entryNames, liesInPlane, type MatrixData, matrixInit } from "./matrix-init.js";
import {
  type Entries,
  fromPlane,
  identity,
  inverse,
  product,
  rotating,
  scaling,
  skewing,
  stepMatrix,
  toPlane,
  translating,
} from "./matrix-math.js";

const MATRIX_BYTES = 240;
const PRODUCT_STEPS = 150;

class DomMatrixReadOnly implements MatrixData {
  entries: Entries;
  is2D: boolean;
  /** For the matrix of an SVG transform, which must write its attribute. */
  owner: { matrixChanged(matrix: Matrix): void } | null = null;

  constructor({ entries, is2D }: MatrixData) {
    this.entries = entries;
    this.is2D = is2D;
  }

  assign({ entries, is2D }: MatrixData): this {
    this.entries = entries;
    this.is2D = is2D;
    this.owner?.matrixChanged(toPlane(entries));
    return this;
  }

  trace(tracer: Tracer): void {
    tracer.bytes(MATRIX_BYTES);
    tracer.visit(this.owner);
  }
}

export class DomMatrix extends DomMatrixReadOnly {}

export const toDomMatrix = (matrix: Matrix): DomMatrix => new DomMatrix(fromNumbers(matrix));

function fromNumbers(numbers: Entries): MatrixData {
  if (numbers.length === 16) return { entries: numbers, is2D: false };
  if (numbers.length === 6) return { entries: fromPlane(numbers), is2D: true };
  throw conversionError("The sequence must contain 6 elements for a 2D matrix or 16 elements for a 3D matrix.");
}

function fromText(text: string): MatrixData {
  chargeSteps(text.length * STEPS_PER_CSS_CHARACTER);
  const steps = parseTransformList(text);
  if (steps === null) throw new DomError("SyntaxError", `Failed to parse '${text}'.`);
  chargeSteps(steps.length * PRODUCT_STEPS);
  return {
    entries: steps.map(stepMatrix).reduce(product, identity()),
    is2D: !steps.some(({ name }) => /3d$|z$|^rotate[xy]$|^perspective$/.test(name)),
  };
}

function times({ entries, is2D }: MatrixData, ...factors: Entries[]): MatrixData {
  chargeSteps(factors.length * PRODUCT_STEPS);
  return { entries: factors.reduce(product, entries), is2D: is2D && factors.every(liesInPlane) };
}

function both(outer: MatrixData, inner: MatrixData): MatrixData {
  return { entries: times(outer, inner.entries).entries, is2D: outer.is2D && inner.is2D };
}

function inverted({ entries, is2D }: MatrixData): MatrixData {
  chargeSteps(PRODUCT_STEPS * 4);
  const result = inverse(entries);
  return result === null ? { entries: entries.map(() => Number.NaN), is2D: false } : { entries: result, is2D };
}

function scaledAbout(matrix: MatrixData, factors: Entries, origin: Entries): MatrixData {
  return times(
    matrix,
    translating(...origin),
    scaling(factors[0], factors[1], factors[2]),
    translating(...origin.map((each) => -each)),
  );
}

/** Each operation that makes a new matrix. DOMMatrix also has it in place, with "Self" after its name. */
function derivations(): Record<string, Operation<MatrixData>> {
  const maybe = idl.optional(idl.unrestrictedDouble);
  const [zero, one] = [0, 1].map((fallback) => idl.optional(idl.unrestrictedDouble, fallback));
  return {
    multiply: operation([matrixInit()], both),
    translate: operation([zero, zero, zero], (matrix, x, y, z) => times(matrix, translating(x, y, z))),
    scale: operation([one, maybe, one, zero, zero, zero], (matrix, x, y, z, ...origin) =>
      scaledAbout(matrix, [x, y ?? x, z], origin),
    ),
    scale3d: operation([one, zero, zero, zero], (matrix, factor, ...origin) =>
      scaledAbout(matrix, [factor, factor, factor], origin),
    ),
    rotate: operation([zero, maybe, maybe], (matrix, x, y, z) =>
      y === undefined && z === undefined
        ? times(matrix, rotating([0, 0, 1], x))
        : times(matrix, rotating([0, 0, 1], z ?? 0), rotating([0, 1, 0], y ?? 0), rotating([1, 0, 0], x)),
    ),
    rotateFromVector: operation([zero, zero], (matrix, x, y) =>
      times(matrix, rotating([0, 0, 1], (Math.atan2(y, x) * 180) / Math.PI)),
    ),
    rotateAxisAngle: operation([zero, zero, zero, zero], (matrix, x, y, z, angle) =>
      times(matrix, rotating([x, y, z], angle)),
    ),
    skewX: operation([zero], (matrix, angle) => times(matrix, skewing(angle))),
    skewY: operation([zero], (matrix, angle) => times(matrix, skewing(0, angle))),
  };
}

function derived(
  suffix: string,
  finish: (self: DomMatrix, result: MatrixData) => DomMatrix,
): Record<string, Operation<DomMatrix>> {
  const entries = Object.entries(derivations()).map(([name, { args, run }]): [string, Operation<DomMatrix>] => [
    name + suffix,
    { args, run: (self, ...given) => finish(self, run(self, ...given) as MatrixData) },
  ]);
  return Object.fromEntries(entries);
}

function factories(Impl: typeof DomMatrixReadOnly): Pick<InterfaceSpec<DomMatrix>, "construct" | "statics" | "copy"> {
  const numbers = idl.sequence(idl.unrestrictedDouble);
  const init = idl.custom((value) =>
    isObject(value) && getMethod(value, Symbol.iterator)
      ? fromNumbers(numbers.convert(value))
      : fromText(idl.DOMString.convert(value)),
  );
  const floats = (name: string): IdlType<MatrixData> =>
    idl.custom((value) => {
      if (!(value instanceof TypedArray) || value.type.name !== name)
        throw conversionError(`The provided value is not a ${name}Array.`);
      return fromNumbers(numbers.convert(value));
    });
  const copy = (data: MatrixData): DomMatrix => new Impl(data);
  return {
    construct: staticOperation([idl.optional(init, { entries: identity(), is2D: true })], copy),
    statics: {
      fromMatrix: staticOperation([matrixInit()], copy),
      fromFloat32Array: staticOperation([floats("Float32")], copy),
      fromFloat64Array: staticOperation([floats("Float64")], copy),
    },
    copy,
  };
}

function toFloats(name: string): Operation<MatrixData> {
  const type = ELEMENT_TYPES.find((each) => each.name === name) as ElementType;
  return operation([], ({ entries }): Value => construct(typedArrayClass(type).of(), [createArray([...entries])]));
}

function serialize({ entries, is2D }: MatrixData): string {
  if (!entries.every(Number.isFinite))
    throw new DomError("InvalidStateError", "The matrix has an entry that is not finite.");
  return is2D ? `matrix(${toPlane(entries).join(", ")})` : `matrix3d(${entries.join(", ")})`;
}

const isIdentity = ({ entries }: MatrixData): boolean => identity().every((value, index) => value === entries[index]);

export const matrixBindings = [
  defineInterface({ name: "DOMMatrixReadOnly", impl: DomMatrixReadOnly }, () => {
    const names = entryNames();
    const one = idl.optional(idl.unrestrictedDouble, 1);
    const scaled = (matrix: MatrixData, x: number, y: number): DomMatrix => new DomMatrix(times(matrix, scaling(x, y)));
    return {
      ...factories(DomMatrixReadOnly),
      attributes: {
        ...Object.fromEntries(names.map(([name, index]) => [name, ({ entries }: MatrixData) => entries[index]])),
        is2D: (matrix) => matrix.is2D,
        isIdentity,
      },
      operations: {
        ...derived("", (_, result) => new DomMatrix(result)),
        scaleNonUniform: operation([one, one], scaled),
        flipX: operation([], (matrix) => scaled(matrix, -1, 1)),
        flipY: operation([], (matrix) => scaled(matrix, 1, -1)),
        inverse: operation([], (matrix) => new DomMatrix(inverted(matrix))),
        transformPoint: operation([pointInit()], ({ entries }, point) => transformPoint(entries, point)),
        toFloat32Array: toFloats("Float32"),
        toFloat64Array: toFloats("Float64"),
        toString: operation([], serialize),
        toJSON: operation([], (matrix) => ({
          ...Object.fromEntries(names.map(([name, index]) => [name, matrix.entries[index]])),
          is2D: matrix.is2D,
          isIdentity: isIdentity(matrix),
        })),
      },
    };
  }),
  defineInterface(
    { name: "DOMMatrix", inherits: "DOMMatrixReadOnly", impl: DomMatrix, aliases: ["SVGMatrix", "WebKitCSSMatrix"] },
    () => ({
      ...factories(DomMatrix),
      attributes: Object.fromEntries(
        entryNames().map(([name, index]) => [
          name,
          attribute(
            idl.unrestrictedDouble,
            (matrix: DomMatrix) => matrix.entries[index],
            (matrix, value) => {
              const entries = matrix.entries.with(index, value);
              matrix.assign({ entries, is2D: matrix.is2D && liesInPlane(entries) });
            },
          ),
        ]),
      ),
      operations: {
        ...derived("Self", (self, result) => self.assign(result)),
        preMultiplySelf: operation([matrixInit()], (matrix, other) => matrix.assign(both(other, matrix))),
        invertSelf: operation([], (matrix) => matrix.assign(inverted(matrix))),
        setMatrixValue: operation([idl.DOMString], (matrix, text) => matrix.assign(fromText(text))),
      },
    }),
  ),
];
