// https://drafts.csswg.org/cssom/#resolved-values
import type { Box } from "../box/box.js";
import { isInlineBox } from "../box/traits.js";
import { pixels, serializeNumber } from "../css/serialize.js";
import { gridGeometryOf } from "../grid/geometry.js";
import { containingRectOf } from "../position/absolute.js";
import { relativeOffset } from "../position/relative.js";
import type { Fragment } from "../sizing/fragment.js";
import type { Edges } from "../sizing/units.js";
import { resolveLength } from "../style/values.js";
import { SIDES, type Side } from "../writing-mode/axes.js";
import { contentArea } from "./areas.js";
import { transformProperty } from "./transform.js";

type Reader = (fragment: Fragment) => string | null;

function sizeReader(dimension: "width" | "height"): Reader {
  return (fragment) => {
    if (isInlineBox(fragment.box)) return null;
    return pixels((fragment.box.style.boxSizing === "border-box" ? fragment : contentArea(fragment))[dimension]);
  };
}

function edgeReader(kind: "margin" | "padding", side: Side): Reader {
  const field = `${kind}${side[0].toUpperCase()}${side.slice(1)}` as `${typeof kind}${Capitalize<Side>}`;
  return (fragment) => {
    const specified = fragment.box.pageStyle[field];
    if (typeof specified === "number") return pixels(specified);
    return isInlineBox(fragment.box) && specified !== "auto" ? null : pixels(fragment[kind][side]);
  };
}

function insetReader(side: Side): Reader {
  return (fragment) => {
    const specified = fragment.box.style[side];
    if (typeof specified === "number") return pixels(specified);
    const insets = usedInsets(fragment);
    return insets === null ? null : pixels(insets[side]);
  };
}

function usedInsets({ box, x, y, width, height, margin }: Fragment): Edges | null {
  if (box.style.position === "relative") {
    const offset = relativeOffset(box);
    return { top: offset.y, right: -offset.x, bottom: -offset.y, left: offset.x };
  }
  const block = box.isOutOfFlow ? containingRectOf(box)?.rect : undefined;
  if (block === undefined) return null;
  return {
    top: y - margin.top - block.y,
    right: block.x + block.width - x - width - margin.right,
    bottom: block.y + block.height - y - height - margin.bottom,
    left: x - margin.left - block.x,
  };
}

function shorthandReader(longhands: readonly Reader[]): Reader {
  return (fragment) => {
    const values = longhands.map((read) => read(fragment));
    if (values.includes(null)) return null;
    while (values.length > 1 && values.at(-1) === values[Math.max(0, values.length - 3)]) values.pop();
    return values.join(" ");
  };
}

const readTransform: Reader = (fragment) => {
  const { style } = fragment.box;
  return style.transform.length === 0
    ? "none"
    : `matrix(${transformProperty(style, fragment).map(serializeNumber).join(", ")})`;
};

const readTransformOrigin: Reader = ({ box, width, height }) => {
  const [x, y] = box.style.transformOrigin;
  const size = isInlineBox(box) ? [0, 0] : [width, height];
  return `${pixels(resolveLength(x, size[0]))} ${pixels(resolveLength(y, size[1]))}`;
};

function createReaders(): Map<string, Reader> {
  const all = new Map<string, Reader>([
    ["width", sizeReader("width")],
    ["height", sizeReader("height")],
    ["grid-template-columns", (fragment) => gridGeometryOf(fragment)?.trackList("columns") ?? null],
    ["grid-template-rows", (fragment) => gridGeometryOf(fragment)?.trackList("rows") ?? null],
    ["transform", readTransform],
    ["transform-origin", readTransformOrigin],
  ]);
  for (const kind of ["margin", "padding", "inset"] as const) {
    const longhands = SIDES.map((side) => (kind === "inset" ? insetReader(side) : edgeReader(kind, side)));
    for (const [index, side] of SIDES.entries()) all.set(kind === "inset" ? side : `${kind}-${side}`, longhands[index]);
    all.set(kind, shorthandReader(longhands));
  }
  return all;
}

let readers: Map<string, Reader> | null = null;

/** Null for a property whose resolved value never depends on layout. */
export function usedValueReader(property: string): ((box: Box) => string | null) | null {
  readers ??= createReaders();
  const read = readers.get(property);
  return read === undefined ? null : ({ fragment }) => (fragment === null ? null : read(fragment));
}
