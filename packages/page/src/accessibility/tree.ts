import {
  areasOf,
  blockingDialog,
  editableState,
  focusedElement,
  isInput,
  labeledControl,
  mapOfImage,
} from "@stillpage/dom-events";
import {
  documentTitle,
  type Element,
  flatParentElement,
  isLink,
  type Node,
  noteLimit,
  type Text,
} from "@stillpage/html-parser";
import { type ComputedStyle, isRendered, type StyleEngine, showsChild, transformText } from "@stillpage/layout";
import type { Window } from "@stillpage/web-platform";
import { hasGlobalAttribute, isAriaHidden, wordSet } from "./aria.js";
import { type GeneratedPart, generatedText } from "./generated-text.js";
import { nameAndDescription, TextAlternative } from "./names.js";
import { type AccessibleNode, plainNode } from "./node.js";
import { type Inherited, inherit, NOTHING_INHERITED, propertiesOf } from "./properties.js";
import { roleOf } from "./roles.js";
import { MAX_DEPTH, Structure } from "./structure.js";
import { TextFlow } from "./text-flow.js";
import { nativeValue, rangeOf } from "./values.js";

const REPLACED = wordSet("img input textarea select svg video audio canvas iframe embed object progress meter");
const TYPED_INTO = wordSet("textbox searchbox combobox");

/** Of the elements and texts that are looked at, which bounds the time and memory of a reading. */
const MAX_NODES = 250_000;

type Placement = "inline" | "object" | "block" | "apart";

function placementOf({ display, position, float }: ComputedStyle, isReplaced: boolean): Placement {
  if (position === "absolute" || position === "fixed" || float !== "none") return "apart";
  if (display === "inline" || display === "contents" || display.startsWith("ruby"))
    return isReplaced ? "object" : "inline";
  return display.includes("inline") ? "object" : "block";
}

class TreeBuilder {
  readonly #structure: Structure;
  readonly #styles: StyleEngine;
  readonly #listedMaps = new Set<Element>();
  #flow = new TextFlow();
  #depth = 0;
  #nodes = 0;

  constructor(window: Window) {
    this.#structure = new Structure(window);
    this.#styles = window.styles;
  }

  /** Adds an element that its parent shows, unless it hides itself. */
  addElement(parent: AccessibleNode, element: Element, outer: Inherited): void {
    const style = this.#styles.styleOf(element);
    if (style.display === "none") return;
    const placement = element.htmlTag === "br" ? "block" : placementOf(style, REPLACED.has(element.localName));
    this.#place(placement, () => {
      if (isAriaHidden(element) || (element.htmlTag !== "" && element.hasAttribute("inert"))) return;
      const role = roleOf(element);
      const inherited = inherit(outer, element, role);
      const isShown = style.visibility === "visible";
      const node = isShown ? this.#describe(element, role, inherited, placement) : plainNode(element, "none");
      this.#addChildren(node, element, inherited);
      if (isShown) this.#addAreas(node, element, inherited);
      if (isShown || node.children.length > 0) parent.children.push(node);
    });
  }

  #place(placement: Placement, add: () => void): void {
    const outerFlow = this.#flow;
    if (placement === "block") outerFlow.endLine();
    if (placement === "object") outerFlow.addObject();
    if (placement !== "inline") this.#flow = new TextFlow();
    add();
    if (placement !== "inline") this.#flow.endLine();
    this.#flow = outerFlow;
  }

  #describe(element: Element, role: string, inherited: Inherited, placement: Placement): AccessibleNode {
    if (role === "LineBreak") return plainNode(element, role, "\n");
    if (role === "none" || (role === "generic" && this.#isWrapper(element, placement)))
      return plainNode(element, "none");
    const value = this.#valueOf(element, role);
    return {
      ...plainNode(element, role),
      ...nameAndDescription(this.#structure, element, role),
      ...(value !== null && value !== "" && { value }),
      properties: propertiesOf(element, role, inherited),
    };
  }

  /** Whether an element with no role is of no interest: it cannot be referred to, and is not a block of text. */
  #isWrapper(element: Element, placement: Placement): boolean {
    if (["id", "title", "tabindex", "contenteditable"].some((name) => element.hasAttribute(name))) return false;
    if (hasGlobalAttribute(element)) return false;
    if (placement === "inline" || element.htmlTag === "body") return true;
    return !element.childNodes().some((child) => child.isText() && child.data.trim() !== "");
  }

  #valueOf(element: Element, role: string): string | number | null {
    const range = rangeOf(element, role);
    if (range !== null) return range.value;
    if (role === "listbox") return null;
    const state = editableState(element);
    const holdsText = TYPED_INTO.has(role) || state === "true" || state === "plaintext-only";
    return nativeValue(element) ?? (holdsText ? new TextAlternative(this.#structure, element).content() : null);
  }

  #addChildren(node: AccessibleNode, element: Element, inherited: Inherited): void {
    if (this.#depth >= MAX_DEPTH) {
      if (element.firstChild === null && element.shadowRoot === null) return;
      node.truncated = true;
      noteLimit(
        element,
        "accessibility_depth",
        `The accessibility tree leaves out what is nested more than ${MAX_DEPTH} deep`,
      );
      return;
    }
    // An option's text is its name.
    if (element.htmlTag === "option") return;
    const hasText = element.htmlTag !== "select" && !this.#onlyNamesCheckable(element);
    this.#depth++;
    this.#addGenerated(node, element, "before");
    for (const child of this.#structure.childrenOf(element)) {
      if (!this.#isOffered(child)) continue;
      if (++this.#nodes > MAX_NODES) {
        node.unfinished = true;
        noteLimit(element, "accessibility_nodes", `The accessibility tree ends after ${MAX_NODES} nodes`);
        break;
      }
      if (child.isElement()) this.addElement(node, child, inherited);
      else if (child.isText() && hasText) this.#addText(node, child, element);
    }
    this.#addGenerated(node, element, "after");
    this.#depth--;
  }

  /** An area has no box, and is listed under the first image that shows its map. */
  #addAreas(node: AccessibleNode, image: Element, inherited: Inherited): void {
    const map = mapOfImage(image);
    if (map === null || this.#listedMaps.has(map)) return;
    this.#listedMaps.add(map);
    const links = areasOf(image).filter((area) => isLink(area) && !isAriaHidden(area));
    for (const area of links) node.children.push(this.#describe(area, roleOf(area), inherited, "object"));
  }

  /** Chromium does not repeat the plain label of a checkbox or radio button beside it. */
  #onlyNamesCheckable(label: Element): boolean {
    if (label.htmlTag !== "label" || label.childElements().some(({ htmlTag }) => htmlTag !== "input")) return false;
    const control = labeledControl(label);
    if (control === null || !isInput(control, "checkbox", "radio") || this.#structure.isHidden(control)) return false;
    return !control.hasAttribute("aria-label") && !control.hasAttribute("aria-labelledby");
  }

  /** A canvas's fallback content is there for assistive technology. */
  #isOffered(child: Node): boolean {
    const parent = flatParentElement(child);
    return parent !== null && (parent.htmlTag === "canvas" || showsChild(this.#styles, parent, child));
  }

  #addText(parent: AccessibleNode, text: Text, element: Element): void {
    const style = this.#styles.styleOf(element);
    if (style.visibility !== "visible") return;
    this.#flow.add(parent, plainNode(text, "StaticText", transformText(text.data, style.textTransform)), style);
  }

  #addGenerated(parent: AccessibleNode, element: Element, pseudo: GeneratedPart): void {
    const generated = generatedText(this.#structure, element, pseudo);
    if (generated === null) return;
    this.#nodes++;
    const { text, style } = generated;
    this.#place(placementOf(style, false), () =>
      this.#flow.add(parent, { ...plainNode(element, "StaticText", text), pseudo }, style),
    );
  }
}

/** One document as assistive technology sees it. A frame is a leaf. It changes nothing. */
export function accessibilityTree(window: Window): AccessibleNode {
  const { document, styles } = window;
  const root: AccessibleNode = {
    ...plainNode(document, "RootWebArea", documentTitle(document)),
    properties: { focusable: true, ...(focusedElement(document) === null && { focused: true }), url: document.url },
  };
  // All that is outside a modal dialog is inert.
  const top = blockingDialog(document) ?? document.documentElement;
  if (top !== null && isRendered(styles, top)) new TreeBuilder(window).addElement(root, top, NOTHING_INHERITED);
  return root;
}

/** https://w3c.github.io/accname/. Empty for a hidden element. For many elements, read the tree instead. */
export function accessibleName(window: Window, element: Element): string {
  const structure = new Structure(window);
  return structure.isHidden(element) ? "" : new TextAlternative(structure, element).name(roleOf(element));
}
