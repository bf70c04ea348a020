// https://html.spec.whatwg.org/multipage/common-microsyntaxes.html. Each gives CSS text, or null if the value is invalid.
import { asciiLowercase, parseInteger, stripWhitespace } from "@stillpage/html-parser";
import { namedColor } from "../../css/color.js";

export function pixels(text: string | null): string | null {
  const value = parseInteger(text);
  return value === null || value < 0 ? null : `${Math.min(value, 2 ** 31)}px`;
}

/** https://html.spec.whatwg.org/multipage/common-microsyntaxes.html#rules-for-parsing-dimension-values */
export function dimension(text: string | null): string | null {
  const match = /^[\t\n\f\r ]*(\d+(?:\.\d+)?)\.?([%*]?)/.exec(text ?? "");
  return match === null || match[2] === "*" ? null : match[1] + (match[2] || "px");
}

export function nonZeroDimension(text: string | null): string | null {
  const value = dimension(text);
  return value === null || Number.parseFloat(value) === 0 ? null : value;
}

/** https://html.spec.whatwg.org/multipage/common-microsyntaxes.html#rules-for-parsing-a-legacy-colour-value */
export function legacyColor(attribute: string): string | null {
  const text = asciiLowercase(stripWhitespace(attribute));
  if (text === "" || text === "transparent") return null;
  if (namedColor(text) !== null || /^#[0-9a-f]{3}$/.test(text)) return text;

  const digits = text
    .slice(0, 128)
    .replace(/^#/, "")
    .replace(/[^0-9a-f]/g, "0");
  const length = Math.max(1, Math.ceil(digits.length / 3));
  let channels = [0, 1, 2].map((index) =>
    digits
      .slice(index * length, (index + 1) * length)
      .padEnd(length, "0")
      .slice(-8),
  );
  while (channels.every((channel) => channel.length > 2 && channel[0] === "0"))
    channels = channels.map((channel) => channel.slice(1));
  return `#${channels.map((channel) => channel.slice(0, 2).padStart(2, "0")).join("")}`;
}

const FONT_SIZES = ["x-small", "small", "medium", "large", "x-large", "xx-large", "xxx-large"];

/** https://html.spec.whatwg.org/multipage/rendering.html#rules-for-parsing-a-legacy-font-size */
export function legacyFontSize(text: string): string | null {
  const value = parseInteger(text);
  if (value === null) return null;
  const size = /^\s*[+-]/.test(text) ? 3 + value : value;
  return FONT_SIZES[Math.max(1, Math.min(size, FONT_SIZES.length)) - 1];
}
