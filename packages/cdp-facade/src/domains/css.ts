import type { StyleDeclaration } from "@stillpage/page";
import { requirePage } from "../connection/session.js";
import type { Domain, Protocol } from "../protocol/types.js";
import { nodeOf } from "./nodes.js";

/** Declarations are given as longhands, with no ranges: sheets cannot be edited through this domain. */
function cssStyle(declarations: readonly StyleDeclaration[]): Protocol.CSS.CSSStyle {
  return {
    cssProperties: declarations.map(({ name, value, important }) => ({ name, value, important })),
    shorthandEntries: [],
  };
}

export const css: Domain<"CSS"> = {
  // The reads below work at all times, and the domain has no events here.
  "CSS.enable": requirePage,
  "CSS.disable": requirePage,

  "CSS.getComputedStyleForNode": ({ tab }, params) => {
    const computedStyle = tab.run
      .view()
      .computedStyle(nodeOf(tab, params))
      .map(([name, value]) => ({ name, value }));
    return { computedStyle, extraFields: { isAppearanceBase: false } };
  },

  "CSS.getInlineStylesForNode": ({ tab }, params) => ({
    inlineStyle: cssStyle(tab.run.view().inlineStyle(nodeOf(tab, params))),
  }),

  "CSS.getMatchedStylesForNode": ({ tab }, params) => {
    const view = tab.run.view();
    const stylesOf = (node: number): Protocol.CSS.InheritedStyleEntry => ({
      inlineStyle: cssStyle(view.inlineStyle(node)),
      matchedCSSRules: view.matchedRules(node).map(({ origin, selectors, matching, declarations }) => ({
        matchingSelectors: [...matching],
        rule: {
          origin: origin === "author" ? "regular" : "user-agent",
          selectorList: { selectors: selectors.map((text) => ({ text })), text: selectors.join(", ") },
          style: cssStyle(declarations),
        },
      })),
    });
    const node = nodeOf(tab, params);
    return { ...stylesOf(node), inherited: view.styleAncestors(node).map(stylesOf) };
  },
};
