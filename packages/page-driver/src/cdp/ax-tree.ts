// One document's accessibility tree, joined with its DOM.
import { statesOf } from "../interface/states.js";
import type { PageNode } from "../interface/tree.js";
import { labeledControl, optionNodes, optionOf } from "./controls.js";
import { type DomIndex, type DomNode, isElement, lineage, recordOf } from "./dom-index.js";
import type { Protocol } from "./send.js";

type AXNode = Protocol.Accessibility.AXNode;

const DROPPED_ROLES = /^(?:InlineTextBox|ListMarker)$/;
/** Their children are parts that the browser supplies, or a copy of their value. */
const OPAQUE_TAGS = /^(?:input|textarea|select|video|audio|i?frame)$/;
/** The browser calls these clickable for what they do themselves, which their role already says. */
const SELF_ACTING_TAGS = /^(?:label|object|embed)$/;
/** More than the driver shows, and less than a stack holds. */
const MAX_DEPTH = 600;

export function propertiesOf({ properties = [] }: AXNode): Record<string, unknown> {
  return Object.fromEntries(properties.map(({ name, value }) => [name, value.value]));
}

export function textValueOf({ value }: AXNode): string | undefined {
  return value?.value === undefined ? undefined : String(value.value);
}

function isClickable(node: DomNode): boolean {
  if (node.listensForClicks && !SELF_ACTING_TAGS.test(node.tag)) return true;
  if (node.style?.cursor !== "pointer") return false;
  return lineage(node).find((each) => each !== node && each.style !== undefined)?.style?.cursor !== "pointer";
}

export class AxTree {
  readonly #byId: Map<string, AXNode>;
  readonly #root: AXNode | undefined;
  readonly #listed: Set<number | undefined>;
  readonly #shown: Set<number | undefined>;

  constructor(
    private readonly source: readonly AXNode[],
    private readonly dom: DomIndex,
  ) {
    this.#byId = new Map(source.map((node) => [node.nodeId, node]));
    this.#root = source.find(({ parentId }) => parentId === undefined);
    this.#listed = new Set(source.map(({ backendDOMNodeId }) => backendDOMNodeId));
    this.#shown = new Set(source.filter(({ ignored }) => !ignored).map(({ backendDOMNodeId }) => backendDOMNodeId));
    // Without a snapshot, only this tree knows what is ticked and chosen.
    for (const node of source) {
      const element = dom.node(node.backendDOMNodeId);
      if (element?.tag === "option") element.checked ??= propertiesOf(node).selected === true;
      if (element?.tag === "input") element.checked ??= propertiesOf(node).checked === "true";
    }
  }

  get documentId(): number | undefined {
    return this.#root?.backendDOMNodeId;
  }

  /** The document's own node if no element has the focus. Undefined if the tree shows none, or on an unknown element. */
  focused(): DomNode | undefined {
    const marked = this.source.filter(({ properties }) =>
      properties?.some(({ name, value }) => name === "focused" && value.value === true),
    );
    const inner = marked.find((node) => node !== this.#root);
    if (inner === undefined) return this.dom.node(marked[0]?.backendDOMNodeId);
    // The focus may be on a part that the browser supplies, such as the month of a date.
    for (let node: AXNode | undefined = inner; node !== undefined; node = this.#byId.get(node.parentId ?? "")) {
      const known = this.dom.node(node.backendDOMNodeId);
      if (known !== undefined)
        return node === inner || /^(?:input|video|audio|details)$/.test(known.tag) ? known : undefined;
    }
    return undefined;
  }

  nodes(): PageNode[] {
    return this.#root === undefined ? [] : this.#childrenOf(this.#root, 0);
  }

  #childrenOf(parent: AXNode, depth: number): PageNode[] {
    const children: PageNode[] = [];
    let open: { readonly around: DomNode; readonly children: PageNode[] } | undefined;
    for (const id of depth < MAX_DEPTH ? (parent.childIds ?? []) : []) {
      const child = this.#byId.get(id);
      if (child === undefined || DROPPED_ROLES.test(child.role?.value)) continue;
      const around = this.#omittedClickable(child);
      if (around !== undefined && around !== open?.around) {
        open = { around, children: [] };
        children.push({
          role: "generic",
          name: "",
          element: recordOf(around),
          clickable: true,
          children: open.children,
        });
      }
      if (around === undefined) open = undefined;
      (open?.children ?? children).push(this.#convert(child, depth));
    }
    return children;
  }

  /** Chromium leaves plain inline elements out of the tree, even those with a pointer cursor. */
  #omittedClickable({ backendDOMNodeId }: AXNode): DomNode | undefined {
    let node = this.dom.node(backendDOMNodeId)?.parent;
    for (; node && !this.#listed.has(node.id); node = node.parent) if (isClickable(node)) return node;
    return undefined;
  }

  /** A label is the only way to a control that is hidden. */
  #standsIn(node: DomNode): boolean {
    const control = node.tag === "label" ? labeledControl(node) : undefined;
    return control !== undefined && !this.#shown.has(control.id);
  }

  #convert(source: AXNode, depth: number): PageNode {
    const role: string = source.ignored ? "none" : (source.role?.value ?? "none");
    const name: string = source.ignored ? "" : (source.name?.value ?? "");
    if (role === "StaticText") return { role, name, children: [] };
    const known = this.dom.node(source.backendDOMNodeId);
    const node = known !== undefined && isElement(known) ? known : undefined;
    const children = OPAQUE_TAGS.test(node?.tag ?? "") ? [] : this.#childrenOf(source, depth + 1);
    // Chromium keeps some hidden elements in the tree, as ignored nodes with nothing in them.
    if (source.ignored && children.length === 0 && !(node && isClickable(node) && isMerelyDull(source)))
      return { role, name, inline: node?.style === undefined || node.style.display === "inline", children };
    const states = statesOf(propertiesOf(source));
    return {
      role,
      name,
      element: node && recordOf(node),
      value: node?.tag === "input" && role === "spinbutton" ? (node.value ?? textValueOf(source)) : textValueOf(source),
      // Chromium says `required` of only some kinds of field.
      states:
        node?.attributes.required !== undefined && node.value !== undefined ? { ...states, required: true } : states,
      inline: node?.style === undefined ? node === undefined || undefined : node.style.display === "inline",
      clickable: node !== undefined && !states.editable && (isClickable(node) || this.#standsIn(node)),
      options: node?.tag === "select" ? optionNodes(node).map(optionOf) : undefined,
      children,
    };
  }
}

function isMerelyDull({ ignoredReasons = [] }: AXNode): boolean {
  return ignoredReasons.every(({ name }) => /^(?:uninteresting|presentationalRole|emptyAlt)$/.test(name));
}
