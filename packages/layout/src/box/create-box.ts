import type { Element } from "@stillpage/html-parser";
import { clampsLines } from "../flow/line-clamp.js";
import type { LayoutHost } from "../host.js";
import { controlKindOf, controlSize, isTextless } from "../replaced/controls.js";
import { type Replacement, replacementOf, showsImage } from "../replaced/replaced-elements.js";
import { overrideStyle } from "../style/anonymous.js";
import type { ComputedStyle } from "../style/computed-style.js";
import type { Display } from "../style/values.js";
import { PAGE } from "../writing-mode/axes.js";
import { turnNatural } from "../writing-mode/turn-box.js";
import { Box, type BoxKind, type BoxRole, type TreeFacts } from "./box.js";

const KINDS: Readonly<Record<Display, BoxKind>> = {
  none: "block",
  contents: "inline",
  block: "block",
  "flow-root": "block",
  inline: "inline",
  "inline-block": "block",
  "list-item": "block",
  "inline list-item": "inline",
  flex: "flex",
  "inline-flex": "flex",
  grid: "grid",
  "inline-grid": "grid",
  table: "table",
  "inline-table": "table",
  "table-row-group": "row-group",
  "table-header-group": "row-group",
  "table-footer-group": "row-group",
  "table-row": "row",
  "table-cell": "cell",
  "table-column-group": "column-group",
  "table-column": "column",
  "table-caption": "caption",
  ruby: "inline",
  "ruby-text": "block",
  "-webkit-box": "flex",
  "-webkit-inline-box": "flex",
};

const NO_SIZES: Partial<ComputedStyle> = { width: "auto", height: "auto", aspectRatio: { auto: true, ratio: null } };

function kindOf(style: ComputedStyle): BoxKind {
  return clampsLines(style) ? "block" : KINDS[style.display];
}

/** A box with no children yet. */
export function createBox(
  element: Element,
  role: BoxRole,
  style: ComputedStyle,
  tree: TreeFacts,
  kind = kindOf(style),
): Box {
  const box = new Box(kind, role, element, style, tree);
  const { display, position } = style;
  // A pseudo-element with `display: contents` gets a box only to hold its text, which stays in the line.
  const mayLeaveFlow = display !== "contents";
  box.isOutOfFlow = mayLeaveFlow && (position === "absolute" || position === "fixed");
  box.isFloat = mayLeaveFlow && style.float !== "none" && !box.isOutOfFlow;
  box.isInlineLevel = KINDS[display] === "inline" || display === "ruby-text" || display.includes("inline-");
  return box;
}

export function createReplacedBox(
  element: Element,
  role: BoxRole,
  style: ComputedStyle,
  tree: TreeFacts,
  { content, natural }: Replacement,
): Box {
  const box = createBox(element, role, style, tree, "replaced");
  box.replaced = content;
  box.natural = natural;

  return box;
}

/** An element's own box, with no children yet. */
export function createElementBox(element: Element, style: ComputedStyle, tree: TreeFacts, host: LayoutHost): Box {
  const tag = element.htmlTag;
  if (tag === "br" || tag === "wbr") {
    const box = new Box(tag === "br" ? "line-break" : "word-break", "element", element, style, tree);
    box.isInlineLevel = true;
    return box;
  }
  const replacement = replacementOf(element, style, host);
  if (replacement !== null) return createReplacedBox(element, "element", style, tree, replacement);
  if (showsImage(element)) {
    // The text of a broken image flows like any inline, to which sizes do not apply.
    const shown = style.display === "inline" ? overrideStyle(style, NO_SIZES) : style;
    return createBox(element, "element", shown, tree, "block");
  }

  const control = controlKindOf(element);
  if (control === null) return createBox(element, "element", style, tree, tag === "fieldset" ? "block" : kindOf(style));
  const kind = isTextless(control) ? "replaced" : tag === "button" ? atomicKind(style) : "block";
  const box = createBox(element, "element", style, tree, kind);
  box.control = control;
  box.natural = turnNatural(controlSize(element, control, style), style.writingMode, PAGE);
  if (kind === "replaced") box.replaced = { kind: "control", url: null };
  return box;
}

/** https://html.spec.whatwg.org/multipage/rendering.html#button-layout */
export function atomicKind(style: ComputedStyle): BoxKind {
  const kind = kindOf(style);
  return kind === "flex" || kind === "grid" ? kind : "block";
}

/** Whether the box holds values worked out from its style, so that any new style needs a new box. */
export function isDerivedFromStyle(box: Box): boolean {
  if (box.tag === "fieldset") return atomicKind(box.style) !== "block";
  if (box.control !== null || box.tag === "optgroup") return box.tag !== "button";
  return box.element !== null && showsImage(box.element) && box.replaced?.kind !== "image";
}
