// A `contenteditable` region. Each edit is announced, made at offsets of the region's text, and recorded for undo.
import {
  type DocumentFragment,
  type Element,
  isInclusiveAncestor,
  type Node,
  remove,
  replaceAll,
} from "@stillpage/html-parser";
import { normalizeNewlines } from "../controls/sanitize.js";
import { fire } from "../events/dispatch.js";
import { after, type Boundary, before, elementAt } from "../ranges/boundary.js";
import { AbstractRange } from "../ranges/range.js";
import { isSameBoundary, type Selection, selectionOf } from "../ranges/selection.js";
import { type TransferItem, textOfType } from "../transfer/data-transfer.js";
import { parseForeignMarkup } from "../transfer/foreign-markup.js";
import { deleteSpan, inSameCell } from "./deletion.js";
import {
  deletionType,
  type EditDetails,
  type EditSource,
  fireBeforeInput,
  fireInput,
  HISTORY_TYPES,
  isTyping,
} from "./edit-events.js";
import { type EditableText, editableText, sharingText } from "./editable-text.js";
import { editableState, isEditingHost } from "./editing-host.js";
import { editingState } from "./editing-state.js";
import type { Editor } from "./editor.js";
import type { HistoryDirection } from "./history.js";
import { type FormatName, hasFormat, runsWithin, setFormat, TOGGLES } from "./inline-formats.js";
import { insertCharacters, insertFragment, insertLineBreak, insertParagraph } from "./insertion.js";
import { type Direction, type Granularity, moveSpan, ordered, type Span, spanToDelete } from "./movement.js";
import { isBreak } from "./node-kinds.js";

type Formats = Map<FormatName, string | null>;

function holdsSelection(host: Element): boolean {
  const { anchor } = selectionOf(host.document);
  return anchor !== null && isInclusiveAncestor(host, anchor.node);
}

export function placeCaretOnFocus(host: Element): void {
  if (!holdsSelection(host)) selectionOf(host.document).select(editableText(host).boundaryAt(0));
}

/** False if a listener forbids a new selection. */
export function fireSelectStart(target: Node): boolean {
  return fire(target, "selectstart", { bubbles: true, cancelable: true });
}

function boundariesOf(model: EditableText, [anchor, focus]: Span): [Boundary, Boundary] {
  return [model.boundaryAt(anchor, anchor < focus), model.boundaryAt(focus, focus < anchor)];
}

/** What Backspace or Delete takes at a caret, where that is an element or the gap between two paragraphs. */
function deletedRange(model: EditableText, [start, end]: Span): AbstractRange {
  const run = model.ahead(start);
  const isElement = end === start + 1 && run?.text && (isBreak(run.node) || (run.node as Element).htmlTag === "img");
  if (isElement) return new AbstractRange(before(run.node), after(run.node));
  const [from, to] = boundariesOf(model, [start, end]);
  const block = model.blockAt(end);
  const startsBlock = start < end && block !== model.blockAt(start) && model.runsIn(block)[0]?.start === end;
  return new AbstractRange(from, startsBlock ? { node: block, offset: 0 } : to);
}

/** Its selection and movement also serve text that cannot be edited. */
export class ContentEditor implements Editor {
  private readonly selection: Selection;

  constructor(
    readonly element: Element,
    private readonly source: EditSource = "user",
  ) {
    this.selection = selectionOf(element.document);
  }

  get isRich(): boolean {
    return editableState(this.element) !== "plaintext-only";
  }

  lines(): EditableText {
    return editableText(this.element);
  }

  span(model = this.lines()): Span {
    const { anchor, focus } = this.selection;
    if (anchor === null || focus === null || !holdsSelection(this.element)) return [0, 0];
    return [model.offsetOf(anchor), model.offsetOf(focus)];
  }

  select(span: Span): void {
    this.selection.select(...boundariesOf(this.lines(), span));
  }

  move(direction: Direction, granularity: Granularity, extend: boolean): void {
    const { range } = this.selection;
    if (extend && this.source === "user" && range?.collapsed && !fireSelectStart(range.start.node)) return;
    const model = this.lines();
    this.select(moveSpan(model, this.span(model), direction, granularity, extend, editingState(this.element.document)));
  }

  selectAll(): void {
    if (fireSelectStart(this.element)) this.select([0, this.lines().text.length]);
  }

  insertText(text: string): void {
    this.edit({ inputType: "insertText", data: text }, (span) => this.write(span, text));
  }

  insertBreak(lineOnly: boolean): void {
    const inputType = lineOnly || !this.isRich ? "insertLineBreak" : "insertParagraph";
    this.replace({ inputType }, (offset) => (lineOnly ? insertLineBreak : insertParagraph)(this.element, offset));
  }

  insertData(items: readonly TransferItem[], inputType: string): void {
    const markup = this.isRich ? textOfType(items, "text/html") : null;
    const fragment = markup === null ? null : parseForeignMarkup(this.element, markup);
    if (fragment !== null) this.insertNodes({ inputType, items }, fragment);
    else this.edit({ inputType, items }, (span) => this.write(span, textOfType(items, "text/plain") ?? ""));
  }

  insertNodes(details: EditDetails, fragment: DocumentFragment): void {
    this.replace(details, (offset) => insertFragment(this.element, offset, fragment));
  }

  delete(direction: Direction, granularity: Granularity, inputType = deletionType(direction, granularity)): void {
    const doomed = (model: EditableText): Span => spanToDelete(model, this.span(model), direction, granularity);
    const target = (model: EditableText): AbstractRange =>
      this.selection.range?.collapsed ? deletedRange(model, doomed(model)) : this.selectedRange(model);
    const change = ([anchor, focus]: Span): Span => {
      const model = this.lines();
      const [start, end] = doomed(model);
      const first = runsWithin(model, [start, end])[0]?.node;
      const lost = TOGGLES.filter((name) => first !== undefined && hasFormat(first, name, this.element));
      const caret = this.remove(model, [start, end], anchor === focus ? direction : null) ?? anchor;
      this.select([caret, caret]);
      // What is typed next looks like what was deleted.
      for (const name of lost) if (!this.hasFormat(name)) this.typingStyle().set(name, "");
      return [caret, caret];
    };
    this.edit({ inputType }, change, target);
  }

  announceHistory(direction: HistoryDirection): boolean {
    return this.announce({ inputType: HISTORY_TYPES[direction] }, (model) => this.selectedRange(model));
  }

  hasFormat(name: FormatName): boolean {
    const pending = this.typingStyle().get(name);
    if (pending !== undefined) return pending !== null;
    const model = this.lines();
    const span = ordered(this.span(model));
    const texts = span[0] === span[1] ? [] : runsWithin(model, span).filter(({ node }) => node.isText());
    const nodes = texts.length === 0 ? [model.boundaryAt(span[0]).node] : texts.map(({ node }) => node);
    return nodes.every((node) => hasFormat(node, name, this.element));
  }

  /** At a caret, the format is for what is typed next. */
  format(details: EditDetails, name: FormatName, value: string | null): void {
    this.edit(details, (span) => {
      if (span[0] === span[1]) this.typingStyle().set(name, value);
      else setFormat(this.element, span, name, value);
      return span;
    });
  }

  /** Lets `change` alter the region, given the selection in order. It returns what to select afterwards. */
  edit(
    details: EditDetails,
    change: (span: Span) => Span,
    target = (model: EditableText): AbstractRange => this.selectedRange(model),
  ): void {
    if (!this.announce(details, target)) return;
    if (sharingText(this.element.document, () => this.apply(details, change))) fireInput(this.element, details);
  }

  /** False if nothing changed. */
  private apply(details: EditDetails, change: (span: Span) => Span): boolean {
    const { history } = editingState(this.element.document);
    const before = this.span();
    let after = before;
    const hasChanged = history.record(
      this.element,
      () => after,
      isTyping(details),
      () => {
        after = change(ordered(before));
      },
    );
    if (hasChanged) this.select(after);
    return hasChanged;
  }

  private announce(details: EditDetails, target: (model: EditableText) => AbstractRange): boolean {
    if (this.source === "script") return true;
    // Chromium aims this where it aimed the clipboard event.
    const isClipboard = details.inputType === "deleteByCut" || details.inputType === "insertFromPaste";
    const isAllowed = fireBeforeInput(
      (isClipboard && elementAt(this.selection.range?.start)) || this.element,
      details,
      this.isRich ? [target(this.lines())] : [],
    );
    return isAllowed && this.element.isConnected && isEditingHost(this.element);
  }

  private selectedRange(model: EditableText): AbstractRange {
    return new AbstractRange(...boundariesOf(model, ordered(this.span(model))));
  }

  /** Replaces the selection with what `insertion` puts at an offset. */
  private replace(details: EditDetails, insertion: (offset: number) => number): void {
    this.edit(details, ([start, end]) => {
      if (start !== end) deleteSpan(this.element, start, end);
      const caret = insertion(start);
      return [caret, caret];
    });
  }

  /** The new text goes in before the old goes out, so that it keeps its elements. */
  private write([start, end]: Span, text: string): Span {
    const { element: host } = this;
    const formats = this.typingStyle();
    const [first, ...others] = normalizeNewlines(text).split("\n");
    let caret = first === "" ? start : insertCharacters(host, start, first, start !== end);
    if (start !== end) deleteSpan(host, caret, caret + end - start);
    for (const line of others) {
      caret = insertParagraph(host, caret);
      if (line !== "") caret = insertCharacters(host, caret, line);
    }
    for (const [name, value] of formats) setFormat(host, [start, caret], name, value);
    formats.clear();
    return [caret, caret];
  }

  /** Gives the caret's offset afterwards, or null if nothing went. `direction` is null when text is selected. */
  private remove(model: EditableText, [start, end]: Span, direction: Direction | null): number | null {
    if (direction !== null) {
      if (model.text === "" && direction < 0 && this.element.firstChild !== null) replaceAll(this.element, null);
      if (start === end || !inSameCell(model, start, end)) return null;
      const neighbour = direction < 0 ? model.behind(start) : model.ahead(end);
      if (model.text.slice(start, end) === "\n" && neighbour?.text && neighbour.node === neighbour.block) {
        remove(neighbour.node);
        return direction < 0 ? neighbour.start : start;
      }
    }
    deleteSpan(this.element, start, end);
    return start;
  }

  private typingStyle(): Formats {
    const state = editingState(this.element.document);
    const { focus: caret } = this.selection;
    if (caret === null) return new Map();
    if (state.typingStyle === null || !isSameBoundary(state.typingStyle.caret, caret))
      state.typingStyle = { caret, formats: new Map() };
    return state.typingStyle.formats;
  }
}
