// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#form-submission-algorithm
import { type Element, findAncestor, parseUrl, resolveUrl, stripWhitespace } from "@stillpage/html-parser";
import { simulateClick } from "../activation/click.js";
import { controlChanged, controlState, isRunning, runOnce } from "../controls/control-state.js";
import { isDisabled } from "../controls/disabled.js";
import { acceptsReadOnly, isInput, keywordOf } from "../controls/input-type.js";
import { fire } from "../events/dispatch.js";
import { SubmitEvent } from "../events/html-events.js";
import { describeElement, notify, quote } from "../notices.js";
import { hostOf } from "../state/document-state.js";
import { closeDialog } from "../widgets/dialog.js";
import { widgetState } from "../widgets/widget-state.js";
import { CONSTRUCTING_ENTRIES, constructEntries, ensureSubmitter } from "./entries.js";
import { defaultButton, formControls, formOwner } from "./owner.js";
import { buildRecord, formEncoding, submissionAttribute } from "./record.js";
import { reportValidity } from "./validation.js";

function notSubmitted(form: Element): string {
  return `${describeElement(form)} was not submitted: `;
}

function skip(form: Element, reason: string): void {
  notify("submit-skipped", form, notSubmitted(form) + reason);
}

function canNavigate(form: Element): boolean {
  if (!form.isConnected) skip(form, "it is not in the document.");
  return form.isConnected && hostOf(form) !== null;
}

function passesChecks(form: Element, submitter: Element | null): boolean {
  for (const control of formControls(form)) {
    controlState(control).userInteracted = true;
    controlChanged(control);
  }
  const validates = submissionAttribute(form, submitter, "novalidate") === null;
  if (validates && !reportValidity(form, notSubmitted(form))) return false;
  if (fire(form, new SubmitEvent("submit", { bubbles: true, cancelable: true, submitter }))) return true;
  notify("submit-cancelled", form, `A listener cancelled the submit event of ${describeElement(form)}.`);
  return false;
}

/** As a submit button does: validates, fires `submit`, and then makes the record. */
export function requestSubmit(form: Element, submitter: Element | null = null): void {
  if (submitter !== null) ensureSubmitter(form, submitter);
  if (isRunning(form, CONSTRUCTING_ENTRIES) || !canNavigate(form)) return;
  if (runOnce(form, "firing submission events", () => passesChecks(form, submitter))) submitForm(form, submitter);
}

/** As `form.submit()` does: no validation and no `submit` event. */
export function submitForm(form: Element, submitter: Element | null = null): void {
  if (!canNavigate(form)) return;
  const method = keywordOf(submissionAttribute(form, submitter, "method"), ["post", "dialog"]);
  const encoding = formEncoding(form);
  const fields = constructEntries(form, submitter, encoding);
  const host = hostOf(form);
  if (fields === undefined || !canNavigate(form) || host === null) return;
  if (method === "dialog") {
    submitToDialog(form, submitter);
    return;
  }
  const action = stripWhitespace(submissionAttribute(form, submitter, "action") ?? "");
  const url = action === "" ? parseUrl(form.document.url) : resolveUrl(form.document, action);
  if (url === null) skip(form, `its action ${quote(action)} is not a URL that can be resolved.`);
  else host.submitForm(buildRecord({ form, submitter, encoding, fields }, url, method === "post", host));
}

function submitToDialog(form: Element, submitter: Element | null): void {
  const dialog = findAncestor(form, (element) => element.htmlTag === "dialog");
  if (dialog === null) {
    skip(form, 'its method is "dialog" and it is not in a dialog.');
  } else if (submitter !== null && isInput(submitter, "image")) {
    const { x, y } = widgetState(submitter).clickedPoint;
    closeDialog(dialog, `${x},${y}`);
  } else {
    closeDialog(dialog, submitter?.attribute("value") ?? null);
  }
}

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#implicit-submission */
export function submitImplicitly(control: Element): void {
  const form = formOwner(control);
  if (form === null) return;
  const button = defaultButton(form);
  if (button !== null) {
    if (isDisabled(button)) skip(form, `its default button ${describeElement(button)} is disabled.`);
    else simulateClick(button);
    return;
  }
  const blocksSubmission = (field: Element): boolean => field.htmlTag === "input" && acceptsReadOnly(field);
  if (formControls(form).filter(blocksSubmission).length > 1) skip(form, "it has several fields and no submit button.");
  else if (blocksSubmission(control)) requestSubmit(form);
  else skip(form, "it has no submit button.");
}
