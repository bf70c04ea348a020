import { controlValue, hasListener, isChecked, isSelected } from "@stillpage/dom-events";
import { forEachShadowIncluding, isLink, type Node, shadowIncludingParent } from "@stillpage/html-parser";
import { computedValue, type Rect } from "@stillpage/layout";
import { frameOf, nodeName, type Window } from "@stillpage/web-platform";
import { CLICK_EVENTS } from "../reading/outline.js";

export interface SnapshotNode {
  readonly node: number;
  /** An index into the document's nodes; -1 for the document. */
  readonly parentIndex: number;
  readonly nodeType: number;
  readonly nodeName: string;
  readonly nodeValue: string;
  readonly attributes: readonly string[];
  readonly shadowRootType?: "open" | "closed";
  /** Of an `<input>` or a `<textarea>`. */
  readonly value?: string;
  readonly checked: boolean;
  readonly selected: boolean;
  /** It has a listener for clicks, or does something when clicked. */
  readonly clickable: boolean;
  readonly contentFrame?: number;
  /** In the document's coordinates. Null for a node with no box. */
  readonly box: { readonly rect: Rect; readonly styles: readonly string[] } | null;
}

const CLICKABLE_TAGS = new Set(["button", "input", "label", "select", "summary", "textarea"]);

/** Every node of a document with its box and the styles named, in one flat list. */
export function snapshotDocument({ document, layout, styles }: Window, properties: readonly string[]): SnapshotNode[] {
  const scroll = layout.scrollMetrics(document);
  const indices = new Map<Node | null, number>();
  const nodes: SnapshotNode[] = [];
  const boxOf = (node: Node): SnapshotNode["box"] => {
    const styled = node.isElement() ? node : node.parentElement;
    const rect = styled !== null && (node.isElement() || node.isText()) ? layout.boundingRect(node) : null;
    if (rect === null || styled === null) return null;
    return {
      rect: { ...rect, x: rect.x + scroll.left, y: rect.y + scroll.top },
      styles: properties.map((name) => computedValue(styles, styled, name, { layout })),
    };
  };

  forEachShadowIncluding(document, (node) => {
    const element = node.isElement() ? node : null;
    const tag = element?.htmlTag ?? "";
    indices.set(node, nodes.length);
    nodes.push({
      node: node.serial,
      parentIndex: indices.get(shadowIncludingParent(node)) ?? -1,
      nodeType: node.nodeType,
      nodeName: nodeName(node),
      nodeValue: node.isCharacterData() ? node.data : "",
      attributes: element?.attributes.flatMap(({ name, value }) => [name, value]) ?? [],
      shadowRootType: node.scope?.isShadowRoot() ? node.scope.options.mode : undefined,
      value: element !== null && (tag === "input" || tag === "textarea") ? controlValue(element) : undefined,
      checked: element !== null && tag === "input" && isChecked(element),
      selected: element !== null && tag === "option" && isSelected(element),
      clickable:
        element !== null &&
        (CLICKABLE_TAGS.has(tag) || isLink(element) || CLICK_EVENTS.some((type) => hasListener(element, type))),
      contentFrame: element === null ? undefined : frameOf(element)?.id,
      box: boxOf(node),
    });
  });
  return nodes;
}
