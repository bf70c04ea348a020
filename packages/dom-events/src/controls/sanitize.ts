import { asciiLowercase, type Element, stripWhitespace } from "@stillpage/html-parser";
import { inputType, isTemporalType } from "./input-type.js";
import { parseValidFloat, TEMPORAL_SYNTAX } from "./microsyntax.js";
import { StepRange } from "./step-range.js";

export function stripNewlines(text: string): string {
  return text.replace(/[\r\n]/g, "");
}

export function normalizeNewlines(text: string, newline = "\n"): string {
  return text.replace(/\r\n?|\n/g, newline);
}

/** `#rrggbb` for a hexadecimal colour of three or six digits. */
export function parseHexColor(text: string): string | null {
  const color = asciiLowercase(stripWhitespace(text));
  if (/^#[0-9a-f]{3}$/.test(color)) return color.replace(/[0-9a-f]/g, "$&$&");
  return /^#[0-9a-f]{6}$/.test(color) ? color : null;
}

/** https://html.spec.whatwg.org/multipage/input.html#value-sanitization-algorithm */
export function sanitize(control: Element, text: string): string {
  if (control.htmlTag === "textarea") return normalizeNewlines(text);
  const type = inputType(control);
  if (isTemporalType(type)) {
    const { parse, format } = TEMPORAL_SYNTAX[type];
    const number = parse(text);
    if (number === null) return "";
    return type === "datetime-local" ? format(number) : text;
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
      return parseHexColor(text) ?? "#000000";
    default:
      return stripNewlines(text);
  }
}
