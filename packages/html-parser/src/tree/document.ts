import { parseUrl } from "../url.js";
import type { AncestorAnswers, AncestorSearch } from "./ancestor-search.js";
import type { Element } from "./element.js";
import { NameIndex } from "./name-index.js";
import { Node, NodeType, ParentNode } from "./node.js";
import type { TreeObserver } from "./observer.js";
import type { RegistryChoice } from "./registries.js";

/** The counters of documents between which nodes can move. */
export class DocumentFamily {
  nextSerial = 1;
  /** The slot that `assign()` last gave a node to. */
  readonly manualSlots = new WeakMap<Node, Element>();
  /** Moves on with every change of children or attributes, so a cache need only remember this number. */
  version = 0;
  /** Most pages have none, and then no change needs to look for slots. */
  hasShadowTrees = false;
  /** A message for each fixed limit that has been met, by its name. Written by `noteLimit`. */
  readonly limitsMet = new Map<string, string>();
  readonly ancestorAnswers = new WeakMap<AncestorSearch, AncestorAnswers>();
  /** The parser alone knows what it keeps here. */
  parserData: unknown = undefined;
}

export interface DocumentOptions {
  readonly url?: string;
  readonly type?: "html" | "xml";
  readonly contentType?: string;
  readonly encoding?: string;
  readonly family?: DocumentFamily;
  /** Decides whether `<noscript>` holds text or elements. */
  readonly scripting?: boolean;
}

export type DocumentMode = "no-quirks" | "limited-quirks" | "quirks";

/** https://dom.spec.whatwg.org/#interface-document */
export class Document extends ParentNode {
  readonly family: DocumentFamily;
  readonly type: "html" | "xml";
  readonly contentType: string;
  readonly scripting: boolean;
  readonly ids = new NameIndex();
  readonly names = new NameIndex();
  /** The `<base>` elements in the tree, so that resolving a URL needs no search. */
  readonly bases = new NameIndex();
  observers: TreeObserver[] = [];
  url: string;
  /** The base URL that an `about:blank` or `about:srcdoc` document takes from its creator. */
  inheritedBaseUrl: string | null = null;
  encoding: string;
  mode: DocumentMode = "no-quirks";
  registry: RegistryChoice = null;
  private inert: Document | null = null;

  constructor({ url = "about:blank", type = "html", family = new DocumentFamily(), ...rest }: DocumentOptions = {}) {
    super(NodeType.document, null, family.nextSerial++);
    this.document = this;
    this.scope = this;
    this.isConnected = true;
    this.family = family;
    this.url = url;
    this.type = type;
    this.contentType = rest.contentType ?? (type === "html" ? "text/html" : "application/xml");
    this.encoding = rest.encoding ?? "UTF-8";
    this.scripting = rest.scripting ?? false;
  }

  get documentElement(): Element | null {
    return this.firstElementChild;
  }

  get doctype(): DocumentType | null {
    return this.childNodes().find((child) => child instanceof DocumentType) ?? null;
  }

  get head(): Element | null {
    return this.childOfHtml((tag) => tag === "head");
  }

  get body(): Element | null {
    return this.childOfHtml((tag) => tag === "body" || tag === "frameset");
  }

  /** https://html.spec.whatwg.org/multipage/urls-and-fetching.html#document-base-url */
  get baseUrl(): string {
    const fallback = this.url.startsWith("about:") ? (this.inheritedBaseUrl ?? this.url) : this.url;
    for (const base of this.bases.all("base")) {
      const href = base.attribute("href");
      if (href === null) continue;
      const url = parseUrl(href, fallback);
      return url === null || url.protocol === "data:" || url.protocol === "javascript:" ? fallback : url.href;
    }
    return fallback;
  }

  /** https://html.spec.whatwg.org/multipage/scripting.html#appropriate-template-contents-owner-document */
  templateDocument(): Document {
    if (this.inert === null) {
      this.inert = new Document({ type: this.type, family: this.family });
      this.inert.inert = this.inert;
      // Controls inside a template keep their state by the same rules as any others.
      this.inert.observers = this.observers;
    }
    return this.inert;
  }

  private childOfHtml(accepts: (tag: string) => boolean): Element | null {
    const html = this.documentElement;
    if (html?.htmlTag !== "html") return null;
    let child = html.firstElementChild;
    while (child !== null && !accepts(child.htmlTag)) child = child.nextElementSibling;
    return child;
  }
}

/** https://dom.spec.whatwg.org/#interface-documenttype */
export class DocumentType extends Node {
  constructor(
    document: Document,
    readonly name: string,
    readonly publicId = "",
    readonly systemId = "",
  ) {
    super(NodeType.doctype, document, document.family.nextSerial++);
  }
}
