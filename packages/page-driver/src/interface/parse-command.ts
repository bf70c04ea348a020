import { type Action, type Command, type CommandParams, NAMED_KEYS } from "./commands.js";
import {
  type Check,
  flag,
  handle,
  isObject,
  list,
  MAX_LIST,
  must,
  object,
  oneOf,
  optional,
  type Shape,
  string,
  whole,
} from "./shapes.js";

export const MAX_CHARS = 60_000;
export const MAX_WAIT_MS = 10_000;
export const MAX_DEADLINE_MS = 120_000;
const MAX_TEXT = 100_000;
const MAX_SHORT_TEXT = 8192;

const ref = handle("a ref from a snapshot, such as e12", /^e[1-9]\d{0,14}$/);
const id = handle("a request's id, such as r1", /^r[1-9]\d{0,14}$/);
const phrase = string(1, MAX_SHORT_TEXT);
const text = optional(string(0, MAX_TEXT));
const url = must(
  "a whole URL, such as https://example.com/",
  (value) => typeof value === "string" && value.length <= MAX_SHORT_TEXT && URL.canParse(value),
);
const key = must(
  `one character, or one of ${NAMED_KEYS.join(", ")}`,
  (value) => typeof value === "string" && (NAMED_KEYS.some((name) => name === value) || /^\P{C}$/u.test(value)),
);
const values = list(string(0, MAX_SHORT_TEXT), 0);
const paged = { maxChars: optional(whole(100, MAX_CHARS)), cursor: optional(whole(0, Number.MAX_SAFE_INTEGER)) };
const field = { ref, text, secret: optional(phrase), checked: optional(flag), values: optional(values) };

const SHAPES: { readonly [A in Action]: Record<keyof CommandParams[A], Check> } = {
  tabs: {},
  snapshot: { ...paged, ref: optional(ref), interactive: optional(flag) },
  find: { text: phrase, maxResults: optional(whole(1, MAX_LIST)) },
  read: { ...paged, format: optional(oneOf("markdown", "text", "links", "html")) },
  screenshot: {},
  scroll: {
    direction: oneOf("up", "down", "left", "right"),
    amount: optional(oneOf("page", "half")),
    ref: optional(ref),
  },
  wait: { ms: optional(whole(0, MAX_WAIT_MS)), text: optional(phrase), textGone: optional(phrase) },
  preview: { ref },
  console: { level: optional(oneOf("error", "warning", "info", "debug")) },
  requests: { static: optional(flag), filter: text },
  held: {},
  open: { url },
  navigate: { url },
  back: {},
  close: {},
  click: { ref, double: optional(flag) },
  hover: { ref },
  type: { ref, text, secret: optional(phrase), submit: optional(flag) },
  check: { ref, checked: flag },
  select: { ref, values },
  fill: { fields: list(object(field, ["text", "secret", "checked", "values"]), 1) },
  upload: { ref, files: list(phrase, 0) },
  dialog: { accept: flag, text },
  press: { key },
  requestApproval: { id },
  deny: { id },
};

const EXACTLY_ONE: Partial<Record<Action, string[]>> = { wait: ["ms", "text", "textGone"], type: ["text", "secret"] };

const ENVELOPE: Shape = {
  action: oneOf(...Object.keys(SHAPES)),
  tab: optional(handle("a tab's handle, such as t1", /^t[1-9]\d{0,14}$/)),
  grant: optional(phrase),
  deadlineMs: optional(whole(1, MAX_DEADLINE_MS)),
};

/** A checked copy, which the caller can no longer change. Throws `invalid_params`. */
export function parseCommand(input: unknown): Command {
  isObject(input, "A command");
  const { action } = input as Command;
  ENVELOPE.action(action, "action");
  object({ ...ENVELOPE, ...SHAPES[action] }, EXACTLY_ONE[action])(input, action);
  return structuredClone(input as Command);
}
