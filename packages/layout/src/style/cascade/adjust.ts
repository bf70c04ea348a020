// The computed values that depend on other properties, or on what kind of element has them.
import type { Element } from "@stillpage/html-parser";
import type { ComputedStyle, StyleFields } from "../computed-style.js";
import type { BorderStyle, Display, Overflow } from "../values.js";

/** All that computing a style may know about its element, so that elements can share styles. */
export const Trait = { root: 1, item: 2, replaced: 4, control: 8, table: 16, generated: 32 } as const;

const CONTROL = Trait.replaced | Trait.control;
const TAG_TRAITS = new Map<string, number>([
  ..."br wbr canvas embed object audio iframe img video frame frameset"
    .split(" ")
    .map((tag) => [tag, Trait.replaced] as const),
  ..."input textarea select meter progress".split(" ").map((tag) => [tag, CONTROL] as const),
  ["button", Trait.control],
  ["table", Trait.table],
]);

export function traitsOf(element: Element): number {
  if (element.parent === element.document) return Trait.root;
  return TAG_TRAITS.get(element.htmlTag) ?? (element.localName === "svg" ? Trait.replaced : 0);
}

/** https://drafts.csswg.org/css-display-3/#blockify */
function blockified(display: Display): Display {
  switch (display) {
    case "inline-flex":
      return "flex";
    case "inline-grid":
      return "grid";
    case "inline-table":
      return "table";
    case "-webkit-inline-box":
      return "-webkit-box";
    case "inline list-item":
      return "list-item";
    default:
      return /^(?:inline|ruby|table-)/.test(display) ? "block" : display;
  }
}

function adjustDisplay(style: StyleFields, parent: ComputedStyle, traits: number): void {
  if (style.display === "contents" && traits & Trait.replaced) style.display = "none";
  if (style.display === "contents" && traits & Trait.root) style.display = "block";
  if (traits & Trait.control && style.appearance !== "none" && /^(?:inline$|inline-table|table-)/.test(style.display)) {
    style.display = "inline-block";
  }
  // https://drafts.csswg.org/css-writing-modes-4/#block-flow
  if (style.display === "inline" && style.writingMode !== parent.writingMode && !(traits & Trait.replaced)) {
    style.display = "inline-block";
  }
  const { display } = style;
  style.wasInline = display.includes("inline") || display === "ruby";
  style.blockifiesChildren = display === "contents" ? parent.blockifiesChildren : /flex|grid/.test(display);
  if (display === "none" || display === "contents") return;

  const isOutOfFlow = style.position === "absolute" || style.position === "fixed";
  if (isOutOfFlow || traits & Trait.item) style.float = "none";
  if (isOutOfFlow || style.float !== "none" || traits & (Trait.root | Trait.item)) style.display = blockified(display);
}

/** https://drafts.csswg.org/css-overflow-3/#overflow-control */
function scrollable(overflow: Overflow): Overflow {
  return overflow === "visible" ? "auto" : overflow === "clip" ? "hidden" : overflow;
}

function lineWidth(style: ComputedStyle, name: string, line: BorderStyle | "auto", width: number): number {
  const MEDIUM = 3;
  return line === "none" || line === "hidden" ? 0 : style.values.has(name) ? width : MEDIUM;
}

export function adjustStyle(style: StyleFields, parent: ComputedStyle, traits: number): void {
  adjustDisplay(style, parent, traits);
  style.borderTopWidth = lineWidth(style, "border-top-width", style.borderTopStyle, style.borderTopWidth);
  style.borderRightWidth = lineWidth(style, "border-right-width", style.borderRightStyle, style.borderRightWidth);
  style.borderBottomWidth = lineWidth(style, "border-bottom-width", style.borderBottomStyle, style.borderBottomWidth);
  style.borderLeftWidth = lineWidth(style, "border-left-width", style.borderLeftStyle, style.borderLeftWidth);
  style.outlineWidth = lineWidth(style, "outline-width", style.outlineStyle, style.outlineWidth);
  if (scrollable(style.overflowX) === style.overflowX || scrollable(style.overflowY) === style.overflowY) {
    style.overflowX = scrollable(style.overflowX);
    style.overflowY = scrollable(style.overflowY);
  }
  if (traits & Trait.generated && style.content === "normal") style.content = "none";
}
