const CONTROL_PICTURES = 0x2400;
const MAX_LINE_LENGTH = 600;
const PIECE_LENGTH = 65_536;

function visible(control: string): string {
  const code = control.charCodeAt(0);
  return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : "\ufffd";
}

/** In pieces, because V8 first lists all the matches of one `replace`, at many times the size of the text. */
function replaceEach(text: string, characters: RegExp, replacement: (character: string) => string): string {
  let result = "";
  for (let at = 0; at < text.length; at += PIECE_LENGTH)
    result += text.slice(at, at + PIECE_LENGTH).replace(characters, replacement);
  return result;
}

/** A page's text with each control character but tab and line feed made visible, so that no terminal obeys it. */
export function safeText(text: string): string {
  return replaceEach(text.replace(/\r\n/g, "\n"), /[^\t\n -~\xa0-\uffff]/g, visible);
}

/** JSON leaves DEL and the C1 controls as they are; escaped, they mean the same and do nothing. */
export function safeJson(value: unknown, indent?: number): string {
  return replaceEach(
    JSON.stringify(value, null, indent),
    /[\x7f-\x9f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
}

/** One line, so that a page can neither forge a second message nor reorder this one. */
export function safeLine(text: string): string {
  return safeText(text.replace(/[\t-\r\u2028\u2029]+/g, " ")).replace(/[\u202a-\u202e\u2066-\u2069]/g, visible);
}

export function shortened(text: string): string {
  return text.length > MAX_LINE_LENGTH ? `${text.slice(0, MAX_LINE_LENGTH)}…` : text;
}

export function print(text: string): void {
  process.stdout.write(text === "" || text.endsWith("\n") ? text : `${text}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`stillpage: ${safeLine(message)}\n`);
}
