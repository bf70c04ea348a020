// Date and time inputs take no text, only digits into each of their parts.
import { DriverError } from "../interface/errors.js";
import { attributeMap, type DomNode } from "./dom-index.js";
import { press } from "./input.js";
import type { Protocol, Send } from "./send.js";

const DATE = "(?<year>\\d{4,6})-(?<month>\\d\\d)-(?<day>\\d\\d)";
const TIME = "(?<hour>\\d\\d):(?<minute>\\d\\d)(?::(?<second>\\d\\d))?";

/** `parts` are those of American English, for a browser that does not show its own. */
const FORMATS: Readonly<Record<string, { pattern: string; example: string; parts: string }>> = {
  date: { pattern: DATE, example: "2030-01-31", parts: "month day year" },
  time: { pattern: TIME, example: "13:45", parts: "hour minute ampm" },
  "datetime-local": {
    pattern: `${DATE}T${TIME}`,
    example: "2030-01-31T13:45",
    parts: "month day year hour minute ampm",
  },
  month: { pattern: "(?<year>\\d{4,6})-(?<month>\\d\\d)", example: "2030-01", parts: "month year" },
  week: { pattern: "(?<year>\\d{4,6})-W(?<week>\\d\\d)", example: "2030-W05", parts: "week year" },
};

export function isDateType(type: string): boolean {
  return Object.hasOwn(FORMATS, type);
}

/** In the order of the browser's language, without those that `min`, `max` and `step` have fixed. */
function partsIn({ attributes, shadowRoots = [], children = [] }: Protocol.DOM.Node): string[] {
  const { pseudo = "", disabled } = attributeMap(attributes);
  const part = /^-webkit-datetime-edit-(\w+)-field$/.exec(pseudo)?.[1];
  if (part !== undefined) return disabled === undefined ? [part] : [];
  return [...shadowRoots, ...children].flatMap(partsIn);
}

export async function typeDate(send: Send, input: DomNode, type: string, text: string): Promise<void> {
  const format = FORMATS[type];
  const values = text === "" ? null : new RegExp(`^${format.pattern}$`).exec(text)?.groups;
  if (values === undefined)
    throw new DriverError("invalid_params", `A ${type} field takes a value such as ${format.example}.`, {
      nothingSent: true,
    });
  const shown = partsIn((await send("DOM.describeNode", { backendNodeId: input.id, depth: -1, pierce: true })).node);
  const parts = shown.length > 0 ? shown : format.parts.split(" ");

  const hour = Number(values?.hour);
  const keysFor = (part: string): string[] => {
    if (values === null) return ["Backspace"];
    if (part === "ampm") return [hour < 12 ? "A" : "P"];
    if (part === "hour" && parts.includes("ampm")) return [...String(hour % 12 || 12).padStart(2, "0")];
    return [...(values[part] ?? "00")];
  };
  const times = (count: number, key: string): string[] => Array(count).fill(key);
  // Only some parts pass the focus on when they are full, so each is reached from the first.
  for (const [position, part] of parts.entries())
    await press(send, ...times(parts.length, "ArrowLeft"), ...times(position, "ArrowRight"), ...keysFor(part));
}
