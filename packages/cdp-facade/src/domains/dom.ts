import type { NodeCommand, RemoteValue, UploadedFile } from "@stillpage/page";
import { contextById, mainContext, remoteObject } from "../browser/remote-objects.js";
import type { Tab } from "../browser/tab.js";
import { invalidParams, ProtocolError, refuseIfSet } from "../protocol/errors.js";
import type { Domain } from "../protocol/types.js";
import { nodeOf, protocolNode } from "./nodes.js";

function flatten(quad: readonly { x: number; y: number }[]): number[] {
  return quad.flatMap(({ x, y }) => [x, y]);
}

async function edit({ run }: Tab, command: NodeCommand): Promise<void> {
  await run.inspect(command);
}

function query(tab: Tab, nodeId: number, selector: string, extent: "first" | "all"): number[] {
  const { run } = tab;
  return run
    .view()
    .query(nodeOf(tab, { nodeId }), selector, extent)
    .map((node) => run.ids.nodeId(node));
}

export const dom: Domain<"DOM"> = {
  "DOM.enable": (session) => void session.subscribe("DOM"),
  "DOM.disable": (session) => session.unsubscribe("DOM"),

  "DOM.getDocument": (session, { depth = 2, pierce }) => {
    const { tab } = session;
    const view = tab.run.view();
    session.subscribe("DOM");
    return { root: protocolNode(tab, view.describe(view.document(tab.mainFrame.number).node, depth, pierce)) };
  },

  "DOM.describeNode": ({ tab }, params) => ({
    node: protocolNode(tab, tab.run.view().describe(nodeOf(tab, params), params.depth, params.pierce)),
  }),

  "DOM.requestChildNodes": (session, { nodeId, depth = 1, pierce }) => {
    const { tab } = session;
    const { children = [] } = protocolNode(tab, tab.run.view().describe(nodeOf(tab, { nodeId }), depth, pierce));
    session.emit("DOM.setChildNodes", { parentId: nodeId, nodes: children });
  },

  "DOM.requestNode": ({ tab }, params) => ({ nodeId: tab.run.ids.nodeId(nodeOf(tab, params)) }),

  "DOM.pushNodesByBackendIdsToFrontend": ({ tab }, { backendNodeIds }) => ({
    nodeIds: backendNodeIds.map((id) =>
      id > tab.run.ids.nodeId(0) && tab.run.view().isShown(tab.run.ids.node(id)) ? id : 0,
    ),
  }),

  "DOM.resolveNode": async ({ tab }, params) => {
    const { run } = tab;
    const node = nodeOf(tab, params);
    const frame = run.view().isShown(node) ? run.view().frameOf(node) : tab.mainFrame.number;
    const context =
      params.executionContextId === undefined ? mainContext(tab, frame) : contextById(tab, params.executionContextId);
    const { value, exception } = await run.inspect({
      op: "resolveNode",
      node,
      context: context.number,
      group: params.objectGroup,
    });
    if (exception !== undefined) throw new ProtocolError(exception.error.message);
    return { object: remoteObject(run, context.number, value as RemoteValue) };
  },

  "DOM.querySelector": ({ tab }, { nodeId, selector }) => ({ nodeId: query(tab, nodeId, selector, "first")[0] ?? 0 }),
  "DOM.querySelectorAll": ({ tab }, { nodeId, selector }) => ({ nodeIds: query(tab, nodeId, selector, "all") }),

  "DOM.getAttributes": ({ tab }, params) => {
    const { attributes } = tab.run.view().describe(nodeOf(tab, params));
    if (attributes === undefined) throw new ProtocolError("Node is not an Element");
    return { attributes: [...attributes] };
  },

  "DOM.getOuterHTML": ({ tab }, params) => ({
    outerHTML: tab.run.view().outerHtml(nodeOf(tab, params), params.includeShadowDOM),
  }),
  "DOM.getContentQuads": ({ tab }, params) => ({ quads: tab.run.view().quads(nodeOf(tab, params)).map(flatten) }),

  "DOM.getBoxModel": ({ tab }, params) => {
    const model = tab.run.view().boxModel(nodeOf(tab, params));
    const [content, padding, border, margin] = [model.content, model.padding, model.border, model.margin].map(flatten);
    return {
      model: { content, padding, border, margin, width: Math.round(model.width), height: Math.round(model.height) },
    };
  },

  // Unlike boxes and input, this point is in the document's coordinates.
  "DOM.getNodeForLocation": ({ tab }, { x, y, ignorePointerEventsNone }) => {
    refuseIfSet({ ignorePointerEventsNone });
    const { run, mainFrame } = tab;
    const { viewport } = run.view().metrics(mainFrame.number);
    const { node, frame } = run.view().nodeAt(mainFrame.number, x - viewport.x, y - viewport.y);
    return {
      backendNodeId: run.ids.nodeId(node),
      nodeId: run.ids.nodeId(node),
      frameId: (run.frames.get(frame) ?? mainFrame).id,
    };
  },

  "DOM.getFrameOwner": ({ tab }, { frameId }) => {
    const nodeId = tab.run.ids.nodeId(tab.run.view().frameOwner(tab.frame(frameId).number));
    return { backendNodeId: nodeId, nodeId };
  },

  "DOM.focus": ({ tab }, params) => edit(tab, { op: "focus", node: nodeOf(tab, params) }),
  "DOM.scrollIntoViewIfNeeded": ({ tab }, params) =>
    edit(tab, { op: "scrollIntoView", node: nodeOf(tab, params), rect: params.rect }),
  "DOM.setAttributeValue": ({ tab }, { name, value, nodeId }) =>
    edit(tab, { op: "setAttribute", node: nodeOf(tab, { nodeId }), name, value }),
  "DOM.removeAttribute": ({ tab }, { name, nodeId }) =>
    edit(tab, { op: "removeAttribute", node: nodeOf(tab, { nodeId }), name }),
  "DOM.setNodeValue": ({ tab }, { value, nodeId }) =>
    edit(tab, { op: "setNodeValue", node: nodeOf(tab, { nodeId }), value }),
  "DOM.setOuterHTML": ({ tab }, { outerHTML, nodeId }) =>
    edit(tab, { op: "setOuterHtml", node: nodeOf(tab, { nodeId }), html: outerHTML }),
  "DOM.removeNode": ({ tab }, params) => edit(tab, { op: "removeNode", node: nodeOf(tab, params) }),

  "DOM.setFileInputFiles": async ({ tab, browser: { host } }, params) => {
    const read = async (path: string): Promise<UploadedFile> => {
      if (host.readUpload === undefined) throw invalidParams("the host has granted no files for upload");
      return host
        .readUpload(path)
        .catch((error) => Promise.reject(invalidParams(error instanceof Error ? error.message : String(error))));
    };
    const files = await Promise.all(params.files.map(read));
    await tab.whenFree(() => edit(tab, { op: "setFiles", node: nodeOf(tab, params), files }));
  },
};
