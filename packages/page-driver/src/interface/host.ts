// What the embedder hands in, since the driver does no I/O.
import type { RequestSummary } from "./results.js";

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Gives a function that cancels the timer. */
  after(ms: number, callback: () => void): () => void;
}

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** RGBA, row by row. */
  readonly data: Uint8Array | Uint8ClampedArray;
}

export interface EncodedImage {
  readonly mimeType: string;
  readonly bytes: Uint8Array;
}

export interface ImageCodec {
  /** Whether `quality` makes a difference. */
  readonly lossy: boolean;
  decode(image: EncodedImage): Bitmap | Promise<Bitmap>;
  /** `quality` is from 0 to 1. */
  encode(bitmap: Bitmap, quality: number): EncodedImage | Promise<EncodedImage>;
}

/** Made from what the driver recorded. Its strings come from the page: show them as plain text. */
export interface ApprovalPrompt {
  readonly agent: string;
  readonly origin: string;
  readonly action: "send" | "click" | "type" | "press" | "confirm";
  /** The snapshot line of the element that is acted on, or that caused the request. */
  readonly target?: string;
  /** The first text of the target's table row. */
  readonly row?: string;
  /** A confirm or prompt that the action raises will be accepted. */
  readonly acceptsDialog?: boolean;
  readonly key?: string;
  /** The first 160 characters. */
  readonly typed?: string;
  readonly request?: Pick<RequestSummary, "method" | "url" | "fields">;
}

/** Asks a person. `unavailable` means that nobody answered. */
export type Approver = (prompt: ApprovalPrompt, signal: AbortSignal) => Promise<"allow" | "deny" | "unavailable">;

export interface Secret {
  readonly name: string;
  /** The one origin into whose documents it may be typed. */
  readonly origin: string;
  readonly value: string;
}

/** As much of the standard `WebSocket` as is used. The `ws` package has it too. */
export interface SocketLike {
  readonly readyState: number;
  send(message: string): void;
  close(): void;
  addEventListener(type: "open" | "close" | "error" | "message", listener: (event: object) => void): void;
}
