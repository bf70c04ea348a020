import type { RealmInput } from "./inputs.js";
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
  text,
} from "./schema.js";

const context = object({
  referrer: optional(text),
  cookies: optional(text),
  localStorage: optional(pairs),
  sessionStorage: optional(pairs),
  history: optional(object({ before: amount, after: amount })),
});

const response = object({
  url: absoluteUrl,
  status: amount,
  statusText: optional(text),
  headers: pairs,
  body: bytes,
  redirected: optional(flag),
  tainting: optional(oneOf("basic", "cors", "opaque", "opaqueredirect")),
  context: optional(context),
});

const SCHEMAS: { [Type in RealmInput["type"]]: Schema<Omit<Extract<RealmInput, { type: Type }>, "type">> } = {
  load: object({
    body: (value, path) => (typeof value === "object" && value !== null ? bytes(value, path) : text(value, path)),
    url: optional(absoluteUrl),
    headers: optional(pairs),
    context: optional(context),
  }),
  response: object({ id: amount, response }),
  failure: object({ id: amount, state: oneOf("refused", "failed", "held"), reason: text }),
  sent: object({ id: amount, status: optional(amount) }),
  click: object({ selector: text }),
  fill: object({ selector: text, text }),
  select: object({ selector: text, values: listOf(text) }),
  press: object({ key: text }),
  pointer: object({
    action: oneOf("move", "down", "up"),
    x: number,
    y: number,
    button: optional(oneOf("left", "middle", "right")),
    clickCount: optional(amount),
  }),
  wheel: object({ x: number, y: number, deltaX: number, deltaY: number }),
  evaluate: object({ source: text, waitMs: optional(amount) }),
  advance: object({ ms: amount, untilRequest: optional(flag) }),
  dialog: object({ accept: flag, text: optional(text) }),
  cookies: object({ frame: amount, value: text }),
  unload: object({}),
};

const withType = object({ type: oneOf(...(Object.keys(SCHEMAS) as RealmInput["type"][])) });

export const parseInput: Schema<RealmInput> = (value, path) => {
  const { type } = withType(value, path);
  return { type, ...SCHEMAS[type](value, path) } as RealmInput;
};
