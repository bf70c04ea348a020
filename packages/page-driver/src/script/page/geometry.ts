// Boxes, hit tests and scrolling, in the main viewport's coordinates.
import { hasArea, middleOf, scrollDistance, visiblePart } from "../../browser/boxes.js";
import type { Aim, Box, Measurement, Point } from "../../interface/adapter.js";
import type { Direction } from "../../interface/commands.js";
import type { NodeId } from "../../interface/tree.js";
import { contentOf, type Dom, is, member, windowOf } from "./dom.js";

/** Where a frame's viewport begins in its parent's. */
function cornerOf(owner: Element): Point {
  const { x, y } = owner.getBoundingClientRect();
  const { paddingLeft, paddingTop } = windowOf(owner).getComputedStyle(owner);
  return {
    x: x + owner.clientLeft + Number.parseFloat(paddingLeft),
    y: y + owner.clientTop + Number.parseFloat(paddingTop),
  };
}

function boxesOf(element: Element): Box[] {
  let [left, top] = [0, 0];
  for (let owner = windowOf(element).frameElement; owner !== null; owner = windowOf(owner).frameElement) {
    const { x, y } = cornerOf(owner);
    [left, top] = [left + x, top + y];
  }
  return Array.from(member(element, "getClientRects")(), ({ x, y, width, height }) => ({
    x: x + left,
    y: y + top,
    width,
    height,
  }));
}

export interface Hit {
  readonly element: Element;
  /** In the viewport of its own frame. */
  readonly point: Point;
}

export function hitAt(dom: Dom, point: Point, root = document): Hit | null {
  const element = dom.innermost(root, (scope) => scope.elementFromPoint(point.x, point.y));
  if (element === null) return null;
  const content = contentOf(element);
  if (content === null) return { element, point };
  const { x, y } = cornerOf(element);
  return hitAt(dom, { x: point.x - x, y: point.y - y }, content) ?? { element, point };
}

/** Whether a click on `hit` is a click on `target`. */
export function reaches(dom: Dom, hit: Hit | null, target: Element): hit is Hit {
  return (
    hit !== null &&
    dom.lineage(hit.element).some((each) => each === target || (is(each, "label") && each.control === target))
  );
}

export function aim(dom: Dom, target: Element, scroll: boolean): Aim | null {
  const part = [target, ...Array.from(member(target, "querySelectorAll")("*"))].find((each) =>
    boxesOf(each).some(hasArea),
  );
  if (part === undefined) return null;
  let best: { point: Point; hit: Hit | null } = { point: middleOf(boxesOf(part)[0]), hit: null };
  // A sticky header may cover what is only just in view, so the middle is tried too.
  for (const block of scroll ? (["nearest", "center"] as const) : [null]) {
    if (block !== null) member(part, "scrollIntoView")({ block, inline: "nearest", behavior: "instant" });
    const shown = boxesOf(part).map((box) => visiblePart(box, { width: innerWidth, height: innerHeight }));
    const tries = shown.filter(hasArea).map((box) => ({ point: middleOf(box), hit: hitAt(dom, middleOf(box)) }));
    best = tries.find(({ hit }) => reaches(dom, hit, target)) ?? tries[0] ?? best;
    if (reaches(dom, best.hit, target)) break;
  }
  const hit = (best.hit === null ? [] : dom.lineage(best.hit.element)).map((element) => ({
    ...dom.recordOf(element),
    control: is(element, "label") && element.control !== null ? dom.idOf(element.control) : undefined,
  }));
  return { point: best.point, hit };
}

export function measure(dom: Dom, ids: readonly NodeId[]): Measurement {
  const boxes = ids.map((id) => dom.find(id)).map((element) => (element === undefined ? null : boxesOf(element)));
  return { viewport: { x: scrollX, y: scrollY, width: innerWidth, height: innerHeight }, boxes };
}

/** Scrolls the nearest thing around `element` that can move, or else the page. */
export function scroll(dom: Dom, element: Element | null, direction: Direction, fraction: number): void {
  const scrollers: (Element | null)[] = [];
  for (let start = element; start !== null; start = windowOf(start).frameElement) {
    const view = windowOf(start);
    const own = dom.lineage(start).filter((each) => /auto|scroll/.test(view.getComputedStyle(each).overflow));
    scrollers.push(...own, view.document.scrollingElement);
  }
  for (const scroller of [...scrollers, document.scrollingElement]) {
    if (scroller === null) continue;
    const position = (): string => `${member(scroller, "scrollLeft")} ${member(scroller, "scrollTop")}`;
    const before = position();
    const size = { width: member(scroller, "clientWidth"), height: member(scroller, "clientHeight") };
    const { x: left, y: top } = scrollDistance(direction, fraction, size);
    member(scroller, "scrollBy")({ left, top, behavior: "instant" });
    if (position() !== before) return;
  }
}
