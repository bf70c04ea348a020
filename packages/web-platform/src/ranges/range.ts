// https://dom.spec.whatwg.org/#ranges, with the additions of CSSOM View and HTML
import {
  AbstractRange,
  type Boundary,
  boundaryAfter,
  boundaryBefore,
  checkedBoundary,
  cloneContents,
  compareBoundaries,
  deleteContents,
  extractContents,
  insertIntoRange,
  nodeLength,
  Range,
  surroundContents,
} from "@stillpage/dom-events";
import { type Document, DomError, Element, type Node, NodeType } from "@stillpage/html-parser";
import { chargeBytes } from "@stillpage/js-interpreter";
import type { Rect } from "@stillpage/layout";
import { parseLive } from "../dom/markup.js";
import { chargeVisits, chargingNodes, chargingText, chargingTree, traceNode } from "../dom/metering.js";
import { ANCHOR_BYTES, chargeDepth } from "../events/listeners.js";
import { DomRectList, toDomRect } from "../geometry/dom-rect.js";
import { layoutFor } from "../geometry/measure.js";
import {
  currentWindow,
  defineInterface,
  definePartial,
  idl,
  type Operation,
  operation,
  staticOperation,
} from "../idl/index.js";

export class StaticRange extends AbstractRange {}

/** The ends that `compareBoundaryPoints` compares, by its constant: this range's, then the other's. */
const COMPARED_ENDS = [
  ["start", "start"],
  ["end", "start"],
  ["end", "end"],
  ["start", "end"],
] as const;

function createRange(start: Boundary, end = start): Range {
  chargeBytes(ANCHOR_BYTES);
  return new Range(start, end);
}

/** Comparing boundaries walks to the root. */
export function scriptBoundary(node: Node, offset: number): Boundary {
  chargeDepth(node);
  return checkedBoundary(node, offset);
}

function nodesOf(range: AbstractRange): Node[] {
  chargeDepth(range.start.node);
  const nodes = range.nodes();
  chargeVisits(nodes.length);
  return nodes;
}

export function rangeText(range: AbstractRange): string {
  const pieces = nodesOf(range).map((node) => (node.isText() ? node.data.slice(...range.spanIn(node)) : ""));
  return chargingText(pieces.join(""));
}

function copyContents(range: Range): Node {
  nodesOf(range);
  return chargingTree(range.start.node.document, () => cloneContents(range));
}

export function changing<T>(range: Range, change: () => T): T {
  nodesOf(range);
  return chargingNodes(range.start.node.document, change);
}

export function inSameTree(range: AbstractRange, node: Node): boolean {
  chargeDepth(node);
  return range.start.node.root() === node.root();
}

function requireSameTree(range: AbstractRange, node: Node): void {
  if (!inSameTree(range, node)) throw new DomError("WrongDocumentError", "The node is in another tree than the range.");
}

export function comparePoint(range: AbstractRange, point: Boundary): number {
  if (compareBoundaries(point, range.start) < 0) return -1;
  return compareBoundaries(point, range.end) > 0 ? 1 : 0;
}

function intersectsNode(range: Range, node: Node): boolean {
  if (!inSameTree(range, node)) return false;
  if (node.parent === null) return true;
  return (
    compareBoundaries(boundaryBefore(node), range.end) < 0 && compareBoundaries(boundaryAfter(node), range.start) > 0
  );
}

/** https://drafts.csswg.org/cssom-view/#dom-range-getclientrects */
function clientRects(range: Range): Rect[] {
  const layout = layoutFor(range.start.node);
  if (layout === null) return [];
  const partial = new Set<Node>();
  for (let node: Node | null = range.end.node; node !== null; node = node.parent) partial.add(node);
  const whole = new Set<Node | null>(nodesOf(range).filter((node) => !partial.has(node)));
  return nodesOf(range).flatMap((node) => {
    if (node.isText()) return layout.textRects(node, ...range.spanIn(node));
    return node.isElement() && whole.has(node) && !whole.has(node.parent) ? layout.clientRects(node) : [];
  });
}

function boundingRect(rects: readonly Rect[]): Rect | null {
  const filled = rects.filter(({ width, height }) => width > 0 && height > 0);
  if (filled.length === 0) return rects[0] ?? null;
  return filled.reduce((a, b) => {
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    return {
      x,
      y,
      width: Math.max(a.x + a.width, b.x + b.width) - x,
      height: Math.max(a.y + a.height, b.y + b.height) - y,
    };
  });
}

function contextOf({ start: { node } }: Range): Element {
  const element = node.isElement() ? node : node.parentElement;
  return element === null || element.htmlTag === "html" ? new Element(node.document, "body") : element;
}

function besideNode(end: "setStart" | "setEnd", side: (node: Node) => Boundary): Operation<Range> {
  return operation([idl.node], (range: Range, node) => {
    chargeDepth(node);
    range[end](side(node));
  });
}

export const rangeInterfaces = [
  defineInterface({ name: "AbstractRange", impl: AbstractRange }, () => ({
    attributes: {
      startContainer: (range) => range.start.node,
      startOffset: (range) => range.start.offset,
      endContainer: (range) => range.end.node,
      endOffset: (range) => range.end.offset,
      collapsed: (range) => range.collapsed,
    },
    trace: ({ start, end }, tracer) => {
      traceNode(start.node, tracer);
      traceNode(end.node, tracer);
    },
  })),
  defineInterface({ name: "StaticRange", inherits: "AbstractRange", impl: StaticRange }, () => {
    const offset = idl.unsignedLong;
    const init = idl.dictionary({
      startContainer: idl.node,
      startOffset: offset,
      endContainer: idl.node,
      endOffset: offset,
    });
    return {
      construct: staticOperation([init], ({ startContainer, startOffset, endContainer, endOffset }) => {
        if (
          [startContainer, endContainer].some(
            ({ nodeType }) => nodeType === NodeType.doctype || nodeType === NodeType.attribute,
          )
        ) {
          throw new DomError("InvalidNodeTypeError", "A range cannot lie in a doctype or an attribute.");
        }
        return new StaticRange(
          { node: startContainer, offset: startOffset },
          { node: endContainer, offset: endOffset },
        );
      }),
    };
  }),
  defineInterface({ name: "Range", inherits: "AbstractRange", impl: Range }, () => {
    const point = [idl.node, idl.unsignedLong] as const;
    return {
      construct: staticOperation([], () => createRange({ node: currentWindow().document, offset: 0 })),
      constants: { START_TO_START: 0, START_TO_END: 1, END_TO_END: 2, END_TO_START: 3 },
      attributes: { commonAncestorContainer: (range) => range.commonAncestor },
      operations: {
        setStart: operation(point, (range, node, offset) => range.setStart(scriptBoundary(node, offset))),
        setEnd: operation(point, (range, node, offset) => range.setEnd(scriptBoundary(node, offset))),
        setStartBefore: besideNode("setStart", boundaryBefore),
        setStartAfter: besideNode("setStart", boundaryAfter),
        setEndBefore: besideNode("setEnd", boundaryBefore),
        setEndAfter: besideNode("setEnd", boundaryAfter),
        collapse: operation([idl.optional(idl.boolean, false)], (range, toStart) =>
          range.set(range[toStart ? "start" : "end"]),
        ),
        selectNode: operation([idl.node], (range, node) => range.set(boundaryBefore(node), boundaryAfter(node))),
        selectNodeContents: operation([idl.node], (range, node) =>
          range.set(checkedBoundary(node, 0), { node, offset: nodeLength(node) }),
        ),
        compareBoundaryPoints: operation([idl.unsignedShort, idl.implementing<Range>("Range")], (range, how, other) => {
          const ends = COMPARED_ENDS[how];
          if (ends === undefined) throw new DomError("NotSupportedError", `${how} is not a way to compare ranges.`);
          requireSameTree(range, other.start.node);
          return compareBoundaries(range[ends[0]], other[ends[1]]);
        }),
        comparePoint: operation(point, (range, node, offset) => {
          requireSameTree(range, node);
          return comparePoint(range, checkedBoundary(node, offset));
        }),
        isPointInRange: operation(
          point,
          (range, node, offset) => inSameTree(range, node) && comparePoint(range, checkedBoundary(node, offset)) === 0,
        ),
        intersectsNode: operation([idl.node], intersectsNode),
        deleteContents: operation([], (range) => changing(range, () => deleteContents(range))),
        extractContents: operation([], (range) => changing(range, () => extractContents(range))),
        cloneContents: operation([], copyContents),
        insertNode: operation([idl.node], (range, node) => changing(range, () => insertIntoRange(range, node))),
        surroundContents: operation([idl.node], (range, node) => changing(range, () => surroundContents(range, node))),
        cloneRange: operation([], (range) => createRange(range.start, range.end)),
        // The specification keeps this method, and has it do nothing.
        detach: operation([], () => {}),
        toString: operation([], (range: Range) => rangeText(range)),
        createContextualFragment: operation([idl.DOMString], (range, markup) => parseLive(contextOf(range), markup)),
        getClientRects: operation([], (range) => new DomRectList(clientRects(range))),
        getBoundingClientRect: operation([], (range) => toDomRect(boundingRect(clientRects(range)))),
      },
    };
  }),
  definePartial<Document>(["Document"], () => ({
    operations: { createRange: operation([], (document) => createRange({ node: document, offset: 0 })) },
  })),
];
