// https://drafts.csswg.org/css-display-4/#reading-flow
import { type Element, flatChildren, flatParentElement } from "@stillpage/html-parser";
import { hostOf } from "../state/document-state.js";

/** An item's start and end along one axis, growing in the direction of reading. */
type Span = readonly [start: number, end: number];

function styleValue(element: Element, property: string): string {
  return hostOf(element)?.computedValue?.(element, property) ?? "";
}

function childrenOf(element: Element): Element[] {
  return flatChildren(element).filter((node) => node.isElement());
}

function hasNoBox(element: Element): boolean {
  return styleValue(element, "display") === "contents";
}

function sortedBy(items: readonly Element[], keyOf: (item: Element) => number): Element[] {
  return items
    .map((item) => [item, keyOf(item)] as const)
    .sort((a, b) => a[1] - b[1])
    .map(([item]) => item);
}

/** Null unless the element is a reading flow container. */
function flowOf(element: Element): string | null {
  const flow = styleValue(element, "reading-flow");
  if (flow === "" || flow === "normal") return null;
  const display = styleValue(element, "display");
  const applies =
    flow === "source-order" ? !/^(?:inline|contents|none)$/.test(display) : display.endsWith(flow.slice(0, 4));
  return applies ? flow : null;
}

function spansOf(item: Element, container: Element): { inline: Span; block: Span } {
  const { x = 0, y = 0, width = 0, height = 0 } = hostOf(item)?.boundingRect?.(item) ?? {};
  const mode = styleValue(container, "writing-mode");
  const span = (start: number, size: number, isReversed: boolean): Span =>
    isReversed ? [-start - size, -start] : [start, start + size];
  const isRtl = styleValue(container, "direction") === "rtl";
  if (mode.startsWith("horizontal")) return { inline: span(x, width, isRtl), block: span(y, height, false) };
  return { inline: span(y, height, isRtl), block: span(x, width, mode.endsWith("rl")) };
}

/** Row by row, or column by column. An item starts a new line if it lies beyond some item of the last. */
function visualOrder(items: readonly Element[], container: Element, byColumns: boolean): Element[] {
  const placed = items.map((item) => {
    const { inline, block } = spansOf(item, container);
    return { item, along: (byColumns ? block : inline)[0], across: byColumns ? inline : block, line: 0 };
  });
  let [line, lineEnd] = [0, Number.NEGATIVE_INFINITY];
  for (const each of placed.toSorted((a, b) => a.across[0] - b.across[0])) {
    const [start, end] = each.across;
    if (start >= lineEnd) [line, lineEnd] = [line + 1, end];
    lineEnd = Math.min(lineEnd, end);
    each.line = line;
  }
  return placed.sort((a, b) => a.line - b.line || a.along - b.along).map(({ item }) => item);
}

/** The children that have boxes, through any that have none. */
function itemsOf(parent: Element): Element[] {
  const items: Element[] = [];
  const pending = childrenOf(parent).reverse();
  for (let each = pending.pop(); each !== undefined; each = pending.pop()) {
    if (!hasNoBox(each)) items.push(each);
    else for (const child of childrenOf(each).reverse()) pending.push(child);
  }
  return items;
}

function itemsInOrder(container: Element, flow: string): Element[] {
  let items = itemsOf(container);
  if (flow !== "source-order") {
    const outOfFlow = new Set(items.filter((item) => /absolute|fixed/.test(styleValue(item, "position"))));
    const inFlow = sortedBy(
      items.filter((item) => !outOfFlow.has(item)),
      (item) => Number(styleValue(item, "order")),
    );
    const byColumns =
      flow === "grid-columns" ||
      (flow === "flex-visual" && styleValue(container, "flex-direction").startsWith("column"));
    const isVisual = flow !== "flex-flow" && flow !== "grid-order";
    items = [...(isVisual ? visualOrder(inFlow, container, byColumns) : inFlow), ...outOfFlow];
  }
  return sortedBy(items, (item) => Number(styleValue(item, "reading-order")));
}

/** The reading flow containers that one press of Tab meets. Ask about an element before those inside it. */
export class ReadingFlows {
  /** The children of each container, and of each element without a box that holds some of its items. */
  private readonly orders = new Map<Element, Set<Element> | null>();

  /** The element's children in reading order, or null if that is not what orders them. */
  childrenInOrder(element: Element): Element[] | null {
    if (!this.orders.has(element)) this.examine(element);
    const order = this.orders.get(element);
    return order ? [...new Set([...order, ...childrenOf(element)])] : null;
  }

  /** An element without a box stands where the first of its items does. */
  private examine(container: Element): void {
    const flow = flatChildren(container).length > 0 ? flowOf(container) : null;
    this.orders.set(container, null);
    if (flow === null) return;
    for (const item of itemsInOrder(container, flow)) {
      for (
        let each = item, parent = flatParentElement(each);
        each !== container && parent !== null;
        each = parent, parent = flatParentElement(each)
      ) {
        this.orders.set(parent, (this.orders.get(parent) ?? new Set()).add(each));
      }
    }
  }
}
