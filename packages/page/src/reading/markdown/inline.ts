import type { Marks, Run } from "./blocks.js";
import { backticksAround, escapeDestination, escapeInline, withoutControls } from "./escape.js";

/** Outermost first. */
const LAYERS = ["link", "strong", "emphasis", "deleted", "code"] as const;
const DELIMITERS = { strong: "**", emphasis: "*", deleted: "~~" } as const;

const WORD_END = /[^\s\p{P}\p{S}]$/u;
const WORD_START = /^[^\s\p{P}\p{S}]/u;

/** Splits runs wherever one mark changes. Images and line breaks cannot be inside a code span. */
function groupBy(runs: readonly Run[], layer: keyof Marks): { mark: Marks[keyof Marks]; runs: Run[] }[] {
  const groups: ReturnType<typeof groupBy> = [];
  for (const run of runs) {
    const mark = layer === "code" && (run.image !== undefined || run.text === "\n") ? false : run.marks[layer];
    const last = groups.at(-1);
    if (last?.mark === mark) last.runs.push(run);
    else groups.push({ mark, runs: [run] });
  }
  return groups;
}

/** Markdown does not allow white space just inside a delimiter, so it moves outside. */
function wrapTrimmed(text: string, wrap: (core: string) => string): string {
  const core = text.trim();
  if (core === "") return text;
  const start = text.length - text.trimStart().length;
  return text.slice(0, start) + wrap(core) + text.slice(start + core.length);
}

function codeSpan(text: string): string {
  const ticks = backticksAround(text, 1);
  const padding = text.startsWith("`") || text.endsWith("`") ? " " : "";
  return ticks + padding + withoutControls(text) + padding + ticks;
}

/**
 * Emphasis that a parser would not read as such is left off, or its delimiters would turn into text:
 * https://github.github.com/gfm/#left-flanking-delimiter-run
 */
function emphasize(text: string, delimiter: string, before: string, after: string): string {
  const touchesBefore = text === text.trimStart();
  const touchesAfter = text === text.trimEnd();
  return wrapTrimmed(text, (core) => {
    const cannotOpen = touchesBefore && (/[*~]$/.test(before) || (WORD_END.test(before) && !WORD_START.test(core)));
    const cannotClose = touchesAfter && WORD_START.test(after) && !WORD_END.test(core.slice(-2));
    return cannotOpen || cannotClose ? core : delimiter + core + delimiter;
  });
}

function writePlain(runs: readonly Run[]): string {
  let written = "";
  let text = "";
  for (const run of runs) {
    if (run.image === undefined) {
      text += run.text;
      continue;
    }
    written += `${escapeInline(text)}![${escapeInline(run.text)}](${escapeDestination(run.image)})`;
    text = "";
  }
  return written + escapeInline(text);
}

/** `before` and `after` are the characters around these runs. */
function writeLayer(runs: readonly Run[], depth: number, before: string, after: string): string {
  if (depth === LAYERS.length) return writePlain(runs);
  const layer = LAYERS[depth];
  if (!runs.some((run) => run.marks[layer]) && !before.endsWith("!")) return writeLayer(runs, depth + 1, before, after);
  const groups = groupBy(runs, layer);
  const pieces: string[] = [];
  for (const [index, { mark, runs: inner }] of groups.entries()) {
    const previous = pieces.at(-1)?.slice(-2) ?? before;
    const next = groups[index + 1]?.runs[0].text ?? after;
    let piece: string;
    if (!mark) piece = writeLayer(inner, depth + 1, previous, next);
    else if (layer === "code")
      piece = wrapTrimmed(
        inner.map((run) => run.text).join(""),
        (core) => (previous.endsWith("`") ? " " : "") + codeSpan(core),
      );
    else if (layer === "link")
      piece = wrapTrimmed(
        writeLayer(inner, depth + 1, "", ""),
        (core) => `[${core}](${escapeDestination(inner[0].marks.link?.href ?? "")})`,
      );
    else piece = emphasize(writeLayer(inner, depth + 1, previous, next), DELIMITERS[layer], previous, next);
    // A "!" just before a link would make it an image.
    if (piece.startsWith("[") && previous.endsWith("!")) pieces.push(`${pieces.pop()?.slice(0, -1)}\\!`);
    pieces.push(piece);
  }
  return pieces.join("");
}

/**
 * Nothing can be escaped in a code span, yet blocks are parsed first: `\|` may end a table's cell, and `]:` may turn
 * a link into a definition. Such code is written as plain text.
 */
function withoutUnsafeCode(runs: readonly Run[], inCell: boolean): readonly Run[] {
  if (!runs.some((run) => run.marks.code)) return runs;
  const code = runs.map(({ marks, text }) => (marks.code ? text : " ")).join("");
  const isUnsafe = (inCell && code.includes("\\|")) || (runs[0].marks.link !== null && code.includes("]:"));
  return isUnsafe ? runs.map((run) => ({ ...run, marks: { ...run.marks, code: false } })) : runs;
}

/** A line break is left as "\n", for the block to spell in its own way. */
export function writeInline(runs: readonly Run[], inCell = false): string {
  if (runs.length === 1 && LAYERS.every((layer) => !runs[0].marks[layer])) return writePlain(runs);
  return writeLayer(withoutUnsafeCode(runs, inCell), 0, "", "");
}
