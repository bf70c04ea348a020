import type { Document, DocumentFragment, Element, Text } from "@stillpage/html-parser";
import type { LinkRecord } from "./activation/links.js";
import type { EventTarget } from "./events/target.js";
import type { FormRecord } from "./forms/record.js";
import type { Boundary } from "./ranges/boundary.js";

export type NoticeKind =
  | "click-cancelled"
  | "click-lost"
  | "control-disabled"
  | "copied"
  | "drop-refused"
  | "form-invalid"
  | "input-cancelled"
  | "input-ignored"
  | "link-not-followed"
  | "submit-cancelled"
  | "submit-skipped"
  | "unsupported";

/** Why something that a person would expect to happen did not. A browser says nothing, and an agent needs to know. */
export interface Notice {
  readonly kind: NoticeKind;
  readonly element: Element;
  readonly message: string;
}

/** What editing reads of every element's style. */
export interface FlowStyle {
  readonly display: string;
  readonly whiteSpaceCollapse: string;
}

/** The part of a text that lies on one line. */
export interface LinePiece {
  /** Where it starts in the text. */
  readonly offset: number;
  readonly top: number;
  readonly bottom: number;
}

/** All that a document in a window needs from the layers above. */
export interface InteractionHost {
  /** The document's parent in event paths. */
  readonly window: EventTarget;
  /** Milliseconds, for time stamps. */
  now(): number;
  queueTask(task: () => void): void;
  /** A listener threw. Dispatch goes on unless this throws too. */
  reportException(error: unknown): void;
  /** Whether the element is displayed and visible. */
  isRendered(element: Element): boolean;
  /** Whether all of `value` matches a `pattern` attribute; null if the pattern is invalid. */
  matchesPattern(pattern: string, value: string): boolean | null;
  randomBytes(count: number): Uint8Array;
  followLink(link: LinkRecord): void;
  submitForm(record: FormRecord): void;
  notify(notice: Notice): void;
  /** A file input was activated. No chooser opens, but a debugger may give it files. */
  askForFiles?(input: Element): void;
  scrollIntoView?(element: Element): void;
  boundingRect?(element: Element): Readonly<Record<"x" | "y" | "width" | "height", number>> | null;
  /** Whether the element has content beyond its edges that a person may scroll to. */
  canScroll?(element: Element): boolean;
  /** Scrolls the nearest ancestor of `element` that can move. */
  scrollBy?(element: Element, deltaX: number, deltaY: number): void;
  /** The element of the frame that shows this document, and the document that an element's frame shows. */
  frameOwner?(): Element | null;
  frameDocument?(element: Element): Document | null;
  /** How far Page Down scrolls. */
  viewportHeight?(): number;
  /** Whether a person has pressed something a moment ago, and nothing has used that up. */
  hasUserActivation?(): boolean;
  consumeUserActivation?(): void;
  /** Any CSS colour as `0xRRGGBBAA`. */
  parseColor?(text: string): number | null;
  /** Editing is about to do the work of visiting this many nodes. It may throw, to end the task. */
  charge?(visits: number): void;
  /** An event is about to pass this many targets. It must not throw. */
  noteDispatch?(targets: number): void;
  flowStyle?(element: Element): FlowStyle;
  computedValue?(element: Element, property: string): string;
  /** The place in `within` that is nearest to a point of the viewport. In a text control, it is an offset of its text. */
  caretNear?(within: Element, x: number, y: number): Boundary;
  /** Of a text node, or of the text in a control. */
  linePieces?(text: Text | Element): LinePiece[];
  /** Markup as nodes whose scripts never run. */
  parseMarkup?(context: Element, markup: string): DocumentFragment;
}
