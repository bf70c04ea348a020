// Commands are plain data, so they can cross a relay. None carries code, a selector or a protocol method.

export type ReadFormat = "markdown" | "text" | "links" | "html";
export type Direction = "up" | "down" | "left" | "right";
export type ConsoleLevel = "error" | "warning" | "info" | "debug";

interface Paged {
  /** 20,000 by default, 60,000 at most. */
  readonly maxChars?: number;
  /** From a result that was cut. */
  readonly cursor?: number;
}

/** Exactly one of `text`, `secret`, `checked` and `values`. */
export interface FieldEntry {
  readonly ref: string;
  readonly text?: string;
  readonly secret?: string;
  readonly checked?: boolean;
  readonly values?: readonly string[];
}

type Nothing = Record<never, never>;

export interface CommandParams {
  tabs: Nothing;
  snapshot: Paged & { readonly ref?: string; readonly interactive?: boolean };
  find: { readonly text: string; readonly maxResults?: number };
  read: Paged & { readonly format?: ReadFormat };
  screenshot: Nothing;
  scroll: { readonly direction: Direction; readonly amount?: "page" | "half"; readonly ref?: string };
  /** Exactly one of the three. */
  wait: { readonly ms?: number; readonly text?: string; readonly textGone?: string };
  preview: { readonly ref: string };
  /** Entries of this level and the more severe ones. `info` by default. */
  console: { readonly level?: ConsoleLevel };
  /** `static` lists subresources too. `filter` is a part of the URL. */
  requests: { readonly static?: boolean; readonly filter?: string };
  held: Nothing;

  open: { readonly url: string };
  navigate: { readonly url: string };
  back: Nothing;
  close: Nothing;
  click: { readonly ref: string; readonly double?: boolean };
  hover: { readonly ref: string };
  /** Exactly one of `text` and `secret`, which is a secret's name. */
  type: { readonly ref: string; readonly text?: string; readonly secret?: string; readonly submit?: boolean };
  check: { readonly ref: string; readonly checked: boolean };
  /** Each is an option's label or value. */
  select: { readonly ref: string; readonly values: readonly string[] };
  fill: { readonly fields: readonly FieldEntry[] };
  upload: { readonly ref: string; readonly files: readonly string[] };
  dialog: { readonly accept: boolean; readonly text?: string };
  press: { readonly key: string };
  /** Asks a person whether a held request may leave. */
  requestApproval: { readonly id: string };
  deny: { readonly id: string };
}

export type Action = keyof CommandParams;

export interface CommandEnvelope {
  /** By default the tab of the command's ref or request, and otherwise the one that was used last. */
  readonly tab?: string;
  /** By default the tab's own; for `open`, the agent's newest grant that covers the URL. */
  readonly grant?: string;
  /** 30,000 by default, 120,000 at most. */
  readonly deadlineMs?: number;
}

export type Command<A extends Action = Action> = {
  [K in A]: { readonly action: K } & CommandEnvelope & CommandParams[K];
}[A];

export const NAMED_KEYS = [
  "Enter",
  "Tab",
  "Shift+Tab",
  "Escape",
  "Space",
  "Backspace",
  "Delete",
  "ArrowUp",
  "ArrowDown",
  "ArrowLeft",
  "ArrowRight",
  "PageUp",
  "PageDown",
  "Home",
  "End",
] as const;

export type NamedKey = (typeof NAMED_KEYS)[number];
