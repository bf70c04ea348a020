// How the domains that speak of nodes name and describe them.
import type { NodeDescription } from "@stillpage/page";
import { objectById } from "../browser/remote-objects.js";
import type { Tab } from "../browser/tab.js";
import { invalidParams } from "../protocol/errors.js";
import type { Protocol } from "../protocol/types.js";

export interface NodeReference {
  readonly nodeId?: number;
  readonly backendNodeId?: number;
  readonly objectId?: string;
}

/** The node's number in the tab's Realm. */
export function nodeOf(tab: Tab, { nodeId, backendNodeId, objectId }: NodeReference): number {
  const id = nodeId ?? backendNodeId;
  if (id !== undefined) return tab.run.ids.node(id);
  if (objectId === undefined) throw invalidParams("Either nodeId, backendNodeId or objectId must be specified");
  return tab.run.view().nodeOfHandle(objectById(tab, objectId).handle);
}

export function protocolNode(tab: Tab, description: NodeDescription): Protocol.DOM.Node {
  const { node, parent, frame, children, shadowRoots, contentDocument, attributes, ...plain } = description;
  const { ids, frames } = tab.run;
  const convert = (inner: NodeDescription): Protocol.DOM.Node => protocolNode(tab, inner);
  return {
    ...plain,
    nodeId: ids.nodeId(node),
    backendNodeId: ids.nodeId(node),
    parentId: parent === undefined ? undefined : ids.nodeId(parent),
    frameId: frame === undefined ? undefined : frames.get(frame)?.id,
    attributes: attributes?.slice(),
    children: children?.map(convert),
    shadowRoots: shadowRoots?.map(convert),
    contentDocument: contentDocument && convert(contentDocument),
  };
}
