import {
  controlValue,
  isChecked,
  isDisabled,
  isIndeterminate,
  isSelected,
  meterValues,
  progressValues,
  rangeFraction,
} from "@stillpage/dom-events";
import type { Element } from "@stillpage/html-parser";
import type { Box } from "../box/box.js";
import { contentRect } from "./box-shape.js";
import type { Canvas } from "./canvas.js";
import type { ControlItem } from "./display-list.js";
import type { BoxStep } from "./paint-order.js";

/** The chevron of a drop-down, from the middle of its arrow area. */
const ARROW = [-4.5, -2, -3, -3.5, 0, -0.5, 3, -3.5, 4.5, -2, 0, 2.5];
const ARROW_AREA_WIDTH = 16;
/** Translucent, so that the text on it reads in any colour. */
const SELECTED_OPTION = 0x80808066;

type Look = Omit<ControlItem, "kind" | "rect">;

function barValue(element: Element): number {
  if (element.htmlTag !== "meter") return Math.max(0, progressValues(element).position);
  const { value, min, max } = meterValues(element);
  return max > min ? (value - min) / (max - min) : 0;
}

/** https://drafts.csswg.org/css-ui/#appearance-disabling-properties */
function nativeLook({ control, style }: Box, element: Element): Look | null {
  const isRestyled = style.hasAuthorBackground || style.hasAuthorBorder;
  const isNative = style.appearance !== "none";
  switch (control) {
    case "checkbox":
      return isNative ? { control, checked: isIndeterminate(element) ? "mixed" : isChecked(element) } : null;
    case "radio":
      return isNative ? { control, checked: isChecked(element) } : null;
    // The parts that a page would restyle have no boxes here, so the value shows whatever `appearance` says.
    case "range":
      return { control, value: rangeFraction(element) };
    case "progress":
      return { control, value: barValue(element) };
    case "button":
    case "select":
    case "color":
      return isNative && !isRestyled ? { control: "button" } : null;
    case "field":
    case "textarea":
    case "listbox":
      return isNative && !isRestyled ? { control: "field" } : null;
    default:
      return null;
  }
}

/** Draws a control in place of its background and border, if it keeps its native look, and says whether it did. */
export function paintNativeLook(canvas: Canvas, { fragment: { box }, rect }: BoxStep): boolean {
  const look = box.element && nativeLook(box, box.element);
  if (!look) return false;
  canvas.add({ kind: "control", ...look, rect, ...(isDisabled(box.element) && { disabled: true }) });
  return true;
}

export function paintOptionState(canvas: Canvas, { fragment: { box }, rect }: BoxStep): void {
  if (box.tag === "option" && box.element !== null && isSelected(box.element)) canvas.fill({ rect }, SELECTED_OPTION);
}

/** What a control shows beside its text. */
export function paintControlContent(canvas: Canvas, { fragment, rect }: BoxStep): void {
  const { control, element, style } = fragment.box;
  if (control === "color" && element !== null) {
    canvas.fill({ rect: contentRect(rect, fragment) }, Number.parseInt(`${controlValue(element).slice(1)}ff`, 16));
  } else if (control === "select" && style.appearance !== "none") {
    const { left, right } = fragment.border;
    const x = style.direction === "rtl" ? left + ARROW_AREA_WIDTH / 2 : rect.width - right - ARROW_AREA_WIDTH / 2;
    const contour = ARROW.map((offset, at) => offset + (at % 2 ? rect.y + rect.height / 2 : rect.x + x));
    canvas.add({ kind: "path", contours: [contour], color: style.color });
  }
}
