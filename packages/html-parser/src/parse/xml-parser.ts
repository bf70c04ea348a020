// A parser that does not validate and reads nothing external: https://www.w3.org/TR/xml/ and /TR/xml-names/

import { Attribute } from "../tree/attribute.js";
import { CdataSection, Comment, ProcessingInstruction, Text } from "../tree/character-data.js";
import { type Document, DocumentType } from "../tree/document.js";
import { Element } from "../tree/element.js";
import { insert } from "../tree/mutation.js";
import type { QualifiedName } from "../tree/names.js";
import { Namespace } from "../tree/namespaces.js";
import type { Node, ParentNode } from "../tree/node.js";
import { chooseRegistry, type RegistryChoice, registryChoice } from "../tree/registries.js";
import type { ElementFactory } from "./custom-elements.js";
import { isScript } from "./document-parser.js";
import { holdsSource, NO_REGISTRY } from "./tree-adapter.js";
import type { XmlScanner } from "./xml-scanner.js";

/** As in Chromium. */
const MAX_DEPTH = 5000;
const DECLARATION =
  /<\?xml\s+version\s*=\s*(["'])1\.\d+\1(?:\s+encoding\s*=\s*(["'])[\w.-]+\2)?(?:\s+standalone\s*=\s*(["'])(?:yes|no)\3)?\s*\?>/y;

/** https://html.spec.whatwg.org/multipage/xhtml.html#parsing-xhtml-documents */
const XHTML_PUBLIC_ID = /^-\/\/(?:W3C|WAPFORUM)\/\/DTD (?:XHTML|MathML) /;

interface OpenElement {
  readonly element: Element;
  /** The prefixes that it declares. "" is the default namespace. */
  readonly declared: readonly string[];
}

/** Fills a document or a fragment. What is not well-formed throws an `XmlError`. */
export class XmlParser {
  private failure: { readonly error: unknown } | null = null;
  private fragmentRegistry: RegistryChoice = null;
  private hasBegun = false;
  private hasRoot = false;
  private script: Element | null = null;
  private readonly open: OpenElement[] = [];
  /** For each prefix, its declarations in scope, innermost last. */
  private readonly namespaces = new Map<string, string[]>([
    ["xml", [Namespace.xml]],
    ["xmlns", [Namespace.xmlns]],
  ]);

  private readonly document: Document;

  /** With `isLive`, scripts and handlers get their place in the source, which marks them as the parser's. */
  constructor(
    private readonly root: ParentNode,
    private readonly scanner: XmlScanner,
    private readonly isLive = false,
    private readonly factory: ElementFactory | null = null,
  ) {
    this.document = root.document;
  }

  /** For a fragment: declares the namespaces that are in scope at `context`, and takes the registry of its elements. */
  inherit(context: Element, registry: RegistryChoice): void {
    this.fragmentRegistry = registry;
    const declare = (prefix: string, uri: string): void => {
      if (!this.namespaces.has(prefix)) this.namespaces.set(prefix, [uri]);
    };
    for (let element: Element | null = context; element !== null; element = element.parentElement) {
      if (element.namespace !== null) declare(element.prefix ?? "", element.namespace);
      for (const { namespace, prefix, localName, value } of element.attributes)
        if (namespace === Namespace.xmlns) declare(prefix === null ? "" : localName, value);
    }
  }

  /** Gives the script at whose end tag it stopped, or null at the end of the input. */
  parse(): Element | null {
    const { scanner, open, root } = this;
    if (!this.hasBegun) scanner.checkCharacters();
    if (!this.hasBegun && root.isDocument()) scanner.match(DECLARATION);
    this.hasBegun = true;
    this.script = null;
    while (!scanner.isDone && this.script === null) this.parseItem();
    if (this.script !== null) return this.script;
    if (open.length > 0) scanner.fail(`<${open[open.length - 1].element.qualifiedName}> is not closed`);
    if (root.isDocument() && !this.hasRoot) scanner.fail("the document has no element");
    return null;
  }

  /** Whether text may come next. */
  private get isInContent(): boolean {
    return this.open.length > 0 || !this.root.isDocument();
  }

  /** A script may have taken the parsed root away, or put in one of its own. */
  private get isPastProlog(): boolean {
    return this.isInContent || this.hasRoot || this.document.documentElement !== null;
  }

  private parseItem(): void {
    const { scanner, document } = this;
    if (scanner.take("<!--")) this.append(new Comment(document, this.comment()));
    else if (scanner.take("<?")) this.append(this.instruction());
    else if (scanner.take("</")) this.endTag();
    else if (this.isInContent && scanner.take("<![CDATA["))
      this.append(new CdataSection(document, scanner.until("]]>")));
    else if (scanner.take("<!DOCTYPE")) this.doctype();
    else if (scanner.take("<")) this.startTag();
    else if (this.isInContent) this.text();
    else if (!scanner.skipSpace()) scanner.fail("there is text outside the root element");
  }

  private get parent(): ParentNode {
    const element = this.open.at(-1)?.element;
    return element?.templateContent ?? element ?? this.root;
  }

  private append(node: Node): void {
    insert(node, this.parent, null);
  }

  private text(): void {
    const text = this.scanner.match(/[^<]+/y);
    if (text.includes("]]>")) this.scanner.fail("']]>' is not allowed in text");
    this.append(new Text(this.document, this.scanner.expand(text)));
  }

  private comment(): string {
    const data = this.scanner.until("--");
    this.scanner.expect(">");
    return data;
  }

  private instruction(): ProcessingInstruction {
    const { scanner } = this;
    const target = scanner.name();
    if (target.toLowerCase() === "xml") scanner.fail("the XML declaration is malformed, or is not at the start");
    const hasData = scanner.skipSpace();
    if (!hasData) scanner.expect("?>");
    return new ProcessingInstruction(this.document, target, hasData ? scanner.until("?>") : "");
  }

  private doctype(): void {
    const { scanner, document } = this;
    if (this.isPastProlog || document.doctype !== null) scanner.fail("a doctype is not allowed here");
    scanner.skipSpace();
    const name = scanner.name();
    scanner.skipSpace();
    const isPublic = scanner.take("PUBLIC");
    const publicId = isPublic ? this.literal() : "";
    scanner.knowsHtmlEntities = XHTML_PUBLIC_ID.test(publicId);
    const systemId = isPublic || scanner.take("SYSTEM") ? this.literal() : "";
    scanner.skipSpace();
    if (scanner.take("[")) while (!scanner.take("]")) this.declaration();
    scanner.skipSpace();
    scanner.expect(">");
    this.append(new DocumentType(document, name, publicId, systemId));
  }

  /** One item of the internal subset. Only general entities are kept. */
  private declaration(): void {
    const { scanner } = this;
    if (scanner.match(/[ \t\n]+|%[^;\s]+;/y) !== "") return;
    if (scanner.take("<!--")) this.comment();
    else if (scanner.take("<?")) this.instruction();
    else {
      if (scanner.match(/<!ENTITY[ \t\n]+(?![ \t\n%])/y) === "") scanner.expect("<!");
      else this.entity();
      while (scanner.match(/[^"'>]+/y) !== "" || scanner.quoted() !== null);
      scanner.expect(">");
    }
  }

  private entity(): void {
    const name = this.scanner.name();
    this.scanner.skipSpace();
    const value = this.scanner.quoted();
    if (value !== null) this.scanner.declareEntity(name, value);
  }

  private literal(): string {
    this.scanner.skipSpace();
    return this.scanner.quoted() ?? this.scanner.fail("expected a quotation mark");
  }

  private startTag(): void {
    const { scanner, open, parent } = this;
    if (!this.isInContent && this.isPastProlog) scanner.fail("there is a second root element");
    this.hasRoot = true;
    if (open.length === MAX_DEPTH) scanner.fail(`elements are nested more than ${MAX_DEPTH} deep`);
    const name = scanner.name();
    const written = this.writtenAttributes();
    const declared = this.declareNamespaces(written);
    const { localName, namespace, prefix } = this.resolve(name, this.namespaceOf(""));
    const attributes = this.resolveAttributes(written);
    const isEmpty = scanner.take("/>");
    if (!isEmpty) scanner.expect(">");
    const { element, isCustom } = this.createElement(parent, { localName, namespace, prefix }, attributes);
    if (this.isLive && holdsSource(element)) element.ensureRare().sourcePosition = scanner.position();
    if (isCustom) this.runScript((factory) => factory.change(() => this.append(element)));
    else for (const observer of element.document.observers) observer.created?.(element);
    if (!isCustom || (element.parent === null && this.failure !== null)) this.append(element);
    open.push({ element, declared });
    if (isEmpty) this.close();
    const { failure } = this;
    this.failure = null;
    if (failure !== null) throw failure.error;
  }

  /** https://html.spec.whatwg.org/multipage/parsing.html#create-an-element-for-the-token */
  private createElement(
    parent: ParentNode,
    { localName, namespace, prefix }: QualifiedName,
    attributes: Attribute[],
  ): { element: Element; isCustom: boolean } {
    const element = new Element(parent.document, localName, namespace, prefix, attributes);
    const isValue = element.attribute("is");
    const hasRegistry = !element.hasAttribute(NO_REGISTRY);
    if (isValue !== null) element.ensureRare().isValue = isValue;
    chooseRegistry(element, hasRegistry ? this.registryBelow(parent) : null);
    const custom =
      hasRegistry && !element.isDefined
        ? this.runScript((factory) => factory.construct(parent, localName, isValue))
        : null;
    if (custom === null) return { element, isCustom: false };
    Object.assign(custom, { prefix });
    this.runScript((factory) =>
      factory.change(() => {
        for (const attribute of attributes) custom.appendAttribute(attribute);
      }),
    );
    return { element: custom, isCustom: true };
  }

  private registryBelow(parent: ParentNode): RegistryChoice {
    return parent === this.root && !parent.isDocument() ? this.fragmentRegistry : registryChoice(parent);
  }

  /** An exception that ends the task waits for the end of the tag, so that parsing can go on after it. */
  private runScript<T>(script: (factory: ElementFactory) => T): T | null {
    try {
      return this.factory === null || this.failure !== null ? null : script(this.factory);
    } catch (error) {
      this.failure = { error };
      return null;
    }
  }

  private writtenAttributes(): [name: string, value: string][] {
    const { scanner } = this;
    const attributes: [string, string][] = [];
    while (scanner.match(/[ \t\n]+(?![ \t\n/>])/y) !== "") {
      const name = scanner.name();
      scanner.skipSpace();
      scanner.expect("=");
      const value = this.literal();
      if (value.includes("<")) scanner.fail("'<' is not allowed in an attribute's value");
      attributes.push([name, scanner.expand(value.replace(/[\t\n]/g, " "))]);
    }
    scanner.skipSpace();
    return attributes;
  }

  private declareNamespaces(attributes: readonly [string, string][]): string[] {
    return attributes
      .filter(([name]) => name === "xmlns" || name.startsWith("xmlns:"))
      .map(([name, uri]) => {
        const prefix = name.slice("xmlns:".length);
        const isReserved =
          prefix === "xmlns" || uri === Namespace.xmlns || (prefix === "xml") !== (uri === Namespace.xml);
        if (isReserved || (prefix !== "" && uri === "")) this.scanner.fail(`${name} cannot have this value`);
        if (!this.namespaces.get(prefix)?.push(uri)) this.namespaces.set(prefix, [uri]);
        return prefix;
      });
  }

  private resolveAttributes(attributes: readonly [string, string][]): Attribute[] {
    const seen = new Set<string>();
    return attributes.map(([name, value]) => {
      const { localName, namespace, prefix } = this.resolve(name, name === "xmlns" ? Namespace.xmlns : null);
      const key = `${localName} ${namespace ?? ""}`;
      if (seen.has(key)) this.scanner.fail(`the attribute ${name} is given twice`);
      seen.add(key);
      return new Attribute(localName, value, namespace, prefix);
    });
  }

  private namespaceOf(prefix: string): string | null {
    return this.namespaces.get(prefix)?.at(-1) || null;
  }

  private resolve(name: string, defaultNamespace: string | null): QualifiedName {
    const parts = name.split(":", 3);
    if (parts.length === 1) return { namespace: defaultNamespace, prefix: null, localName: name };
    if (parts.length > 2 || parts.includes("")) this.scanner.fail(`${name} is not a qualified name`);
    const [prefix, localName] = parts;
    const namespace = this.namespaceOf(prefix) ?? this.scanner.fail(`the prefix ${prefix} is not declared`);
    return { namespace, prefix, localName };
  }

  private endTag(): void {
    const { scanner } = this;
    const name = scanner.name();
    if (name !== this.open.at(-1)?.element.qualifiedName) scanner.fail(`</${name}> does not match the open element`);
    scanner.skipSpace();
    scanner.expect(">");
    this.close();
  }

  private close(): void {
    const { element, declared } = this.open.pop() as OpenElement;
    for (const prefix of declared) this.namespaces.get(prefix)?.pop();
    for (const observer of element.document.observers) observer.finishedParsing?.(element);
    if (isScript(element)) this.script = element;
  }
}
