import { connectHost, PlainEventTarget } from "@stillpage/dom-events";
import { parseDocument } from "@stillpage/html-parser";
import { isRendered, Layout, StyleEngine } from "../../src/index.js";

/** A document in the 800 by 600 viewport in which the cases were recorded. */
export function layOut(html: string, host = {}) {
  const document = parseDocument(html, { url: "http://127.0.0.1/", scripting: true });
  const styles = new StyleEngine(document, { viewport: { width: 800, height: 600 } });
  // Just enough of a window to open a dialog.
  connectHost(document, {
    window: new PlainEventTarget(document),
    now: () => 0,
    queueTask: () => {},
    isRendered: (element) => isRendered(styles, element),
  });
  return { document, styles, layout: new Layout(styles, host) };
}
