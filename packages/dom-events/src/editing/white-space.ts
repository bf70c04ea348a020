// Where spaces collapse, an edit must not make one vanish or appear. As in Chromium, no-break spaces stand in.
import type { Element } from "@stillpage/html-parser";
import { type EditableText, editableText, endOfRun, placeAfter, placeIn, type Run } from "./editable-text.js";

export const NO_BREAK_SPACE = "\u00a0";

function collapsingRunsAt(model: EditableText, offset: number): Run[] {
  return [...new Set([model.ahead(offset), model.behind(offset)])].filter((run): run is Run => run?.collapses === true);
}

/** Before an edit: drops the unseen white space at `offset`, and fixes the spaces on either side of it. */
export function hardenSpaces(host: Element, offset: number): void {
  for (const run of collapsingRunsAt(editableText(host), offset)) {
    const { node, text } = run;
    if (!node.isText() || text === "") continue;
    const index = offset - run.start;
    const startOf = (at: number): number => (at < text.length ? placeIn(run, at) : node.data.length);
    const from = text[index - 1] === " " ? placeIn(run, index - 1) : placeAfter(run, index);
    const to = startOf(text[index] === " " ? index + 1 : index);
    const spaces = NO_BREAK_SPACE.repeat(Number(text[index - 1] === " ") + Number(text[index] === " "));
    if (to > from) node.replaceData(from, to - from, spaces);
  }
}

/** After an edit: makes as many of the spaces around `offset` ordinary as can be without one collapsing. */
export function softenSpaces(host: Element, offset: number): void {
  const model = editableText(host);
  const { text } = model;
  const isSpace = (at: number): boolean => text[at] === " " || text[at] === NO_BREAK_SPACE;
  const isLineEdge = (at: number): boolean => (text[at] ?? "\n") === "\n";
  let [start, end] = [offset, offset];
  while (isSpace(start - 1)) start--;
  while (isSpace(end)) end++;
  const wanted = (at: number): string => {
    const isSoft = end - start === 1 ? !isLineEdge(start - 1) : (at - start) % 2 === 1;
    return isSoft && !isLineEdge(at + 1) ? " " : NO_BREAK_SPACE;
  };
  for (const run of model.runs) {
    const [from, to] = [Math.max(start, run.start), Math.min(end, endOfRun(run))];
    if (from >= to || !run.collapses || !run.node.isText()) continue;
    const spaces = Array.from({ length: to - from }, (_, index) => wanted(from + index)).join("");
    const first = placeIn(run, from - run.start);
    const last = to < endOfRun(run) ? placeIn(run, to - run.start) : placeAfter(run, to - run.start);
    if (spaces !== text.slice(from, to)) run.node.replaceData(first, last - first, spaces);
  }
}
