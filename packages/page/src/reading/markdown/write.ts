// https://github.github.com/gfm/
import { type Block, NO_MARKS } from "./blocks.js";
import { backticksAround, escapeLineStart, withoutControls } from "./escape.js";
import { writeInline } from "./inline.js";

const MAX_ITEM_NUMBER = 999_999_999;

/** For a heading or a table's cell, which Markdown keeps to one line. */
function inlineLines(blocks: readonly Block[]): string[] {
  return blocks.flatMap((block): string[] => {
    switch (block.kind) {
      case "paragraph":
        return writeInline(block.runs, true).split("\n");
      case "code":
        return block.text
          .split("\n")
          .filter((line) => line.trim() !== "")
          .map((text) => writeInline([{ text, marks: { ...NO_MARKS, code: true } }], true).trim());
      case "item":
        return inlineLines(block.blocks).map((line, index) =>
          index === 0 ? `${itemMarker(block.number)}${line}` : line,
        );
      case "table":
        return inlineLines(block.rows.flat(2));
      case "rule":
        return [];
      default:
        return inlineLines(block.blocks);
    }
  });
}

function itemMarker(number: number | null): string {
  return number === null || number < 0 || number > MAX_ITEM_NUMBER ? "- " : `${number}. `;
}

function writeTable({ hasHeader, rows }: Extract<Block, { kind: "table" }>): string {
  const width = rows.reduce((max, row) => Math.max(max, row.length), 0);
  const line = (cell: (x: number) => string): string =>
    `| ${Array.from({ length: width }, (_, x) => cell(x)).join(" | ")} |`;
  const lines = (hasHeader ? rows : [[], ...rows]).map((row) =>
    line((x) =>
      inlineLines(row[x] ?? [])
        .join("<br>")
        .replaceAll("|", "\\|"),
    ),
  );
  lines.splice(
    1,
    0,
    line(() => "---"),
  );
  return lines.join("\n");
}

function writeCode(text: string, language: string): string {
  const code = withoutControls(text).trimEnd().replace(/^\n+/, "");
  const fence = backticksAround(code, 3);
  return code === "" ? "" : `${fence}${language}\n${code}\n${fence}`;
}

function writeBlock(block: Block): string {
  switch (block.kind) {
    case "paragraph":
      return writeInline(block.runs).split("\n").map(escapeLineStart).join("  \n");
    case "heading": {
      const text = inlineLines(block.blocks).join(" ");
      return text === "" ? "" : `${"#".repeat(block.level)} ${text.replace(/(^| )(#+)$/, "$1\\$2")}`;
    }
    case "code":
      return writeCode(block.text, block.language);
    case "item": {
      const marker = itemMarker(block.number);
      const text = writeBlocks(block.blocks, true);
      return text === "" ? "" : marker + text.replace(/\n(?!\n)/g, `\n${" ".repeat(marker.length)}`);
    }
    case "quote": {
      const lines = writeBlocks(block.blocks, false).split("\n");
      return lines.join("") === "" ? "" : lines.map((line) => (line === "" ? ">" : `> ${line}`)).join("\n");
    }
    case "table":
      return writeTable(block);
    case "rule":
      return "***";
  }
}

/** Items of one list need no blank line between them, nor does a list under its item's first line. */
function isTight(previous: Block, block: Block, insideItem: boolean): boolean {
  if (block.kind !== "item") return false;
  if (previous.kind === "item") return (previous.number === null) === (block.number === null);
  return insideItem && previous.kind === "paragraph" && (block.number ?? 1) === 1;
}

function writeBlocks(blocks: readonly Block[], insideItem: boolean): string {
  let written = "";
  let previous: Block | undefined;
  for (const block of blocks) {
    const text = writeBlock(block);
    if (text === "") continue;
    if (previous !== undefined) written += isTight(previous, block, insideItem) ? "\n" : "\n\n";
    written += text;
    previous = block;
  }
  return written;
}

export function writeMarkdown(blocks: readonly Block[]): string {
  return writeBlocks(blocks, false);
}
