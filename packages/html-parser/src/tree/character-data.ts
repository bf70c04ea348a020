import { DomError } from "../dom-error.js";
import type { Document } from "./document.js";
import { Node, NodeType } from "./node.js";

/** https://dom.spec.whatwg.org/#interface-characterdata */
export abstract class CharacterData extends Node {
  /** Written through `replaceData` and `setData`, which tell the observers. */
  declare data: string;

  constructor(nodeType: NodeType, document: Document, data: string) {
    super(nodeType, document, document.family.nextSerial++);
    this.data = data;
  }

  /** https://dom.spec.whatwg.org/#concept-cd-replace */
  replaceData(offset: number, count: number, data: string): void {
    const oldData = this.data;
    this.checkOffset(offset);
    const removed = Math.min(count, oldData.length - offset);
    this.data =
      offset === oldData.length ? oldData + data : oldData.slice(0, offset) + data + oldData.slice(offset + removed);
    for (const observer of this.document.observers) observer.dataChanged?.(this, oldData, offset, removed, data.length);
  }

  setData(data: string): void {
    this.replaceData(0, this.data.length, data);
  }

  checkOffset(offset: number): void {
    if (offset <= this.data.length) return;
    throw new DomError(
      "IndexSizeError",
      `The offset ${offset} is greater than the node's length (${this.data.length}).`,
    );
  }
}

export class Text extends CharacterData {
  constructor(document: Document, data: string, nodeType: NodeType = NodeType.text) {
    super(nodeType, document, data);
  }
}

export class CdataSection extends Text {
  constructor(document: Document, data: string) {
    super(document, data, NodeType.cdataSection);
  }
}

export class Comment extends CharacterData {
  constructor(document: Document, data: string) {
    super(NodeType.comment, document, data);
  }
}

export class ProcessingInstruction extends CharacterData {
  constructor(
    document: Document,
    readonly target: string,
    data: string,
  ) {
    super(NodeType.processingInstruction, document, data);
  }
}
