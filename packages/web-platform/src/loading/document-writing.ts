// https://html.spec.whatwg.org/multipage/dynamic-markup-insertion.html#opening-the-input-stream, and the two after it.
import { removeAllListeners } from "@stillpage/dom-events";
import { type Document, DocumentParser, DomError, forEachShadowIncluding, replaceAll } from "@stillpage/html-parser";
import { chargeSteps, type Value } from "@stillpage/js-interpreter";
import { chargeMarkup, chargingNodes } from "../dom/metering.js";
import { nodeData, windowOf } from "../dom/node-data.js";
import { definePartial, idl, operation } from "../idl/index.js";
import { entryWindow } from "../idl/world.js";
import type { Window } from "../window/window.js";
import { openWindow } from "../window/window-binding.js";
import { markStarted } from "./script-state.js";

const WRITE_STEPS = 300;

/** What `open()`, `write()` and `close()` act on. `writer` is the window of the script that called. */
export interface InputStream {
  open(writer: Window): void;
  write(markup: string, writer: Window): void;
  close(): void;
}

export function eraseDocument(document: Document): void {
  forEachShadowIncluding(document, removeAllListeners);
  replaceAll(document, null);
  document.mode = "no-quirks";
}

/** For a document that no window shows. It runs no scripts and fires no events. */
class InertStream implements InputStream {
  private parser: DocumentParser | null = null;

  constructor(private readonly document: Document) {}

  open(): DocumentParser {
    const window = windowOf(this.document);
    if (window !== null) removeAllListeners(window);
    eraseDocument(this.document);
    this.parser = new DocumentParser(this.document, { shadowRoots: window !== null });
    return this.parser;
  }

  write(markup: string): void {
    const parser = this.parser ?? this.open();
    parser.write(markup);
    for (let script = parser.parse(); script !== null; script = parser.parse()) markStarted(script);
  }

  close(): void {
    this.parser?.end();
    this.parser = null;
  }
}

function streamOf(document: Document): InputStream {
  if (document.type === "xml") throw new DomError("InvalidStateError", "Only HTML documents support this method.");
  const window = windowOf(document);
  if (window !== null && !window.origin.equals(entryWindow().origin)) {
    throw new DomError("SecurityError", "A script can write only to documents of its own origin.");
  }
  if (window?.isActive) return window.loader;
  const data = nodeData(document);
  data.stream ??= new InertStream(document);
  return data.stream;
}

function open(document: Document, args: Value[]): object | null {
  if (args.length < 3) {
    streamOf(document).open(entryWindow());
    return document;
  }
  const window = windowOf(document);
  const [url, name, features] = args.slice(0, 3).map(idl.USVString.convert);
  if (!window?.isActive) throw new DomError("InvalidAccessError", "The document has no window associated.");
  return openWindow(window, url, name, features);
}

function write(document: Document, markup: string): void {
  chargeSteps(WRITE_STEPS);
  chargeMarkup(markup);
  chargingNodes(document, () => streamOf(document).write(markup, entryWindow()));
}

export const documentWritingBinding = definePartial<Document>(["Document"], () => ({
  operations: {
    open: operation([idl.variadic(idl.any)], open),
    close: operation([], (document) => streamOf(document).close()),
    write: operation([idl.variadic(idl.DOMString)], (document, texts) => write(document, texts.join(""))),
    writeln: operation([idl.variadic(idl.DOMString)], (document, texts) => write(document, `${texts.join("")}\n`)),
  },
}));
