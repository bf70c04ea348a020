import type { Element } from "@stillpage/html-parser";

const CELL = ["colspan", "rowspan"];

/** The attributes that boxes and their layout read, as opposed to those that reach them through style. */
const ATTRIBUTES_READ: Readonly<Record<string, readonly string[]>> = {
  canvas: ["width", "height"],
  col: ["span"],
  colgroup: ["span"],
  img: ["alt", "src", "srcset", "title"],
  input: ["alt", "max", "min", "multiple", "placeholder", "size", "src", "step", "title", "type", "value"],
  li: ["value"],
  object: ["data"],
  ol: ["reversed", "start"],
  optgroup: ["label"],
  option: ["label"],
  select: ["multiple", "size"],
  svg: ["width", "height", "viewBox"],
  td: CELL,
  textarea: ["cols", "placeholder", "rows"],
  th: CELL,
  video: ["poster"],
};

export function readsAttribute({ localName }: Element, name: string): boolean {
  if (name === "contenteditable") return true;
  return Object.hasOwn(ATTRIBUTES_READ, localName) && ATTRIBUTES_READ[localName].includes(name);
}
