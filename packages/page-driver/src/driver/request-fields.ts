// D5: what of a request may be shown.
import type { ObservedField, ObservedRequest } from "../interface/adapter.js";
import type { RequestSummary } from "../interface/results.js";
import type { Control } from "../interface/tree.js";
import { typeOf } from "../policy/risky.js";
import { HIDDEN, REDACTED, type Scrubber } from "../policy/scrubber.js";
import { MAX_VALUE } from "../snapshot/items.js";
import { clip } from "../text/quote.js";

const MAX_FIELDS = 50;
const MAX_URL = 1000;
const MAX_JSON_DEPTH = 6;
/** A script may send a hidden input's value under any name. A shorter one may be a word that the person should see. */
const MIN_TOKEN = 12;

type Shown = Pick<RequestSummary, "method" | "url" | "fields">;
type Unredacted = Pick<ObservedRequest, "method" | "url" | "fields" | "body">;

function jsonFields(value: unknown, name: string, depth: number): ObservedField[] {
  if (typeof value !== "object" || value === null) return [{ name, value: String(value) }];
  if (depth === MAX_JSON_DEPTH) return [{ name, value: "…" }];
  return Object.entries(value).flatMap(([key, inner]) => jsonFields(inner, name ? `${name}.${key}` : key, depth + 1));
}

function multipartFields(body: string, boundary: string): ObservedField[] {
  return body.split(boundary).flatMap((part) => {
    const [, name, file] =
      /^\r\nContent-Disposition: form-data; name="([^"]*)"(?:; filename="([^"]*)")?/i.exec(part) ?? [];
    return name === undefined
      ? []
      : { name, value: file ?? part.slice(part.indexOf("\r\n\r\n") + 4).replace(/\r\n$/, "") };
  });
}

function bodyFields(body: string): ObservedField[] {
  if (body === "") return [];
  const boundary = /^--\S+(?=\r\n)/.exec(body)?.[0];
  const parts = boundary === undefined ? [] : multipartFields(body, boundary);
  if (parts.length > 0) return parts;
  if (/^[\w%.*+[\]-]+=\S*$/.test(body)) return [...new URLSearchParams(body)].map(([name, value]) => ({ name, value }));
  try {
    return /^\s*[[{]/.test(body) ? jsonFields(JSON.parse(body), "", 0) : [{ name: "body", value: body }];
  } catch {
    return [{ name: "body", value: body }];
  }
}

/** A checkbox often shares its name with a hidden input, and then only the value tells them apart. */
function hiddenTest(controls: readonly Control[]): (name: string, value: string) => boolean {
  const tokens = new Set(
    controls.filter((each) => typeOf(each) === "hidden").map(({ attributes }) => attributes.value),
  );
  return (name, value) => {
    if (value.length >= MIN_TOKEN && tokens.has(value)) return true;
    const named = controls.filter(({ attributes }) => attributes.name === name);
    const hidden = named.filter((control) => typeOf(control) === "hidden");
    return hidden.some(({ attributes }) => hidden.length === named.length || attributes.value === value);
  };
}

/** `controls` are those of the page around the time of the request. Nothing is clipped yet. */
export function concealRequest(request: Unredacted, controls: readonly Control[], scrubber: Scrubber): Shown {
  const isHidden = hiddenTest(controls);
  const conceal = ({ name, value, type }: ObservedField): [string, string] => {
    if (type === "hidden" || isHidden(name, value)) return [name, HIDDEN];
    const isSensitive =
      type === "password" || [name, name.replace(/.*\./s, "")].some((each) => scrubber.isSensitiveName(each));
    return [name, isSensitive ? REDACTED : value];
  };
  const all = request.fields ?? bodyFields(request.body ?? "");
  const fields = all.slice(0, MAX_FIELDS).map(conceal);
  if (all.length > fields.length) fields.push(["…", `${all.length - fields.length} more fields`]);
  return { method: request.method, url: scrubber.url(request.url, isHidden), ...(fields.length > 0 && { fields }) };
}

/** Done each time that it is shown, since more values may be known by then. */
export function scrubRequest({ method, url, fields }: Shown, scrubber: Scrubber): Shown {
  const shown = (text: string): string => clip(scrubber.text(text), MAX_VALUE);
  return {
    method: shown(method),
    url: clip(scrubber.url(url), MAX_URL),
    ...(fields && { fields: fields.map(([name, value]) => [shown(name), shown(value)] as const) }),
  };
}
