// What scripts can ask of editing: commands, moves of the selection, and the caret at a point.
import {
  type Boundary,
  boundaryBefore,
  caretAtPoint,
  commandState,
  commandValue,
  type Granularity,
  isCommandEnabled,
  isCommandMixed,
  isCommandSupported,
  isDesignMode,
  isTextControl,
  keywordOf,
  modifySelection,
  offsetAtPoint,
  Range,
  runCommand,
  type Selection,
  setDesignMode,
} from "@stillpage/dom-events";
import { type Document, DomError, isShadowIncludingInclusiveAncestor, type ShadowRoot } from "@stillpage/html-parser";
import { hitTest } from "@stillpage/layout";
import { chargingNodes, traceNode } from "../dom/metering.js";
import { windowOf } from "../dom/node-data.js";
import { toDomRect } from "../geometry/dom-rect.js";
import { layoutFor } from "../geometry/measure.js";
import { attribute, defineInterface, definePartial, idl, type Operation, operation } from "../idl/index.js";
import { chargeTreeWalk } from "./charges.js";

const GRANULARITIES: Record<string, Granularity> = {
  character: "character",
  word: "word",
  line: "line",
  lineboundary: "lineboundary",
  paragraphboundary: "paragraphboundary",
  documentboundary: "all",
};

/** Commands of Chromium's that are not offered, so that asking for one is reported. */
const ABSENT_COMMANDS = ["print", "findstring", "transpose", "unselect", "usecss", "fontsizedelta", "justifynone"];

function ensureHtml(document: Document): void {
  if (!/html/.test(document.contentType)) throw new DomError("InvalidStateError", "Commands need an HTML document.");
}

function execCommand(document: Document, name: string, _showsUi: boolean, value: string): boolean {
  ensureHtml(document);
  const absent = keywordOf(name, ABSENT_COMMANDS);
  if (absent !== null) windowOf(document)?.group.reporter.unsupported(`execCommand("${absent}")`);
  layoutFor(document);
  return chargingNodes(document, () => runCommand(document, name, value, "script"));
}

function query(ask: (document: Document, name: string) => boolean | string): Operation<Document> {
  return operation([idl.DOMString], (document: Document, name) => {
    ensureHtml(document);
    layoutFor(document);
    return ask(document, name);
  });
}

function modify({ document }: Selection, alter: string, towards: string, unit: string): void {
  const how = keywordOf(alter, ["move", "extend"]);
  const direction = keywordOf(towards, ["forward", "right", "backward", "left"]);
  const granularity = keywordOf(unit, Object.keys(GRANULARITIES));
  if (keywordOf(unit, ["sentence", "sentenceboundary", "paragraph"]) !== null)
    windowOf(document)?.group.reporter.unsupported("Selection.modify by sentence or paragraph");
  if (how === null || direction === null || granularity === null) return;
  layoutFor(document);
  modifySelection(document, /forward|right/.test(direction) ? 1 : -1, GRANULARITIES[granularity], how === "extend");
}

/** https://drafts.csswg.org/cssom-view/#caret-position */
class CaretPosition {
  constructor(readonly place: Boundary) {}
}

/** In a text control, the offset is one of its text. A shadow tree shows as its host. */
function caretFromPoint(document: Document, x: number, y: number, known: readonly ShadowRoot[] = []): Boundary | null {
  const layout = layoutFor(document);
  const hit = layout && hitTest(layout, x, y);
  const element = hit?.text?.parentElement ?? hit?.element;
  if (!element) return null;
  chargeTreeWalk(element);
  let visible = element;
  for (let root = visible.scope; root?.isShadowRoot(); root = visible.scope) {
    if (known.some((each) => isShadowIncludingInclusiveAncestor(root, each))) break;
    visible = root.host;
  }
  if (visible !== element) return boundaryBefore(visible);
  return isTextControl(element) ? { node: element, offset: offsetAtPoint(element, x, y) } : caretAtPoint(element, x, y);
}

function caretRangeFromPoint(document: Document, x: number, y: number): Range | null {
  const place = caretFromPoint(document, x, y);
  if (place === null) return null;
  return new Range(place.node.isElement() && isTextControl(place.node) ? boundaryBefore(place.node) : place);
}

export const editingBindings = [
  definePartial<Document>(["Document"], () => {
    const options = idl.dictionary({
      shadowRoots: idl.optional(idl.sequence(idl.implementing<ShadowRoot>("ShadowRoot")), []),
    });
    const coordinate = idl.optional(idl.double, 0);
    return {
      attributes: {
        designMode: attribute(
          idl.DOMString,
          (document) => (isDesignMode(document) ? "on" : "off"),
          (document, value) => {
            const mode = keywordOf(value, ["on", "off"]);
            if (mode !== null) setDesignMode(document, mode === "on");
          },
        ),
      },
      operations: {
        execCommand: operation(
          [idl.DOMString, idl.optional(idl.boolean, false), idl.optional(idl.DOMString, "")],
          execCommand,
        ),
        queryCommandSupported: operation([idl.DOMString], (_, name) => isCommandSupported(name)),
        queryCommandEnabled: query(isCommandEnabled),
        queryCommandIndeterm: query(isCommandMixed),
        queryCommandState: query(commandState),
        queryCommandValue: query(commandValue),
        caretRangeFromPoint: operation([coordinate, coordinate], caretRangeFromPoint),
        caretPositionFromPoint: operation([idl.double, idl.double, options], (document, x, y, { shadowRoots }) => {
          const place = caretFromPoint(document, x, y, shadowRoots);
          return place && new CaretPosition(place);
        }),
      },
    };
  }),
  definePartial<Selection>(["Selection"], () => {
    const keyword = idl.optional(idl.DOMString, "");
    return { operations: { modify: operation([keyword, keyword, keyword], modify) } };
  }),
  defineInterface({ name: "CaretPosition", impl: CaretPosition }, () => ({
    attributes: { offsetNode: ({ place }) => place.node, offset: ({ place }) => place.offset },
    operations: {
      getClientRect: operation([], ({ place: { node, offset } }) => {
        const [rect] = node.isText() ? (layoutFor(node)?.textRects(node, offset, offset) ?? []) : [];
        return rect === undefined ? null : toDomRect(rect);
      }),
    },
    trace: ({ place }, tracer) => traceNode(place.node, tracer),
  })),
];
