// What a property's syntax cannot say: further constraints, and the shortest spelling of a value.
import { splitOnWhitespace } from "@stillpage/html-parser";
import { type Component, ident, keywordOf, quantity, SLASH, splitOn, type Value } from "./components.js";
import { serializeValue } from "./serialize.js";

const DISPLAY_SYNONYMS: Readonly<Record<string, string>> = {
  "-webkit-flex": "flex",
  "-webkit-inline-flex": "inline-flex",
  flow: "block",
  "inline flow-root": "inline-block",
  "inline flex": "inline-flex",
  "inline grid": "inline-grid",
  "inline table": "inline-table",
  "inline ruby": "ruby",
  "inline math": "math",
};

/** The value must already fit the property's syntax. Null when it is invalid all the same. */
export function refineValue(name: string, value: Value): Value | null {
  if (name === "display") return shortDisplay(value);
  if (name === "grid-template-areas") return value[0].kind === "string" ? validAreas(value) : value;
  if (name === "grid-template-rows" || name === "grid-template-columns") return validTracks(value);
  if (name === "grid-auto-flow") return value.length === 2 && keywordOf(value[0]) === "row" ? [value[1]] : value;
  if (name === "font-weight") return value[0].kind === "number" && value[0].value > 1000 ? null : value;
  if (name === "aspect-ratio")
    return value.length < 3 && value.at(-1)?.kind !== "ident" ? [...value, SLASH, quantity(1)] : value;
  if (name === "background-image") return value.map(withoutDefaultDirection);
  if (name.endsWith("-timing-function")) return value.every(isValidEasing) ? value.map(withEasingRanges) : null;
  if (name.startsWith("counter-")) return explicitCounters(value, name === "counter-increment" ? 1 : 0);
  if (value.length !== 2) return value;
  if (keywordOf(value[0]) === "first" && keywordOf(value[1]) === "baseline") return [value[1]];
  const isPair = name.endsWith("-radius") || name === "border-spacing" || name === "scale" || name.endsWith("-repeat");
  return isPair && serializeValue([value[0]]) === serializeValue([value[1]]) ? [value[0]] : value;
}

function shortDisplay(value: Value): Value {
  const text = value
    .map(keywordOf)
    .join(" ")
    .replace(/^block (?!ruby|math)/, "")
    .replace(/flow (?=list)| flow$/, "");
  return (DISPLAY_SYNONYMS[text] ?? text).split(" ").map(ident);
}

function withoutDefaultDirection(image: Component): Component {
  if (image.kind !== "function" || !/^(?:repeating-)?linear-gradient$/.test(image.name)) return image;
  const [prelude] = splitOn(image.args, ",");
  return /^(?:180deg|to bottom)$/.test(serializeValue(prelude))
    ? { ...image, args: image.args.slice(prelude.length + 1) }
    : image;
}

/** https://drafts.csswg.org/css-easing-1/#easing-functions */
function isValidEasing(easing: Component): boolean {
  if (easing.kind !== "function") return true;
  const [first, second, third] = splitOn(easing.args, ",").flat();
  if (easing.name === "steps")
    return !(first.kind === "number" && first.value < 2 && keywordOf(second) === "jump-none");
  const isTime = (x: Component): boolean => x.kind !== "number" || (x.value >= 0 && x.value <= 1);
  return easing.name !== "cubic-bezier" || (isTime(first) && isTime(third));
}

/** A calculation is not refused but clamped, and without its jumps `steps()` needs two. */
function withEasingRanges(easing: Component): Component {
  if (easing.kind !== "function" || keywordOf(easing.args[2]) !== "jump-none") return easing;
  return { ...easing, args: easing.args.map((each) => (each.kind === "math" ? { ...each, least: 2 } : each)) };
}

function explicitCounters(value: Value, amount: number): Value {
  if (keywordOf(value[0]) === "none") return value;
  const isBare = (index: number): boolean =>
    value[index].kind === "ident" && (value[index + 1]?.kind ?? "ident") === "ident";
  return value.flatMap((component, index) => (isBare(index) ? [component, quantity(amount)] : [component]));
}

/** https://drafts.csswg.org/css-grid/#grid-template-areas-property */
function validAreas(value: Value): Value | null {
  const texts = value.map((row) => (row.kind === "string" ? row.text : ""));
  if (texts.some((text) => /[^\w\x80-\uffff\s.-]/.test(text))) return null;
  const rows = texts.map((text) => splitOnWhitespace(text.replace(/\.+/g, " . ")));
  if (rows.some((row) => row.length === 0 || row.length !== rows[0].length)) return null;

  const areas = new Map<string, { top: number; left: number; right: number; bottom: number; cells: number }>();
  for (const [y, row] of rows.entries()) {
    for (const [x, name] of row.entries()) {
      const { top, left, right, cells } = areas.get(name) ?? { top: y, left: x, right: x, cells: 0 };
      areas.set(name, { top, left: Math.min(left, x), right: Math.max(right, x), bottom: y, cells: cells + 1 });
    }
  }
  areas.delete(".");
  for (const { top, left, right, bottom, cells } of areas.values()) {
    if (cells !== (right - left + 1) * (bottom - top + 1)) return null;
  }
  return rows.map((row) => ({ kind: "string", text: row.join(" ") }));
}

/** https://drafts.csswg.org/css-grid/#typedef-auto-track-list */
function validTracks(value: Value): Value | null {
  const autoRepeats = value.filter(
    (each) => each.kind === "function" && each.name === "repeat" && each.args[0].kind === "ident",
  );
  if (autoRepeats.length > 1) return null;
  if (keywordOf(value[0]) === "subgrid") return value;
  if (autoRepeats.length === 1 && !value.every(hasFixedSize)) return null;
  return withoutEmptyNames(value);
}

function withoutEmptyNames(tracks: Value): Value {
  return tracks
    .filter((each) => each.kind !== "block" || each.args.length > 0)
    .map((each) => (each.kind === "function" ? { ...each, args: withoutEmptyNames(each.args) } : each));
}

function hasFixedSize(component: Component): boolean {
  if (component.kind === "number") return component.unit !== "fr";
  if (component.kind !== "function") return component.kind !== "ident";
  if (component.name === "minmax") return hasFixedSize(component.args[0]) || hasFixedSize(component.args[2]);
  return component.name === "repeat" && component.args.slice(2).every(hasFixedSize);
}
