// https://svgwg.org/svg2-draft/paths.html#PathData
import { clamp } from "../sizing/units.js";

/** A path's curves, flattened to lines. */
export interface Subpath {
  /** x, y pairs. */
  readonly points: number[];
  closed: boolean;
}

const CURVE_STEPS = 10;
const ARC_STEP = Math.PI / 12;
const ARGUMENT_COUNTS: Partial<Record<string, number>> = { m: 2, l: 2, h: 1, v: 1, c: 6, s: 4, q: 4, t: 2, a: 7, z: 0 };
const NUMBER_PATTERN = "[+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?";

export function numbersIn(text: string | null): number[] {
  return text?.match(new RegExp(NUMBER_PATTERN, "g"))?.map(Number) ?? [];
}

export class PathBuilder {
  readonly subpaths: Subpath[] = [];
  x = 0;
  y = 0;
  private open: Subpath | null = null;

  moveTo(x: number, y: number): void {
    this.open = null;
    this.x = x;
    this.y = y;
  }

  lineTo(x: number, y: number): void {
    this.current().points.push(x, y);
    this.x = x;
    this.y = y;
  }

  close(): void {
    const subpath = this.current();
    subpath.closed = true;
    this.moveTo(subpath.points[0], subpath.points[1]);
  }

  private current(): Subpath {
    if (this.open === null) {
      this.open = { points: [this.x, this.y], closed: false };
      this.subpaths.push(this.open);
    }
    return this.open;
  }

  cubicTo([x1, y1, x2, y2, x3, y3]: readonly number[]): void {
    const { x, y } = this;
    for (let step = 1; step <= CURVE_STEPS; step++) {
      const t = step / CURVE_STEPS;
      const [a, b, c, d] = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
      this.lineTo(a * x + b * x1 + c * x2 + d * x3, a * y + b * y1 + c * y2 + d * y3);
    }
  }

  quadraticTo([x1, y1, x2, y2]: readonly number[]): void {
    this.cubicTo([(this.x + 2 * x1) / 3, (this.y + 2 * y1) / 3, (x2 + 2 * x1) / 3, (y2 + 2 * y1) / 3, x2, y2]);
  }

  /** Solved where the ellipse is a unit circle. https://svgwg.org/svg2-draft/implnote.html#ArcImplementationNotes */
  arcTo([givenX, givenY, degrees, large, sweep, x, y]: readonly number[]): void {
    const cos = Math.cos((degrees * Math.PI) / 180);
    const sin = Math.sin((degrees * Math.PI) / 180);
    const halfX = (cos * (this.x - x) + sin * (this.y - y)) / 2 / Math.abs(givenX);
    const halfY = (cos * (this.y - y) - sin * (this.x - x)) / 2 / Math.abs(givenY);
    const halfChord = Math.hypot(halfX, halfY);
    if (halfChord > 0 && Number.isFinite(halfChord)) {
      const stretch = Math.max(1, halfChord);
      const small = 2 * Math.asin(clamp(halfChord / stretch, 0, 1));
      const turn = (large ? 2 * Math.PI - small : small) * (sweep ? 1 : -1);
      const offset = (Math.cos(small / 2) / halfChord) * (large === sweep ? -1 : 1);
      const [centerX, centerY] = [offset * halfY, -offset * halfX];
      const start = Math.atan2(halfY / stretch - centerY, halfX / stretch - centerX);
      const [middleX, middleY] = [(this.x + x) / 2, (this.y + y) / 2];
      const steps = Math.ceil(Math.abs(turn) / ARC_STEP - 1e-9);
      for (let step = 1; step < steps; step++) {
        const u = (centerX + Math.cos(start + (turn * step) / steps)) * Math.abs(givenX) * stretch;
        const v = (centerY + Math.sin(start + (turn * step) / steps)) * Math.abs(givenY) * stretch;
        this.lineTo(middleX + cos * u - sin * v, middleY + sin * u + cos * v);
      }
    }
    this.lineTo(x, y);
  }
}

/** Yields each command with its arguments, and stops at the first error. */
function* commandsIn(data: string): Generator<[letter: string, values: number[]]> {
  const letterPattern = /[\s,]*([a-z])/iy;
  const numberPattern = new RegExp(`[\\s,]*(${NUMBER_PATTERN})`, "y");
  const flagPattern = /[\s,]*([01])/y;
  let position = 0;
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = position;
    const match = pattern.exec(data);
    if (match) position = pattern.lastIndex;
    return match?.[1];
  };
  for (let repeated = ""; ; ) {
    const letter: string = take(letterPattern) ?? repeated;
    const count = ARGUMENT_COUNTS[letter.toLowerCase()];
    if (count === undefined) return;
    const isFlag = (at: number): boolean => count === 7 && (at === 3 || at === 4);
    const values = Array.from({ length: count }, (_, at) => Number(take(isFlag(at) ? flagPattern : numberPattern)));
    if (!values.every(Number.isFinite)) return;
    yield [letter, values];
    repeated = count === 0 ? "" : letter.replace("m", "l").replace("M", "L");
  }
}

function toAbsolute(command: string, values: readonly number[], x: number, y: number): number[] {
  if (command === "v") return [values[0] + y];
  if (command === "a") return [...values.slice(0, 5), values[5] + x, values[6] + y];
  return values.map((value, at) => value + (at % 2 ? y : x));
}

export function parsePathData(data: string): Subpath[] {
  const path = new PathBuilder();
  let previous = "";
  let control: readonly number[] = [];
  for (const [letter, given] of commandsIn(data)) {
    const command = letter.toLowerCase();
    const { x, y } = path;
    let values = letter === command ? toAbsolute(command, given, x, y) : given;
    if (command === "s" || command === "t") {
      const mirrors = (command === "s" ? /[cs]/ : /[qt]/).test(previous);
      values = mirrors ? [2 * x - control[0], 2 * y - control[1], ...values] : [x, y, ...values];
    }
    if (command === "m") path.moveTo(values[0], values[1]);
    else if (command === "l") path.lineTo(values[0], values[1]);
    else if (command === "h") path.lineTo(values[0], y);
    else if (command === "v") path.lineTo(x, values[0]);
    else if (command === "a") path.arcTo(values);
    else if (command === "z") path.close();
    else if (values.length === 6) path.cubicTo(values);
    else path.quadraticTo(values);
    previous = command;
    control = values.slice(-4, -2);
  }
  // A path that only moves still has a position.
  if (previous === "m" && path.subpaths.length === 0) path.close();
  return path.subpaths;
}
