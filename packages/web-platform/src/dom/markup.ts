// https://html.spec.whatwg.org/multipage/dynamic-markup-insertion.html#dom-parsing-and-serialization
import {
  asciiLowercase,
  chooseRegistry,
  type Document,
  type DocumentFragment,
  DomError,
  Element,
  type FragmentOptions,
  filterDescendants,
  insertBefore,
  isScript,
  type Node,
  parseFragment,
  parseInto,
  parseXmlFragment,
  parseXmlInto,
  registryChoice,
  replaceAll,
  replaceChild,
  type ShadowRoot,
  serializeChildren,
  serializeNode,
  Text,
} from "@stillpage/html-parser";
import { chargeSteps } from "@stillpage/js-interpreter";
import {
  attribute,
  currentWindow,
  defineInterface,
  definePartial,
  idl,
  operation,
  staticOperation,
} from "../idl/index.js";
import { markStarted } from "../loading/script-state.js";
import { beforeEmptying } from "../navigation/removal.js";
import { createDetachedDocument } from "./detached-document.js";
import { chargeMarkup, chargingData, chargingNodes, chargingText, chargingTree } from "./metering.js";
import { serializeXml } from "./xml-serializer.js";

const PARSER_ERROR_NAMESPACE = "http://www.mozilla.org/newlayout/xml/parsererror.xml";
const ENTITY_STEPS = 1_000_000;

/** Scripts that arrive as markup never run. */
function disarmScripts(root: Node, markup: string): void {
  if (/[<:]script/i.test(markup)) for (const script of filterDescendants(root, isScript)) markStarted(script);
}

/** The scripts in the result run when they are inserted. */
export function parseLive(context: Element, markup: string, options?: FragmentOptions): DocumentFragment {
  chargeMarkup(markup);
  // Only `setHTMLUnsafe` asks for shadow roots, and it takes HTML in any document.
  const isXml = context.document.type === "xml" && !options?.shadowRoots;
  return chargingTree(context.document, () =>
    isXml ? parseXmlFragment(context, markup, options?.registry) : parseFragment(context, markup, options),
  );
}

/** For markup that is inserted at once. */
export function parseIn(context: Element, markup: string, options?: FragmentOptions): DocumentFragment {
  const fragment = parseLive(context, markup, {
    shadowRoots: options?.shadowRoots,
    registry: options?.registry,
    isTransient: true,
  });
  disarmScripts(fragment, markup);
  return fragment;
}

function setChildren(target: Element | ShadowRoot, markup: string, shadowRoots = false): void {
  beforeEmptying(target.isElement() ? (target.templateContent ?? target) : target);
  if (target.isElement()) replaceAll(target.templateContent ?? target, parseIn(target, markup, { shadowRoots }));
  else replaceAll(target, parseIn(target.host, markup, { shadowRoots, registry: registryChoice(target) }));
}

function innerMarkup(target: Element | ShadowRoot): string {
  if (target.document.type === "html") return chargingText(serializeChildren(target));
  return serializeXml((target.isElement() ? (target.templateContent ?? target) : target).childNodes());
}

function outerMarkup(element: Element): string {
  return element.document.type === "html" ? chargingText(serializeNode(element)) : serializeXml([element]);
}

/** The context for markup that is to become children of `parent`. */
function contextFor(parent: Node | null): Element {
  if (parent === null || parent.isDocument()) {
    throw new DomError("NoModificationAllowedError", "The element has no parent element.");
  }
  if (parent.isElement() && (parent.htmlTag !== "html" || parent.document.type === "xml")) return parent;
  const body = new Element(parent.document, "body");
  if (parent.isElement() || parent.isShadowRoot()) chooseRegistry(body, registryChoice(parent));
  return body;
}

export function setOuterHtml(element: Element, markup: string): void {
  const { parent } = element;
  if (parent !== null) replaceChild(parent, parseIn(parent.isElement() ? parent : contextFor(parent), markup), element);
}

/** https://dom.spec.whatwg.org/#insert-adjacent */
function adjacentPlace(element: Element, where: string): [parent: Node | null, before: Node | null] {
  switch (asciiLowercase(where)) {
    case "beforebegin":
      return [element.parent, element];
    case "afterbegin":
      return [element, element.firstChild];
    case "beforeend":
      return [element, null];
    case "afterend":
      return [element.parent, element.nextSibling];
    default:
      throw new DomError(
        "SyntaxError",
        `'${where}' is not one of 'beforeBegin', 'afterBegin', 'beforeEnd' or 'afterEnd'.`,
      );
  }
}

function insertAdjacent(element: Element, where: string, node: Node): Node | null {
  const [parent, before] = adjacentPlace(element, where);
  if (parent === null) return null;
  insertBefore(parent, node, before);
  return node;
}

class DomParser {
  private readonly creator = currentWindow().document;

  parse(markup: string, type: string): Node {
    const { url } = this.creator;
    if (type === "text/html") return parseDetachedDocument(markup, url);
    const { document, fault } = parseDetachedXml(markup, url, type);
    if (fault === null) return document;
    const report = new Element(document, "parsererror", PARSER_ERROR_NAMESPACE);
    insertBefore(report, new Text(document, fault), null);
    insertBefore(document, report, null);
    return document;
  }
}

/** With a fault, the document is empty. */
export function parseDetachedXml(
  markup: string,
  url: string,
  contentType: string,
): { document: Document; fault: string | null } {
  const document = createDetachedDocument({ url, type: "xml", contentType });
  // Entities can make far more text than the markup holds.
  chargeMarkup(markup);
  if (markup.includes("<!ENTITY")) chargeSteps(ENTITY_STEPS);
  const fault = chargingNodes(document, () => parseXmlInto(document, markup));
  disarmScripts(document, markup);
  return { document, fault };
}

export function parseDetachedDocument(markup: string, url: string, shadowRoots = false): Node {
  const document = createDetachedDocument({ url });
  chargeMarkup(markup);
  chargingNodes(document, () => parseInto(document, markup, { shadowRoots }));
  disarmScripts(document, markup);
  return document;
}

export const markupBindings = [
  definePartial<Element | ShadowRoot>(["Element", "ShadowRoot"], () => {
    const getOptions = idl.dictionary({
      serializableShadowRoots: idl.optional(idl.boolean, false),
      shadowRoots: idl.optional(idl.sequence(idl.implementing<ShadowRoot>("ShadowRoot")), []),
    });
    return {
      attributes: {
        innerHTML: attribute(idl.nullToEmptyString, innerMarkup, setChildren),
      },
      operations: {
        setHTMLUnsafe: operation([idl.DOMString], (target, markup) => setChildren(target, markup, true)),
        getHTML: operation([getOptions], (target, { serializableShadowRoots, shadowRoots }) => {
          const includesShadowRoot = (root: ShadowRoot): boolean =>
            (serializableShadowRoots && root.options.serializable) || shadowRoots.includes(root);
          return chargingText(serializeChildren(target, { includesShadowRoot }));
        }),
      },
    };
  }),
  definePartial<Element>(["Element"], () => ({
    attributes: {
      outerHTML: attribute(idl.nullToEmptyString, outerMarkup, setOuterHtml),
    },
    operations: {
      insertAdjacentElement: operation([idl.DOMString, idl.element], insertAdjacent),
      insertAdjacentText: operation([idl.DOMString, idl.DOMString], (element, where, data) => {
        insertAdjacent(
          element,
          where,
          chargingNodes(element.document, () => new Text(element.document, chargingData(data, element))),
        );
      }),
      insertAdjacentHTML: operation([idl.DOMString, idl.DOMString], (element, where, markup) => {
        insertAdjacent(element, where, parseIn(contextFor(adjacentPlace(element, where)[0]), markup));
      }),
    },
  })),
  definePartial<Document>(["Document"], () => ({
    statics: {
      parseHTMLUnsafe: staticOperation([idl.DOMString], (markup) => parseDetachedDocument(markup, "about:blank", true)),
    },
  })),
  defineInterface({ name: "DOMParser", impl: DomParser }, () => {
    const type = idl.enumeration("text/html", "text/xml", "application/xml", "application/xhtml+xml", "image/svg+xml");
    return {
      construct: staticOperation([], () => new DomParser()),
      operations: {
        parseFromString: operation([idl.DOMString, type], (parser, markup, kind) => parser.parse(markup, kind)),
      },
    };
  }),
];
