// https://w3c.github.io/pointerevents/#pointer-capture
import { DomError, type Element } from "@stillpage/html-parser";
import { documentState } from "../state/document-state.js";

export const MOUSE_POINTER_ID = 1;

export function hasPointerCapture(element: Element, pointerId: number): boolean {
  return pointerId === MOUSE_POINTER_ID && documentState(element.document).pointerCapture === element;
}

function ensureKnown(pointerId: number): void {
  if (pointerId !== MOUSE_POINTER_ID)
    throw new DomError("NotFoundError", "No active pointer with the given id is found.");
}

export function setPointerCapture(element: Element, pointerId: number): void {
  ensureKnown(pointerId);
  if (!element.isConnected) throw new DomError("InvalidStateError", "The element is not in a Document.");
  const state = documentState(element.document);
  if (state.pointerIsDown) state.pointerCapture = element;
}

export function releasePointerCapture(element: Element, pointerId: number): void {
  ensureKnown(pointerId);
  if (hasPointerCapture(element, pointerId)) documentState(element.document).pointerCapture = null;
}
