// A document as plain data, for a host that drives it by node: its accessibility tree, controls, frames and focus.
import {
  controlValue,
  editableState,
  focusedElement,
  formOwner,
  hasListener,
  isChecked,
  isDisabled,
  isInput,
  isSelected,
  labeledControl,
  optionLabel,
  optionsOf,
  optionValue,
  selectedOptions,
} from "@stillpage/dom-events";
import {
  type Element,
  flatParentElement,
  following,
  followingSkippingChildren,
  forEachShadowIncluding,
  type Node,
} from "@stillpage/html-parser";
import { checkVisibility, computedValue, type StyleEngine } from "@stillpage/layout";
import { frameOf, type Window } from "@stillpage/web-platform";
import { type AccessibleNode, accessibilityTree } from "../accessibility/index.js";

export interface OutlineElement {
  /** The node's number, which inputs take. */
  readonly id: number;
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
}

export interface OutlineNode extends Pick<AccessibleNode, "role" | "name" | "value" | "properties"> {
  readonly element?: OutlineElement;
  readonly inline?: boolean;
  /** It listens for clicks, has a pointer cursor of its own, or is the label of a control that is not shown. */
  readonly clickable?: boolean;
  readonly options?: readonly { label: string; value: string; selected: boolean; disabled: boolean }[];
  readonly children: readonly OutlineNode[];
}

/** A form control, or the root of an editable region. */
export interface OutlineControl extends OutlineElement {
  /** In clear, a password's too. */
  readonly value: string;
  readonly values?: readonly string[];
  readonly checked?: boolean;
  readonly form?: number;
}

export interface Outline {
  readonly url: string;
  readonly origin: string;
  readonly baseUrl: string;
  readonly nodes: readonly OutlineNode[];
  readonly controls: readonly OutlineControl[];
  readonly forms: readonly OutlineElement[];
  readonly frames: readonly (OutlineElement & { readonly document: Outline | null })[];
  readonly focus: OutlineElement | "document";
}

export const CLICK_EVENTS = ["click", "mousedown", "mouseup"];
const POINTER_EVENTS = [...CLICK_EVENTS, "dblclick", "pointerdown", "pointerup"];
const CONTROL_TAGS = new Set(["input", "textarea", "select", "button"]);
const FRAME_TAGS = new Set(["iframe", "frame", "object", "embed"]);

export function outlineElement(element: Element): OutlineElement {
  const attributes = Object.fromEntries(element.attributes.map(({ name, value }) => [name, value]));
  return { id: element.serial, tag: element.localName.toLowerCase(), attributes };
}

/** The text of each editor, given in tree order. The inner ones go first, so that a nest of them is walked once. */
function editorTexts(editors: readonly Element[]): Map<Node, string> {
  const texts = new Map<Node, string>();
  for (const editor of editors.toReversed()) {
    let text = "";
    for (let node = editor.firstChild; node !== null; ) {
      const known = node.isText() ? node.data : texts.get(node);
      text += known ?? "";
      node = known === undefined ? following(node, editor) : followingSkippingChildren(node, editor);
    }
    texts.set(editor, text);
  }
  return texts;
}

/** Field by field, since a spread is slow on a page of very many controls. */
function outlineControl(element: Element, texts: ReadonlyMap<Node, string>): OutlineControl {
  const { id, tag, attributes } = outlineElement(element);
  const { htmlTag } = element;
  if (!CONTROL_TAGS.has(htmlTag)) return { id, tag, attributes, value: texts.get(element) ?? "" };
  const form = formOwner(element)?.serial;
  if (htmlTag === "button") return { id, tag, attributes, form, value: element.attribute("value") ?? "" };
  if (htmlTag !== "select") {
    const checked = isInput(element, "checkbox", "radio") && isChecked(element);
    return { id, tag, attributes, form, value: controlValue(element), checked };
  }
  const values = selectedOptions(element).map(optionValue);
  return { id, tag, attributes, form, value: values[0] ?? "", values };
}

function isClickable(styles: StyleEngine, element: Element): boolean {
  if (POINTER_EVENTS.some((type) => hasListener(element, type))) return true;
  const control = element.htmlTag === "label" ? labeledControl(element) : null;
  if (control !== null) return !checkVisibility(styles, control, { visibility: true });
  const points = (each: Element | null): boolean =>
    each !== null && computedValue(styles, each, "cursor", {}) === "pointer";
  return points(element) && !points(flatParentElement(element));
}

function outlineNode(styles: StyleEngine, accessible: AccessibleNode): OutlineNode {
  const { node, pseudo, role, name, value, properties, truncated, unfinished } = accessible;
  const children = accessible.children.map((child) => outlineNode(styles, child));
  if (truncated) children.push({ role: "StaticText", name: "(nested too deep to show)", properties: {}, children: [] });
  if (unfinished)
    children.push({ role: "StaticText", name: "(too many nodes to show the rest)", properties: {}, children: [] });
  if (!node.isElement() || pseudo !== undefined) return { role, name, properties, children };
  const { display, visibility } = styles.styleOf(node);
  const options = (node.htmlTag === "select" ? optionsOf(node) : undefined)?.map((option) => ({
    label: optionLabel(option),
    value: optionValue(option),
    selected: isSelected(option),
    disabled: isDisabled(option),
  }));
  const inline = display === "inline" || display === "contents" || display.startsWith("ruby");
  const clickable = visibility === "visible" && isClickable(styles, node);
  return { role, name, value, properties, element: outlineElement(node), inline, clickable, options, children };
}

/** `enters` is asked, in tree order, whether to read the document of each frame. */
export function outlineOf(window: Window, enters: (origin: string) => boolean): Outline {
  const { document } = window;
  const origin = window.origin.serialized;
  const [controls, forms, owners]: [Element[], OutlineElement[], Element[]] = [[], [], []];
  forEachShadowIncluding(document, (node) => {
    if (!node.isElement()) return;
    const isEditor = editableState(node) === "true" || editableState(node) === "plaintext-only";
    if (CONTROL_TAGS.has(node.htmlTag) || isEditor || node.attribute("role") === "textbox") controls.push(node);
    else if (node.htmlTag === "form") forms.push(outlineElement(node));
    if (FRAME_TAGS.has(node.htmlTag)) owners.push(node);
  });
  const contentOf = (owner: Element): Outline | null => {
    const frame = frameOf(owner);
    if (frame === undefined || !enters(frame.hasWindow ? frame.window.origin.serialized : origin)) return null;
    if (frame.hasWindow) return outlineOf(frame.window, enters);
    // Making a frame's first, empty document would be a change.
    return {
      url: "about:blank",
      origin,
      baseUrl: document.baseUrl,
      nodes: [],
      controls: [],
      forms: [],
      frames: [],
      focus: "document",
    };
  };
  const nodes = window.presentation.readStyles((styles) =>
    accessibilityTree(window).children.map((child) => outlineNode(styles, child)),
  );
  const texts = editorTexts(controls.filter(({ htmlTag }) => !CONTROL_TAGS.has(htmlTag)));
  const focused = focusedElement(document);
  return {
    url: document.url,
    origin,
    baseUrl: document.baseUrl,
    nodes,
    controls: controls.map((control) => outlineControl(control, texts)),
    forms,
    frames: owners.map((owner) => ({ ...outlineElement(owner), document: contentOf(owner) })),
    focus: focused === null ? "document" : outlineElement(focused),
  };
}
