import { files, parseCommand } from "../inspector/command-schema.js";
import type { Locator, RealmInput } from "./inputs.js";
import {
  absoluteUrl,
  amount,
  bytes,
  flag,
  listOf,
  number,
  object,
  oneOf,
  optional,
  pairs,
  type Schema,
  satisfying,
  text,
  variants,
} from "./schema.js";

const context = object({
  referrer: optional(text),
  cookies: optional(text),
  localStorage: optional(pairs),
  sessionStorage: optional(pairs),
  history: optional(object({ before: amount, after: amount })),
});

const status = satisfying<number>(
  "a whole number from 0 up",
  (value) => Number.isInteger(value) && (value as number) >= 0,
);

const response = object({
  url: absoluteUrl,
  status,
  statusText: optional(text),
  headers: pairs,
  body: bytes,
  redirected: optional(flag),
  tainting: optional(oneOf("basic", "cors", "opaque", "opaqueredirect")),
  context: optional(context),
});

const numbered = object({ node: amount });
const selector: Schema<Locator> = (value, path) =>
  (typeof value === "object" && value !== null ? numbered : text)(value, path);
const tab = optional(amount);
const modifiers = optional(listOf(oneOf("Alt", "Control", "Meta", "Shift")));

export const parseInput = variants<RealmInput, "type">("type", {
  load: object({
    tab,
    body: (value, path) => (typeof value === "object" && value !== null ? bytes(value, path) : text(value, path)),
    url: optional(absoluteUrl),
    headers: optional(pairs),
    context: optional(context),
  }),
  response: object({ id: amount, response }),
  failure: object({ id: amount, state: oneOf("refused", "failed", "held"), reason: text }),
  sent: object({ id: amount, status: optional(status) }),
  click: object({ selector }),
  fill: object({ selector, text }),
  select: object({ selector, values: listOf(text) }),
  reveal: object({ selector }),
  focus: object({ selector }),
  files: object({ selector, files }),
  scroll: object({ selector: optional(selector), across: number, down: number }),
  press: object({ key: text }),
  pointer: object({
    tab,
    modifiers,
    action: oneOf("move", "down", "up"),
    x: number,
    y: number,
    button: optional(oneOf("left", "middle", "right", "back", "forward")),
    clickCount: optional(amount),
    interceptsDrag: optional(flag),
  }),
  drag: object({
    tab,
    modifiers,
    action: oneOf("move", "drop", "cancel"),
    x: number,
    y: number,
    data: object({ items: pairs, effects: listOf(oneOf("copy", "link", "move")) }),
  }),
  wheel: object({ tab, modifiers, x: number, y: number, deltaX: number, deltaY: number }),
  key: object({
    tab,
    modifiers,
    action: oneOf("down", "up", "character"),
    key: object({ key: text, code: text, keyCode: number, text, location: optional(number) }),
  }),
  text: object({ tab, text }),
  evaluate: object({ source: text, waitMs: optional(amount) }),
  advance: object({ ms: amount, untilRequest: optional(flag) }),
  budget: object({ steps: optional(amount) }),
  resume: object({}),
  dialog: object({ accept: flag, text: optional(text), dismissRest: optional(flag) }),
  cookies: object({ frame: amount, value: text }),
  beforeunload: object({ frame: optional(amount) }),
  unload: object({ tab }),
  inspect: object({ call: amount, command: parseCommand }),
});
