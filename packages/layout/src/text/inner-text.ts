// https://html.spec.whatwg.org/multipage/dom.html#rendered-text-collection-steps
import { optionsOf, optionText } from "@stillpage/dom-events";
import { descendantText, type Element, flatChildren, type Node } from "@stillpage/html-parser";
import type { TextStyle } from "../style/computed-style.js";
import type { StyleEngine } from "../style/engine.js";
import { isRendered, showsChild } from "./rendered.js";
import { transformText } from "./text-transform.js";

export interface InnerTextOptions {
  /** Follows the flat tree, and so includes the text of shadow trees, which `innerText` leaves out. */
  readonly shadowTrees?: boolean;
}

const REPLACED = /^(?:img|input|textarea|video|audio|canvas|iframe|embed|meter|progress|svg)$/;
const COLLAPSIBLE = /[ \t\n\r]{2,}|[\t\n\r]/g;

/** The text as it is rendered. An element that is not rendered gives its text content. */
export function innerText(styles: StyleEngine, element: Element, options: InnerTextOptions = {}): string {
  return isRendered(styles, element) ? new TextCollector(styles, options).collect(element) : descendantText(element);
}

/** Joins text as line layout would show it: a collapsible space is written only once something follows on its line. */
class TextWriter {
  lastCharacter = "";
  private readonly parts: string[] = [];
  private lineBreaks = 0;
  private isLineEmpty = true;
  /** A space that is not shown still collapses with its neighbours. A number is the part that the space will end. */
  private space: "none" | "shown" | "hidden" | number = "none";
  private readonly interruptedLines: { isLineEmpty: boolean; space: TextWriter["space"] }[] = [];

  get text(): string {
    return this.parts.join("");
  }

  /** For a float or a positioned box, after which the line goes on. */
  interruptLine(): void {
    const { isLineEmpty, space, parts } = this;
    this.interruptedLines.push({
      isLineEmpty,
      space: space === "shown" && parts.length > 0 ? parts.length - 1 : space,
    });
  }

  resumeLine(): void {
    Object.assign(this, this.interruptedLines.pop());
  }

  requireLineBreaks(count: number): void {
    this.lineBreaks = Math.max(this.lineBreaks, count);
  }

  endLine(): void {
    this.isLineEmpty = true;
    this.space = "none";
    this.lastCharacter = "";
  }

  /** Something that takes room on the line, with or without text. */
  content(text: string, isShown: boolean): void {
    if (this.space === "shown") this.write(" ");
    else if (typeof this.space === "number") this.parts[this.space] += " ";
    if (isShown) this.write(text);
    this.space = "none";
    this.isLineEmpty = false;
    this.lastCharacter = text.slice(-1);
  }

  collapsible(text: string, isShown: boolean): void {
    const start = text.startsWith(" ") ? 1 : 0;
    const end = text.length > start && text.endsWith(" ") ? text.length - 1 : text.length;
    if (start === 1) this.addSpace(isShown);
    if (end > start) this.content(text.slice(start, end), isShown);
    if (end < text.length) this.addSpace(isShown);
  }

  write(text: string): void {
    if (text === "") return;
    if (this.lineBreaks > 0 && this.parts.length > 0) this.parts.push("\n".repeat(this.lineBreaks));
    this.lineBreaks = 0;
    this.parts.push(text);
  }

  private addSpace(isShown: boolean): void {
    if (this.space === "none" && !this.isLineEmpty) this.space = isShown ? "shown" : "hidden";
    this.lastCharacter = " ";
  }
}

interface OpenElement {
  readonly element: Element;
  readonly style: TextStyle;
  /** False in a shadow tree, whose text takes room but is not collected. */
  readonly isCollected: boolean;
  readonly children: readonly Node[];
  next: number;
}

class TextCollector {
  private readonly writer = new TextWriter();
  private readonly stack: OpenElement[] = [];

  constructor(
    private readonly styles: StyleEngine,
    private readonly options: InnerTextOptions,
  ) {}

  collect(root: Element): string {
    const { stack, styles } = this;
    this.descend(root, styles.textStyleOf(root), true);
    while (stack.length > 0) {
      const open = stack[stack.length - 1];
      if (open.next === open.children.length) {
        stack.pop();
        if (stack.length > 0) this.close(open);
        continue;
      }
      const child = open.children[open.next++];
      if (!showsChild(styles, open.element, child)) continue;
      const isCollected = this.options.shadowTrees === true || child.scope === root.scope;
      if (child.isText()) this.addText(child.data, open.style, isCollected);
      else if (child.isElement()) this.open(child, isCollected);
    }
    return this.writer.text;
  }

  private descend(element: Element, style: TextStyle, isCollected: boolean): void {
    const isSelect = element.htmlTag === "select";
    this.stack.push({ element, style, isCollected, children: isSelect ? [] : flatChildren(element), next: 0 });
    for (const option of isSelect && isCollected && style.visibility === "visible" ? optionsOf(element) : []) {
      this.writer.requireLineBreaks(1);
      this.writer.write(optionText(option));
      this.writer.requireLineBreaks(1);
    }
  }

  private open(element: Element, isCollected: boolean): void {
    const { writer } = this;
    const style = this.styles.textStyleOf(element);
    if (style.display === "none") return;
    const isShown = isCollected && style.visibility === "visible";
    if (element.htmlTag === "br") {
      writer.endLine();
      if (isShown) writer.write("\n");
      return;
    }
    const flow = flowOf(element, style);
    if (flow === "atomic") writer.content("", false);
    if (flow === "apart") writer.interruptLine();
    if (flow !== "inline") writer.endLine();
    if (isShown) writer.requireLineBreaks(lineBreaksAround(element, style));
    this.descend(element, style, isCollected);
  }

  private close({ element, style, isCollected }: OpenElement): void {
    const { writer } = this;
    const flow = flowOf(element, style);
    if (flow !== "inline") writer.endLine();
    if (flow === "atomic") writer.content("", false);
    if (flow === "apart") writer.resumeLine();
    if (!isCollected || style.visibility !== "visible") return;
    if (style.display === "table-cell" && this.isFollowedBy(element, "table-cell")) writer.write("\t");
    if (style.display === "table-row" && this.isFollowedByRow(element)) writer.write("\n");
    writer.requireLineBreaks(lineBreaksAround(element, style));
  }

  private isFollowedBy(element: Element, display: string): boolean {
    let next = element.nextElementSibling;
    while (next !== null && this.styles.textStyleOf(next).display !== display) next = next.nextElementSibling;
    return next !== null;
  }

  private isFollowedByRow(row: Element): boolean {
    if (this.isFollowedBy(row, "table-row")) return true;
    const isGroup = (element: Element): boolean =>
      /^table-(?:row|header|footer)-group$/.test(this.styles.textStyleOf(element).display);
    const isRow = (element: Element): boolean => this.styles.textStyleOf(element).display === "table-row";
    const group = row.parentElement;
    if (group === null || !isGroup(group)) return false;
    let next = group.nextElementSibling;
    while (next !== null && !isRow(next) && !(isGroup(next) && next.childElements().some(isRow)))
      next = next.nextElementSibling;
    return next !== null;
  }

  private addText(data: string, style: TextStyle, isCollected: boolean): void {
    const { writer } = this;
    const isShown = isCollected && style.visibility === "visible";
    const text = transformText(data, style.textTransform, writer.lastCharacter);
    if (style.whiteSpaceCollapse === "collapse") {
      writer.collapsible(text.replace(COLLAPSIBLE, " "), isShown);
      return;
    }
    // White space alone makes no box in a table or in a flex or grid container.
    if ((style.blockifiesChildren || /table(?!-c[ea])/.test(style.display)) && text.trim() === "") return;
    for (const [index, line] of text.split("\n").entries()) {
      if (index > 0) writer.endLine();
      if (index > 0 && isShown) writer.write("\n");
      if (style.whiteSpaceCollapse === "preserve-breaks") writer.collapsible(line.replace(COLLAPSIBLE, " "), isShown);
      else if (line !== "") writer.content(line, isShown);
    }
  }
}

/** An "atomic" element sits on its parent's line, and one that is "apart" is taken out of it. */
function flowOf(element: Element, { display, float, position }: TextStyle): "inline" | "atomic" | "apart" | "block" {
  if (display === "inline") return REPLACED.test(element.localName) ? "atomic" : "inline";
  if (display === "contents" || display === "inline list-item" || display.startsWith("ruby")) return "inline";
  if (display.includes("inline")) return "atomic";
  return float !== "none" || position === "absolute" || position === "fixed" ? "apart" : "block";
}

function lineBreaksAround(element: Element, { display }: TextStyle): number {
  if (display === "contents") return 0;
  if (element.htmlTag === "p") return 2;
  return /inline|ruby|table-(?!caption)/.test(display) ? 0 : 1;
}
