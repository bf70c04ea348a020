// https://dom.spec.whatwg.org/#interface-characterdata
import { splitText } from "@stillpage/dom-events";
import {
  CdataSection,
  CharacterData,
  Comment,
  type Document,
  type Node,
  ProcessingInstruction,
  Text,
} from "@stillpage/html-parser";
import { chargeString } from "@stillpage/js-interpreter";
import { attribute, currentWindow, defineInterface, idl, operation, staticOperation } from "../idl/index.js";
import { chargingData, chargingNode, chargingNodes, chargingText } from "./metering.js";

function replace(node: CharacterData, offset: number, count: number, data: string): void {
  chargeString(node.data.length + data.length);
  node.replaceData(offset, count, chargingData(data, node));
}

export function createText(document: Document, data: string): Text {
  return chargingNode(new Text(document, chargingData(data)));
}

function wholeText(text: Text): string {
  let first: Node = text;
  while (first.previousSibling?.isText()) first = first.previousSibling;
  let whole = "";
  for (let node: Node | null = first; node?.isText(); node = node.nextSibling) whole += node.data;
  return chargingText(whole);
}

export const characterDataBindings = [
  defineInterface({ name: "CharacterData", inherits: "Node", impl: CharacterData }, () => ({
    attributes: {
      data: attribute(
        idl.nullToEmptyString,
        (node) => node.data,
        (node, data) => node.setData(chargingData(data, node)),
      ),
      length: (node) => node.data.length,
    },
    operations: {
      substringData: operation([idl.unsignedLong, idl.unsignedLong], (node, offset, count) => {
        node.checkOffset(offset);
        return node.data.slice(offset, offset + count);
      }),
      appendData: operation([idl.DOMString], (node, data) => replace(node, node.data.length, 0, data)),
      insertData: operation([idl.unsignedLong, idl.DOMString], (node, offset, data) => replace(node, offset, 0, data)),
      deleteData: operation([idl.unsignedLong, idl.unsignedLong], (node, offset, count) =>
        replace(node, offset, count, ""),
      ),
      replaceData: operation([idl.unsignedLong, idl.unsignedLong, idl.DOMString], replace),
    },
  })),
  defineInterface({ name: "Text", inherits: "CharacterData", impl: Text }, () => ({
    construct: staticOperation([idl.optional(idl.DOMString, "")], (data) => createText(currentWindow().document, data)),
    attributes: { wholeText },
    operations: {
      splitText: operation([idl.unsignedLong], (text, offset) =>
        chargingNodes(text.document, () => splitText(text, offset)),
      ),
    },
  })),
  defineInterface({ name: "CDATASection", inherits: "Text", impl: CdataSection }),
  defineInterface({ name: "Comment", inherits: "CharacterData", impl: Comment }, () => ({
    construct: staticOperation([idl.optional(idl.DOMString, "")], (data) =>
      chargingNode(new Comment(currentWindow().document, data)),
    ),
  })),
  defineInterface({ name: "ProcessingInstruction", inherits: "CharacterData", impl: ProcessingInstruction }, () => ({
    attributes: { target: (instruction) => instruction.target },
  })),
];
