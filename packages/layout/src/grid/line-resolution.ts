// https://drafts.csswg.org/css-grid/#line-placement. Lines count from 0 at the start of the explicit grid.
import type { GridLine } from "../style/values.js";
import type { ExplicitAxis } from "./explicit-grid.js";

/** A null start is left to automatic placement. */
export interface LineSpan {
  start: number | null;
  span: number;
}

export function isAutoLine({ span, index, name }: GridLine): boolean {
  return !span && index === 0 && name === null;
}

/** The `count`th line of a name after `from`, or before it when negative. Every implicit line has every name. */
function namedLine(axis: ExplicitAxis, name: string, from: number, count: number): number {
  const all = axis.linesNamed(name);
  if (count > 0) {
    const lines = all.filter((line) => line > from);
    return lines[count - 1] ?? Math.max(from, axis.count) + count - lines.length;
  }
  const lines = all.filter((line) => line < from);
  return lines.at(count) ?? Math.min(from, 0) + count + lines.length;
}

function definiteLine(axis: ExplicitAxis, { span, index, name }: GridLine, edge: "start" | "end"): number | null {
  if (span || (index === 0 && name === null)) return null;
  if (name === null) return index > 0 ? index - 1 : axis.count + 1 + index;
  if (index === 0) return axis.linesNamed(`${name}-${edge}`)[0] ?? namedLine(axis, name, -1, 1);
  return namedLine(axis, name, index > 0 ? -1 : axis.count + 1, index);
}

function spannedLine(axis: ExplicitAxis, { index, name }: GridLine, from: number, direction: 1 | -1): number {
  const count = Math.max(1, index) * direction;
  return name === null ? from + count : namedLine(axis, name, from, count);
}

export function resolveLines(axis: ExplicitAxis, startLine: GridLine, endLine: GridLine): LineSpan {
  let start = definiteLine(axis, startLine, "start");
  let end = definiteLine(axis, endLine, "end");
  if (start === null && end === null) {
    const { index, name } = startLine.span ? startLine : endLine;
    return { start: null, span: name === null ? Math.max(1, axis.within(index)) : 1 };
  }
  start ??= spannedLine(axis, startLine, end as number, -1);
  end ??= spannedLine(axis, endLine, start, 1);
  const first = Math.min(axis.within(Math.min(start, end)), axis.maxLines - 1);
  return { start: first, span: Math.max(1, axis.within(Math.max(start, end)) - first) };
}
