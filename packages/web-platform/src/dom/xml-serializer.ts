// https://w3c.github.io/DOM-Parsing/#dfn-xml-serialization, without the checks that XMLSerializer leaves off.
import {
  Attr,
  type Attribute,
  CdataSection,
  Comment,
  DocumentType,
  type Element,
  isVoidElement,
  Namespace,
  type Node,
  ProcessingInstruction,
} from "@stillpage/html-parser";
import { defineInterface, idl, operation, staticOperation } from "../idl/index.js";
import { chargeVisits, chargingText } from "./metering.js";

const ESCAPES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "\t": "&#9;",
  "\n": "&#10;",
  "\r": "&#13;",
};

/** The namespaces that are declared, by prefix. The default namespace has the prefix "". */
type Scope = ReadonlyMap<string, string>;

const escapeText = (text: string): string => text.replace(/[&<>]/g, (character) => ESCAPES[character]);
const escapeValue = (text: string): string => text.replace(/[&<>"\t\n\r]/g, (character) => ESCAPES[character]);

function declaredPrefix({ namespace, prefix, localName }: Attribute): string | null {
  if (namespace === Namespace.xmlns && prefix !== null) return localName;
  return localName === "xmlns" && prefix === null ? "" : null;
}

class StartTag {
  readonly name: string;
  text = "";

  constructor(
    element: Element,
    public scope: Scope,
    private readonly newPrefix: () => string,
  ) {
    const { namespace, localName, attributes } = element;
    const own = namespace ?? "";
    // A default namespace that contradicts the element's own would change its meaning.
    const kept = attributes.filter(
      (each) => element.prefix !== null || declaredPrefix(each) !== "" || each.value === own,
    );
    for (const attribute of kept) {
      const prefix = declaredPrefix(attribute);
      if (prefix !== null) this.bind(prefix, attribute.value);
    }
    const isTaken = element.prefix !== null && kept.some((each) => declaredPrefix(each) === element.prefix);
    const prefix =
      this.scope.get("") === own
        ? ""
        : (this.prefixOf(own, element.prefix) ?? this.declare(isTaken ? newPrefix() : (element.prefix ?? ""), own));
    this.name = prefix === "" ? localName : `${prefix}:${localName}`;
    for (const attribute of kept) this.write(this.nameOf(attribute), attribute.value);
  }

  private nameOf({ namespace, prefix, localName, name }: Attribute): string {
    if (namespace === null || namespace === Namespace.xmlns) return name;
    const isFree = prefix !== null && !this.scope.has(prefix);
    return `${this.prefixOf(namespace, prefix) ?? this.declare(isFree ? prefix : this.newPrefix(), namespace)}:${localName}`;
  }

  private prefixOf(namespace: string, preferred: string | null): string | undefined {
    if (namespace === "") return undefined;
    if (preferred !== null && this.scope.get(preferred) === namespace) return preferred;
    chargeVisits(this.scope.size);
    return [...this.scope].findLast(([prefix, each]) => prefix !== "" && each === namespace)?.[0];
  }

  private bind(prefix: string, namespace: string): void {
    chargeVisits(this.scope.size);
    this.scope = new Map(this.scope).set(prefix, namespace);
  }

  private declare(prefix: string, namespace: string): string {
    this.bind(prefix, namespace);
    this.write(prefix === "" ? "xmlns" : `xmlns:${prefix}`, namespace);
    return prefix;
  }

  private write(name: string, value: string): void {
    this.text += ` ${name}="${escapeValue(value)}"`;
  }
}

function serializeLeaf(node: Node): string {
  if (node instanceof CdataSection) return `<![CDATA[${node.data}]]>`;
  if (node.isText()) return escapeText(node.data);
  if (node instanceof Comment) return `<!--${node.data}-->`;
  if (node instanceof ProcessingInstruction) return `<?${node.target} ${node.data}?>`;
  if (node instanceof Attr) return escapeValue(node.attribute.value);
  if (!(node instanceof DocumentType)) return "";
  const system = node.systemId === "" ? "" : ` "${node.systemId}"`;
  const ids = node.publicId === "" ? system && ` SYSTEM${system}` : ` PUBLIC "${node.publicId}"${system}`;
  return `<!DOCTYPE ${node.name}${ids}>`;
}

export function serializeXml(roots: readonly Node[]): string {
  let xml = "";
  let prefixes = 0;
  const outermost: Scope = new Map(Object.entries({ "": "", xml: Namespace.xml }));
  const pending = roots.map((root): string | [Node, Scope] => [root, outermost]).reverse();
  const pushChildren = (parent: Node, scope: Scope): void => {
    for (let child = parent.lastChild; child !== null; child = child.previousSibling) pending.push([child, scope]);
  };
  for (let item = pending.pop(); item !== undefined; item = pending.pop()) {
    if (typeof item === "string") {
      xml += chargingText(item);
      continue;
    }
    const [node, scope] = item;
    chargeVisits(1);
    if (!node.isElement()) {
      pushChildren(node, scope);
      pending.push(serializeLeaf(node));
      continue;
    }
    const tag = new StartTag(node, scope, () => `ns${++prefixes}`);
    const closesItself = node.firstChild === null && (node.htmlTag === "" || isVoidElement(node));
    if (!closesItself) pending.push(`</${tag.name}>`);
    pushChildren(node.templateContent ?? node, tag.scope);
    pending.push(`<${tag.name}${tag.text}${closesItself ? (node.htmlTag === "" ? "/" : " /") : ""}>`);
  }
  return xml;
}

class XmlSerializer {
  serialize(node: Node): string {
    return serializeXml([node]);
  }
}

export const xmlSerializerBinding = defineInterface({ name: "XMLSerializer", impl: XmlSerializer }, () => ({
  construct: staticOperation([], () => new XmlSerializer()),
  operations: { serializeToString: operation([idl.node], (serializer, node) => serializer.serialize(node)) },
}));
