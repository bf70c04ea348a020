// What a host does to an element besides clicking and typing.
import { focus, isFocusable, isLabelable, labelsOf, setFilesByUser } from "@stillpage/dom-events";
import { type Element, flatParentElement } from "@stillpage/html-parser";
import type { Frame } from "@stillpage/web-platform";
import { ActionError } from "../realm/errors.js";
import type { ElementInput } from "../realm/inputs.js";
import { aimAt, hitAt, type Point } from "./aim.js";
import { focusFrame } from "./frame-focus.js";
import { locate, type Target } from "./locate.js";
import { inTask } from "./task.js";

/** Where a click reaches an element, and whether on the element itself or on which of its labels. */
export interface Revealed extends Point {
  readonly node: number;
}

/** Styled checkboxes are often out of sight, and a person clicks the label. */
function reveal({ window, element }: Target): Revealed {
  let refusal: unknown;
  for (const each of [element, ...(isLabelable(element) ? labelsOf(element) : [])]) {
    try {
      return { ...aimAt({ window, element: each }), node: each.serial };
    } catch (error) {
      if (!(error instanceof ActionError)) throw error;
      refusal ??= error;
    }
  }
  throw refusal;
}

function scrollNearest({ window: { layout, styles }, element }: Target, across: number, down: number): boolean {
  let { width, height } = styles.viewport;
  for (let outer: Element | null = element; outer !== null; outer = flatParentElement(outer)) {
    const { overflowX, overflowY } = styles.styleOf(outer);
    const box = /auto|scroll/.test(overflowX + overflowY) ? layout.boundingRect(outer) : null;
    const content = layout.scrollMetrics(outer);
    if (box === null || (content.width <= Math.ceil(box.width) && content.height <= Math.ceil(box.height))) continue;
    [width, height] = [Math.min(box.width, width), Math.min(box.height, height)];
    break;
  }
  return layout.scrollBy(element, across * width, down * height);
}

/** Many applications keep the document still, and scroll a pane in the middle of it. */
function scrollPage({ window }: Frame, across: number, down: number): void {
  const { document, layout, styles } = window;
  const { width, height } = styles.viewport;
  const content = layout.scrollMetrics(document);
  const canMove = across === 0 ? content.height > height : content.width > width;
  if (canMove && layout.scrollBy(document, across * width, down * height)) return;
  const middle = canMove ? null : hitAt(window, { x: width / 2, y: height / 2 });
  if (middle !== null) scrollNearest(middle, across, down);
}

export function performOnElement(top: Frame, input: ElementInput): Revealed | undefined {
  if (input.type === "scroll") {
    const { selector, across, down } = input;
    if (selector === undefined) scrollPage(top, across, down);
    else scrollNearest(locate(top, selector), across, down);
    return undefined;
  }
  const target = locate(top, input.selector);
  if (input.type === "reveal") return reveal(target);
  const { window, element } = target;
  inTask(window, () => {
    if (input.type === "files") return setFilesByUser(element, input.files);
    focusFrame(window);
    if (isFocusable(element)) focus(element, {});
  });
  return undefined;
}
