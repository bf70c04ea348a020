// https://html.spec.whatwg.org/multipage/xhtml.html: the three uses of the XML parser, which differ in what a fault does.

import { DomError } from "../dom-error.js";
import { Text } from "../tree/character-data.js";
import type { Document } from "../tree/document.js";
import { Element } from "../tree/element.js";
import { DocumentFragment } from "../tree/fragment.js";
import { insert, replaceAll } from "../tree/mutation.js";
import { registryChoice } from "../tree/registries.js";
import type { ElementFactory } from "./custom-elements.js";
import { XmlParser } from "./xml-parser.js";
import { XmlError, XmlScanner } from "./xml-scanner.js";

function faultOf(parse: () => void): string | null {
  try {
    parse();
    return null;
  } catch (caught) {
    if (!(caught instanceof XmlError)) throw caught;
    return caught.message;
  }
}

function parseAll(parser: XmlParser): string | null {
  return faultOf(() => {
    while (parser.parse() !== null);
  });
}

/** Parses XML into an empty document. If it is not well-formed, the document stays empty and the result says why. */
export function parseXmlInto(document: Document, markup: string): string | null {
  const fault = parseAll(new XmlParser(document, new XmlScanner(markup)));
  if (fault !== null) replaceAll(document, null);
  return fault;
}

/** https://html.spec.whatwg.org/multipage/xhtml.html#xml-fragment-parsing-algorithm */
export function parseXmlFragment(
  context: Element,
  markup: string,
  registry = registryChoice(context),
): DocumentFragment {
  const fragment = new DocumentFragment((context.templateContent ?? context).document);
  const parser = new XmlParser(fragment, new XmlScanner(markup));
  parser.inherit(context, context.templateContent === null ? registry : null);
  const fault = parseAll(parser);
  if (fault !== null) throw new DomError("SyntaxError", `The markup is not well-formed XML: ${fault}.`);
  return fragment;
}

/** Parses a document that a window shows. As in Chromium, what came before a fault stays, under a report of it. */
export class XmlDocumentParser {
  fault: string | null = null;
  private readonly scanner: XmlScanner;
  private readonly parser: XmlParser;

  constructor(
    private readonly document: Document,
    markup: string,
    factory?: ElementFactory,
  ) {
    this.scanner = new XmlScanner(markup);
    this.parser = new XmlParser(document, this.scanner, true, factory);
  }

  get remaining(): string {
    return this.scanner.remaining;
  }

  /** Gives the script at whose end tag it stopped, or null when there is no more to parse. */
  parse(): Element | null {
    let script: Element | null = null;
    this.fault ??= faultOf(() => {
      script = this.parser.parse();
    });
    return script;
  }

  end(): void {
    const { document, fault } = this;
    if (fault === null) return;
    const report = new Element(document, "parsererror");
    report.setAttribute("style", "display: block");
    insert(new Text(document, `This page is not well-formed XML, and is shown up to the ${fault}`), report, null);
    const parent = document.body ?? document.documentElement;
    insert(report, parent ?? document, parent?.firstChild ?? null);
  }
}
