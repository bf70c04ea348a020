import { displayedText, optionLabel, selectedOptions, shownPlaceholder } from "@stillpage/dom-events";
import type { Element } from "@stillpage/html-parser";
import { adopt } from "../box/anonymous.js";
import { Box, type BoxChild, TextBox } from "../box/box.js";
import { fontMetrics, lineHeightOf } from "../font/metrics.js";
import { anonymousStyle, overrideStyle } from "../style/anonymous.js";
import type { ComputedStyle } from "../style/computed-style.js";
import type { StyleEngine } from "../style/engine.js";
import { DROP_DOWN_PADDING } from "./controls.js";

import { BROKEN_IMAGE_ICON, showsImage } from "./replaced-elements.js";

/** Gives an empty control a line, and so a height and a baseline. */
const LINE_HOLDER = "\u200b";
const OPTION_HEIGHT_EMS = 1.2;
const ONE_LINE: Partial<ComputedStyle> = { whiteSpaceCollapse: "preserve", textWrapMode: "nowrap" };

/** The children that the browser supplies in place of an element's own. Null when the element's own show. */
export function builtInContent(box: Box, element: Element, styles: StyleEngine): BoxChild[] | null {
  const { style } = box;
  switch (box.control) {
    case "field":
      return [fieldLine(box, element, styles)];
    case "textarea":
      return [editedText(element, style, styles)];
    case "button":
      return box.tag === "button" ? null : [new TextBox(null, displayedText(element) || LINE_HOLDER, style)];
    case "select":
      return [dropDownLine(box, element)];
    case "file":
      return [fileLine(box, element, styles)];
    default:
      if (box.tag === "option") return [new TextBox(null, optionLabel(element), style)];
      return showsImage(element) ? alternativeText(box, element) : null;
  }
}

function innerBlock(control: Box, overrides: Partial<ComputedStyle>): Box {
  const style = overrideStyle(anonymousStyle(control.style, "block"), { ...ONE_LINE, ...overrides });
  return new Box("block", "anonymous", null, style, control.tree);
}

export function optionGroupLabel(box: Box, group: Element): Box {
  const line = innerBlock(box, {
    minHeight: box.style.fontSize * OPTION_HEIGHT_EMS,
    paddingLeft: 2,
    paddingRight: 2,
    paddingBottom: 1,
  });
  return adopt(line, [new TextBox(null, group.attribute("label") || LINE_HOLDER, line.style)]);
}

function editedText(control: Element, style: ComputedStyle, styles: StyleEngine): TextBox {
  const placeholder = shownPlaceholder(control);
  if (placeholder) {
    const { whiteSpaceCollapse, textWrapMode } = style;
    const look = styles.pseudoStyleOf(control, "placeholder") ?? style;
    return new TextBox(null, placeholder, overrideStyle(look, { whiteSpaceCollapse, textWrapMode }));
  }
  const text = displayedText(control);
  return new TextBox(null, text === "" || text.endsWith("\n") ? text + LINE_HOLDER : text, style);
}

function fieldLine(field: Box, input: Element, styles: StyleEngine): Box {
  const { ascent, descent } = fontMetrics(field.style);
  const lineHeight = lineHeightOf(field.style) < ascent + descent ? "normal" : field.style.lineHeight;
  const line = innerBlock(field, { lineHeight, minWidth: "max-content" });
  return adopt(line, [editedText(input, line.style, styles)]);
}

function dropDownLine(box: Box, select: Element): Box {
  const { block, start, end } = DROP_DOWN_PADDING;
  const [paddingLeft, paddingRight] = box.style.direction === "rtl" ? [end, start] : [start, end];
  const native = { lineHeight: "normal", paddingTop: block, paddingBottom: block, paddingLeft, paddingRight } as const;
  const line = innerBlock(box, box.style.appearance === "none" ? {} : native);
  const [option] = selectedOptions(select);
  return adopt(line, [new TextBox(null, (option && optionLabel(option)) || LINE_HOLDER, line.style)]);
}

function fileLine(box: Box, input: Element, styles: StyleEngine): Box {
  const line = innerBlock(box, {});
  const style = styles.pseudoStyleOf(input, "file-selector-button") ?? line.style;
  const name = new TextBox(null, displayedText(input), line.style);
  if (style.display === "none") return adopt(line, [name]);
  const button = new Box("block", "part", input, style, box.tree);
  button.control = "button";
  button.isInlineLevel = true;
  adopt(button, [new TextBox(null, input.hasAttribute("multiple") ? "Choose Files" : "Choose File", style)]);
  return adopt(line, [button, name]);
}

/** A broken image's icon, with its text beside it. */
function alternativeText(box: Box, image: Element): BoxChild[] {
  const text = image.htmlTag === "input" ? displayedText(image) : (image.attribute("alt") ?? image.attribute("title"));
  if (text === "") return [];
  const float = box.style.direction === "rtl" ? "right" : "left";
  const icon = new Box(
    "replaced",
    "part",
    image,
    overrideStyle(anonymousStyle(box.style, "block"), { float }),
    box.tree,
  );
  icon.isFloat = true;
  icon.replaced = BROKEN_IMAGE_ICON.content;
  icon.natural = BROKEN_IMAGE_ICON.natural;
  const wrapper = new Box("block", "anonymous", null, anonymousStyle(box.style, "flow-root"), box.tree);
  return [adopt(wrapper, text === null ? [icon] : [icon, new TextBox(null, text, box.style)])];
}
