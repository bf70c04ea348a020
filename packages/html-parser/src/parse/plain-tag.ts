import { decodeHTMLAttribute } from "entities/decode";
import { html, type Token } from "parse5";

export interface PlainTag {
  readonly name: string;
  readonly isEndTag: boolean;
  readonly selfClosing: boolean;
  readonly attrs: Token.Attribute[];
  /** The position after it. */
  readonly end: number;
}

const MAX_ATTRIBUTES = 32;
const TAG_NAME = /(\/?)([a-zA-Z][\w:-]*)/y;
const ATTRIBUTE_OR_END = /[\t\n ]+([a-zA-Z][\w:.-]*)(?:="([^"\0\r]*)")?|[\t\n ]*(\/?)>/y;

const COMMON_ATTRIBUTES = [
  "class",
  "id",
  "name",
  "href",
  "src",
  "style",
  "type",
  "title",
  "rel",
  "role",
  "alt",
  "value",
];

let knownNames: Map<string, string> | undefined;

/** V8 compares a string from the program's text by identity, and any other by its characters. */
function nameOf(written: string): string {
  knownNames ??= new Map([...Object.values(html.TAG_NAMES), ...COMMON_ATTRIBUTES].map((name) => [name, name]));
  return knownNames.get(written) ?? copyOf(written.toLowerCase());
}

/** In V8, a slice of 13 characters or more keeps the whole input alive. */
export function copyOf(slice: string): string {
  return slice.length < 13 ? slice : ` ${slice}`.slice(1);
}

/**
 * The tag whose `<` is at `start`, if it is plainly written: simple names, none of them twice, and values in double
 * quotes.
 */
export function readPlainTag(input: string, start: number): PlainTag | null {
  TAG_NAME.lastIndex = start + 1;
  const head = TAG_NAME.exec(input);
  if (head === null) return null;
  const attrs: Token.Attribute[] = [];
  ATTRIBUTE_OR_END.lastIndex = TAG_NAME.lastIndex;
  let part = ATTRIBUTE_OR_END.exec(input);
  for (; part !== null && part[1] !== undefined; part = ATTRIBUTE_OR_END.exec(input)) {
    const name = nameOf(part[1]);
    if (attrs.length === MAX_ATTRIBUTES) return null;
    for (let at = 0; at < attrs.length; at++) if (attrs[at].name === name) return null;
    const value = copyOf(part[2] ?? "");
    attrs.push({ name, value: value.includes("&") ? decodeHTMLAttribute(value) : value });
  }
  if (part === null) return null;
  const end = ATTRIBUTE_OR_END.lastIndex;
  return { name: nameOf(head[2]), isEndTag: head[1] === "/", selfClosing: part[3] === "/", attrs, end };
}
