import type { DisplayColor, DisplayMatrix, DisplayRect, RoundedRect } from "@stillpage/layout";
import type { Bitmap } from "../bitmap.js";
import {
  areaOf,
  type Bounds,
  compose,
  cornerReach,
  coverageOf,
  deviceBounds,
  inset,
  intersect,
  invert,
  isEmpty,
} from "./geometry.js";
import type { WorkBudget } from "./work-budget.js";

/** The colour at a point of the current coordinate system. */
export type Shader = (x: number, y: number) => DisplayColor;

/** One byte of coverage for each device pixel. */
export interface Mask {
  readonly width: number;
  readonly height: number;
  readonly coverage: Uint8Array;
}

/** A clip that a rectangle of device pixels cannot express, because it is rounded or rotated. */
interface ShapedClip {
  readonly shape: RoundedRect;
  readonly inverse: DisplayMatrix;
  readonly pixel: number;
}

/** What lay under a translucent group, kept a row at a time as the group paints over it. */
interface Layer {
  readonly opacity: number;
  readonly bounds: Bounds;
  readonly rows: Map<number, Uint8Array>;
}

interface State {
  readonly matrix: DisplayMatrix;
  readonly clip: Bounds;
  readonly shapedClips: readonly ShapedClip[];
  /** Pixels that no shaped clip touches, which skip the test. */
  readonly unshaped: Bounds;
  readonly alpha: number;
  readonly layers: readonly Layer[];
}

/** Outer shaped clips beyond this many act as their bounding boxes. */
const MAX_SHAPED_CLIPS = 4;
/** Translucent groups nested deeper than this fade item by item, which takes no memory. */
const MAX_LAYERS = 4;
/** An opaque row is a memory fill, far cheaper than blending. */
const OPAQUE_PIXEL_COST = 1 / 32;
const NOWHERE: Bounds = { left: 0, top: 0, right: 0, bottom: 0 };

/** Blends into part of an opaque bitmap, under a stack of transforms, clips and opacities. */
export class Surface {
  private state: State;
  private readonly saved: State[] = [];
  private readonly words: Uint32Array;

  constructor(
    private readonly bitmap: Bitmap,
    matrix: DisplayMatrix,
    clip: Bounds,
    readonly budget: WorkBudget,
  ) {
    this.words = new Uint32Array(bitmap.data.buffer);
    this.state = { matrix, clip, shapedClips: [], unshaped: clip, alpha: 1, layers: [] };
  }

  get matrix(): DisplayMatrix {
    return this.state.matrix;
  }

  get clip(): Bounds {
    return this.state.clip;
  }

  /** Whether the transform only moves and scales, without turning or flipping. */
  get isUpright(): boolean {
    const matrix = this.state.matrix;
    return matrix[1] === 0 && matrix[2] === 0 && matrix[0] > 0 && matrix[3] > 0;
  }

  /** The size of a device pixel in current coordinates. */
  get pixel(): number {
    const [a, b, c, d] = this.state.matrix;
    return 1 / Math.sqrt(Math.abs(a * d - b * c));
  }

  pushTransform(matrix: DisplayMatrix): void {
    this.push({ matrix: compose(this.state.matrix, matrix) });
  }

  pushClip(shape: RoundedRect): void {
    const { matrix, shapedClips, unshaped } = this.state;
    const clip = this.visibleBounds(shape.rect);
    if (isEmpty(clip) || (this.isUpright && !shape.radii)) {
      this.push({ clip });
      return;
    }
    const [top, , bottom] = cornerReach(shape.radii);
    const middle = this.isUpright ? deviceBounds(matrix, inset(shape, top, 0, bottom, 0).rect) : NOWHERE;
    const added = { shape: this.snap(shape), inverse: invert(matrix), pixel: this.pixel };
    this.push({
      clip,
      shapedClips: [...shapedClips, added].slice(-MAX_SHAPED_CLIPS),
      unshaped: intersect(unshaped, middle),
    });
  }

  pushOpacity(opacity: number): void {
    const { layers, alpha, clip } = this.state;
    if (layers.length < MAX_LAYERS) this.push({ layers: [...layers, { opacity, bounds: clip, rows: new Map() }] });
    else this.push({ alpha: alpha * opacity });
  }

  restore(): void {
    const { layers } = this.state;
    this.state = this.saved.pop() ?? this.state;
    if (layers.length > this.state.layers.length) this.fadeLayer(layers[layers.length - 1]);
  }

  visibleBounds(rect: DisplayRect): Bounds {
    return intersect(deviceBounds(this.state.matrix, rect), this.state.clip);
  }

  isVisible(rect: DisplayRect): boolean {
    return !isEmpty(this.visibleBounds(rect));
  }

  /** Moves the shape's edges onto device pixels, as browsers do to keep them sharp. */
  snap(shape: RoundedRect): RoundedRect {
    if (!this.isUpright) return shape;
    const [a, , , d, e, f] = this.state.matrix;
    const { left, top, right, bottom } = deviceBounds(this.state.matrix, shape.rect);
    const rect = { x: (left - e) / a, y: (top - f) / d, width: (right - left) / a, height: (bottom - top) / d };
    return { rect, radii: shape.radii };
  }

  fill(rect: DisplayRect, color: DisplayColor): void {
    if (!this.isUpright) {
      this.shade(rect, () => color);
      return;
    }
    const bounds = this.visibleBounds(rect);
    if (isEmpty(bounds)) return;
    const { left, top, right, bottom } = bounds;
    const isOpaque = (color & 0xff) === 0xff && this.state.alpha === 1;
    for (let y = top; y < bottom; y++) {
      const isShaped = this.beginRow(y);
      const start = y * this.bitmap.width;
      this.budget.spend(1 + (right - left) * (isOpaque && !isShaped ? OPAQUE_PIXEL_COST : 1));
      if (isOpaque && !isShaped) {
        this.blend(left, y, color, 0xff, false);
        this.words.fill(this.words[start + left], start + left, start + right);
      } else {
        for (let x = left; x < right; x++) this.blend(x, y, color, color & 0xff, isShaped);
      }
    }
  }

  shade(rect: DisplayRect, shader: Shader): void {
    const bounds = this.visibleBounds(rect);
    if (isEmpty(bounds)) return;
    this.budget.spend(areaOf(bounds));
    const [a, b, c, d, e, f] = invert(this.state.matrix);
    const isUpright = this.isUpright;
    for (let y = bounds.top; y < bounds.bottom; y++) {
      const isShaped = this.beginRow(y);
      for (let x = bounds.left; x < bounds.right; x++) {
        const u = a * (x + 0.5) + c * (y + 0.5) + e;
        const v = b * (x + 0.5) + d * (y + 0.5) + f;
        if (!isUpright && !(u >= rect.x && v >= rect.y && u < rect.x + rect.width && v < rect.y + rect.height))
          continue;
        const color = shader(u, v);
        if (color & 0xff) this.blend(x, y, color, color & 0xff, isShaped);
      }
    }
  }

  /** Paints through a mask whose top left corner is at a device pixel. */
  stamp(mask: Mask, left: number, top: number, color: DisplayColor): void {
    const bounds = intersect({ left, top, right: left + mask.width, bottom: top + mask.height }, this.state.clip);
    if (isEmpty(bounds)) return;
    this.budget.spend(areaOf(bounds));
    const share = (color & 0xff) / 0xff;
    for (let y = bounds.top; y < bounds.bottom; y++) {
      const isShaped = this.beginRow(y);
      const row = (y - top) * mask.width - left;
      for (let x = bounds.left; x < bounds.right; x++) {
        const coverage = mask.coverage[row + x];
        if (coverage) this.blend(x, y, color, coverage * share, isShaped);
      }
    }
  }

  private push(change: Partial<State>): void {
    this.saved.push(this.state);
    this.state = { ...this.state, ...change };
  }

  /** Keeps the row for the open layers, and says whether a shaped clip touches it. */
  private beginRow(y: number): boolean {
    for (const { rows, bounds } of this.state.layers) {
      const start = y * this.bitmap.width;
      if (!rows.has(y)) rows.set(y, this.bitmap.data.slice((start + bounds.left) * 4, (start + bounds.right) * 4));
    }
    return y < this.state.unshaped.top || y >= this.state.unshaped.bottom;
  }

  private fadeLayer({ opacity, bounds, rows }: Layer): void {
    const { data, width } = this.bitmap;
    for (const [y, under] of rows) {
      const start = (y * width + bounds.left) * 4;
      this.budget.spend(bounds.right - bounds.left);
      for (let at = 0; at < under.length; at++) {
        data[start + at] = under[at] + (data[start + at] - under[at]) * opacity + 0.5;
      }
    }
  }

  private shapedCoverage(x: number, y: number): number {
    let coverage = 1;
    for (const { shape, inverse: m, pixel } of this.state.shapedClips) {
      coverage *= coverageOf(shape, m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5], pixel);
    }
    return coverage;
  }

  private blend(x: number, y: number, color: DisplayColor, alpha: number, isShaped: boolean): void {
    const data = this.bitmap.data;
    const at = (y * this.bitmap.width + x) * 4;
    const share = (alpha / 0xff) * this.state.alpha * (isShaped ? this.shapedCoverage(x + 0.5, y + 0.5) : 1);
    data[at] += ((color >>> 24) - data[at]) * share + 0.5;
    data[at + 1] += (((color >>> 16) & 0xff) - data[at + 1]) * share + 0.5;
    data[at + 2] += (((color >>> 8) & 0xff) - data[at + 2]) * share + 0.5;
  }
}
