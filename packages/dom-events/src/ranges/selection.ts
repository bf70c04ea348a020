// https://w3c.github.io/selection-api/#definition
import type { Document } from "@stillpage/html-parser";
import { isTextControl } from "../controls/input-type.js";
import { fire } from "../events/dispatch.js";
import { documentState, hostOf } from "../state/document-state.js";
import { type Boundary, compareBoundaries } from "./boundary.js";
import { Range } from "./range.js";

export class Selection {
  isBackward = false;
  private current: Range | null = null;
  /** Once a script holds the range, it must stay live when the selection lets go of it. */
  private isShared = false;
  private eventIsQueued = false;

  constructor(readonly document: Document) {}

  /** Null also when a script has moved the range out of the document. */
  get range(): Range | null {
    const node = this.current?.start.node;
    return node?.isConnected && node.document === this.document ? this.current : null;
  }

  get anchor(): Boundary | null {
    return this.range?.[this.isBackward ? "end" : "start"] ?? null;
  }

  get focus(): Boundary | null {
    return this.range?.[this.isBackward ? "start" : "end"] ?? null;
  }

  shareRange(): Range | null {
    this.isShared = true;
    return this.range;
  }

  setRange(range: Range | null): void {
    if (range === null && this.current === null) return;
    if (this.current !== null) this.current.onChange = null;
    if (!this.isShared) this.current?.release();
    this.current = range;
    this.isShared = true;
    this.isBackward = false;
    if (range !== null) range.onChange = () => this.queueEvent();
    this.queueEvent();
  }

  /** Ends in different trees leave a caret at `focus`. */
  select(anchor: Boundary, focus = anchor): void {
    const from = anchor.node.root() === focus.node.root() ? anchor : focus;
    const isBackward = compareBoundaries(from, focus) > 0;
    // Editors set the selection from their `selectionchange` listener, so setting it to itself must be silent.
    const wasQueued = this.eventIsQueued;
    this.eventIsQueued ||= isSameBoundary(from, this.anchor) && isSameBoundary(focus, this.focus);
    const isSilenced = this.eventIsQueued;
    this.setRange(isBackward ? new Range(focus, from) : new Range(from, focus));
    if (isSilenced) this.eventIsQueued = wasQueued;
    this.isShared = false;
    this.isBackward = isBackward;
  }

  private queueEvent(): void {
    if (this.eventIsQueued) return;
    this.eventIsQueued = true;
    hostOf(this.document)?.queueTask(() => {
      this.eventIsQueued = false;
      // While a text control has focus, the selection is that control's.
      const { element } = documentState(this.document).focus;
      if (element !== null && isTextControl(element)) fire(element, "selectionchange", { bubbles: true });
      else fire(this.document, "selectionchange");
    });
  }
}

export function isSameBoundary(a: Boundary, b: Boundary | null): boolean {
  return a.node === b?.node && a.offset === b.offset;
}

export function selectionOf(document: Document): Selection {
  const state = documentState(document);
  state.selection ??= new Selection(document);
  return state.selection;
}
