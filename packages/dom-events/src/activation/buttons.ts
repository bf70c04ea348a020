// https://html.spec.whatwg.org/multipage/form-elements.html#the-button-element:activation-behaviour
import { DomError, type Element, referencedElement } from "@stillpage/html-parser";
import { buttonType, inputType, keywordOf } from "../controls/input-type.js";
import { fire } from "../events/dispatch.js";
import { CommandEvent } from "../events/html-events.js";
import { formOwner, isSubmitButton } from "../forms/owner.js";
import { resetForm } from "../forms/reset.js";
import { requestSubmit } from "../forms/submission.js";
import { closeDialog, requestCloseDialog, showDialog } from "../widgets/dialog.js";
import { canTogglePopover, isPopoverOpen, popoverTargetOf, togglePopover } from "../widgets/popover.js";

const POPOVER_COMMANDS = ["toggle-popover", "show-popover", "hide-popover"] as const;
const DIALOG_COMMANDS = ["show-modal", "close", "request-close"] as const;

/** The `command` attribute: a known command, a page's own that starts with "--", or "". */
export function buttonCommand(button: Element): string {
  const command = button.attribute("command") ?? "";
  return command.startsWith("--") ? command : (keywordOf(command, [...POPOVER_COMMANDS, ...DIALOG_COMMANDS]) ?? "");
}

function workPopover(popover: Element, action: string, button: Element): void {
  const force = action.startsWith("toggle") ? undefined : action.startsWith("show");
  try {
    if (canTogglePopover(popover)) togglePopover(popover, force, button);
  } catch (error) {
    // A `beforetoggle` listener has spoilt the popover, and a button has no caller to tell.
    if (!(error instanceof DomError)) throw error;
  }
}

function runCommand(button: Element, target: Element): void {
  const command = buttonCommand(button);
  if (command === "" || (keywordOf(command, DIALOG_COMMANDS) !== null && target.htmlTag !== "dialog")) return;
  if (!fire(target, new CommandEvent("command", { cancelable: true, command, source: button }))) return;
  if (!target.isConnected) return;
  if (keywordOf(command, POPOVER_COMMANDS) !== null) workPopover(target, command, button);
  else if (command === "close") closeDialog(target, button.attribute("value"), button);
  else if (command === "request-close") requestCloseDialog(target, button.attribute("value"), button);
  else if (command === "show-modal" && !target.hasAttribute("open") && !isPopoverOpen(target)) {
    showDialog(target, true, button);
  }
}

function isResetButton(button: Element): boolean {
  return (button.htmlTag === "button" ? buttonType(button) : inputType(button)) === "reset";
}

/** Whether the button would do anything of itself. */
export function hasButtonAction(button: Element): boolean {
  if (button.hasAttribute("popovertarget") || button.hasAttribute("commandfor")) return true;
  return (isSubmitButton(button) || isResetButton(button)) && formOwner(button) !== null;
}

export function activateButton(button: Element): void {
  const form = formOwner(button);
  const commandTarget = button.htmlTag === "button" ? referencedElement(button, "commandfor") : null;
  if (form !== null && isSubmitButton(button)) {
    requestSubmit(form, button);
  } else if (form !== null && isResetButton(button)) {
    resetForm(form);
  } else if (commandTarget !== null) {
    runCommand(button, commandTarget);
  } else {
    const popover = popoverTargetOf(button);
    const action = keywordOf(button.attribute("popovertargetaction"), ["show", "hide"]) ?? "toggle";
    if (popover !== null) workPopover(popover, action, button);
  }
}
