// Bold, colours, links and the like, in the markup that Chromium writes for them.
import { Element, type Node } from "@stillpage/html-parser";
import { hostOf } from "../state/document-state.js";
import { type EditableText, editableText, endOfRun, type Run } from "./editable-text.js";
import { editingState } from "./editing-state.js";
import type { Span } from "./movement.js";
import { charge, elementsAround, hasTag } from "./node-kinds.js";
import {
  declares,
  isolate,
  mergeWithTwins,
  setDeclaration,
  siblingsFrom,
  splitUpTo,
  unwrap,
  wrap,
} from "./tree-edits.js";

interface Format {
  /** The element that gives the format, and the attribute that holds its value if it has one. */
  readonly tag?: string;
  readonly attribute?: string;
  /** Other elements that give it. */
  readonly synonyms?: RegExp;
  readonly property?: string;
  /** For a format that is on or off: the values of `property` that it writes, and those that count as on. */
  readonly on?: string;
  readonly off?: string;
  readonly counts?: RegExp;
}

/** Serialising a computed value, in visits. */
const VALUE_COST = 20;
const DECORATION = "text-decoration-line";

const FORMATS = {
  bold: {
    tag: "b",
    synonyms: /^strong$/,
    property: "font-weight",
    on: "bold",
    off: "normal",
    counts: /^(?:[6-9]\d\d|1000)/,
  },
  italic: { tag: "i", synonyms: /^em$/, property: "font-style", on: "italic", off: "normal", counts: /italic|oblique/ },
  underline: { tag: "u", property: DECORATION, on: "underline", counts: /underline/ },
  strikeThrough: { tag: "strike", synonyms: /^s$/, property: DECORATION, on: "line-through", counts: /line-through/ },
  subscript: { tag: "sub", property: "vertical-align", on: "sub", counts: /^sub/ },
  superscript: { tag: "sup", property: "vertical-align", on: "super", counts: /^super/ },
  color: { tag: "font", attribute: "color", property: "color" },
  face: { tag: "font", attribute: "face", property: "font-family" },
  size: { tag: "font", attribute: "size" },
  highlight: { property: "background-color" },
  link: { tag: "a", attribute: "href" },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;

export const TOGGLES = ["bold", "italic", "underline", "strikeThrough", "subscript", "superscript"] as const;
const DECORATIVE =
  /^(?:b|strong|i|em|u|s|strike|sub|sup|font|big|small|tt|code|kbd|samp|var|cite|dfn|ins|acronym|q|nobr)$/;

export function styleAt(node: Node, property: string): string {
  const element = node.isElement() ? node : node.parentElement;
  charge(node, VALUE_COST);
  return (element && hostOf(element)?.computedValue?.(element, property)) ?? "";
}

/** Whether the text in `node` shows one of the `TOGGLES`. */
export function hasFormat(node: Node, name: FormatName, host: Element): boolean {
  const { property = "", counts, off }: Format = FORMATS[name];
  // Only those that can be turned off are inherited.
  const sources = off === undefined ? elementsAround(node, host) : [node];
  return sources.some((source) => counts?.test(styleAt(source, property)));
}

export function runsWithin({ runs }: EditableText, [start, end]: Span): Run[] {
  return runs.filter((run) => run.text !== "" && start < endOfRun(run) && run.start < end && run.node !== run.block);
}

/** Splits the text at both ends of `span`, so that each run is in it or out of it. */
function cutAt(host: Element, span: Span): EditableText {
  for (const offset of span) {
    const boundary = editableText(host).boundaryAt(offset);
    if (boundary.node.isText()) splitUpTo(boundary, boundary.node.parent);
  }
  return editableText(host);
}

/** Lets `strip` change the part that holds only the run of each element around it that `gives` a format. */
function lift(runs: readonly Run[], gives: (element: Element) => boolean, strip: (element: Element) => void): void {
  for (const { node, block } of runs) {
    for (let depth = elementsAround(node, block).length; depth > 0; depth--) {
      const element = elementsAround(node, block).find((each) => each !== node && gives(each));
      if (element === undefined) break;
      const part = isolate(node, element);
      strip(part);
      if (part.parent !== null && hasTag(part, /^(?:span|font)$/) && part.attributes.length === 0) unwrap(part);
    }
  }
}

function removeFormat(runs: readonly Run[], { tag, attribute, synonyms, property, on }: Format): void {
  const byTag = (element: Element): boolean =>
    (element.htmlTag === tag && (attribute === undefined || element.hasAttribute(attribute))) ||
    synonyms?.test(element.htmlTag) === true;
  const byStyle = (element: Element): boolean => {
    const style = element.attribute("style") ?? "";
    return property !== undefined && declares(style, property) && (property !== DECORATION || style.includes(on ?? ""));
  };
  lift(
    runs,
    (element) => byTag(element) || byStyle(element),
    (element) => {
      if (property !== undefined && byStyle(element)) setDeclaration(element, property, null);
      if (tag === "font" && attribute !== undefined && byTag(element)) element.removeAttribute(attribute);
      else if (byTag(element)) unwrap(element);
    },
  );
}

/** The stretches of siblings that hold `runs` and nothing else. An element around them all is kept outside. */
function stretchesOf(model: EditableText, runs: readonly Run[]): Node[][] {
  const chosen = new Set(runs);
  const held = new Set<Node>();
  for (const run of model.runs)
    if (!chosen.has(run)) for (const each of elementsAround(run.node, run.block)) held.add(each);
  const aroundLast = new Set(elementsAround(runs[runs.length - 1].node, model.host));
  for (const each of elementsAround(runs[0].node, model.host)) if (aroundLast.has(each)) held.add(each);
  const ends: [first: Node, last: Node][] = [];
  for (const [index, run] of model.runs.entries()) {
    if (!chosen.has(run)) continue;
    const top = elementsAround(run.node, run.block).findLast((each) => !held.has(each)) ?? run.node;
    const [last, previous] = [ends.at(-1), model.runs[index - 1]];
    if (last && chosen.has(previous) && previous.block === run.block && last[1].parent === top.parent) last[1] = top;
    else ends.push([top, top]);
  }
  return ends.map(([first, last]) => siblingsFrom(first, (node) => node !== last.nextSibling));
}

function createWrapper(host: Element, { tag, attribute, property, on }: Format, value: string): Element {
  const asStyle = property !== undefined && (tag === undefined || editingState(host.document).styleWithCss);
  const wrapper = new Element(host.document, asStyle ? "span" : (tag as string));
  if (asStyle) setDeclaration(wrapper, property, on ?? value.replaceAll(";", ""));
  else if (attribute !== undefined) wrapper.setAttribute(attribute, value);
  return wrapper;
}

/** Gives the text in `span` a format, or with null takes it away. The `TOGGLES` have no value. */
export function setFormat(host: Element, span: Span, name: FormatName, value: string | null): void {
  const format: Format = FORMATS[name];
  const isToggle = format.on !== undefined;
  const runs = runsWithin(cutAt(host, span), span);
  removeFormat(isToggle && value !== null ? runs.filter(({ node }) => !hasFormat(node, name, host)) : runs, format);
  // What is bold by its block, such as a heading, is undone by a style.
  const wanted = value === null ? { property: format.property, on: format.off } : format;
  if (value === null && format.off === undefined) return;
  const model = editableText(host);
  const lacking = runsWithin(model, span).filter(
    ({ node }) => !isToggle || hasFormat(node, name, host) === (value === null),
  );
  for (const nodes of lacking.length === 0 ? [] : stretchesOf(model, lacking)) {
    mergeWithTwins(wrap(nodes, createWrapper(host, wanted, value ?? "")));
  }
}

/** Links stay. */
export function removeAllFormats(host: Element, span: Span): void {
  lift(
    runsWithin(cutAt(host, span), span),
    (element) => hasTag(element, DECORATIVE) || element.hasAttribute("style"),
    (element) => (hasTag(element, DECORATIVE) ? unwrap(element) : element.removeAttribute("style")),
  );
}
