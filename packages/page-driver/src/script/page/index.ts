// The half of the `script` adapter that a content script bundles. It runs in the isolated world of the main frame.
import { DriverError } from "../../interface/errors.js";
import type { Operations, PageReply, PageRequest } from "../messages.js";
import { Dom, member, refuse, type ShadowRootOf } from "./dom.js";
import { moveFocus } from "./events.js";
import { replaceText, selectOptions } from "./fields.js";
import { aim, measure, scroll } from "./geometry.js";
import { keyTarget, press } from "./keyboard.js";
import { Pointer } from "./pointer.js";
import { TreeReader } from "./tree.js";

export interface PageHandlerOptions {
  /** Open roots only by default. An extension can see closed ones too, with `chrome.dom.openOrClosedShadowRoot`. */
  readonly shadowRootOf?: ShadowRootOf;
}

const HIGHLIGHT = { outline: "3px solid #1a73e8", outlineOffset: "2px" };

function operationsOn(dom: Dom, note: (text: string) => void): Operations {
  const pointer = new Pointer(dom, note);
  return {
    identify: () => ({ document: dom.token, origin: window.origin, url: document.URL }),
    tree: () => new TreeReader(dom).read(document),
    aim: (id, scrolls) => aim(dom, dom.element(id), scrolls),
    measure: (ids) => measure(dom, ids),
    // An animation leaves the tree and its styles as they are.
    highlight: (id, ms) => void member(dom.element(id), "animate")([HIGHLIGHT, HIGHLIGHT], ms),
    scroll: (id, direction, fraction) => scroll(dom, id === null ? null : dom.element(id), direction, fraction),
    click: (id, point, count) => pointer.click(dom.element(id), point, count),
    hover: (id, point) => pointer.hover(dom.element(id), point),
    focus: (id) => moveFocus(keyTarget(dom).focused, dom.element(id)),
    replaceText: (id, text) => replaceText(dom, dom.element(id), text),
    press: (key, receiver) => press(dom, key, receiver === null ? null : dom.element(receiver), note),
    select: (id, indexes) => selectOptions(dom.element(id), indexes),
  };
}

/** Make one for each document, and keep it: the ids of elements last as long as it does. It never throws. */
export function createPageHandler({
  shadowRootOf = (element) => member(element, "shadowRoot"),
}: PageHandlerOptions = {}): (request: string) => string {
  const dom = new Dom(shadowRootOf);
  const notes = new Set<string>();
  const operations = operationsOn(dom, (text) => notes.add(text));
  const answer = (text: string): PageReply => {
    notes.clear();
    try {
      const { operation, args, document: meantFor, notAfter }: PageRequest = JSON.parse(text);
      if (!Object.hasOwn(operations, operation) || !Array.isArray(args))
        refuse("invalid_params", "There is no such operation.");
      if (!(Date.now() <= notAfter)) refuse("page_blocked", "The page was blocked until the step's time had run out.");
      if (operation !== "identify" && meantFor !== dom.token) refuse("stale_ref", "The page has navigated.");
      const value = (operations[operation] as (...given: unknown[]) => unknown)(...args);
      return { value, notes: [...notes] };
    } catch (error) {
      if (!(error instanceof DriverError))
        return { error: { code: "internal", message: `The content script failed: ${error}`, nothingSent: false } };
      return { error: { code: error.code, message: error.message, nothingSent: error.details.nothingSent === true } };
    }
  };
  return (request) => JSON.stringify(answer(request));
}
