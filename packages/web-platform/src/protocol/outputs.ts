import type { RequestRecord } from "./records.js";

export interface ConsoleMessage {
  readonly level: "log" | "info" | "warn" | "error" | "debug";
  readonly text: string;
}

/** An uncaught exception, an unhandled rejection or a limit that was hit. */
export interface PageError {
  readonly name: string;
  readonly message: string;
  readonly url?: string;
  readonly line?: number;
  readonly column?: number;
  readonly stack?: string;
  /** The key of the limit that was hit. */
  readonly limit?: string;
}

export interface Dialog {
  readonly kind: "alert" | "confirm" | "prompt" | "beforeunload";
  readonly message: string;
  readonly defaultText?: string;
}

export interface DialogAnswer {
  readonly accept: boolean;
  readonly text?: string;
}

/** Given if an output comes from a frame or a worker whose origin is not the top document's. */
export interface Source {
  readonly foreignOrigin?: string;
}

/** All that the windows of a Realm tell their host. */
export type WindowOutput =
  | { readonly type: "request"; readonly record: RequestRecord }
  /** The page no longer wants the response: it aborted the request, or its document was left. */
  | { readonly type: "abort"; readonly id: number }
  /** An assignment to `document.cookie`. */
  | { readonly type: "cookie"; readonly frame: number; readonly url: string; readonly text: string }
  /** A null value removes the key, and a null key clears the area. */
  | {
      readonly type: "storage";
      readonly frame: number;
      readonly origin: string;
      readonly area: "local" | "session";
      readonly key: string | null;
      readonly value: string | null;
    }
  /** A top document's URL changed. The document stayed, or with `newDocument` gave way to one that needs no request. */
  | {
      readonly type: "history";
      readonly frame: number;
      readonly action: "push" | "replace";
      readonly url: string;
      readonly newDocument?: true;
    }
  /** `history.go`. When `sameDocument` is false the entry is not this document's, and only the host can go there. */
  | { readonly type: "traverse"; readonly frame: number; readonly delta: number; readonly sameDocument: boolean }
  | ({ readonly type: "console"; readonly message: ConsoleMessage } & Source)
  | ({ readonly type: "error"; readonly error: PageError } & Source)
  /** Without an answer, the Realm is blocked until the host gives one. */
  | ({
      readonly type: "dialog";
      readonly frame: number;
      readonly dialog: Dialog;
      readonly answer?: DialogAnswer;
    } & Source)
  | { readonly type: "lifecycle"; readonly frame: number; readonly event: "DOMContentLoaded" | "load" }
  /** Why something that an agent would expect did not happen: failed validation, a cancelled default, a lost click. */
  | { readonly type: "note"; readonly text: string }
  /** The page looked for a standard feature that the engine lacks. Once for each feature. */
  | { readonly type: "unsupported"; readonly feature: string };
