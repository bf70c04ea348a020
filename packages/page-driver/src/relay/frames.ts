// R3: what the two ends may say to each other.

import { MAX_DEADLINE_MS } from "../interface/parse-command.js";
import type { Capabilities } from "../interface/results.js";
import {
  flag,
  handle,
  isObject,
  list,
  must,
  object,
  oneOf,
  optional,
  type Shape,
  string,
  whole,
} from "../interface/shapes.js";
import type { ControlState, Grant } from "../policy/authority.js";
import { HEX_256 } from "./proof.js";

export const RELAY_VERSION = 1;
export const MAX_UNPROVEN_BYTES = 512_000;
/** Room for a screenshot of 1.5 MiB in Base64. */
export const MAX_FRAME_BYTES = 2_200_000;

const REFUSALS = ["wrong_token", "occupied", "wrong_version", "bad_frame"] as const;

/** Why one end hangs up on the other. */
export type Refusal = (typeof REFUSALS)[number];

export interface RelayState {
  readonly control: ControlState;
  /** The live ones. */
  readonly grants: readonly (Pick<Grant, "id" | "capability" | "expiresAt"> & {
    readonly origins: readonly string[];
  })[];
}

interface Bodies {
  challenge: { readonly nonce: string };
  /** `nonce` is the sender's own. */
  proof: { readonly nonce: string; readonly mac: string };
  refusal: { readonly reason: Refusal };
  hello: { readonly version: number; readonly capabilities: Capabilities & { readonly advanced?: true } };
  state: RelayState;
  /** Ids rise. `deadline` is in milliseconds from `go`. */
  command: {
    readonly id: number;
    readonly grant?: string;
    readonly action: string;
    readonly params: object;
    readonly deadline: number;
  };
  ack: { readonly id: number };
  go: { readonly id: number };
  cancel: { readonly id: number };
  result: { readonly id: number; readonly result: object };
  ping: Record<never, never>;
}

export type Frame<T extends keyof Bodies = keyof Bodies> = { [K in T]: { readonly type: K } & Bodies[K] }[T];

const id = whole(1, Number.MAX_SAFE_INTEGER);
const hex = handle("64 hexadecimal digits", HEX_256);
const name = string(1, 8192);

const CAPABILITIES: Record<keyof Bodies["hello"]["capabilities"], Shape[string]> = {
  adapter: oneOf("engine", "cdp", "script"),
  input: oneOf("trusted", "synthetic"),
  screenshots: flag,
  requests: oneOf("held", "observed", "unobserved"),
  console: flag,
  dialogs: flag,
  upload: flag,
  secrets: flag,
  html: flag,
  advanced: optional(must("true", (value) => value === true)),
};

const grant = object({
  id: name,
  origins: list(name, 0),
  capability: oneOf("read", "act"),
  expiresAt: must("a time", Number.isFinite),
});

const SHAPES: { readonly [T in keyof Bodies]: Record<keyof Bodies[T], Shape[string]> } = {
  challenge: { nonce: hex },
  proof: { nonce: hex, mac: hex },
  refusal: { reason: oneOf(...REFUSALS) },
  hello: { version: id, capabilities: object(CAPABILITIES) },
  state: { control: oneOf("active", "paused", "stopped"), grants: list(grant, 0) },
  command: { id, grant: optional(name), action: name, params: isObject, deadline: whole(1, MAX_DEADLINE_MS) },
  ack: { id },
  go: { id },
  cancel: { id },
  result: { id, result: isObject },
  ping: {},
};

export function fits(text: string, maxBytes: number): boolean {
  // A UTF-16 code unit takes one to three bytes.
  return text.length * 3 <= maxBytes || (text.length <= maxBytes && new TextEncoder().encode(text).length <= maxBytes);
}

/** The frame, or why it is none. */
export function parseFrame(data: unknown, maxBytes: number): Frame | Refusal {
  if (typeof data !== "string" || !fits(data, maxBytes)) return "bad_frame";
  try {
    const frame: Frame = JSON.parse(data);
    // Another version may have other fields, and deserves the better reason.
    if (frame.type === "hello" && frame.version !== RELAY_VERSION) return "wrong_version";
    const type = oneOf(...Object.keys(SHAPES));
    type(frame.type, "type");
    object({ type, ...SHAPES[frame.type] })(frame, "frame");
    return frame;
  } catch {
    return "bad_frame";
  }
}
