// https://html.spec.whatwg.org/multipage/canvas.html#building-paths. Paths are kept, as lines, to answer `isPointInPath`.
import { DomError } from "@stillpage/html-parser";
import {
  chargeBytes,
  chargeSteps,
  getMethod,
  isObject,
  rangeError,
  type Tracer,
  type Value,
} from "@stillpage/js-interpreter";
import {
  IDENTITY,
  invert,
  type Matrix,
  mapPoint,
  PathBuilder,
  type Point,
  parsePathData,
  type Subpath,
} from "@stillpage/layout";
import { pointInit } from "../geometry/dom-point.js";
import { matrixInit } from "../geometry/matrix-init.js";
import { toPlane } from "../geometry/matrix-math.js";
import {
  defineInterface,
  definePartial,
  type IdlType,
  idl,
  type Operation,
  operation,
  staticOperation,
  unwrap,
} from "../idl/index.js";

export const POINT_STEPS = 4;
const POINT_BYTES = 24;
const SUBPATH_POINTS = 6;
const CURVE_POINTS = 10;
const TURN = 2 * Math.PI;
const ARC_STEP = TURN / 32;
/** An arc in path data takes few characters for its many points. */
export const POINTS_PER_CHARACTER = 3;

export class Path {
  /** Roughly, in points. */
  size = 0;
  private builder = new PathBuilder();
  private isEmpty = true;

  /** @param matrix What is applied to each point as it is added. */
  constructor(private readonly matrix: () => Matrix = () => IDENTITY) {}

  get subpaths(): readonly Subpath[] {
    return this.builder.subpaths;
  }

  clear(): void {
    this.builder = new PathBuilder();
    this.isEmpty = true;
    this.size = 0;
  }

  moveTo(x: number, y: number): void {
    const point = mapPoint(this.matrix(), x, y);
    this.grow(SUBPATH_POINTS);
    this.builder.moveTo(point.x, point.y);
    this.isEmpty = false;
  }

  lineTo(x: number, y: number): void {
    if (this.isEmpty) this.moveTo(x, y);
    const point = mapPoint(this.matrix(), x, y);
    this.grow(1);
    this.builder.lineTo(point.x, point.y);
  }

  close(): void {
    this.grow(SUBPATH_POINTS);
    if (!this.isEmpty) this.builder.close();
  }

  /** The coordinates of two points, or of three. */
  curveTo(coordinates: readonly number[]): void {
    if (this.isEmpty) this.moveTo(coordinates[0], coordinates[1]);
    const mapped = mapPoints(this.matrix(), coordinates);
    this.grow(CURVE_POINTS);
    if (mapped.length === 6) this.builder.cubicTo(mapped);
    else this.builder.quadraticTo(mapped);
  }

  ellipse([x, y, radiusX, radiusY, rotation, start, end]: readonly number[], isAnticlockwise = false): void {
    checkRadius(Math.min(radiusX, radiusY));
    const span = isAnticlockwise ? start - end : end - start;
    const sweep =
      (span >= TURN ? TURN : ((span % TURN) + TURN) % TURN || (span < 0 ? TURN : 0)) * (isAnticlockwise ? -1 : 1);
    const steps = Math.max(1, Math.ceil(Math.abs(sweep) / ARC_STEP));
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    for (let step = 0; step <= steps; step++) {
      const angle = start + (sweep * step) / steps;
      const [u, v] = [radiusX * Math.cos(angle), radiusY * Math.sin(angle)];
      this.lineTo(x + u * cos - v * sin, y + u * sin + v * cos);
    }
  }

  arcTo([x1, y1, x2, y2, radius]: readonly number[]): void {
    checkRadius(radius);
    if (this.isEmpty) this.moveTo(x1, y1);
    const from = mapPoint(invert(this.matrix()) ?? IDENTITY, this.builder.x, this.builder.y);
    const [back, ahead] = [Math.atan2(from.y - y1, from.x - x1), Math.atan2(y2 - y1, x2 - x1)];
    const corner = Math.atan2(Math.sin(ahead - back), Math.cos(ahead - back));
    if ((from.x - x1) * (y2 - y1) === (from.y - y1) * (x2 - x1)) {
      this.lineTo(x1, y1);
      return;
    }
    const [distance, middle, quarter] = [
      radius / Math.abs(Math.sin(corner / 2)),
      back + corner / 2,
      (Math.sign(corner) * Math.PI) / 2,
    ];
    const centre = [x1 + distance * Math.cos(middle), y1 + distance * Math.sin(middle)];
    this.ellipse([...centre, radius, radius, 0, back - quarter, ahead + quarter], corner > 0);
  }

  /** `corners` has the radii clockwise from (x, y), or is empty. */
  rect([x, y, width, height]: readonly number[], corners: readonly Point[] = []): void {
    const [a, b, c, d] = corners;
    const fit = a
      ? Math.min(
          1,
          ...[width / (a.x + b.x), width / (c.x + d.x), height / (a.y + d.y), height / (b.y + c.y)].map(
            (ratio) => Math.abs(ratio) || 1,
          ),
        )
      : 0;
    const [signX, signY] = [Math.sign(width) * fit, Math.sign(height) * fit];
    this.moveTo(x, y + (a?.y ?? 0) * signY);
    for (let index = 0; index < 4; index++) {
      const [isRight, isBottom] = [index === 1 || index === 2, index > 1];
      const [radiusX, radiusY] = [(corners[index]?.x ?? 0) * signX, (corners[index]?.y ?? 0) * signY];
      const centreX = isRight ? x + width - radiusX : x + radiusX;
      const centreY = isBottom ? y + height - radiusY : y + radiusY;
      for (let angle = 0; angle <= (a ? TURN / 4 : 0) + 1e-9; angle += ARC_STEP) {
        const turned = angle + ((index + 2) * TURN) / 4;
        this.lineTo(centreX + radiusX * Math.cos(turned), centreY + radiusY * Math.sin(turned));
      }
    }
    this.close();
  }

  add(subpaths: readonly Subpath[], matrix: Matrix = IDENTITY): this {
    for (const { points, closed } of subpaths.map((each) => ({ ...each, points: mapPoints(matrix, each.points) }))) {
      this.moveTo(points[0], points[1]);
      for (let at = 2; at < points.length; at += 2) this.lineTo(points[at], points[at + 1]);
      if (closed) this.close();
    }
    return this;
  }

  trace(tracer: Tracer): void {
    tracer.bytes(this.size * POINT_BYTES);
  }

  private grow(points: number): void {
    chargeSteps(points * POINT_STEPS);
    chargeBytes(points * POINT_BYTES);
    this.size += points;
  }
}

export function mapPoints([a, b, c, d, e, f]: Matrix, points: readonly number[]): number[] {
  return points.map((value, at) =>
    at % 2 === 0 ? a * value + c * points[at + 1] + e : b * points[at - 1] + d * value + f,
  );
}

export function checkRadius(radius: number): void {
  if (radius < 0) throw new DomError("IndexSizeError", `The radius provided (${radius}) is negative.`);
}

/** An operation of `count` numbers and perhaps one more argument, which does nothing unless the numbers are finite. */
export function numeric<Self, Extra = undefined>(
  count: number,
  run: (self: Self, numbers: number[], extra: Extra) => void,
  extra?: IdlType<Extra>,
): Operation<Self> {
  const args = [...Array<IdlType<number>>(count).fill(idl.unrestrictedDouble), ...(extra ? [extra] : [])];
  const runIfFinite = (self: Self, ...given: unknown[]): void => {
    const numbers = given.slice(0, count) as number[];
    if (numbers.every(Number.isFinite)) run(self, numbers, given[count] as Extra);
  };
  return { args, run: runIfFinite };
}

function cornerRadii(value: Value): Point[] {
  const radius = idl.custom((each): Point => {
    const number = isObject(each) ? 0 : idl.unrestrictedDouble.convert(each);
    return isObject(each) ? pointInit().convert(each) : { x: number, y: number };
  });
  const list =
    isObject(value) && getMethod(value, Symbol.iterator)
      ? idl.sequence(radius).convert(value)
      : [radius.convert(value)];
  if (list.length < 1 || list.length > 4 || list.some(({ x, y }) => x < 0 || y < 0))
    throw rangeError("There must be one to four radii, none of them negative.");
  const [a, b = a, c = a, d = b] = list;
  return [a, b, c, d];
}

class Path2D {
  readonly path = new Path();

  trace(tracer: Tracer): void {
    tracer.visit(this.path);
  }
}

export const pathIn = (value: Value): Path | undefined => unwrap<Path2D>(value, "Path2D")?.path;

function createPath(source: Value): Path2D {
  const created = new Path2D();
  const data = source === undefined || pathIn(source) ? "" : idl.DOMString.convert(source);
  chargeSteps(data.length * POINTS_PER_CHARACTER * POINT_STEPS);
  chargeBytes(data.length * POINTS_PER_CHARACTER * POINT_BYTES);
  created.path.add(pathIn(source)?.subpaths ?? parsePathData(data));
  return created;
}

export const pathBindings = [
  defineInterface({ name: "Path2D", impl: Path2D }, () => ({
    construct: staticOperation([idl.optional(idl.any)], createPath),
    operations: {
      addPath: operation([idl.implementing<Path2D>("Path2D"), matrixInit()], ({ path }, other, { entries }) => {
        if (entries.every(Number.isFinite)) path.add(other.path.subpaths, toPlane(entries));
      }),
    },
  })),
  definePartial<Path2D>(["Path2D", "CanvasRenderingContext2D"], () => {
    const flag = idl.optional(idl.boolean, false);
    return {
      operations: {
        closePath: operation([], ({ path }) => path.close()),
        moveTo: numeric(2, ({ path }, [x, y]) => path.moveTo(x, y)),
        lineTo: numeric(2, ({ path }, [x, y]) => path.lineTo(x, y)),
        quadraticCurveTo: numeric(4, ({ path }, numbers) => path.curveTo(numbers)),
        bezierCurveTo: numeric(6, ({ path }, numbers) => path.curveTo(numbers)),
        arcTo: numeric(5, ({ path }, numbers) => path.arcTo(numbers)),
        rect: numeric(4, ({ path }, numbers) => path.rect(numbers)),
        roundRect: numeric(
          4,
          ({ path }, numbers, radii) => path.rect(numbers, radii),
          idl.optional(idl.custom(cornerRadii), []),
        ),
        arc: numeric(5, ({ path }, [x, y, r, ...angles], back) => path.ellipse([x, y, r, r, 0, ...angles], back), flag),
        ellipse: numeric(7, ({ path }, numbers, back) => path.ellipse(numbers, back), flag),
      },
    };
  }),
];
