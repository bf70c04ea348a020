// How Escape and a press elsewhere close dialogs and popovers.
import type { Document, Element } from "@stillpage/html-parser";
import { documentState } from "../state/document-state.js";
import { flatAncestry } from "../state/element-chain.js";
import { closedBy, requestCloseDialog } from "./dialog.js";
import { clickedPopover, hidePopover, hidePopoversAbove, isPopoverOpen } from "./popover.js";

/** https://html.spec.whatwg.org/multipage/interaction.html#close-requests. False if nothing was open. */
export function closeTopmost(document: Document): boolean {
  const topmost = [...documentState(document).closable].findLast(
    (element) => isPopoverOpen(element) || closedBy(element) !== "none",
  );
  if (topmost === undefined) return false;
  if (isPopoverOpen(topmost)) hidePopover(topmost);
  else requestCloseDialog(topmost);
  return true;
}

/** The popover and the dialog that a press or a release is inside. */
export interface Surroundings {
  readonly popover: Element | null;
  readonly dialog: Element | null;
}

export function surroundingsOf(element: Element, isBackdrop: boolean): Surroundings {
  const isOpenDialog = (each: Element): boolean => each.htmlTag === "dialog" && each.hasAttribute("open");
  const dialog = isBackdrop ? undefined : flatAncestry(element).find(isOpenDialog);
  return { popover: clickedPopover(element), dialog: dialog ?? null };
}

/** https://html.spec.whatwg.org/multipage/interactive-elements.html#run-light-dismiss-activities */
export function lightDismiss(document: Document, pressed: Surroundings, released: Surroundings): void {
  if (pressed.popover === released.popover) hidePopoversAbove(document, released.popover);
  const dialog = [...documentState(document).closable].findLast((element) => !isPopoverOpen(element));
  if (dialog === undefined || pressed.dialog !== released.dialog || dialog === released.dialog) return;
  if (closedBy(dialog) === "any") requestCloseDialog(dialog);
}
