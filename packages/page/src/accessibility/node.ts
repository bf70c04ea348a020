import type { Node } from "@stillpage/html-parser";
import type { GeneratedPart } from "./generated-text.js";
import type { AccessibleProperties } from "./properties.js";

export interface AccessibleNode {
  readonly node: Node;
  /** Set on the text of a `::before` or `::after`, whose `node` is the element that it belongs to. */
  readonly pseudo?: GeneratedPart;
  /** As Chromium's protocol spells it: `RootWebArea`, `StaticText`, `link`, `Iframe`. `none` if it is ignored. */
  readonly role: string;
  name: string;
  readonly description: string;
  readonly value?: string | number;
  /** It only holds its children. */
  readonly ignored: boolean;
  readonly properties: AccessibleProperties;
  readonly children: AccessibleNode[];
  /** It lies so deep that its children are left out. */
  truncated?: true;
  /** The tree has so many nodes that its last children are left out. */
  unfinished?: true;
}

export function plainNode(node: Node, role: string, name = ""): AccessibleNode {
  return { node, role, name, description: "", ignored: role === "none", properties: {}, children: [] };
}
