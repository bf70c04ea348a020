import { type Element, elementById, filterDescendants, hrefOf, Namespace, noteLimit } from "@stillpage/html-parser";
import { type Matrix, mapRect, multiply, translation } from "../geometry/matrix.js";
import { type Rect, type Size, unionRect } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";
import type { StyleEngine } from "../style/engine.js";
import { type Color, resolveLength, TRANSPARENT } from "../style/values.js";
import { transformAttribute, userSpaceOf } from "./coordinates.js";
import type { Subpath } from "./path-data.js";
import { lengthAttribute, outlineOf, roundedRectangle } from "./shapes.js";
import { textAround, textRuns } from "./text.js";

/** One thing drawn in an SVG. */
export interface SvgShape {
  /** The shape itself, or the `use` that shows it. */
  readonly target: Element;
  readonly style: ComputedStyle;
  /** From the shape's coordinates to the SVG's content box. */
  readonly matrix: Matrix;
  readonly outline: readonly Subpath[];
  /** Set for a run of text, whose outline is its rectangle. */
  readonly text: string | null;
  readonly fill: Color | null;
  readonly stroke: Color | null;
  readonly strokeWidth: number;
  readonly opacity: number;
  readonly pointerEvents: string;
}

export interface SvgScene {
  /** Back to front. */
  readonly shapes: readonly SvgShape[];
  /** Each rendered descendant's bounding box, in the SVG's content box. */
  readonly bounds: ReadonlyMap<Element, Rect>;
}

interface Context {
  readonly matrix: Matrix;
  readonly viewport: Size;
  readonly opacity: number;
  readonly depth: number;
  /** The outermost `use` being expanded, and the style that its content inherits where it stands. */
  readonly instance: { readonly use: Element; readonly original: ComputedStyle } | null;
}

const CONTAINERS = ["g", "a", "switch"];
const MAX_DEPTH = 64;
/** Elements and points that `use` may repeat, since references can multiply without bound. */
const INSTANCE_BUDGET = 200_000;

function outlineBounds(outline: readonly Subpath[]): Rect | null {
  let bounds: Rect | null = null;
  for (const { points } of outline) {
    for (let at = 0; at < points.length; at += 2) {
      const point = { x: points[at], y: points[at + 1], width: 0, height: 0 };
      bounds = bounds === null ? point : unionRect(bounds, point);
    }
  }
  return bounds;
}

class SceneBuilder implements SvgScene {
  readonly shapes: SvgShape[] = [];
  readonly bounds = new Map<Element, Rect>();
  private budget = INSTANCE_BUDGET;

  constructor(private readonly styles: StyleEngine) {}

  addViewport(element: Element, size: Size, context: Context): Rect | null {
    const space = userSpaceOf(element, size);
    return this.addChildren(element, {
      ...context,
      matrix: multiply(context.matrix, space.matrix),
      viewport: space.size,
    });
  }

  addChildren(parent: Element, context: Context): Rect | null {
    let bounds: Rect | null = null;
    for (let child = parent.firstElementChild; child !== null; child = child.nextElementSibling) {
      const added = this.add(child, context);
      if (added !== null) bounds = bounds === null ? added : unionRect(bounds, added);
    }
    return bounds;
  }

  private add(element: Element, outer: Context): Rect | null {
    if (element.namespace !== Namespace.svg) return null;
    if (outer.depth > MAX_DEPTH || (outer.instance && this.budget-- <= 0)) {
      noteLimit(
        element,
        "svg_complexity",
        "An SVG is nested too deep, or repeats too much with use; the rest has no box, and is not drawn",
      );
      return null;
    }
    const style = this.styles.styleOf(element);
    if (style.display === "none") return null;
    const matrix = multiply(outer.matrix, transformAttribute(element));
    const bounds = this.addContent(element, style, {
      ...outer,
      matrix,
      opacity: outer.opacity * style.opacity,
      depth: outer.depth + 1,
    });
    if (bounds !== null && outer.instance === null) this.bounds.set(element, bounds);
    return bounds;
  }

  addContent(element: Element, style: ComputedStyle, context: Context): Rect | null {
    const { localName } = element;
    if (CONTAINERS.includes(localName)) return this.addChildren(element, context);
    if (localName === "svg" || localName === "use") return this.addNested(element, context);
    if (localName === "text") return this.addText(element, context);
    const outline = outlineOf(element, context.viewport);
    if (outline === null) return null;
    if (context.instance) this.budget -= outline.reduce((count, { points }) => count + points.length, 0);
    this.addShape(element, style, outline, context);
    const bounds = outlineBounds(outline);
    return bounds && mapRect(context.matrix, bounds);
  }

  private addText(text: Element, context: Context): Rect | null {
    let bounds: Rect | null = null;
    for (const run of textRuns(text, context.viewport, this.styles)) {
      const rect = mapRect(context.matrix, run);
      if (context.instance) this.budget -= run.text.length;
      this.addShape(run.element, run.style, roundedRectangle(run.x, run.y, run.width, run.height), context, run.text);
      bounds = unionRect(bounds ?? rect, rect);
      for (let span = run.element; span !== text && context.instance === null; span = span.parentElement as Element)
        this.bounds.set(span, unionRect(this.bounds.get(span) ?? rect, rect));
    }
    return bounds;
  }

  /** https://svgwg.org/svg2-draft/struct.html#UseElement */
  private addNested(element: Element, outer: Context): Rect | null {
    const { width, height } = outer.viewport;
    const offset = translation(lengthAttribute(element, "x", width) ?? 0, lengthAttribute(element, "y", height) ?? 0);
    const size = {
      width: lengthAttribute(element, "width", width) ?? width,
      height: lengthAttribute(element, "height", height) ?? height,
    };
    const context = { ...outer, matrix: multiply(outer.matrix, offset) };
    if (element.localName === "svg") return this.addViewport(element, size, context);

    const href = hrefOf(element);
    const used = href?.startsWith("#") ? elementById(element.root(), href.slice(1)) : null;
    if (!used?.parentElement) return null;
    context.instance ??= { use: element, original: this.styles.styleOf(used.parentElement) };
    return used.localName === "symbol" ? this.addViewport(used, size, context) : this.add(used, context);
  }

  /** HTML in a `foreignObject` has no boxes, so the whole object stops a pointer that its content might. */
  private hasHittableHtml(element: Element): boolean {
    const takesPointer = (each: Element): boolean => this.styles.styleOf(each).pointerEvents !== "none";
    return element.localName === "foreignObject" && filterDescendants(element, takesPointer).length > 0;
  }

  private addShape(
    element: Element,
    own: ComputedStyle,
    outline: Subpath[],
    { matrix, opacity, instance, viewport }: Context,
    text: string | null = null,
  ): void {
    const target = instance?.use ?? element;
    const style = this.styles.styleOf(target);
    // A value that the shape only inherited where it stands gives way to that of the `use`.
    const value = <K extends keyof ComputedStyle>(key: K): ComputedStyle[K] =>
      own[key] === instance?.original[key] ? style[key] : own[key];
    const paint = (key: "fill" | "stroke"): Color | null => {
      const color = value(key);
      return color === "none" ? null : color === "currentcolor" ? value("color") : color;
    };
    const isEmbedded = element.localName === "image" || element.localName === "foreignObject";
    this.shapes.push({
      target,
      style,
      matrix,
      outline,
      opacity,
      pointerEvents: this.hasHittableHtml(element) ? "auto" : value("pointerEvents"),
      text,
      fill: isEmbedded ? TRANSPARENT : paint("fill"),
      stroke: isEmbedded ? null : paint("stroke"),
      strokeWidth: resolveLength(value("strokeWidth"), Math.hypot(viewport.width, viewport.height) / Math.SQRT2),
    });
  }
}

/** The shapes of an outermost `svg` whose content box has this size. Gradients, masks and filters are left out. */
export function svgScene(svg: Element, size: Size, styles: StyleEngine): SvgScene {
  const scene = new SceneBuilder(styles);
  scene.addViewport(svg, size, { matrix: translation(0, 0), viewport: size, opacity: 1, depth: 0, instance: null });
  return scene;
}

/** The bounds of an element in its own user space. Null if it draws nothing. */
export function localBounds(element: Element, viewport: Size, styles: StyleEngine): Rect | null {
  const scene = new SceneBuilder(styles);
  const context = { matrix: translation(0, 0), viewport, opacity: 1, depth: 0, instance: null };
  if (element.localName === "svg") return scene.addChildren(element, context);
  const text = textAround(element);
  const bounds = scene.addContent(text ?? element, styles.styleOf(element), context);
  return text === null || text === element ? bounds : (scene.bounds.get(element) ?? null);
}
