// https://html.spec.whatwg.org/multipage/nav-history-apis.html#browser-interface-elements
import { splitOnWhitespace } from "@stillpage/html-parser";
import { defineInterface, definePartial, sameObject } from "../idl/index.js";
import type { Window } from "./window.js";

const BARS = "locationbar menubar personalbar scrollbars statusbar toolbar";

class BarProp {}

export const barBindings = [
  // Only a popup hides them, and every window here is a tab.
  defineInterface({ name: "BarProp", impl: BarProp }, () => ({ attributes: { visible: () => true } })),
  definePartial<Window>(["Window"], () => {
    const bar = { ...sameObject(() => new BarProp()), replaceable: true };
    return { attributes: Object.fromEntries(splitOnWhitespace(BARS).map((name) => [name, bar])) };
  }),
];
