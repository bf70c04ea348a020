// D1, second half: from items to lines of text.
import type { NodeId } from "../interface/tree.js";
import { quote } from "../text/quote.js";
import { flatten, type Item, MAX_TEXT, type Target } from "./items.js";

/** A row with more than this in one cell lays out a page, and is written as the lines that it holds. */
const MAX_CELL_ITEMS = 10;
const MAX_INDENT = 20;

export interface Line {
  readonly depth: number;
  readonly text: string;
  /** All that it stands for, whether it was clipped or not, and without the focus. */
  readonly content: string;
  /** What it shows: one item, or all those of a row. */
  readonly items: readonly Item[];
}

export function indented({ depth, text }: Line, base = 0): string {
  return "  ".repeat(Math.min(depth - base, MAX_INDENT)) + text;
}

export function targetsOf(line: Line): Target[] {
  return line.items.flatMap(({ target }) => target ?? []);
}

function fitsOneLine({ children }: Item): boolean {
  return children.every((cell) => {
    const items = flatten([cell]);
    return items.length <= MAX_CELL_ITEMS + 1 && items.every(({ role }) => role !== "row" && role !== "frame");
  });
}

/** `refOf` gives null for an element that is not to have one. */
export function writeLines(
  items: readonly Item[],
  refOf: (target: Target) => string | null,
  focused: NodeId | undefined,
): Line[] {
  const lines: Line[] = [];
  const head = ({ role, name, facts, target }: Item): string => {
    const ref = target && refOf(target);
    const words = [ref && `[${ref}]`, role, name !== "" && quote(name, MAX_TEXT), ...facts].filter(Boolean).join(" ");
    if (target === undefined) return words;
    target.line = words;
    return target.element.id === focused ? `${words} focused` : words;
  };
  const inRow = (item: Item): string => (item.role === "text" ? quote(item.name, MAX_TEXT) : head(item));
  const cellText = (cell: Item): string =>
    flatten([cell])
      .filter(({ role }) => role !== "cell")
      .map(inRow)
      .join(" ") || '""';
  const push = (depth: number, text: string, shown: readonly Item[]): void => {
    const parts = shown.flatMap(({ role, name, value = "", facts, target }) => [
      `${target?.element.id ?? ""}`,
      role,
      name,
      value,
      ...facts,
    ]);
    lines.push({ depth, text, content: parts.join("\0"), items: shown });
  };
  const write = (item: Item, depth: number): void => {
    if (item.role === "row" && fitsOneLine(item)) {
      push(depth, `${head(item)} ${item.children.map(cellText).join(" | ")}`, flatten([item]));
      return;
    }
    if (item.role !== "cell") push(depth, head(item), [item]);
    for (const child of item.children) write(child, item.role === "cell" ? depth : depth + 1);
  };
  for (const item of items) write(item, 0);
  return lines;
}
