import { Element, insertBefore, isInclusiveAncestor, type Node, remove } from "@stillpage/html-parser";
import { childTowards } from "../ranges/boundary.js";
import { AbstractRange, Range } from "../ranges/range.js";
import { type EditableText, editableText, endOfRun, placeAfter, placeIn, type Run } from "./editable-text.js";
import { elementsAround, hasTag, isBreak, isCell } from "./node-kinds.js";
import { holdOpen, insertAt, prune, splitUpTo } from "./tree-edits.js";
import { hardenSpaces, softenSpaces } from "./white-space.js";

/** Text never moves from one table cell to another. */
export function inSameCell(model: EditableText, start: number, end: number): boolean {
  const [first, last] = [start, end].map((offset) => elementsAround(model.blockAt(offset), model.host).find(isCell));
  return first === last;
}

/** Takes out a `<br>` or a line feed that no longer has a line to hold open. */
export function removeHolder({ node, text }: Run): void {
  if (text !== "") return;
  if (isBreak(node) || (node.isText() && node.data === "\n")) remove(node);
  else if (node.isText() && node.data.endsWith("\n")) node.replaceData(node.data.length - 1, 1, "");
}

function removeText(model: EditableText, start: number, end: number, kept: Element): void {
  const shown = new Set(model.runs.map(({ node }) => node));
  for (const node of new AbstractRange(model.boundaryAt(start), model.boundaryAt(end)).nodes()) {
    if (node.isText() && !shown.has(node) && node.data.trim() === "") remove(node);
  }
  for (const run of model.runs.toReversed()) {
    const { node, text } = run;
    const [from, to] = [Math.max(start - run.start, 0), Math.min(end - run.start, text.length)];
    if (text === "") {
      if (start < run.start && run.start <= end && run.block !== kept && !node.isText()) prune(node, kept);
    } else if (
      from < to &&
      node.isText() &&
      to - from < node.data.length &&
      (from > 0 || to < text.length || !run.collapses)
    ) {
      node.replaceData(placeIn(run, from), placeAfter(run, to) - placeIn(run, from), "");
    } else if (from < to) {
      prune(node, kept);
    }
  }
}

/** A table goes when all of it is selected, and otherwise keeps its cells. */
function settleTables(model: EditableText, start: number, end: number, kept: Element): () => void {
  const touched = model.runs.filter((run) => start <= endOfRun(run) && run.start <= end);
  const around = [...new Set(touched.flatMap(({ block }) => elementsAround(block, model.host)))];
  const isCovered = (table: Element): boolean =>
    model.runsIn(table).every((run) => start < run.start && endOfRun(run) <= end);
  const doomed = around.filter((element) => hasTag(element, /^table$/) && isCovered(element));
  return () => {
    for (const cell of around.filter(isCell)) holdOpen(cell);
    for (const table of doomed) prune(table, kept);
  };
}

/** The children of its block that hold the line from `offset` on, with the `<br>` that ends it. */
function restOfLine(model: EditableText, offset: number): Node[] {
  const block = model.blockAt(offset);
  const nodes = new Set<Node>();
  for (const run of model.runs.filter((each) => endOfRun(each) > offset)) {
    if (run.block !== block || run.node === block) break;
    nodes.add(childTowards(block, run.node) ?? run.node);
    if (isBreak(run.node) && run.node.parent === block) break;
  }
  return [...nodes];
}

/** The rest of the last paragraph goes on the line of the first. A first that is empty gives way instead. */
function join(first: Element, caret: Range, last: Element, rest: readonly Node[], host: Element): void {
  const { runs, text } = editableText(first);
  if (text === "" && !isInclusiveAncestor(first, last)) {
    prune(first, host);
    return;
  }
  const next = splitUpTo(caret.start, first);
  for (const node of rest) {
    if (isBreak(node)) remove(node);
    else if (!isInclusiveAncestor(node, first)) insertBefore(first, node, next);
  }
  if (runs.length > 0) removeHolder(runs[runs.length - 1]);
  if (editableText(last).runs.length === 0) prune(last, first);
}

/** Removes the text from `start` to `end`, and makes one paragraph of what is left at either end. */
export function deleteSpan(host: Element, start: number, end: number): void {
  hardenSpaces(host, end);
  hardenSpaces(host, start);
  const model = editableText(host);
  const first = model.runs.find((run) => run.start === start && run.node === run.block && run.text !== "")
    ? host
    : model.blockAt(start);
  const last = model.blockAt(end);
  const joins = first !== last && inSameCell(model, start, end);
  const rest = joins ? restOfLine(model, end) : [];
  const finishTables = settleTables(model, start, end, first);
  const caret = new Range(model.boundaryAt(start));
  try {
    removeText(model, start, end, first);
    finishTables();
    if (rest.length > 0) join(first, caret, last, rest, host);
    const now = editableText(host);
    const hasLostLine = now.runs.length === 0 || now.text.length < model.text.length - (end - start);
    if (hasLostLine) insertAt(caret.start, new Element(host.document, "br"));
  } finally {
    caret.release();
  }
  softenSpaces(host, start);
}
