import { locale, timeZone, viewport } from "../realm/options.js";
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
  text,
  variants,
} from "../realm/schema.js";
import type { InspectCommand } from "./protocol.js";

const result = {
  byValue: optional(flag),
  awaitPromise: optional(flag),
  preview: optional(flag),
  group: optional(text),
};
const node = { node: amount };
const frame = { frame: amount };

const setup = object({
  device: object({
    viewport,
    screen: optional(viewport),
    userAgent: text,
    languages: optional(listOf(text)),
    mediaType: optional(oneOf("screen", "print")),
    mediaFeatures: optional(pairs),
  }),
  timeZone: optional(timeZone),
  locale: optional(locale),
  scripts: listOf(object({ source: text, world: text })),
  bindings: listOf(object({ name: text, world: optional(text) })),
});

export const files = listOf(object({ name: text, type: text, bytes }));

export const parseCommand = variants<InspectCommand, "op">("op", {
  evaluate: object({ context: amount, source: text, ...result }),
  call: object({
    source: text,
    context: optional(amount),
    receiver: optional(amount),
    args: listOf(object({ handle: optional(amount), json: optional(text), literal: optional(text) })),
    ...result,
  }),
  await: object({ handle: amount, ...result }),
  properties: object({ handle: amount, inherited: optional(flag), preview: optional(flag) }),
  resolveNode: object({ ...node, context: optional(amount), group: optional(text) }),
  setAttribute: object({ ...node, name: text, value: text }),
  removeAttribute: object({ ...node, name: text }),
  setNodeValue: object({ ...node, value: text }),
  setOuterHtml: object({ ...node, html: text }),
  removeNode: object(node),
  focus: object(node),
  scrollIntoView: object({ ...node, rect: optional(object({ x: number, y: number, width: number, height: number })) }),
  setFiles: object({ ...node, files }),
  setUp: object({ ...frame, setup }),
  createWorld: object({ ...frame, world: text }),
  navigate: object({ ...frame, url: absoluteUrl, history: oneOf("push", "replace", "reload") }),
  traverse: object({ ...frame, delta: number }),
  setContent: object({ ...frame, html: text }),
  close: object(frame),
  addBinding: object({ context: amount, name: text }),
  release: object({ handle: amount }),
  releaseGroup: object({ group: text }),
});
