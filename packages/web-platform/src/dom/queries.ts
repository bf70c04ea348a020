// Finding elements by selector, tag or class.
import type { Element, Node, ParentNode, SelectorQuery } from "@stillpage/html-parser";
import { currentWindow, definePartial, idl, operation } from "../idl/index.js";
import { elementsByClassName, elementsByTagName, elementsByTagNameNs, StaticNodeList } from "./collections.js";
import { chargeVisits } from "./metering.js";
import { windowOf } from "./node-data.js";

function query<T>(node: Node, ask: (selectors: SelectorQuery) => T): T {
  const { selectors } = windowOf(node) ?? currentWindow();
  return selectors.metered(chargeVisits, ask);
}

export const queryBindings = [
  definePartial<ParentNode>(["Document", "DocumentFragment", "Element"], () => ({
    operations: {
      querySelector: operation([idl.DOMString], (root, text) =>
        query(root, (selectors) => selectors.first(root, text)),
      ),
      querySelectorAll: operation(
        [idl.DOMString],
        (root, text) => new StaticNodeList(query(root, (selectors) => selectors.all(root, text))),
      ),
    },
  })),
  definePartial<ParentNode>(["Document", "Element"], () => ({
    operations: {
      getElementsByTagName: operation([idl.DOMString], elementsByTagName),
      getElementsByTagNameNS: operation([idl.nullable(idl.DOMString), idl.DOMString], elementsByTagNameNs),
      getElementsByClassName: operation([idl.DOMString], elementsByClassName),
    },
  })),
  definePartial<Element>(["Element"], () => {
    const matches = operation([idl.DOMString], (element: Element, text) =>
      query(element, (selectors) => selectors.matches(element, text)),
    );
    return {
      operations: {
        matches,
        webkitMatchesSelector: matches,
        closest: operation([idl.DOMString], (element, text) =>
          query(element, (selectors) => selectors.closest(element, text)),
        ),
      },
    };
  }),
];
