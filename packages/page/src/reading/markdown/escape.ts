// A page's text must never be read as Markdown: https://github.github.com/gfm/#backslash-escapes

/** Runs are escaped one at a time, so a character at a run's end is escaped if anything at all could follow to make it markup. */
const INLINE_MARKUP = /[\\*`[\]~]|<(?![\d=]* )|&(?=#?\w*(?:;|$))|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes.
const CONTROL = /[\0-\x08\x0b-\x1f\x7f-\x9f]/g;

export function withoutControls(text: string): string {
  return text.replace(CONTROL, "\ufffd");
}

export function escapeInline(text: string): string {
  return withoutControls(text).replace(INLINE_MARKUP, "\\$&");
}

/** For what would begin a heading, a quotation, a list, a rule or a table's second line. */
export function escapeLineStart(line: string): string {
  return line
    .replace(/^(?:#(?=#*(?: |$))|[>|]|[-+=](?=[-= :|]|$)|:(?=-))/, "\\$&")
    .replace(/^(\d{1,9})([.)])(?= |$)/, "$1\\$2");
}

/** A fence or a code span needs more backticks than any run of them in its text. */
export function backticksAround(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((max, run) => Math.max(max, run.length), 0);
  return "`".repeat(Math.max(longest + 1, least));
}

export function escapeDestination(url: string): string {
  return url.replace(/[\s<>`|]/g, encodeURIComponent).replace(/[\\()]|&(?=#?\w+;)/g, "\\$&");
}
