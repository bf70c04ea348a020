// https://html.spec.whatwg.org/multipage/dom.html#the-innertext-idl-attribute
import {
  appendChild,
  DocumentFragment,
  DomError,
  descendantText,
  Element,
  type Node,
  remove,
  replaceAll,
  replaceChild,
  Text,
} from "@stillpage/html-parser";
import { innerText } from "@stillpage/layout";
import { chargeVisits, chargingData, chargingNodes, chargingText, collectDescendants } from "../dom/metering.js";
import { windowOf } from "../dom/node-data.js";

/** Computing an element's style, in visits. */
const VISITS_PER_STYLE = 20;

export function renderedText(element: Element): string {
  const window = element.isConnected ? windowOf(element) : null;
  chargeVisits(collectDescendants(element, () => true).length * VISITS_PER_STYLE);
  return chargingText(
    window?.isActive ? window.presentation.readStyles((styles) => innerText(styles, element)) : descendantText(element),
  );
}

/** https://html.spec.whatwg.org/multipage/dom.html#rendered-text-fragment */
function textFragment({ document }: Element, text: string): DocumentFragment {
  const fragment = new DocumentFragment(document);
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    chargingNodes(document, () => {
      if (index > 0) appendChild(fragment, new Element(document, "br"));
      if (line !== "") appendChild(fragment, new Text(document, chargingData(line)));
    });
  }
  return fragment;
}

export function setInnerText(element: Element, text: string): void {
  replaceAll(element, textFragment(element, text));
}

function mergeWithNext(node: Node | null): void {
  const next = node?.nextSibling;
  if (!node?.isText() || !next?.isText()) return;
  node.replaceData(node.data.length, 0, next.data);
  remove(next);
}

export function setOuterText(element: Element, text: string): void {
  const { parent, previousSibling, nextSibling, document } = element;
  if (parent === null) throw new DomError("NoModificationAllowedError", "The element has no parent.");
  replaceChild(parent, text === "" ? new Text(document, "") : textFragment(element, text), element);
  mergeWithNext(nextSibling?.previousSibling ?? null);
  mergeWithNext(previousSibling);
}
