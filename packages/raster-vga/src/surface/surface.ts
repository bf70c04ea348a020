import type { DisplayColor, DisplayMatrix, DisplayRect, RoundedRect } from "@stillpage/layout";
import type { Bitmap } from "../bitmap.js";
import {
  areaOf,
  type Bounds,
  clamp,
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
  /** The columns that were painted. */
  left: number;
  right: number;
}

interface State {
  readonly matrix: DisplayMatrix;
  readonly clip: Bounds;
  readonly shapedClips: readonly ShapedClip[];
  /** No shaped clip touches these rows, nor these columns. */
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

function endOfRun(words: Int32Array, start: number, limit: number): number {
  const word = words[start];
  let end = start + 1;
  while (end < limit && words[end] === word) end++;
  return end;
}

/** Blends into part of an opaque bitmap, under a stack of transforms, clips and opacities. */
export class Surface {
  private state: State;
  private readonly saved: State[] = [];
  private readonly words: Int32Array;
  /** What a shader gave for one row, by column. */
  private readonly colors: Int32Array;

  constructor(
    private readonly bitmap: Bitmap,
    matrix: DisplayMatrix,
    clip: Bounds,
    readonly budget: WorkBudget,
  ) {
    this.words = new Int32Array(bitmap.data.buffer);
    this.colors = new Int32Array(bitmap.width);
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
    const { matrix } = this.state;
    return 1 / Math.sqrt(Math.abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]));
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
    const [top, right, bottom, left] = cornerReach(shape.radii);
    const { pixel } = this;
    const middle = this.isUpright
      ? deviceBounds(matrix, inset(shape, top, right + pixel, bottom, left + pixel).rect)
      : NOWHERE;
    const added = { shape: this.snap(shape), inverse: invert(matrix), pixel };
    this.push({
      clip,
      shapedClips: [...shapedClips, added].slice(-MAX_SHAPED_CLIPS),
      unshaped: intersect(unshaped, middle),
    });
  }

  pushOpacity(opacity: number): void {
    const { layers, alpha, clip } = this.state;
    const layer: Layer = { opacity, bounds: clip, rows: new Map(), left: clip.right, right: clip.left };
    if (layers.length < MAX_LAYERS) this.push({ layers: [...layers, layer] });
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
    const { 0: a, 3: d, 4: e, 5: f } = this.state.matrix;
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
    this.keepForLayers(bounds);
    for (let y = top; y < bottom; y++) {
      this.budget.spend(1 + (right - left) * (isOpaque && !this.isShaped(y) ? OPAQUE_PIXEL_COST : 1));
      this.fillSpan(left, right, y, color);
    }
  }

  /**
   * `steady` spares most calls of the shader. It promises that the colour does not change with x between its left and
   * right edges, nor with y between its top and bottom.
   */
  shade(rect: DisplayRect, shader: Shader, steady?: DisplayRect): void {
    const bounds = this.visibleBounds(rect);
    if (isEmpty(bounds)) return;
    this.budget.spend(areaOf(bounds));
    this.keepForLayers(bounds);
    const { left, top, right, bottom } = bounds;
    const inverse = invert(this.state.matrix);
    const within = this.isUpright ? null : rect;
    const core = steady && this.isUpright ? deviceBounds(this.state.matrix, steady) : NOWHERE;
    const spanLeft = clamp(core.left, left, right);
    const spanRight = clamp(core.right, spanLeft, right);
    const colors = this.colors;
    for (let y = top; y < bottom; y++) {
      if (y === top || !(y > core.top && y < core.bottom)) {
        this.sample(left, Math.min(spanLeft + 1, spanRight), y, shader, inverse, within);
        this.sample(spanRight, right, y, shader, inverse, within);
      }
      this.blendSampled(left, spanLeft, y);
      if (spanLeft < spanRight) this.fillSpan(spanLeft, spanRight, y, colors[spanLeft]);
      this.blendSampled(spanRight, right, y);
    }
  }

  /** Paints through a mask whose top left corner is at a device pixel. */
  stamp(mask: Mask, left: number, top: number, color: DisplayColor): void {
    const bounds = intersect({ left, top, right: left + mask.width, bottom: top + mask.height }, this.state.clip);
    if (isEmpty(bounds)) return;
    this.budget.spend(areaOf(bounds));
    this.keepForLayers(bounds);
    const share = (color & 0xff) / 0xff;
    for (let y = bounds.top; y < bounds.bottom; y++) {
      const isShaped = this.isShaped(y);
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

  private isShaped(row: number): boolean {
    return row < this.state.unshaped.top || row >= this.state.unshaped.bottom;
  }

  /** Points outside `within` get no colour. */
  private sample(
    left: number,
    right: number,
    y: number,
    shader: Shader,
    m: DisplayMatrix,
    within: DisplayRect | null,
  ): void {
    for (let x = left; x < right; x++) {
      const u = m[0] * (x + 0.5) + m[2] * (y + 0.5) + m[4];
      const v = m[1] * (x + 0.5) + m[3] * (y + 0.5) + m[5];
      const isInside =
        within === null ||
        (u >= within.x && v >= within.y && u < within.x + within.width && v < within.y + within.height);
      this.colors[x] = isInside ? shader(u, v) : 0;
    }
  }

  private blendSampled(left: number, right: number, y: number): void {
    const isShaped = this.isShaped(y);
    for (let x = left; x < right; x++) {
      const color = this.colors[x];
      if (color & 0xff) this.blend(x, y, color, color & 0xff, isShaped);
    }
  }

  private fillSpan(left: number, right: number, y: number, color: DisplayColor): void {
    const { words, state } = this;
    const alpha = color & 0xff;
    if (alpha === 0) return;
    const isShaped = this.isShaped(y);
    const from = isShaped ? clamp(state.unshaped.left, left, right) : left;
    const to = isShaped ? clamp(state.unshaped.right, from, right) : right;
    for (let x = left; x < from; x++) this.blend(x, y, color, alpha, true);
    for (let x = to; x < right; x++) this.blend(x, y, color, alpha, true);

    // Pixels that were alike stay alike, so only the first of each run is blended.
    const start = y * this.bitmap.width;
    const isOpaque = alpha === 0xff && state.alpha === 1;
    for (let x = from; x < to; ) {
      const end = isOpaque ? to : endOfRun(words, start + x, start + to) - start;
      this.blend(x, y, color, alpha, false);
      if (end > x + 1) words.fill(words[start + x], start + x, start + end);
      x = end;
    }
  }

  /** Call before painting in `painted`. */
  private keepForLayers(painted: Bounds): void {
    if (this.state.layers.length === 0) return;
    const { data, width } = this.bitmap;
    for (const layer of this.state.layers) {
      const { rows, bounds } = layer;
      layer.left = Math.min(layer.left, painted.left);
      layer.right = Math.max(layer.right, painted.right);
      for (let y = painted.top; y < painted.bottom; y++) {
        if (!rows.has(y)) rows.set(y, data.slice((y * width + bounds.left) * 4, (y * width + bounds.right) * 4));
      }
    }
  }

  private fadeLayer({ opacity, bounds, rows, left, right }: Layer): void {
    const { data, width } = this.bitmap;
    for (const [y, under] of rows) {
      const start = (y * width + bounds.left) * 4;
      this.budget.spend(bounds.right - bounds.left);
      for (let at = (left - bounds.left) * 4; at < (right - bounds.left) * 4; at++) {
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
