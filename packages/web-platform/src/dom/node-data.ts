import type { Node } from "@stillpage/html-parser";
import type { JSObject, Traceable } from "@stillpage/js-interpreter";
import type { CustomData } from "../custom-elements/custom-data.js";
import type { MediaState } from "../html/media.js";
import type { InputStream } from "../loading/document-writing.js";
import type { ImageState } from "../loading/images.js";
import type { ScriptState } from "../loading/script-state.js";
import type { Window } from "../window/window.js";
import type { ElementCollection, LiveNodeList } from "./collections.js";
import type { Registration } from "./mutation-observer.js";

/** What the platform keeps on a node. It is made on demand: most nodes are never seen by a script. */
export class NodeData {
  /** In the main world. */
  wrapper: JSObject | undefined = undefined;
  registrations: Registration[] | null = null;
  script: ScriptState | null = null;
  image: ImageState | null = null;
  media: MediaState | null = null;
  custom: CustomData | null = null;
  /** On a form: its `elements`. */
  collection: ElementCollection | null = null;
  /** On a control. */
  labels: LiveNodeList | null = null;
  /** On a parent: its `shifts` when a script last paid for indexing its children. */
  indexedAt = 0;
  /** Stands for the node in the heap walk. */
  traced: Traceable | null = null;
  /** On a document that is written to while no window shows it. */
  stream: InputStream | null = null;
  /** On a document that is shown in a frame, or once was. */
  window: Window | null = null;
}

export function nodeData(node: Node): NodeData {
  node.scriptData ??= new NodeData();
  return node.scriptData as NodeData;
}

export function existingNodeData(node: Node): NodeData | undefined {
  return node.scriptData as NodeData | undefined;
}

/** Null for a node of a template, or of a document that a script made. */
export function windowOf(node: Node): Window | null {
  return existingNodeData(node.document)?.window ?? null;
}
