import { Document, findAncestor, parseInto, querySelector, querySelectorAll } from "@stillpage/html-parser";
import { addListener, connectHost, elementState, Keyboard, PlainEventTarget, Pointer } from "../src/index.js";

export const label = (node) => (node ? node.id || node.localName || "document" : null);

/** A parsed page with a host that writes down all that it is told. Only the `hidden` attribute hides. */
export function open(html, options = {}) {
  const document = new Document({ url: "https://shop.test/cart?step=1", ...options });
  const window = new PlainEventTarget(document);
  const told = { forms: [], links: [], notices: [], errors: [], scrolls: [], log: [] };
  const tasks = [];
  const isHidden = (element) => element.hasAttribute("hidden");
  const host = {
    window,
    now: () => 0,
    queueTask: (task) => tasks.push(task),
    reportException: (error) => told.errors.push(error),
    isRendered: (element) => !isHidden(element) && findAncestor(element, isHidden) === null,
    matchesPattern: (pattern, value) => new RegExp(`^(?:${pattern})$`, "v").test(value),
    randomBytes: (count) => new Uint8Array(count),
    followLink: (link) => told.links.push(link),
    submitForm: (record) => told.forms.push(record),
    notify: ({ kind, message }) => told.notices.push(`${kind}: ${message}`),
    scrollBy: (_, x, y) => told.scrolls.push([x, y]),
  };
  connectHost(document, host);
  parseInto(document, html);

  const keyboard = new Keyboard(() => document);
  const pointer = new Pointer(keyboard);
  const $ = (selector) => querySelector(document, selector, elementState);
  const hit = (selector, extra) => ({ element: $(selector), x: 0, y: 0, ...extra });
  return {
    ...told,
    document,
    window,
    host,
    keyboard,
    pointer,
    $,
    hit,
    all: (selector) => querySelectorAll(document, selector, elementState).map(label),
    click(selector, buttons, extra) {
      pointer.move(hit(selector, extra));
      pointer.press(hit(selector, extra), buttons);
      pointer.release(hit(selector, extra), buttons);
    },
    press: (...keys) => keys.map((key) => keyboard.press(key)),
    trace(types, detail = () => "") {
      const write = (event) => told.log.push(`${event.type} ${label(event.target)} ${detail(event)}`.trim());
      for (const type of types.split(" ")) addListener(document, type, write, { capture: true });
    },
    runTasks() {
      while (tasks.length > 0) tasks.shift()();
    },
  };
}
