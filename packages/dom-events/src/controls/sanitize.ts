import { asciiLowercase, type Element, stripWhitespace } from "@stillpage/html-parser";
import { hostOf } from "../state/document-state.js";
import { inputType, isTemporalType } from "./input-type.js";
import { parseValidFloat, TEMPORAL_SYNTAX } from "./microsyntax.js";
import { StepRange } from "./step-range.js";

export function stripNewlines(text: string): string {
  return text.replace(/[\r\n]/g, "");
}

export function normalizeNewlines(text: string, newline = "\n"): string {
  return text.replace(/\r\n?|\n/g, newline);
}

/** `#rrggbb`. Without a host, only hexadecimal colours of three or six digits are known. */
export function parseColor(input: Element, text: string): string | null {
  const color = asciiLowercase(stripWhitespace(text));
  if (/^#[0-9a-f]{3}$/.test(color)) return color.replace(/[0-9a-f]/g, "$&$&");
  if (/^#[0-9a-f]{6}$/.test(color)) return color;
  const packed = color === "" ? null : (hostOf(input)?.parseColor?.(color) ?? null);
  return packed === null ? null : `#${(packed >>> 8).toString(16).padStart(6, "0")}`;
}

/** https://html.spec.whatwg.org/multipage/input.html#value-sanitization-algorithm */
export function sanitize(control: Element, text: string): string {
  if (control.htmlTag === "textarea") return normalizeNewlines(text);
  const type = inputType(control);
  if (isTemporalType(type)) {
    const { parse, format } = TEMPORAL_SYNTAX[type];
    const number = parse(text);
    if (number === null) return "";
    return type === "datetime-local" ? format(number).replace(/(\.\d*?)0+$/, "$1") : text;
  }
  switch (type) {
    case "email": {
      const line = stripNewlines(text);
      return (control.hasAttribute("multiple") ? line.split(",") : [line]).map(stripWhitespace).join(",");
    }
    case "url":
      return stripWhitespace(stripNewlines(text));
    case "number":
      return parseValidFloat(text) === null ? "" : text;
    case "range": {
      const range = StepRange.of(control) as StepRange;
      return String(range.clamp(parseValidFloat(text) ?? range.min / 2 + range.max / 2));
    }
    case "color":
      return parseColor(control, text) ?? "#000000";
    default:
      return stripNewlines(text);
  }
}
