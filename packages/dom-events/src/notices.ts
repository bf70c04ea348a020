import type { Element } from "@stillpage/html-parser";
import type { NoticeKind } from "./host.js";
import { hostOf } from "./state/document-state.js";

const MAX_QUOTED_LENGTH = 60;
const IDENTIFYING_ATTRIBUTES = ["id", "name", "class", "href"];

/** A page's text as one short, escaped line. */
export function quote(text: string): string {
  return JSON.stringify(text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text);
}

/** A short start tag by which a reader can find the element, such as `<input type="email" name="to">`. */
export function describeElement(element: Element): string {
  const identifying = IDENTIFYING_ATTRIBUTES.find((name) => element.attribute(name));
  const names = [element.htmlTag === "input" ? "type" : undefined, identifying];
  const attributes = names.map((name) => {
    const value = name === undefined ? null : element.attribute(name);
    return value === null ? "" : ` ${name}=${quote(value)}`;
  });
  return `<${quote(element.localName).slice(1, -1)}${attributes.join("")}>`;
}

export function notify(kind: NoticeKind, element: Element, message: string): void {
  hostOf(element)?.notify({ kind, element, message });
}

/** An action that a person could not have done on this page either. */
export class InputError extends Error {
  override readonly name = "InputError";
}
