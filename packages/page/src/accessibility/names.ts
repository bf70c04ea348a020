// https://w3c.github.io/accname/#computation-steps
import { displayedText, isInput, isLabelable, labelsOf, optionLabel } from "@stillpage/dom-events";
import {
  descendantText,
  type Element,
  flatParentElement,
  Namespace,
  type Node,
  stripAndCollapseWhitespace,
  stripWhitespace,
} from "@stillpage/html-parser";
import { showsChild, transformText } from "@stillpage/layout";
import { booleanAttribute, isAriaHidden, relatedElements, textAttribute, wordSet } from "./aria.js";
import { type GeneratedPart, generatedText } from "./generated-text.js";
import { roleOf, svgChild, tableRoleOf } from "./roles.js";
import type { Structure } from "./structure.js";
import { nativeValue, rangeOf } from "./values.js";

/** These bound the work for one name, so that a tree takes linear time. A name that is cut short ends with "…". */
const MAX_NODES = 400;
const MAX_LENGTH = 4000;

const NAMED_BY_CONTENT = wordSet(`button cell checkbox columnheader gridcell heading link menuitem menuitemcheckbox
  menuitemradio option radio rowheader switch tab term tooltip treeitem DisclosureTriangle doc-backlink doc-biblioref
  doc-glossref doc-noteref`);

/** Containers whose content Chromium keeps out of an ancestor's name, such as the submenu of a menu item. */
const KEEPS_CONTENT = wordSet(`alert alertdialog application article banner complementary contentinfo dialog document
  feed figure form grid group image log main marquee menu menubar navigation note radiogroup search separator status
  tablist tabpanel timer toolbar tree treegrid Iframe Audio Video`);

/** https://w3c.github.io/aria/#namefromprohibited. Their `title` is a description. */
const UNNAMED_BY_TITLE = wordSet(`caption code definition deletion emphasis generic insertion mark none paragraph strong
  subscript suggestion superscript term time`);

const NEVER_TEXT = wordSet("script style template noscript title desc");
const CAPTION_TAGS = new Map([
  ["fieldset", "legend"],
  ["table", "caption"],
]);

interface Route {
  /** Reached through `aria-labelledby` or `aria-describedby`, which are not followed twice. */
  readonly isReferenced: boolean;
  /** Started at a hidden element, so that hidden content counts. */
  readonly includesHidden: boolean;
}

const DIRECT: Route = { isReferenced: false, includesHidden: false };

function nonBlank(text: string | null): string | null {
  return text === null || stripWhitespace(text) === "" ? null : text;
}

function isNamedByContent(element: Element, role: string): boolean {
  return role === "row" ? tableRoleOf(element) !== "table" : NAMED_BY_CONTENT.has(role);
}

/** The search for one name or description. */
export class TextAlternative {
  /** Whether the name came from the element's own `title`. */
  usedTitle = false;
  readonly #structure: Structure;
  readonly #root: Element;
  readonly #visited = new Set<Element>();
  #nodesLeft = MAX_NODES;
  #lengthLeft = MAX_LENGTH;
  #isCut = false;

  constructor(structure: Structure, root: Element) {
    this.#structure = structure;
    this.#root = root;
  }

  name(role: string): string {
    const root = this.#root;
    this.#visited.add(root);
    const text =
      this.#referenced(root, "aria-labelledby") ??
      this.#authored(root, role, DIRECT) ??
      (isNamedByContent(root, role) ? nonBlank(this.#content(root, DIRECT)) : null);
    if (text !== null) return this.#finish(text);
    const title = UNNAMED_BY_TITLE.has(role) && !root.hasAttribute("tabindex") ? null : textAttribute(root, "title");
    this.usedTitle = title !== null;
    return this.#finish(this.#take(title ?? placeholderOf(root, role) ?? ""));
  }

  /** https://w3c.github.io/accname/#mapping_additional_nd_description, short of the `title`. */
  description(): string {
    const root = this.#root;
    return this.#finish(
      this.#referenced(root, "aria-describedby") ?? this.#take(root.attribute("aria-description")) ?? "",
    );
  }

  /** The text in the element, which is the value of a text box that is not a form control. */
  content(): string {
    return this.#finish(this.#content(this.#root, DIRECT));
  }

  #finish(text: string): string {
    return stripAndCollapseWhitespace(text) + (this.#isCut ? "…" : "");
  }

  #take<Text extends string | null>(text: Text): Text | string {
    if (text === null) return text;
    const room = this.#lengthLeft;
    this.#lengthLeft = Math.max(room - text.length, 0);
    this.#isCut ||= text.length > room;
    return text.slice(0, room);
  }

  #spendNode(): boolean {
    this.#isCut ||= this.#nodesLeft-- <= 0;
    return !this.#isCut;
  }

  #joined(elements: readonly Element[], isReferenced: boolean): string | null {
    const texts: string[] = [];
    for (const element of elements) {
      if (!this.#spendNode()) break;
      texts.push(this.#element(element, { isReferenced, includesHidden: this.#structure.isHidden(element) }, true));
    }
    return nonBlank(texts.join(" "));
  }

  #referenced(element: Element, attribute: string): string | null {
    return this.#joined(relatedElements(element, attribute), true);
  }

  #authored(element: Element, role: string, route: Route): string | null {
    const label = element.htmlTag === "slot" ? null : textAttribute(element, "aria-label");
    if (label !== null) return this.#take(label);
    return role === "none" ? null : this.#native(element, route);
  }

  /** https://w3c.github.io/html-aam/#accname-computation */
  #native(element: Element, route: Route): string | null {
    const captionTag = CAPTION_TAGS.get(element.htmlTag);
    const caption = captionTag && element.childElements().find(({ htmlTag }) => htmlTag === captionTag);
    const labels = caption ? [caption] : isLabelable(element) ? labelsOf(element) : [];
    const unread = labels.filter((label) => !this.#visited.has(label));
    return this.#joined(unread, route.isReferenced) ?? this.#take(nativeText(element));
  }

  /** https://w3c.github.io/accname/#comp_embedded_control */
  #embeddedValue(element: Element, role: string, route: Route): string | null {
    const range = rangeOf(element, role);
    if (range !== null) return this.#take(textAttribute(element, "aria-valuetext") ?? `${range.value ?? ""}`);
    if (role !== "textbox" && role !== "searchbox" && role !== "combobox" && role !== "listbox") return null;
    const value = this.#take(nativeValue(element));
    if (value !== null) return nonBlank(value);
    return role === "listbox" ? this.#selection(element, route) : this.#content(element, route);
  }

  #selection(container: Element, route: Route): string {
    let text = "";
    for (const child of this.#structure.childrenOf(container)) {
      if (!this.#spendNode()) break;
      if (!child.isElement()) continue;
      text += booleanAttribute(child, "aria-selected") ? this.#element(child, route) : this.#selection(child, route);
    }
    return text;
  }

  /** The text of an element other than the one being named, with spaces around it if it stands apart. */
  #element(element: Element, route: Route, isTarget = false): string {
    if (this.#visited.has(element) && !(isTarget && route.isReferenced)) return "";
    this.#visited.add(element);
    const { display, visibility } = this.#structure.styles.styleOf(element);
    if (visibility !== "visible" && !route.includesHidden) return this.#content(element, route);
    if (element.htmlTag === "br") return " ";

    const role = roleOf(element);
    const own =
      (route.isReferenced ? null : this.#referenced(element, "aria-labelledby")) ??
      (element === this.#root ? null : this.#embeddedValue(element, role, route)) ??
      this.#authored(element, role, route);
    if (own !== null) return ` ${own} `;

    const isOpen = isTarget || route.isReferenced || !KEEPS_CONTENT.has(role);
    const content = isOpen && element.htmlTag !== "select" ? this.#content(element, route) : "";
    const title = role === "none" || nonBlank(content) !== null ? null : textAttribute(element, "title");
    if (title !== null) return ` ${this.#take(title)} `;
    const isInline = display === "inline" || display === "contents";
    return isInline ? content : ` ${content} `;
  }

  /** https://w3c.github.io/accname/#comp_name_from_content */
  #content(element: Element, route: Route): string {
    let text = this.#generated(element, "before", route);
    for (const child of this.#structure.childrenOf(element)) {
      if (!this.#spendNode()) return text;
      if (!this.#counts(child, route)) continue;
      if (flatParentElement(child) !== element) text += " ";
      text += child.isElement() ? this.#element(child, route) : this.#text(child, element, route);
    }
    return text + this.#generated(element, "after", route);
  }

  #counts(node: Node, route: Route): boolean {
    if (node.isElement() && NEVER_TEXT.has(node.localName)) return false;
    if (route.includesHidden) return true;
    const { styles } = this.#structure;
    const parent = flatParentElement(node);
    if (parent === null || !showsChild(styles, parent, node)) return false;
    return (
      !node.isElement() ||
      !(styles.styleOf(node).display === "none" || isAriaHidden(node) || node.hasAttribute("inert"))
    );
  }

  #text(node: Node, parent: Element, route: Route): string {
    const { visibility, textTransform } = this.#structure.styles.styleOf(parent);
    if (!node.isText() || (visibility !== "visible" && !route.includesHidden)) return "";
    return transformText(this.#take(node.data), textTransform);
  }

  #generated(element: Element, part: GeneratedPart, route: Route): string {
    const generated = route.includesHidden ? null : generatedText(this.#structure, element, part);
    if (generated === null || generated.text === "") return "";
    const text = this.#take(generated.text);
    return generated.isAlternative || generated.style.display !== "inline" ? ` ${text} ` : text;
  }
}

function nativeText(element: Element): string | null {
  switch (element.htmlTag) {
    case "img":
    case "area":
      return textAttribute(element, "alt");
    case "input":
      if (isInput(element, "file")) return element.hasAttribute("multiple") ? "Choose Files" : "Choose File";
      return isInput(element, "button", "submit", "reset", "image") ? nonBlank(displayedText(element)) : null;
    case "optgroup":
      return textAttribute(element, "label");
    case "option":
      return nonBlank(optionLabel(element));
    case "table":
      return textAttribute(element, "summary");
    default: {
      const title = svgChild(element, "title");
      return nonBlank(title ? descendantText(title) : (element.findAttribute("title", Namespace.xlink)?.value ?? null));
    }
  }
}

function placeholderOf(element: Element, role: string): string | null {
  if (role !== "textbox" && role !== "searchbox" && role !== "combobox" && role !== "spinbutton") return null;
  return textAttribute(element, "placeholder") ?? textAttribute(element, "aria-placeholder");
}

export function nameAndDescription(
  structure: Structure,
  element: Element,
  role: string,
): { name: string; description: string } {
  const naming = new TextAlternative(structure, element);
  const name = naming.name(role);
  const isDescribed =
    relatedElements(element, "aria-describedby").length > 0 || element.hasAttribute("aria-description");
  const description = isDescribed ? new TextAlternative(structure, element).description() : "";
  if (description !== "" || naming.usedTitle) return { name, description };
  const desc = svgChild(element, "desc");
  const title = stripAndCollapseWhitespace(desc ? descendantText(desc) : (element.attribute("title") ?? ""));
  return { name, description: title === name ? "" : title };
}
