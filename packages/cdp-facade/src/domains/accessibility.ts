import type { AccessibleDescription } from "@stillpage/page";
import type { Tab } from "../browser/tab.js";
import { requirePage } from "../connection/session.js";
import type { Domain, Protocol } from "../protocol/types.js";
import { type NodeReference, nodeOf } from "./nodes.js";

type AXNode = Protocol.Accessibility.AXNode;

const TRISTATES = new Set(["checked", "pressed"]);
const TOKENS = new Set(["autocomplete", "editable", "hasPopup", "invalid", "live", "orientation"]);

function propertyValue(name: string, value: string | number | boolean): Protocol.Accessibility.AXValue {
  if (TRISTATES.has(name)) return { type: "tristate", value };
  if (typeof value === "string") return { type: TOKENS.has(name) ? "token" : "string", value };
  return { type: typeof value === "boolean" ? "boolean" : Number.isInteger(value) ? "integer" : "number", value };
}

/** One frame's tree. An accessibility node has the id of its DOM node. */
class Tree {
  readonly root: number;
  private readonly byNode: ReadonlyMap<number, AccessibleDescription>;

  constructor(
    private readonly tab: Tab,
    private readonly frame: number,
  ) {
    this.byNode = tab.run.view().accessibility(frame);
    [this.root] = this.byNode.keys();
  }

  static around(tab: Tab, reference: NodeReference): [tree: Tree, node: number] {
    const node = nodeOf(tab, reference);
    return [new Tree(tab, tab.run.view().frameOf(node)), node];
  }

  childrenOf(node: number): readonly number[] {
    return this.byNode.get(node)?.children ?? [];
  }

  ancestorsOf(node: number): number[] {
    const ancestors: number[] = [];
    for (
      let parent = this.byNode.get(node)?.parent;
      typeof parent === "number";
      parent = this.byNode.get(parent)?.parent
    )
      ancestors.push(parent);
    return ancestors;
  }

  /** Down to `depth` levels below `root`, in tree order. */
  subtree(root: number, depth = Number.POSITIVE_INFINITY): AccessibleDescription[] {
    const depths = new Map<number | null, number>();
    return [...this.byNode.values()].filter(({ id, parent }) => {
      const level = id === root ? 0 : (depths.get(parent) ?? Number.NaN) + 1;
      depths.set(id, level);
      return level <= depth;
    });
  }

  /** A DOM node that the tree leaves out is described as ignored. */
  readonly describe = (node: number): AXNode => {
    const { ids, frames } = this.tab.run;
    const idOf = (each: number): string => String(each < 0 ? each : ids.nodeId(each));
    const found = this.byNode.get(node);
    const identity = { nodeId: idOf(node), backendDOMNodeId: node < 0 ? undefined : ids.nodeId(node) };
    if (found === undefined) return { ...identity, ignored: true, role: { type: "role", value: "none" } };
    const { role, name, description, value, ignored, properties, parent, children } = found;
    return {
      ...identity,
      ignored,
      role: { type: /^[A-Z]/.test(role) ? "internalRole" : "role", value: role },
      name: { type: "computedString", value: name },
      description: description ? { type: "computedString", value: description } : undefined,
      value: value === undefined ? undefined : { type: typeof value === "number" ? "number" : "string", value },
      properties: Object.entries(properties).map(([key, each]) => ({
        name: key as Protocol.Accessibility.AXPropertyName,
        value: propertyValue(key, each),
      })),
      childIds: children.map(idOf),
      ...(parent === null ? { frameId: frames.get(this.frame)?.id } : { parentId: idOf(parent) }),
    };
  };
}

export const accessibility: Domain<"Accessibility"> = {
  // Enabling asks for ids that last from call to call, which they always do.
  "Accessibility.enable": requirePage,
  "Accessibility.disable": requirePage,

  "Accessibility.getFullAXTree": ({ tab }, { frameId, depth }) => {
    const tree = new Tree(tab, tab.frame(frameId).number);
    return {
      nodes: tree
        .subtree(tree.root, depth !== undefined && depth >= 0 ? depth : undefined)
        .map(({ id }) => tree.describe(id)),
    };
  },

  "Accessibility.getRootAXNode": ({ tab }, { frameId }) => {
    const tree = new Tree(tab, tab.frame(frameId).number);
    return { node: tree.describe(tree.root) };
  },

  "Accessibility.getChildAXNodes": ({ tab }, { id }) => {
    const [tree, node] = Tree.around(tab, { nodeId: Number(id) || 0 });
    return { nodes: tree.childrenOf(node).map(tree.describe) };
  },

  "Accessibility.getAXNodeAndAncestors": ({ tab }, params) => {
    const [tree, node] = Tree.around(tab, params);
    return { nodes: [node, ...tree.ancestorsOf(node)].map(tree.describe) };
  },

  "Accessibility.getPartialAXTree": ({ tab }, params) => {
    const [tree, node] = Tree.around(tab, params);
    const ancestors = tree.ancestorsOf(node);
    const relatives =
      params.fetchRelatives === false ? [] : [...tree.childrenOf(node), ...tree.childrenOf(ancestors[0]), ...ancestors];
    return { nodes: [...new Set([node, ...relatives])].map(tree.describe) };
  },

  "Accessibility.queryAXTree": ({ tab }, params) => {
    const [tree, root] = Tree.around(tab, params);
    const { accessibleName, role } = params;
    const matches = tree
      .subtree(root)
      .filter((each) => (accessibleName ?? each.name) === each.name && (role ?? each.role) === each.role);
    return { nodes: matches.map(({ id }) => tree.describe(id)) };
  },
};
