import type { ComputedStyle } from "@stillpage/layout";
import type { AccessibleNode } from "./node.js";

/** Collapses white space across the text nodes of a line, as layout would. */
export class TextFlow {
  #swallowsSpace = true;
  /** The text whose final space goes if the line ends here. */
  #open: { text: AccessibleNode; parent: AccessibleNode } | null = null;

  add(parent: AccessibleNode, text: AccessibleNode, { whiteSpaceCollapse }: ComputedStyle): void {
    const collapses = whiteSpaceCollapse === "collapse" || whiteSpaceCollapse === "preserve-breaks";
    if (collapses) {
      text.name = text.name.replace(whiteSpaceCollapse === "collapse" ? /[\t\n\f\r ]+/g : /[\t ]+/g, " ");
      if (this.#swallowsSpace && text.name.startsWith(" ")) text.name = text.name.slice(1);
    }
    if (text.name === "") return;
    parent.children.push(text);
    this.#swallowsSpace = collapses && text.name.endsWith(" ");
    this.#open = this.#swallowsSpace ? { text, parent } : null;
  }

  /** An image, a control or an inline block stands here. */
  addObject(): void {
    this.#swallowsSpace = false;
    this.#open = null;
  }

  endLine(): void {
    if (this.#open !== null) {
      const { text, parent } = this.#open;
      text.name = text.name.slice(0, -1);
      if (text.name === "") parent.children.splice(parent.children.lastIndexOf(text), 1);
    }
    this.#swallowsSpace = true;
    this.#open = null;
  }
}
