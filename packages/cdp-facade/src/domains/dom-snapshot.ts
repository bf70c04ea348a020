import type { SnapshotNode } from "@stillpage/page";
import type { Frame } from "../browser/frame.js";
import { refuseIfSet } from "../protocol/errors.js";
import type { Domain, Protocol } from "../protocol/types.js";

/** A snapshot spells each string as its index in one shared table. */
class StringTable {
  readonly indices = new Map<string, number>();

  readonly index = (text: string): number => {
    if (!this.indices.has(text)) this.indices.set(text, this.indices.size);
    return this.indices.get(text) as number;
  };
}

/** For a fact that few nodes have: the indices of those that do, and their values. */
function rare<T>(
  nodes: readonly SnapshotNode[],
  read: (node: SnapshotNode) => T | undefined | false,
): { index: number[]; value: T[] } {
  const data = { index: [] as number[], value: [] as T[] };
  for (const [index, node] of nodes.entries()) {
    const value = read(node);
    if (value === undefined || value === false) continue;
    data.index.push(index);
    data.value.push(value);
  }
  return data;
}

function documentSnapshot(
  frame: Frame,
  frames: readonly Frame[],
  properties: readonly string[],
  { index }: StringTable,
): Protocol.DOMSnapshot.DocumentSnapshot {
  const { run } = frame.tab;
  const view = run.view();
  const nodes = view.snapshot(frame.number, properties);
  const { title, baseUrl, encoding } = view.document(frame.number);
  const { viewport, contentSize } = view.metrics(frame.number);
  const boxes = rare(nodes, ({ box }) => box ?? undefined);
  const flags = (read: (node: SnapshotNode) => boolean): { index: number[] } => ({ index: rare(nodes, read).index });
  const values = (tag: string): Protocol.DOMSnapshot.RareStringData =>
    rare(nodes, ({ nodeName, value }) => nodeName === tag && value !== undefined && index(value));
  const documentIndex = ({ contentFrame }: SnapshotNode): number | false => {
    const position = frames.findIndex(({ number }) => number === contentFrame);
    return position >= 0 && position;
  };
  return {
    documentURL: index(frame.url),
    title: index(title),
    baseURL: index(baseUrl),
    encodingName: index(encoding),
    frameId: index(frame.id),
    contentLanguage: -1,
    publicId: -1,
    systemId: -1,
    nodes: {
      parentIndex: nodes.map(({ parentIndex }) => parentIndex),
      nodeType: nodes.map(({ nodeType }) => nodeType),
      nodeName: nodes.map(({ nodeName }) => index(nodeName)),
      nodeValue: nodes.map(({ nodeValue }) => (nodeValue === "" ? -1 : index(nodeValue))),
      backendNodeId: nodes.map(({ node }) => run.ids.nodeId(node)),
      attributes: nodes.map(({ attributes }) => attributes.map(index)),
      shadowRootType: rare(nodes, ({ shadowRootType }) => shadowRootType && index(shadowRootType)),
      textValue: values("TEXTAREA"),
      inputValue: values("INPUT"),
      inputChecked: flags(({ checked }) => checked),
      optionSelected: flags(({ selected }) => selected),
      isClickable: flags(({ clickable }) => clickable),
      contentDocumentIndex: rare(nodes, documentIndex),
    },
    layout: {
      nodeIndex: boxes.index,
      styles: boxes.value.map(({ styles }) => styles.map(index)),
      bounds: boxes.value.map(({ rect }) => [rect.x, rect.y, rect.width, rect.height]),
      text: boxes.index.map((at) => (nodes[at].nodeValue === "" ? -1 : index(nodes[at].nodeValue))),
      stackingContexts: { index: [] },
    },
    textBoxes: { layoutIndex: [], bounds: [], start: [], length: [] },
    scrollOffsetX: viewport.x,
    scrollOffsetY: viewport.y,
    contentWidth: contentSize.width,
    contentHeight: contentSize.height,
  };
}

export const domSnapshot: Domain<"DOMSnapshot"> = {
  "DOMSnapshot.captureSnapshot": ({ tab }, { computedStyles, ...extras }) => {
    const { includePaintOrder, includeDOMRects, includeBlendedBackgroundColors, includeTextColorOpacities } = extras;
    refuseIfSet({ includePaintOrder, includeDOMRects, includeBlendedBackgroundColors, includeTextColorOpacities });
    const withDocument = new Set([...tab.run.contexts.values()].map(({ frame }) => frame));
    const frames = tab.mainFrame.subtree.filter((frame) => withDocument.has(frame));
    const strings = new StringTable();
    const documents = frames.map((frame) => documentSnapshot(frame, frames, computedStyles, strings));
    return { documents, strings: [...strings.indices.keys()] };
  },
};
