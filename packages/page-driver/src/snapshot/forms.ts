// The request that a link or a form would make if no script stepped in.
import type { ObservedField, ObservedRequest } from "../interface/adapter.js";
import type { Control, ElementRecord, PageDocument } from "../interface/tree.js";
import { isSubmitButton, typeOf } from "../policy/risky.js";
import { isField } from "../policy/sensitive.js";

export type Draft = Pick<ObservedRequest, "method" | "url" | "cause" | "fields">;

function resolve(address: string, document: PageDocument): string {
  const base = document.baseUrl ?? document.url;
  return URL.canParse(address, base) ? new URL(address, base).href : address;
}

export function linkAddress({ attributes }: ElementRecord, document: PageDocument): string | null {
  const address = attributes.href ?? attributes["xlink:href"];
  return address === undefined ? null : resolve(address, document);
}

/** A GET form's fields take the place of its action's query. */
export function formTarget(
  document: PageDocument,
  form: ElementRecord,
  submitter?: ElementRecord,
): { method: string; url: string } {
  const read = (name: string): string => submitter?.attributes[`form${name}`] ?? form.attributes[name] ?? "";
  const method = /^(?:post|dialog)$/i.test(read("method")) ? read("method").toUpperCase() : "GET";
  const url = read("action").trim() === "" ? document.url : resolve(read("action"), document);
  return { method, url: url.replace(method === "GET" ? /[?#].*/s : /#.*/s, "") };
}

function fieldsOf(control: Control, submitter: Control | undefined): ObservedField[] {
  const { name, value: written, disabled } = control.attributes;
  const type = typeOf(control);
  if (!name || disabled !== undefined) return [];
  if (type === "checkbox" || type === "radio") return control.checked ? [{ name, type, value: written ?? "on" }] : [];
  if (!isField(control) && control !== submitter) return [];
  return (control.values ?? [control.value ?? written ?? ""]).map((value) => ({ name, type, value }));
}

/** The button that a click or Enter on this element would submit its form with, if the form has one. */
export function submitterFor(document: PageDocument, element: ElementRecord): Control | undefined {
  const control = document.controls.find(({ id }) => id === element.id);
  if (control?.form === undefined) return undefined;
  if (isSubmitButton(control)) return control;
  return document.controls.find((each) => each.form === control.form && isSubmitButton(each));
}

/** For a click on the element or, `byEnter`, for that key in it. */
export function draftRequest(document: PageDocument, element: ElementRecord, byEnter: boolean): Draft | null {
  const link = element.tag === "a" || element.tag === "area" ? linkAddress(element, document) : null;
  if (link !== null) return /^https?:/.test(link) ? { method: "GET", url: link, cause: "link" } : null;
  if (!isSubmitButton(element) && !(byEnter && element.tag === "input")) return null;
  const owner = document.controls.find(({ id }) => id === element.id)?.form;
  const form = document.forms.find(({ id }) => id === owner);
  if (form === undefined) return null;
  const submitter = submitterFor(document, element);
  const { method, url } = formTarget(document, form, submitter);
  const fields = document.controls.filter((each) => each.form === owner).flatMap((each) => fieldsOf(each, submitter));
  return method === "DIALOG" ? null : { method, url, cause: "form", fields };
}
