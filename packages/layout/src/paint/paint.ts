import type { Box } from "../box/box.js";
import type { Layout } from "../layout.js";
import { insetRect, type Rect } from "../sizing/units.js";
import { paintBackground } from "./backgrounds.js";
import { paintCollapsedBorder, paintOutline } from "./borders.js";
import { paintBox } from "./box.js";
import { uniformEdges } from "./box-shape.js";
import { Canvas, isTransparent, type PaintResources } from "./canvas.js";
import { paintControlContent } from "./controls.js";
import type { DisplayList } from "./display-list.js";
import { chainOf, type Effect } from "./effects.js";
import { type PaintStep, paintOrder } from "./paint-order.js";
import { paintReplaced } from "./replaced.js";
import { paintText } from "./text.js";

/** How far outside the area a box may lie and still be drawn, for the sake of its shadow and outline. */
const INK_MARGIN = 100;

/** https://drafts.csswg.org/css-backgrounds/#special-backgrounds */
function documentBackgroundBox(layout: Layout): Box | null {
  const { documentElement, body } = layout.styles.document;
  const root = documentElement && layout.boxOf(documentElement);
  if (!root || root.isText) return null;
  const isBlank =
    isTransparent(root.style.backgroundColor) && root.style.backgroundImage.every((image) => image === null);
  const bodyBox = isBlank && body !== null ? layout.boxOf(body) : null;
  return bodyBox && !bodyBox.isText ? bodyBox : root;
}

function paintDocumentBackground(canvas: Canvas, layout: Layout, source: Box | null, area: Rect): void {
  const [root] = layout.boxTree().children;
  const positioningArea = root?.fragments[0];
  if (!source?.fragment || !positioningArea) return;
  const { x, y, width, height } = positioningArea;
  paintBackground(canvas, source.fragment, { rect: { x, y, width, height } }, area);
}

/** Closes and opens as few effects as it takes to get from one chain to another. */
function switchEffects(canvas: Canvas, from: Effect | null, to: Effect | null): void {
  if (from === to) return;
  const open = chainOf(from);
  const wanted = chainOf(to);
  let shared = 0;
  while (shared < open.length && open[shared].item === wanted[shared]?.item) shared++;
  for (let closed = shared; closed < open.length; closed++) canvas.add({ kind: "restore" });
  for (const { item } of wanted.slice(shared)) canvas.add(item);
}

function paintStep(canvas: Canvas, step: PaintStep, documentBackground: Box | null): void {
  switch (step.part) {
    case "text":
      paintText(canvas, step);
      break;
    case "box":
      paintBox(canvas, step, step.fragment.box !== documentBackground);
      break;
    case "content":
      paintReplaced(canvas, step);
      paintControlContent(canvas, step);
      break;
    case "collapsed-border":
      paintCollapsedBorder(canvas, step.fragment.box, step.rect);
      break;
    case "outline":
      paintOutline(canvas, step.fragment.box.style, step.rect);
      break;
  }
}

/** What `area` of the document looks like. Fixed boxes are where the current scroll position puts them. */
export function paintDisplayList(layout: Layout, area: Rect, resources: PaintResources = {}): DisplayList {
  const steps = paintOrder(layout, insetRect(area, uniformEdges(-INK_MARGIN)));
  const canvas = new Canvas(layout.styles, resources);
  const documentBackground = documentBackgroundBox(layout);
  paintDocumentBackground(canvas, layout, documentBackground, area);
  let effect: Effect | null = null;
  for (const step of steps) {
    switchEffects(canvas, effect, step.effect);
    effect = step.effect;
    paintStep(canvas, step, documentBackground);
  }
  switchEffects(canvas, effect, null);
  return { area, items: canvas.items };
}
