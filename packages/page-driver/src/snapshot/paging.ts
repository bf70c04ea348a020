import { DriverError } from "../interface/errors.js";
import { clip, plural } from "../text/quote.js";

export const DEFAULT_CHARS = 20_000;
/** Kept for the line that says what remains. */
const FOOTER_CHARS = 70;

/** How many of the lines fit whole. */
export function countFitting(lines: readonly string[], maxChars: number): number {
  let used = -1;
  const over = lines.findIndex((line) => {
    used += line.length + 1;
    return used > maxChars;
  });
  return over < 0 ? lines.length : over;
}

export interface TextPage {
  readonly text: string;
  /** How many lines it shows. */
  readonly count: number;
  readonly cursor?: number;
}

/** Whole lines from `cursor` on. Only a line that would not fit even alone is clipped. */
export function pageOf(all: readonly string[], maxChars = DEFAULT_CHARS, cursor = 0): TextPage {
  if (cursor > 0 && cursor >= all.length) {
    throw new DriverError(
      "invalid_params",
      `The cursor is past the end: there are ${plural(all.length, "line")} now.`,
      {
        next: "Start again without a cursor.",
      },
    );
  }
  const lines = all.slice(cursor);
  if (countFitting(lines, maxChars) === lines.length) return { text: lines.join("\n"), count: lines.length };
  const room = maxChars - FOOTER_CHARS;
  const count = Math.max(countFitting(lines, room), 1);
  const text = clip(lines.slice(0, count).join("\n"), room);
  if (count === lines.length) return { text, count };
  const next = cursor + count;
  return {
    text: `${text}\n… ${plural(lines.length - count, "more line")}: continue with cursor=${next}`,
    count,
    cursor: next,
  };
}

/** The same for running text, whose cursor counts characters, so that nothing of a long line is lost. */
export function textPageOf(all: string, maxChars = DEFAULT_CHARS, cursor = 0): Omit<TextPage, "count"> {
  if (cursor > 0 && cursor >= all.length)
    throw new DriverError("invalid_params", "The cursor is past the end.", { next: "Start again without a cursor." });
  if (all.length - cursor <= maxChars) return { text: all.slice(cursor) };
  const room = all.slice(cursor, cursor + maxChars - FOOTER_CHARS).replace(/[\ud800-\udbff]$/, "");
  const part = room.slice(0, room.lastIndexOf("\n") + 1 || undefined);
  const next = cursor + part.length;
  const footer = `… ${plural(all.length - next, "more character")}: continue with cursor=${next}`;
  return { text: `${part.replace(/\n$/, "")}\n${footer}`, cursor: next };
}
