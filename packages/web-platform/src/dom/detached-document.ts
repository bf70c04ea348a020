import { Document, type DocumentOptions } from "@stillpage/html-parser";
import { currentWindow } from "../idl/index.js";
import { chargingNode } from "./metering.js";

/** A document that a script makes and no frame shows. It runs no scripts and loads nothing. */
export function createDetachedDocument(options: DocumentOptions = {}): Document {
  const creator = currentWindow().document;
  const document = new Document({ ...options, family: creator.family });
  document.observers = creator.observers;
  return chargingNode(document);
}
