import { DocumentType, type Node } from "@stillpage/html-parser";
import { frameOf, nodeName, windowOf } from "@stillpage/web-platform";

/** https://chromedevtools.github.io/devtools-protocol/tot/DOM/#type-Node */
export interface NodeDescription {
  readonly node: number;
  readonly parent?: number;
  readonly nodeType: number;
  readonly nodeName: string;
  readonly localName: string;
  readonly nodeValue: string;
  readonly childNodeCount?: number;
  readonly children?: readonly NodeDescription[];
  /** Names and values in turn. */
  readonly attributes?: readonly string[];
  readonly shadowRoots?: readonly NodeDescription[];
  readonly shadowRootType?: "open" | "closed";
  readonly contentDocument?: NodeDescription;
  /** Of a frame's element, the frame in it; of a root element, its own frame. */
  readonly frame?: number;
  readonly documentURL?: string;
  readonly baseURL?: string;
  readonly publicId?: string;
  readonly systemId?: string;
}

/** Deeper than this, a message could not be written as JSON. `childNodeCount` shows where a description stops. */
export const MAX_DESCRIBED_DEPTH = 600;

/** As in Chromium, text that is only white space is left out. */
function describedChildren(node: Node): readonly Node[] {
  return node.isParentNode() ? node.childNodes().filter((child) => !child.isText() || child.data.trim() !== "") : [];
}

/** With `pierce`, `depth` reaches into shadow trees and frames too. */
export function describeNode(node: Node, depth: number, pierce: boolean): NodeDescription {
  const own = {
    node: node.serial,
    ...(node.parent !== null && { parent: node.parent.serial }),
    nodeType: node.nodeType,
    nodeName: nodeName(node),
    localName: node.isElement() ? node.localName : "",
    nodeValue: node.isCharacterData() ? node.data : "",
  };
  if (node instanceof DocumentType) return { ...own, publicId: node.publicId, systemId: node.systemId };
  if (!node.isParentNode()) return own;

  const children = describedChildren(node);
  const container = {
    ...own,
    childNodeCount: children.length,
    ...(depth > 0 && { children: children.map((child) => describeNode(child, depth - 1, pierce)) }),
  };
  if (node.isDocument()) return { ...container, documentURL: node.url, baseURL: node.baseUrl };
  if (node.isShadowRoot()) return { ...container, shadowRootType: node.options.mode };
  if (!node.isElement()) return container;

  const inner = (root: Node): NodeDescription => describeNode(root, pierce ? depth - 1 : 0, pierce);
  const child = frameOf(node);
  const frame = child ?? (node.parent === node.document ? windowOf(node)?.frame : undefined);
  return {
    ...container,
    attributes: node.attributes.flatMap(({ name, value }) => [name, value]),
    ...(node.shadowRoot !== null && { shadowRoots: [inner(node.shadowRoot)] }),
    ...(frame !== undefined && { frame: frame.id }),
    ...(child?.hasWindow && { contentDocument: inner(child.window.document) }),
  };
}
