// Reads the flat tree and its styles, and no boxes, into blocks.
import { areasOf, displayedText, isInput, optionLabel, selectedOptions } from "@stillpage/dom-events";
import {
  type Element,
  findDescendant,
  following,
  hrefOf,
  isLink,
  type Node,
  noteLimit,
  parseInteger,
  resolveUrl,
  stripAndCollapseWhitespace,
} from "@stillpage/html-parser";
import { innerText, type StyleEngine, type TextStyle } from "@stillpage/layout";
import { frameOf, imageOf, type Window } from "@stillpage/web-platform";
import { pageText } from "../text.js";
import { BlockBuilder } from "./block-builder.js";
import { type Block, type Link, type Marks, NO_MARKS } from "./blocks.js";
import { isBlockLevel, shownChildren } from "./shown.js";
import { dataTable, tableCells } from "./table.js";

export interface Content {
  readonly blocks: readonly Block[];
  readonly links: readonly Link[];
}

/** The walk recurses. Below this depth, which only scripts can build, an element is read as plain text. */
const MAX_DEPTH = 600;
/** Every level indents all the lines in it, so deeper lists and quotations are not indented further. */
const MAX_NESTING = 24;

const MARK_TAGS = new Map<string, Exclude<keyof Marks, "link">>([
  ...["b", "strong"].map((tag) => [tag, "strong"] as const),
  ...["i", "em"].map((tag) => [tag, "emphasis"] as const),
  ...["del", "s", "strike"].map((tag) => [tag, "deleted"] as const),
  ...["code", "kbd", "samp", "tt"].map((tag) => [tag, "code"] as const),
]);
const LIST_TAGS = new Set(["ul", "ol", "menu", "dir"]);
const CODE_TAGS = new Set(["pre", "xmp", "listing", "plaintext"]);

function headingLevel(element: Element): number | null {
  if (element.htmlTag.length === 2 && /^h[1-6]$/.test(element.htmlTag)) return Number(element.htmlTag[1]);
  if (element.attribute("role") !== "heading") return null;
  return Math.min(Math.max(parseInteger(element.attribute("aria-level")) ?? 2, 1), 6);
}

/** Highlighters name the language in a class of the `<pre>`, its `<code>` or a wrapper. */
function codeLanguage(pre: Element): string {
  for (const element of [pre.firstElementChild, pre, pre.parentElement, pre.parentElement?.parentElement]) {
    const language = /(?:^|\s)(?:language|lang|highlight(?:-source)?)-([\w+#-]+)/.exec(
      element?.attribute("class") ?? "",
    )?.[1];
    if (language !== undefined) return /^(?:default|none|text|plaintext)$/.test(language) ? "" : language;
  }
  return "";
}

/** Enough to tell whether it is a number with a sign. */
function startOfText(element: Element): string {
  let text = "";
  for (let node = element.firstChild; node !== null && text.length < 2; node = following(node, element))
    if (node.isText()) text += node.data;
  return text;
}

/** What a link or button with only an icon in it is called. */
function labelOf(element: Element): string {
  const labelled = element.hasAttribute("aria-label")
    ? element
    : findDescendant(element, (inner) => inner.hasAttribute("aria-label"));
  return labelled?.attribute("aria-label") ?? element.attribute("title") ?? "";
}

class Extractor {
  readonly links: Link[] = [];
  private out = new BlockBuilder();
  private list: { next: number | null; readonly step: number } = { next: null, step: 1 };
  private depth = 0;
  private nesting = 0;
  private isInCode = false;

  constructor(
    private styles: StyleEngine,
    private readonly omits: (element: Element) => boolean,
  ) {}

  document({ document, styles }: Window): Block[] {
    const outer = this.styles;
    const root = document.documentElement;
    this.styles = styles;
    const blocks = this.collect(() => root !== null && this.element(root, NO_MARKS));
    this.styles = outer;
    return blocks;
  }

  private collect(read: () => void): Block[] {
    const outer = this.out;
    this.out = new BlockBuilder();
    read();
    const blocks = this.out.finish();
    this.out = outer;
    return blocks;
  }

  private children(element: Element, style: TextStyle, marks: Marks): void {
    for (const child of shownChildren(this.styles, element)) this.node(child, style, marks);
  }

  private node(node: Node, parentStyle: TextStyle, marks: Marks): void {
    if (node.isElement()) {
      this.element(node, marks);
    } else if (node.isText() && parentStyle.visibility === "visible") {
      this.out.addText(node.data, marks, parentStyle.whiteSpaceCollapse !== "collapse");
    }
  }

  private element(element: Element, outerMarks: Marks): void {
    const style = this.styles.textStyleOf(element);
    if (style.display === "none" || this.omits(element)) return;
    const marks = this.marksInside(element, style, outerMarks);
    const separate = (): void => {
      if (isBlockLevel(style)) this.out.endParagraph();
      else if (style.display !== "inline" && style.display !== "contents") this.out.addSpace(outerMarks);
    };

    separate();
    if (element.htmlTag === "sup" && style.visibility === "visible")
      this.out.markExponent(startOfText(element), outerMarks);
    const written = this.out.additions;
    if (this.depth === MAX_DEPTH) {
      if (element.firstElementChild !== null || element.shadowRoot !== null)
        noteLimit(
          element,
          "markdown_depth",
          `Elements nested more than ${MAX_DEPTH} deep are plain text in the Markdown, and their links are not listed`,
        );
      this.out.addText(innerText(this.styles, element, { shadowTrees: true }), marks, true);
    } else {
      this.depth++;
      this.content(element, style, marks);
      this.depth--;
    }
    if (marks.link !== outerMarks.link && marks.link?.text === "") this.out.addText(labelOf(element), marks);
    else if (element.htmlTag === "button" && style.visibility === "visible" && this.out.additions === written)
      this.out.addText(labelOf(element), marks);
    separate();
  }

  private marksInside(element: Element, style: TextStyle, marks: Marks): Marks {
    const mark = MARK_TAGS.get(element.htmlTag);
    if (mark !== undefined) return marks[mark] ? marks : { ...marks, [mark]: true };
    if (!isLink(element) || style.visibility !== "visible") return marks;
    const address = hrefOf(element) ?? "";
    const url = resolveUrl(element.document, address);
    if (url === null || url.protocol === "javascript:" || url.protocol === "data:") return marks;
    const link = { href: url.href, text: "" };
    this.links.push(link);
    return { ...marks, link };
  }

  private content(element: Element, style: TextStyle, marks: Marks): void {
    const tag = element.htmlTag;
    const level = headingLevel(element);
    if (level !== null) {
      this.out.addBlock({ kind: "heading", level, blocks: this.collect(() => this.children(element, style, marks)) });
    } else if (LIST_TAGS.has(tag)) {
      this.readList(element, style, marks);
    } else if ((tag === "li" || tag === "blockquote") && this.nesting < MAX_NESTING) {
      this.readNested(element, style, marks);
    } else if (CODE_TAGS.has(tag) && !this.isInCode && findDescendant(element, this.omits) === null) {
      // Read twice: once for the links in it, and once for its exact text.
      this.isInCode = true;
      this.collect(() => this.children(element, style, marks));
      this.isInCode = false;
      this.out.addBlock({
        kind: "code",
        text: innerText(this.styles, element, { shadowTrees: true }),
        language: codeLanguage(element),
      });
    } else if (tag !== "table" || !this.readTable(element, style, marks)) {
      if (style.visibility === "visible") this.readReplaced(element, marks);
      this.children(element, style, marks);
    }
  }

  private readReplaced(element: Element, marks: Marks): void {
    switch (element.htmlTag) {
      case "br":
        this.out.addLineBreak(marks);
        break;
      case "hr":
        this.out.addBlock({ kind: "rule" });
        break;
      case "img":
        this.readImage(element, marks);
        for (const area of areasOf(element).filter(isLink))
          this.readArea(area, this.styles.textStyleOf(element), marks);
        break;
      case "select":
        this.out.addText(selectedOptions(element).map(optionLabel).join(", "), marks);
        break;
      case "input":
        if (isInput(element, "submit", "button", "reset")) this.out.addText(displayedText(element), marks);
        else if (isInput(element, "image")) this.out.addText(element.attribute("alt") ?? "", marks);
        break;
      case "iframe":
      case "frame": {
        const frame = frameOf(element);
        if (!frame?.hasWindow) break;
        // Reading its text first settles the frame's container queries.
        pageText(frame.window);
        for (const block of this.document(frame.window)) this.out.addBlock(block);
      }
    }
  }

  /** An empty `alt` marks an image as decoration. */
  private readImage(image: Element, marks: Marks): void {
    const text = stripAndCollapseWhitespace(image.attribute("alt") ?? "");
    const src = image.attribute("src");
    const url = imageOf(image).url || (src ? resolveUrl(image.document, src)?.href : "") || "";
    const address = /^(?:data|blob|javascript):/.test(url) ? "" : url;
    if (text !== "" || (address !== "" && !image.hasAttribute("alt"))) this.out.addRun({ text, marks, image: address });
  }

  private readArea(area: Element, imageStyle: TextStyle, outerMarks: Marks): void {
    const marks = this.marksInside(area, imageStyle, outerMarks);
    this.out.addSpace(outerMarks);
    this.out.addText(area.attribute("alt") || labelOf(area), marks);
  }

  private readList(element: Element, style: TextStyle, marks: Marks): void {
    const outer = this.list;
    const isReversed = element.hasAttribute("reversed");
    const first = isReversed ? element.childElements().filter((child) => child.htmlTag === "li").length : 1;
    const next = element.htmlTag === "ol" ? (parseInteger(element.attribute("start")) ?? first) : null;
    this.list = { next, step: isReversed ? -1 : 1 };
    // A list that is written straight inside another belongs to the item before it.
    const previous = LIST_TAGS.has(element.parentElement?.htmlTag ?? "") ? this.out.last : undefined;
    if (previous?.kind === "item" && this.nesting < MAX_NESTING) {
      for (const block of this.nested(element, style, marks)) previous.blocks.push(block);
    } else {
      this.children(element, style, marks);
    }
    this.list = outer;
  }

  private nested(element: Element, style: TextStyle, marks: Marks): Block[] {
    this.nesting++;
    const blocks = this.collect(() => this.children(element, style, marks));
    this.nesting--;
    return blocks;
  }

  private readNested(element: Element, style: TextStyle, marks: Marks): void {
    const { list } = this;
    const isItem = element.htmlTag === "li";
    const number = isItem && list.next !== null ? (parseInteger(element.attribute("value")) ?? list.next) : null;
    if (number !== null) list.next = number + list.step;
    const blocks = this.nested(element, style, marks);
    if (blocks.length > 0) this.out.addBlock(isItem ? { kind: "item", number, blocks } : { kind: "quote", blocks });
  }

  /** False when the table is no grid, and must be read like any other element. */
  private readTable(table: Element, style: TextStyle, marks: Marks): boolean {
    const isShown = (element: Element): boolean => this.styles.textStyleOf(element).display !== "none";
    const elements = style.contentVisibility === "hidden" ? null : tableCells(table, isShown);
    if (elements === null) return false;
    for (const child of table.childElements())
      if (child.htmlTag === "caption" || child.htmlTag === "form") this.element(child, marks);

    const rows = elements.map((row) =>
      row.map((element) => ({ element, blocks: this.collect(() => this.element(element, marks)) })),
    );
    const grid = dataTable(table, rows);
    for (const block of grid === null ? rows.flat().flatMap(({ blocks }) => blocks) : [grid]) this.out.addBlock(block);
    return true;
  }
}

export function extractContent(window: Window, omits: (element: Element) => boolean = () => false): Content {
  return window.presentation.readStyles((styles) => {
    const extractor = new Extractor(styles, omits);
    const blocks = extractor.document(window);
    return { blocks, links: extractor.links.map(({ href, text }) => ({ href, text: text.trim() })) };
  });
}
