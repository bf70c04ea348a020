// https://w3c.github.io/selection-api/#selection-interface
import {
  type Boundary,
  boundaryAfter,
  boundaryBefore,
  compareBoundaries,
  deleteContents,
  displayedText,
  focusedElement,
  isTextControl,
  nodeLength,
  type Range,
  renderedTextOf,
  Selection,
  selectionOf,
  textSelection,
} from "@stillpage/dom-events";
import { DomError, isShadowIncludingInclusiveAncestor, type Node } from "@stillpage/html-parser";
import { chargeVisits, traceNode } from "../dom/metering.js";
import { windowOf } from "../dom/node-data.js";
import { layoutFor } from "../geometry/measure.js";
import { defineInterface, definePartial, type Getter, idl, operation } from "../idl/index.js";
import type { Window } from "../window/window.js";
import { changing, inSameTree, StaticRange, scriptBoundary } from "./range.js";

function isIn(selection: Selection, node: Node): boolean {
  return node.isConnected && node.document === selection.document;
}

/** Points outside the document are ignored, and not an error. */
function select(selection: Selection, anchor: Boundary, focus = anchor): void {
  if (isIn(selection, anchor.node) && isIn(selection, focus.node)) selection.select(anchor, focus);
}

function requireRange({ range }: Selection): Range {
  if (range === null) throw new DomError("InvalidStateError", "There is no selection.");
  return range;
}

function containsNode({ range }: Selection, node: Node, inPart: boolean): boolean {
  if (range === null || !inSameTree(range, node)) return false;
  const [first, last] = [0, nodeLength(node)].map((offset) => ({ node, offset }));
  return (
    compareBoundaries(range.start, inPart ? last : first) <= 0 &&
    compareBoundaries(range.end, inPart ? first : last) >= 0
  );
}

function shownText(range: Range): string {
  if (range.collapsed) return "";
  layoutFor(range.commonAncestor);
  return renderedTextOf(range);
}

function selectedText({ document, range }: Selection): string {
  const control = focusedElement(document);
  if (control === null || !isTextControl(control) || range?.collapsed === false) return range ? shownText(range) : "";
  const { start, end } = textSelection(control);
  return displayedText(control).slice(start, end);
}

/** https://w3c.github.io/selection-api/#dom-selection-getcomposedranges: a tree that was not named shows as its host. */
function composedRanges({ range }: Selection, { shadowRoots = [] }: { shadowRoots?: Node[] }): StaticRange[] {
  const rescoped = (boundary: Boundary, beside: (host: Node) => Boundary): Boundary => {
    let visible = boundary;
    for (let root = visible.node.scope; root?.isShadowRoot(); root = visible.node.scope) {
      chargeVisits(shadowRoots.length + 1);
      if (shadowRoots.some((named) => isShadowIncludingInclusiveAncestor(root, named))) break;
      visible = beside(root.host);
    }
    return visible;
  };
  return range === null
    ? []
    : [new StaticRange(rescoped(range.start, boundaryBefore), rescoped(range.end, boundaryAfter))];
}

function endAttributes(name: string, end: "anchor" | "focus"): Record<string, Getter<Selection>> {
  return {
    [`${name}Node`]: (selection) => selection[end]?.node ?? null,
    [`${name}Offset`]: (selection) => selection[end]?.offset ?? 0,
  };
}

export const selectionBindings = [
  defineInterface({ name: "Selection", impl: Selection }, () => {
    const offset = idl.optional(idl.unsignedLong, 0);
    const range = idl.implementing<Range>("Range");
    const clear = operation([], (selection: Selection) => selection.setRange(null));
    const collapse = operation([idl.nullable(idl.node), offset], (selection: Selection, node, at) =>
      node === null ? selection.setRange(null) : select(selection, scriptBoundary(node, at)),
    );
    return {
      attributes: {
        ...endAttributes("anchor", "anchor"),
        ...endAttributes("focus", "focus"),
        ...endAttributes("base", "anchor"),
        ...endAttributes("extent", "focus"),
        isCollapsed: (selection) => selection.range?.collapsed ?? true,
        rangeCount: (selection) => Number(selection.range !== null),
        type: (selection) => (selection.range === null ? "None" : selection.range.collapsed ? "Caret" : "Range"),
        direction: (selection) =>
          (selection.range?.collapsed ?? true) ? "none" : selection.isBackward ? "backward" : "forward",
      },
      operations: {
        getRangeAt: operation([idl.unsignedLong], (selection, index) => {
          if (index > 0 || selection.range === null)
            throw new DomError("IndexSizeError", `${index} is not a valid index.`);
          return selection.shareRange();
        }),
        getComposedRanges: operation(
          [idl.dictionary({ shadowRoots: idl.optional(idl.sequence(idl.implementing<Node>("ShadowRoot"))) })],
          composedRanges,
        ),
        addRange: operation([range], (selection, added) => {
          if (selection.range === null && isIn(selection, added.start.node)) selection.setRange(added);
        }),
        removeRange: operation([range], (selection, removed) => {
          if (removed !== selection.range) throw new DomError("NotFoundError", "The range is not the selection's.");
          selection.setRange(null);
        }),
        removeAllRanges: clear,
        empty: clear,
        collapse,
        setPosition: collapse,
        collapseToStart: operation([], (selection) => selection.select(requireRange(selection).start)),
        collapseToEnd: operation([], (selection) => selection.select(requireRange(selection).end)),
        extend: operation([idl.node, offset], (selection, node, at) => {
          if (isIn(selection, node))
            select(selection, selection.anchor ?? requireRange(selection).start, scriptBoundary(node, at));
        }),
        setBaseAndExtent: operation(
          [idl.node, idl.unsignedLong, idl.node, idl.unsignedLong],
          (selection, anchor, from, focus, to) =>
            select(selection, scriptBoundary(anchor, from), scriptBoundary(focus, to)),
        ),
        selectAllChildren: operation([idl.node], (selection, node) =>
          select(selection, scriptBoundary(node, 0), { node, offset: node.isParentNode() ? node.childCount : 0 }),
        ),
        deleteFromDocument: operation([], ({ range: selected }) => {
          if (selected !== null) changing(selected, () => deleteContents(selected));
        }),
        containsNode: operation([idl.node, idl.optional(idl.boolean, false)], containsNode),
        toString: operation([], selectedText),
      },
      trace: ({ document }, tracer) => traceNode(document, tracer),
    };
  }),
  definePartial<Window>(["Window"], () => ({
    operations: { getSelection: operation([], ({ document }) => selectionOf(document)) },
  })),
  definePartial<Node>(["Document", "ShadowRoot"], () => ({
    operations: { getSelection: operation([], ({ document }) => windowOf(document) && selectionOf(document)) },
  })),
];
