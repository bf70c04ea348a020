import { type Action, type Command, type CommandParams, NAMED_KEYS } from "./commands.js";
import { DriverError } from "./errors.js";

export const MAX_CHARS = 60_000;
export const MAX_WAIT_MS = 10_000;
export const MAX_DEADLINE_MS = 120_000;
const MAX_TEXT = 100_000;
const MAX_SHORT_TEXT = 8192;
const MAX_LIST = 100;

/** Throws unless the value fits. A message never quotes a value, which may be something that was to be typed. */
type Check = (value: unknown, path: string) => void;
type Shape = Readonly<Record<string, Check>>;

function invalid(message: string): never {
  throw new DriverError("invalid_params", `${message}.`);
}

function must(be: string, accepts: (value: unknown) => boolean): Check {
  return (value, path) =>
    accepts(value) || invalid(`${path} ${value === undefined ? "is missing: it " : ""}must be ${be}`);
}

function optional(check: Check): Check {
  return (value, path) => value === undefined || check(value, path);
}

function string(least: number, most: number): Check {
  const fits = (value: unknown): boolean => typeof value === "string" && value.length >= least && value.length <= most;
  return must(`a string of ${least} to ${most} characters`, fits);
}

function whole(least: number, most: number): Check {
  const fits = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
  return must(`a whole number from ${least} to ${most}`, fits);
}

function oneOf(...choices: string[]): Check {
  return must(`one of ${choices.join(", ")}`, (value) => choices.includes(value as string));
}

function handle(be: string, pattern: RegExp): Check {
  return must(be, (value) => typeof value === "string" && pattern.test(value));
}

function list(item: Check, least: number): Check {
  const fits = (value: unknown): boolean => Array.isArray(value) && value.length >= least && value.length <= MAX_LIST;
  return (value, path) => {
    must(`a list of ${least} to ${MAX_LIST} items`, fits)(value, path);
    for (const [index, each] of (value as unknown[]).entries()) item(each, `${path}[${index}]`);
  };
}

const isObject = must("an object", (value) => typeof value === "object" && value !== null && !Array.isArray(value));

function object(shape: Shape, exactlyOne: readonly string[] = []): Check {
  return (value, path) => {
    isObject(value, path);
    const given = value as Record<string, unknown>;
    const extra = Object.keys(given).find((key) => !Object.hasOwn(shape, key));
    if (extra !== undefined) invalid(`${path} has no parameter ${JSON.stringify(extra.slice(0, 40))}`);
    for (const [key, check] of Object.entries(shape)) check(given[key], `${path}.${key}`);
    if (exactlyOne.length > 0 && exactlyOne.filter((key) => given[key] !== undefined).length !== 1)
      invalid(`${path} takes exactly one of ${exactlyOne.join(", ")}`);
  };
}

const flag = must("true or false", (value) => typeof value === "boolean");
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
