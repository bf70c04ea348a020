const CONTROL_PICTURES = 0x2400;
const MAX_LINE_LENGTH = 600;

function visible(control: string): string {
  const code = control.charCodeAt(0);
  return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : "\ufffd";
}

/** A page's text with each control character but tab and line feed made visible, so that no terminal obeys it. */
export function safeText(text: string): string {
  return text.replace(/\r\n/g, "\n").replace(/[^\t\n -~\xa0-\uffff]/g, visible);
}

/** JSON leaves DEL and the C1 controls as they are; escaped, they mean the same and do nothing. */
export function safeJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(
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
