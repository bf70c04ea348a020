// What passes between the `script` adapter and its half in the page. It is all JSON, and none of it is code or a selector.
import type { Aim, Measurement, Point } from "../interface/adapter.js";
import type { Direction } from "../interface/commands.js";
import type { ErrorCode } from "../interface/errors.js";
import type { NodeId, PageDocument } from "../interface/tree.js";

/** `identify` tells which document answers, and gives nothing of its content. */
export interface Operations {
  identify(): { readonly document: string; readonly origin: string; readonly url: string };
  tree(): PageDocument;
  aim(element: NodeId, scroll: boolean): Aim | null;
  measure(elements: readonly NodeId[]): Measurement;
  highlight(element: NodeId, ms: number): void;
  scroll(element: NodeId | null, direction: Direction, fraction: number): void;
  click(element: NodeId, point: Point, count: number): void;
  hover(element: NodeId, point: Point): void;
  focus(element: NodeId): void;
  replaceText(element: NodeId, text: string): void;
  /** `receiver` is what had the focus when the key was judged, or null for a document. */
  press(key: string, receiver: NodeId | null): void;
  select(element: NodeId, indexes: readonly number[]): void;
}

export interface PageRequest {
  readonly operation: keyof Operations;
  readonly args: readonly unknown[];
  /** The document that it is meant for. */
  readonly document: string | undefined;
  /** In milliseconds since 1970. A request that waited behind a dialog must not act when the dialog closes. */
  readonly notAfter: number;
}

export interface PageReply {
  readonly value?: unknown;
  readonly notes?: readonly string[];
  readonly error?: { readonly code: ErrorCode; readonly message: string; readonly nothingSent: boolean };
}
