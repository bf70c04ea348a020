import type { html, Parser, ParserOptions, Token } from "parse5";
import type { Document } from "../tree/document.js";
import type { Element } from "../tree/element.js";
import { Namespace } from "../tree/namespaces.js";
import type { ParentNode } from "../tree/node.js";
import { SelectParser } from "./select-parser.js";
import { NO_REGISTRY, type TreeTypes } from "./tree-adapter.js";

/** How a document's parser lets a page make its own elements. Both methods may run page script. */
export interface ElementFactory {
  /** An element with no attributes, or null if the page has not defined this one. */
  construct(parent: ParentNode, localName: string, isValue: string | null): Element | null;
  /** Makes a change to such an element, and lets the page react before parsing goes on. */
  change(steps: () => void): void;
}

type Attachment = Parameters<Parser<TreeTypes>["_attachElementToTree"]>;

/**
 * https://html.spec.whatwg.org/multipage/parsing.html#create-an-element-for-the-token
 *
 * Page script runs in the middle of a token here. parse5 cannot survive an exception at that point, so one that ends
 * the task is kept until the token is done.
 */
export class ConstructingParser extends SelectParser {
  isInScript = false;
  private failure: { readonly error: unknown } | null = null;
  private isPaused = false;

  constructor(
    options: ParserOptions<TreeTypes>,
    document: Document,
    private readonly factory: ElementFactory | null,
  ) {
    super(options, document);
  }

  /** Whether input that was fed before an exception still waits. */
  get isInterrupted(): boolean {
    return this.isPaused;
  }

  feed(markup: string): void {
    this.tokenizer.write(markup, false);
    this.rethrow();
  }

  /** Parses the input that waits. */
  resume(): void {
    this.isPaused = false;
    this.tokenizer.resume();
    this.rethrow();
  }

  private rethrow(): void {
    const { failure } = this;
    this.failure = null;
    if (failure !== null) throw failure.error;
  }

  override _createElement(name: string, namespace: html.NS, attrs: Token.Attribute[], parent: ParentNode): Element {
    const element = namespace === Namespace.html ? this.constructCustom(name, attrs, parent) : null;
    if (element === null) return super._createElement(name, namespace, attrs, parent);
    this.change(() => {
      for (const attribute of attrs) element.setAttribute(attribute.name, attribute.value);
    });
    const isInTemplate = this.openElements.tmplCount > 0;
    this.treeAdapter.onElementCreated?.(element, {
      intendedParent: parent,
      formElement: this.formElement,
      isInTemplate,
    });
    return element;
  }

  override _attachElementToTree(...attachment: Attachment): void {
    if (attachment[0].rare?.customState === "custom") this.change(() => super._attachElementToTree(...attachment));
    else super._attachElementToTree(...attachment);
  }

  /** https://html.spec.whatwg.org/multipage/parsing.html#scriptForeignEndTag: `<script/>` in SVG ends as with an end tag. */
  override _appendElement(token: Token.TagToken, namespace: html.NS): void {
    if (namespace === Namespace.svg && token.tagName === "script") {
      this._insertElement(token, namespace);
      this.openElements.pop();
    } else {
      super._appendElement(token, namespace);
    }
  }

  private constructCustom(name: string, attrs: Token.Attribute[], parent: ParentNode): Element | null {
    const { factory } = this;
    const isValue = attrs.find((attribute) => attribute.name === "is")?.value ?? null;
    if (factory === null || (isValue === null && !name.includes("-")) || this.isPaused) return null;
    if (attrs.some((attribute) => attribute.name === NO_REGISTRY)) return null;
    return this.runScript(() => factory.construct(parent, name, isValue));
  }

  private change(steps: () => void): void {
    const { factory } = this;
    if (factory === null || this.isPaused) steps();
    else this.runScript(() => factory.change(steps));
  }

  private runScript<T>(script: () => T): T | null {
    this.isInScript = true;
    try {
      return script();
    } catch (error) {
      this.failure = { error };
      this.isPaused = true;
      this.tokenizer.pause();
      return null;
    } finally {
      this.isInScript = false;
    }
  }
}
