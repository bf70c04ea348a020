// https://drafts.csswg.org/css-counter-styles/#predefined-counters

const SYMBOLS: Readonly<Record<string, string>> = {
  disc: "•",
  circle: "○",
  square: "■",
  "disclosure-open": "▼",
  "disclosure-closed": "►",
};

const LATIN = "abcdefghijklmnopqrstuvwxyz";
const GREEK = "αβγδεζηθικλμνξοπρστυφχψω";
const ROMAN: readonly (readonly [number, string])[] = [
  [1000, "m"],
  [900, "cm"],
  [500, "d"],
  [400, "cd"],
  [100, "c"],
  [90, "xc"],
  [50, "l"],
  [40, "xl"],
  [10, "x"],
  [9, "ix"],
  [5, "v"],
  [4, "iv"],
  [1, "i"],
];
const MAX_ROMAN = 3999;

/** The one symbol of a style that does not count, or null. */
export function symbolOf(style: string): string | null {
  return Object.hasOwn(SYMBOLS, style) ? SYMBOLS[style] : null;
}

/** A style that is not known here falls back to decimal. */
export function formatCounter(value: number, style: string): string {
  switch (style) {
    case "none":
      return "";
    case "decimal-leading-zero":
      return String(value).padStart(2, "0");
    case "lower-alpha":
    case "lower-latin":
      return alphabetic(value, LATIN);
    case "upper-alpha":
    case "upper-latin":
      return alphabetic(value, LATIN).toUpperCase();
    case "lower-greek":
      return alphabetic(value, GREEK);
    case "lower-roman":
      return roman(value);
    case "upper-roman":
      return roman(value).toUpperCase();
    default:
      return symbolOf(style) ?? String(value);
  }
}

function alphabetic(value: number, letters: string): string {
  if (value < 1) return String(value);
  let text = "";
  for (let rest = value; rest > 0; rest = Math.floor((rest - 1) / letters.length)) {
    text = letters[(rest - 1) % letters.length] + text;
  }
  return text;
}

function roman(value: number): string {
  if (value < 1 || value > MAX_ROMAN) return String(value);
  let text = "";
  let rest = value;
  for (const [weight, numeral] of ROMAN) {
    text += numeral.repeat(Math.floor(rest / weight));
    rest %= weight;
  }
  return text;
}
