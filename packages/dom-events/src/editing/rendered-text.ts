import type { AbstractRange } from "../ranges/range.js";
import { EditableText, endOfRun, type Run } from "./editable-text.js";
import { isCell } from "./node-kinds.js";

function gapBetween(previous: Run, next: Run): string {
  if (previous.block === next.block) return "";
  if (isCell(previous.block) && previous.block.parent === next.block.parent) return "\t";
  return previous.block.htmlTag === "p" && previous.text !== "" ? "\n\n" : "\n";
}

/** The text that a selected range shows, as a copy gives it. */
export function renderedTextOf(range: AbstractRange): string {
  const { commonAncestor } = range;
  const around = commonAncestor.isDocument() ? commonAncestor.documentElement : commonAncestor.parentElement;
  const root = commonAncestor.isElement() ? commonAncestor : around;
  if (root === null)
    return range
      .nodes()
      .map((node) => (node.isText() ? node.data.slice(...range.spanIn(node)) : ""))
      .join("");
  const model = new EditableText(root);
  const [start, end] = [range.start, range.end].map((boundary) => model.offsetOf(boundary));
  const parts = model.runs.map((run, index) => {
    if (endOfRun(run) < start || run.start > end) return "";
    const gap = start < run.start ? gapBetween(model.runs[index - 1], run) : "";
    return gap + run.text.slice(Math.max(start - run.start, 0), end - run.start).replaceAll("\ufffc", "");
  });
  return parts.join("");
}
