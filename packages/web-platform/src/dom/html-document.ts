// https://html.spec.whatwg.org/multipage/dom.html#the-document-object
import {
  appendChild,
  asciiLowercase,
  type Document,
  DomError,
  documentTitle,
  Element,
  insertBefore,
  isLink,
  Namespace,
  parseUrl,
  replaceAllWithText,
  replaceChild,
  titleElement,
} from "@stillpage/html-parser";
import { chargeSteps } from "@stillpage/js-interpreter";
import {
  type AttributeSpec,
  attribute,
  currentWindow,
  defineInterface,
  definePartial,
  idl,
  operation,
  sameObject,
} from "../idl/index.js";
import type { Window } from "../window/window.js";
import { descendantCollection, LiveNodeList } from "./collections.js";
import { collectDescendants } from "./metering.js";
import { namedOnDocument } from "./named-elements.js";
import { windowOf } from "./node-data.js";

/** Making a date format is slow in the host. */
const FORMAT_STEPS = 20_000;

function activeWindow(document: Document): Window | null {
  const window = windowOf(document);
  return window?.isActive ? window : null;
}

function isHidden(document: Document): boolean {
  const window = activeWindow(document);
  return window === null || window.frame.hidden === window;
}

/** https://html.spec.whatwg.org/multipage/dom.html#document.title */
function setTitle(document: Document, text: string): void {
  const { documentElement: root, head } = document;
  const isSvg = root?.namespace === Namespace.svg && root.localName === "svg";
  if (!isSvg && root?.namespace !== Namespace.html) return;
  const parent = isSvg ? root : head;
  let title = titleElement(document);
  if (title === null && parent !== null) {
    title = new Element(document, "title", parent.namespace);
    insertBefore(parent, title, isSvg ? parent.firstChild : null);
  }
  if (title !== null) replaceAllWithText(title, text);
}

/** https://html.spec.whatwg.org/multipage/dom.html#dom-document-lastmodified */
function lastModified(document: Document): string {
  const { settings, loop, regional } = currentWindow().group;
  const header = windowOf(document)?.lastModified ?? "";
  // A date with no zone would be read in the host's.
  const declared = header.endsWith(" GMT") ? Date.parse(header) : Number.NaN;
  const time = Number.isNaN(declared) ? settings.startTime + loop.now : declared;
  const two = "2-digit";
  const fields = { year: "numeric", month: two, day: two, hour: two, minute: two, second: two } as const;
  chargeSteps(FORMAT_STEPS);
  const format = new Intl.DateTimeFormat("en-US", { ...fields, hourCycle: "h23", timeZone: regional.timeZone });
  return format.format(time).replace(",", "");
}

function setBody(document: Document, body: Element | null): void {
  const root = document.documentElement;
  if (root === null || (body?.htmlTag !== "body" && body?.htmlTag !== "frameset")) {
    throw new DomError(
      "HierarchyRequestError",
      "The new body must be a 'BODY' or 'FRAMESET' element under a root element.",
    );
  }
  if (document.body === null) appendChild(root, body);
  else if (document.body !== body) replaceChild(root, body, document.body);
}

function collection(accepts: (element: Element) => boolean): AttributeSpec<Document> {
  return sameObject((document) => descendantCollection(document, accepts));
}

export const htmlDocumentBindings = [
  definePartial<Document>(["Document"], () => ({
    attributes: {
      title: attribute(idl.DOMString, documentTitle, setTitle),
      dir: attribute(
        idl.DOMString,
        (document) =>
          /^(?:ltr|rtl|auto)$/.exec(asciiLowercase(document.documentElement?.attribute("dir") ?? ""))?.[0] ?? "",
        (document, dir) => document.documentElement?.setAttribute("dir", dir),
      ),
      body: attribute(idl.nullable(idl.implementing<Element>("HTMLElement")), (document) => document.body, setBody),
      head: (document) => document.head,
      images: collection((element) => element.htmlTag === "img"),
      embeds: collection((element) => element.htmlTag === "embed"),
      plugins: collection((element) => element.htmlTag === "embed"),
      forms: collection((element) => element.htmlTag === "form"),
      scripts: collection((element) => element.htmlTag === "script"),
      links: collection((element) => element.htmlTag !== "" && isLink(element)),
      anchors: collection((element) => element.htmlTag === "a" && element.hasAttribute("name")),
      defaultView: (document) => activeWindow(document),
      location: { get: (document) => activeWindow(document)?.location ?? null, putForwards: "href" },
      // Browsers accept an assignment and, by default, no longer relax the origin.
      domain: attribute(
        idl.USVString,
        (document) => parseUrl(windowOf(document)?.origin.serialized ?? "")?.hostname ?? "",
        () => {},
      ),
      referrer: (document) => windowOf(document)?.referrer ?? "",
      cookie: attribute(
        idl.USVString,
        (document) => windowOf(document)?.cookies.value ?? "",
        (document, text) => windowOf(document)?.cookies.write(text),
      ),
      lastModified,
      readyState: (document) => windowOf(document)?.loader.readyState ?? "complete",
      currentScript: (document) => windowOf(document)?.loader.scripts.current ?? null,
      hidden: isHidden,
      visibilityState: (document) => (isHidden(document) ? "hidden" : "visible"),
    },
    operations: {
      getElementsByName: operation(
        [idl.DOMString],
        (document, name) =>
          new LiveNodeList(document, () =>
            collectDescendants(document, (element) => element.htmlTag !== "" && element.attribute("name") === name),
          ),
      ),
    },
  })),
  defineInterface<Document>({ name: "HTMLDocument", inherits: "Document" }, () => ({
    named: { get: namedOnDocument, names: (document) => document.names.keys(), overrideBuiltins: true },
  })),
];
