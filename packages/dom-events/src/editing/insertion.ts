// Each function puts something at an offset of an editable region's text, and gives the offset after it.
import { appendChild, type DocumentFragment, Element, insertBefore, type Node, Text } from "@stillpage/html-parser";
import { after, type Boundary, elementAt } from "../ranges/boundary.js";
import { leaveList } from "./block-formats.js";
import { deleteSpan, removeHolder } from "./deletion.js";
import { type EditableText, editableText, endOfRun, type Run, whiteSpaceIn } from "./editable-text.js";
import { editableState } from "./editing-host.js";
import { newParagraph } from "./editing-state.js";
import { elementsAround, hasTag, isBlock, isCell } from "./node-kinds.js";
import {
  appendAll,
  holdOpen,
  insertAt,
  putAfter,
  putBefore,
  shallowCopy,
  siblingsFrom,
  splitUpTo,
} from "./tree-edits.js";
import { hardenSpaces, NO_BREAK_SPACE, softenSpaces } from "./white-space.js";

interface Site {
  readonly model: EditableText;
  readonly caret: Boundary;
  readonly block: Element;
  /** What holds the caret's line open, if the line is empty. */
  readonly holder: Run | undefined;
}

function prepare(host: Element, offset: number, replaces = false): Site {
  hardenSpaces(host, offset);
  const model = editableText(host);
  const ahead = model.ahead(offset);
  const isLineEmpty = ahead?.text === "" && (model.text[offset - 1] ?? "\n") === "\n";
  const block = model.blockAt(offset);
  let caret = model.boundaryAt(offset, replaces);
  // What is typed at the end of a link is not part of it.
  const link = elementsAround(caret.node, block).find(({ htmlTag }) => htmlTag === "a");
  const lastOfLink = link && model.runsIn(link).at(-1);
  if (link && lastOfLink && endOfRun(lastOfLink) === offset) caret = after(link);
  return { model, caret, block, holder: isLineEmpty ? ahead : undefined };
}

function writeAt({ node, offset }: Boundary, characters: string): void {
  if (node.isText()) node.replaceData(offset, 0, characters);
  else insertAt({ node, offset }, new Text(node.document, characters));
}

function finish(host: Element, start: number, end: number): number {
  softenSpaces(host, start);
  softenSpaces(host, end);
  return end;
}

/** Text that `replaces` a selection takes the formatting of its first character. */
export function insertCharacters(host: Element, offset: number, characters: string, replaces = false): number {
  const { caret, holder } = prepare(host, offset, replaces);
  const collapses = /^(?:collapse|preserve-breaks)$/.test(whiteSpaceIn(elementAt(caret) ?? host, host));
  const harden = (spaces: string): string => NO_BREAK_SPACE.repeat(spaces.length);
  const pair = (spaces: string): string => harden(spaces).replace(/(.)./g, "$1 ");
  writeAt(caret, collapses ? characters.replace(/[\t ]{2,}/g, pair).replace(/^[\t ]|[\t ]$/g, harden) : characters);
  if (holder !== undefined) removeHolder(holder);
  return finish(host, offset, offset + characters.length);
}

export function insertLineBreak(host: Element, offset: number, asElement = false): number {
  const { model, caret } = prepare(host, offset);
  const asText = !asElement && whiteSpaceIn(elementAt(caret) ?? host, host) !== "collapse";
  const insert = (): void => (asText ? writeAt(caret, "\n") : insertAt(caret, new Element(host.document, "br")));
  insert();
  // A break at the end of its block starts no line, so it takes two.
  if (editableText(host).text.length === model.text.length) insert();
  return finish(host, offset, offset + 1);
}

/** An empty paragraph that keeps the formatting at `caret`, though not a link. */
function emptyLike(paragraph: Element, { caret, block }: Site): Element {
  let inner: Node = paragraph;
  for (const element of elementsAround(caret.node, block).reverse()) {
    if (element.htmlTag === "a") continue;
    const copy = shallowCopy(element);
    appendChild(inner, copy);
    inner = copy;
  }
  appendChild(inner, new Element(block.document, "br"));
  return paragraph;
}

/** Text that is straight in the host has no element to split, so only the new paragraph gets one. */
function splitBareLine(site: Site, offset: number): void {
  const { model, caret, block: host, holder } = site;
  const next = splitUpTo(caret, host);
  const startsLine = model.behind(offset) === undefined;
  const rest = startsLine && holder === undefined ? [] : siblingsFrom(next, (node) => !isBlock(node));
  const paragraph = rest.length === 0 ? emptyLike(newParagraph(host), site) : newParagraph(host);
  insertBefore(host, paragraph, next);
  appendAll(paragraph, rest);
  holdOpen(paragraph);
  if (startsLine && (holder !== undefined || model.runs.length === 0))
    putBefore(paragraph, emptyLike(newParagraph(host), site));
  else if (!startsLine && model.text[offset - 1] === "\n") putBefore(paragraph, new Element(host.document, "br"));
}

function splitBlock(site: Site, offset: number): void {
  const { model, caret, block } = site;
  const runs = model.runsIn(block);
  if (endOfRun(runs[runs.length - 1]) === offset) {
    holdOpen(block);
    putAfter(block, emptyLike(hasTag(block, /^h[1-6]$/) ? newParagraph(block) : shallowCopy(block), site));
  } else if (runs[0].start === offset) {
    putBefore(block, emptyLike(shallowCopy(block), site));
  } else {
    splitUpTo(caret, block.parent);
    if (model.text[offset - 1] === "\n") appendChild(block, new Element(block.document, "br"));
  }
}

export function insertParagraph(host: Element, offset: number): number {
  if (editableState(host) === "plaintext-only") return insertLineBreak(host, offset);
  const site = prepare(host, offset);
  const { model, block } = site;
  if (isCell(block) || block.htmlTag === "pre") return insertLineBreak(host, offset, true);
  if (block !== host && block.htmlTag === "li" && model.runsIn(block).every(({ text }) => text === "")) {
    holdOpen(leaveList(block, host));
    return offset;
  }
  const object = model.runs.find((run) => run.node === block && run.text !== "");
  if (object !== undefined)
    (offset === object.start ? putBefore : putAfter)(block, emptyLike(newParagraph(host), site));
  else if (block === host) splitBareLine(site, offset);
  else splitBlock(site, offset);
  return finish(host, offset, offset + 1);
}

/** Blocks go between the halves of the paragraph, and plain paragraphs at either end then join those. */
export function insertFragment(host: Element, offset: number, fragment: DocumentFragment): number {
  const { model, caret, block, holder } = prepare(host, offset);
  const tail = model.text.length - offset;
  const end = (): number => Math.max(editableText(host).text.length - tail, offset);
  const nodes = siblingsFrom(fragment.firstChild).filter((node) => !node.isText() || node.data.trim() !== "");
  const hasBlocks = nodes.some(isBlock);
  if (!hasBlocks || block === host || hasTag(block, /^(?:t[dh]|pre|li|hr)$/)) {
    if (hasBlocks && block.htmlTag !== "hr") insertBefore(block, fragment, splitUpTo(caret, block));
    else insertAt(caret, fragment);
    if (holder !== undefined && nodes.length > 0) removeHolder(holder);
    return finish(host, offset, end());
  }
  const joins = (node: Node, isHalfEmpty: boolean): boolean =>
    !isBlock(node) || hasTag(node, /^(?:p|div)$/) || (isHalfEmpty && !hasTag(node, /^(?:hr|table)$/));
  const joinsFirst = joins(nodes[0], (model.text[offset - 1] ?? "\n") === "\n");
  const joinsLast = joins(nodes[nodes.length - 1], (model.text[offset] ?? "\n") === "\n");
  insertParagraph(host, offset);
  putAfter(editableText(host).blockAt(offset), fragment);
  if (joinsLast) deleteSpan(host, end() - 1, end());
  if (joinsFirst) deleteSpan(host, offset, offset + 1);
  return end();
}
