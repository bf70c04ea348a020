import { type Document, Element, type Node } from "@stillpage/html-parser";
import type { Boundary } from "../ranges/boundary.js";
import { documentState } from "../state/document-state.js";
import type { TransferItem } from "../transfer/data-transfer.js";
import type { EditableText } from "./editable-text.js";
import { History } from "./history.js";
import type { FormatName } from "./inline-formats.js";

/** What editing has left behind in one document. */
export class EditingState {
  readonly history = new History();
  /** The formats that the next typed text gains, or with null loses, for as long as the caret stays. */
  typingStyle: { readonly caret: Boundary; readonly formats: Map<FormatName, string | null> } | null = null;
  /** End has put the caret at this offset, where a line wraps. It is on the first of the two lines. */
  wrappedEnd: number | null = null;
  /** Set during `sharingText`. */
  sharedText: { model: EditableText | null; version: number } | null = null;
  styleWithCss = false;
  paragraphTag = "div";
  isRunningCommand = false;
  /** Only a tab's top document has one. */
  clipboard: readonly TransferItem[] = [];
}

export function editingState(document: Document): EditingState {
  const state = documentState(document);
  state.editing ??= new EditingState();
  return state.editing;
}

export function newParagraph({ document }: Node): Element {
  return new Element(document, editingState(document).paragraphTag);
}
