// https://html.spec.whatwg.org/multipage/rendering.html#widgets, at the sizes that Chromium gives them.
import { type InputType, inputType, isDropDown, optionLabel, optionsOf } from "@stillpage/dom-events";
import { type Element, parseInteger } from "@stillpage/html-parser";
import type { ControlKind, NaturalSize } from "../box/box.js";
import { TextMeasurer } from "../font/measure.js";
import { fontMetrics, lineHeightOf } from "../font/metrics.js";
import { snap } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";

const SCROLLBAR_WIDTH = 15;
const SPIN_BUTTON_WIDTH = 15;
/** Around a drop-down's text: the arrow is on the end side. */
export const DROP_DOWN_PADDING = { block: 1, start: 4, end: 16 } as const;
const CHECKBOX_SIZE = 13;
const FILE_INPUT_COLUMNS = 34;

/** A date or time input holds so many cells of text, a picker's icon, and padding around each of its parts. */
const TEMPORAL_PARTS: Partial<Record<InputType, { cells: number; iconEms: number; across: number; down: number }>> = {
  date: { cells: 12, iconEms: 1, across: 10, down: 4 },
  month: { cells: 16, iconEms: 1, across: 8, down: 4 },
  week: { cells: 15, iconEms: 1, across: 8, down: 4 },
  time: { cells: 8, iconEms: 1.05, across: 20, down: 6 },
  "datetime-local": { cells: 22, iconEms: 1, across: 16, down: 4 },
};

export function controlKindOf(element: Element): ControlKind | null {
  switch (element.htmlTag) {
    case "button":
    case "textarea":
    case "progress":
      return element.htmlTag;
    case "meter":
      return "progress";
    case "select":
      return isDropDown(element) ? "select" : "listbox";
    case "input":
      return inputKind(inputType(element));
    default:
      return null;
  }
}

function inputKind(type: InputType): ControlKind | null {
  switch (type) {
    case "checkbox":
    case "radio":
    case "range":
    case "color":
    case "file":
      return type;
    case "submit":
    case "reset":
    case "button":
      return "button";
    case "image":
      return null;
    default:
      return "field";
  }
}

/** Whether the control holds no text, and so is a replaced box. */
export function isTextless(control: ControlKind): boolean {
  return (
    control === "checkbox" ||
    control === "radio" ||
    control === "range" ||
    control === "progress" ||
    control === "color"
  );
}

function size(width: number | null, height: number | null): NaturalSize {
  return { width: width === null ? null : snap(width), height: height === null ? null : snap(height), ratio: null };
}

function positiveAttribute(element: Element, name: string, fallback: number): number {
  const value = parseInteger(element.attribute(name));
  return value !== null && value > 0 ? value : fallback;
}

/** The size of a control's content box. Null where the content decides. */
export function controlSize(element: Element, control: ControlKind, style: ComputedStyle): NaturalSize | null {
  const { fontSize } = style;
  const advance = fontMetrics(style).advance + style.letterSpacing;
  if (style.fieldSizing === "content" && !isTextless(control)) return null;
  switch (control) {
    case "button":
      return null;
    case "checkbox":
    case "radio":
      return style.appearance === "none" ? size(0, 0) : size(CHECKBOX_SIZE, CHECKBOX_SIZE);
    case "range":
      return size(129, 16);
    case "color":
      return size(44, 23);
    case "progress":
      return size(fontSize * (element.htmlTag === "meter" ? 5 : 10), fontSize);
    case "file":
      return size(Math.ceil(advance * FILE_INPUT_COLUMNS), null);
    case "field":
      return fieldSize(element, style);
    case "textarea": {
      const scrollbar = style.overflowY === "auto" || style.overflowY === "scroll" ? SCROLLBAR_WIDTH : 0;
      const width = Math.ceil(advance * positiveAttribute(element, "cols", 20)) + scrollbar;
      return size(width, lineHeightOf(style) * positiveAttribute(element, "rows", 2));
    }
    case "select":
      return size(dropDownWidth(element, style), null);
    case "listbox":
      return size(null, null);
  }
}

function fieldSize(input: Element, style: ComputedStyle): NaturalSize {
  const type = inputType(input);
  const { advance } = fontMetrics(style);
  const parts = TEMPORAL_PARTS[type];
  if (parts !== undefined) {
    const icon = parts.iconEms * style.fontSize;
    return size(
      Math.ceil(parts.cells * advance) + icon + parts.across,
      Math.max(icon + parts.down, lineHeightOf(style)),
    );
  }
  const digits = type === "number" ? digitsAllowed(input) : null;
  if (digits !== null) return size(Math.ceil(advance * digits) + SPIN_BUTTON_WIDTH, null);
  const columns = type === "number" ? 20 : positiveAttribute(input, "size", 20);
  return size(Math.ceil((advance + style.letterSpacing) * columns), null);
}

/** A number input with both limits is as wide as its longest value. */
function digitsAllowed(input: Element): number | null {
  const numbers = [input.attribute("min"), input.attribute("max"), input.attribute("step") ?? "1"];
  if (numbers.some((text) => !text || !Number.isFinite(Number(text)))) return null;
  const parts = numbers.map((text) => String(Number(text)).split("."));
  const decimals = Math.max(...parts.map(([, fraction = ""]) => fraction.length));
  return Math.max(...parts.map(([whole]) => whole.length)) + (decimals > 0 ? decimals + 1 : 0);
}

function dropDownWidth(select: Element, style: ComputedStyle): number {
  const measurer = new TextMeasurer(style);
  let widest = 0;
  for (const option of optionsOf(select)) {
    const indent = option.parentElement?.htmlTag === "optgroup" ? "    " : "";
    widest = Math.max(widest, measurer.width(indent + optionLabel(option)));
  }
  return Math.ceil(widest) + (style.appearance === "none" ? 0 : DROP_DOWN_PADDING.start + DROP_DOWN_PADDING.end);
}
