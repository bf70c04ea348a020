import { type Element, encodeText, encodingName, outputEncoding } from "@stillpage/html-parser";
import { type NavigationTarget, navigationTarget } from "../activation/links.js";
import { keywordOf } from "../controls/input-type.js";
import type { InteractionHost } from "../host.js";
import {
  BOUNDARY_RANDOM_BYTES,
  encodeMultipart,
  multipartBoundary,
  serializePlainText,
  serializeUrlencoded,
} from "./encoding.js";
import type { FormEntry } from "./entries.js";

const ENCTYPES = ["application/x-www-form-urlencoded", "multipart/form-data", "text/plain"] as const;
export type Enctype = (typeof ENCTYPES)[number];

/** A form submission, complete to the last byte and not sent. */
export interface FormRecord extends NavigationTarget {
  readonly form: Element;
  readonly submitter: Element | null;
  readonly method: "GET" | "POST";
  /** Absolute. For GET, its query holds the fields. */
  readonly url: string;
  readonly enctype: Enctype;
  /** The character encoding of the fields. */
  readonly encoding: string;
  readonly fields: readonly FormEntry[];
  /** Null for GET, as is `body`. */
  readonly contentType: string | null;
  readonly body: Uint8Array | null;
}

export type Submission = Pick<FormRecord, "form" | "submitter" | "encoding" | "fields">;

/** The submitter's `formaction`, say, or else the form's `action`. */
export function submissionAttribute(form: Element, submitter: Element | null, name: string): string | null {
  return submitter?.attribute(`form${name}`) ?? form.attribute(name);
}

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#picking-an-encoding-for-the-form */
export function formEncoding(form: Element): string {
  const labels = form.attribute("accept-charset")?.split(/[\t\n\f\r ,]+/) ?? [];
  return outputEncoding(labels.map(encodingName).find(Boolean) ?? form.document.encoding);
}

function encodeBody({ fields, encoding }: Submission, enctype: Enctype, host: InteractionHost): [string, Uint8Array] {
  if (enctype === "text/plain") return [enctype, encodeText(serializePlainText(fields), encoding)];
  if (enctype !== "multipart/form-data") return [enctype, encodeText(serializeUrlencoded(fields, encoding))];
  const boundary = multipartBoundary(host.randomBytes(BOUNDARY_RANDOM_BYTES));
  return [`${enctype}; boundary=${boundary}`, encodeMultipart(fields, boundary, encoding)];
}

export function buildRecord(submission: Submission, action: URL, isPost: boolean, host: InteractionHost): FormRecord {
  const { form, submitter, fields, encoding } = submission;
  const common = { ...submission, ...navigationTarget(form, submissionAttribute(form, submitter, "target")) };
  if (!isPost) {
    if (action.protocol !== "javascript:") action.search = `?${serializeUrlencoded(fields, encoding)}`;
    return { ...common, method: "GET", url: action.href, enctype: ENCTYPES[0], contentType: null, body: null };
  }
  const enctype = keywordOf(submissionAttribute(form, submitter, "enctype"), ENCTYPES) ?? ENCTYPES[0];
  const [contentType, body] = encodeBody(submission, enctype, host);
  return { ...common, method: "POST", url: action.href, enctype, contentType, body };
}
