// https://svgwg.org/svg2-draft/types.html#InterfaceSVGGraphicsElement, from the shapes that are painted and hit.
import { DomError, descendantText, type Element, isShadowIncludingInclusiveAncestor } from "@stillpage/html-parser";
import { chargeSteps } from "@stillpage/js-interpreter";
import {
  IDENTITY,
  localBounds,
  outlineOf,
  type Point,
  type Rect,
  type Subpath,
  TextMeasurer,
  textAround,
  textRuns,
  windingAt,
} from "@stillpage/layout";
import { POINT_STEPS, POINTS_PER_CHARACTER } from "../canvas/path.js";
import { collectDescendants } from "../dom/metering.js";
import { toDomMatrix } from "../geometry/dom-matrix.js";
import { pointInit, toDomPoint } from "../geometry/dom-point.js";
import { toDomRect } from "../geometry/dom-rect.js";
import { currentWindow, definePartial, idl, type Operation, operation } from "../idl/index.js";
import { spaceOf } from "./space.js";

const ELEMENT_STEPS = 400;
/** What `use` repeats cannot be seen from the subtree, but layout puts a bound on it. */
const USE_STEPS = 20_000;

function chargeShapes(root: Element): void {
  const elements = [root, ...collectDescendants(root, () => true)];
  const characters = (element: Element): number => (element.attribute("d") ?? element.attribute("points") ?? "").length;
  const cost = (element: Element): number =>
    (element.localName === "use" ? USE_STEPS : ELEMENT_STEPS) +
    characters(element) * POINTS_PER_CHARACTER * POINT_STEPS;
  chargeSteps(elements.reduce((sum, element) => sum + cost(element), descendantText(root).length * POINT_STEPS));
  if (elements.some(({ localName }) => localName === "textPath"))
    currentWindow().group.reporter.unsupported("SVG textPath");
}

/** As in Chromium, what is not rendered has an empty box. */
function boundsOf(element: Element): Rect | null {
  const space = spaceOf(element);
  if (space === null || space.styles.styleOf(element).display === "none") return null;
  chargeShapes(textAround(element) ?? element);
  return localBounds(element, space.viewport, space.styles);
}

function shapeOf(element: Element): Subpath[] {
  chargeShapes(element);
  const isRelative = element.attributes.some(({ value }) => value.endsWith("%"));
  return outlineOf(element, (isRelative && spaceOf(element)?.viewport) || { width: 0, height: 0 }) ?? [];
}

/** Goes along an outline as far as `limit`, and says how far that was and where it ended. */
function travel(outline: readonly Subpath[], limit: number): Point & { distance: number } {
  let [x = 0, y = 0] = outline[0]?.points ?? [];
  let distance = 0;
  for (const { points, closed } of outline) {
    [x, y] = points;
    for (let at = 2; at < points.length + (closed ? 2 : 0); at += 2) {
      const [dx, dy] = [points[at % points.length] - x, points[(at + 1) % points.length] - y];
      const length = Math.hypot(dx, dy);
      const share = distance + length > limit ? (limit - distance) / length : 1;
      [x, y, distance] = [x + dx * share, y + dy * share, distance + length * share];
      if (share < 1) return { x, y, distance };
    }
  }
  return { x, y, distance };
}

/** The cell of each code unit that is shown. */
function cellsOf(element: Element): Rect[] {
  const [text, space] = [textAround(element), spaceOf(element)];
  if (text === null || space === null) return [];
  chargeShapes(text);
  const runs = textRuns(text, space.viewport, space.styles);
  return runs
    .filter((run) => isShadowIncludingInclusiveAncestor(element, run.element))
    .flatMap(({ text, style, x, y, height }) => {
      const measurer = new TextMeasurer(style);
      let end = x;
      return Array.from({ length: text.length }, (_, index) => {
        const width = measurer.advanceAt(text, index, 0);
        end += width;
        return { x: end - width, y, width, height };
      });
    });
}

function cellsFrom(element: Element, index: number, count: number): Rect[] {
  const cells = cellsOf(element);
  if (index >= cells.length)
    throw new DomError("IndexSizeError", `The index provided (${index}) is past the last character.`);
  return cells.slice(index, index + count);
}

const totalWidth = (cells: readonly Rect[]): number => cells.reduce((sum, { width }) => sum + width, 0);

function matrixOperation(kind: "toViewport" | "toScreen"): Operation<Element> {
  return operation([], (element) => toDomMatrix(spaceOf(element)?.[kind] ?? IDENTITY));
}

export const measuringBindings = [
  definePartial<Element>(["SVGGraphicsElement"], () => ({
    operations: {
      getBBox: operation([], (element) => toDomRect(boundsOf(element))),
      getCTM: matrixOperation("toViewport"),
      getScreenCTM: matrixOperation("toScreen"),
    },
  })),
  definePartial<Element>(["SVGGeometryElement"], () => ({
    operations: {
      getTotalLength: operation([], (element) => travel(shapeOf(element), Number.POSITIVE_INFINITY).distance),
      getPointAtLength: operation([idl.double], (element, distance) =>
        toDomPoint(travel(shapeOf(element), Math.max(0, distance))),
      ),
      isPointInFill: operation([pointInit()], (element, { x, y }) => {
        const winding = windingAt(
          shapeOf(element).map(({ points }) => points),
          x,
          y,
        );
        return (spaceOf(element)?.styles.styleOf(element).fillRule === "evenodd" ? winding % 2 : winding) !== 0;
      }),
    },
  })),
  definePartial<Element>(["SVGTextContentElement"], () => ({
    operations: {
      getNumberOfChars: operation([], (element) => cellsOf(element).length),
      getComputedTextLength: operation([], (element) => totalWidth(cellsOf(element))),
      getSubStringLength: operation([idl.unsignedLong, idl.unsignedLong], (element, index, count) =>
        totalWidth(cellsFrom(element, index, count)),
      ),
      getExtentOfChar: operation([idl.unsignedLong], (element, index) => toDomRect(cellsFrom(element, index, 1)[0])),
    },
  })),
  definePartial<Element>(["SVGSVGElement"], () => ({
    operations: {
      getElementById: operation(
        [idl.DOMString],
        (svg, id) => collectDescendants(svg, (each) => each.attribute("id") === id)[0] ?? null,
      ),
    },
  })),
];
