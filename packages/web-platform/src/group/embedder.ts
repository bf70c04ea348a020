import type { Element } from "@stillpage/html-parser";
import { CodeCache, type Value } from "@stillpage/js-interpreter";
import { type FontFile, StyleSheetCache } from "@stillpage/layout";
import type { Frame } from "../navigation/frame.js";
import type { Dialog, DialogAnswer, PageError, WindowOutput } from "../protocol/outputs.js";
import type { HostResponse, RequestRecord } from "../protocol/records.js";
import type { Window } from "../window/window.js";
import type { PageLimits } from "./limits.js";

export interface Viewport {
  readonly width: number;
  readonly height: number;
}

/** All that a Realm knows of the world when it begins. The same settings and inputs give the same outputs. */
export interface RealmSettings {
  readonly url: string;
  readonly viewport: Viewport;
  readonly limits: PageLimits;
  /** Keys `Math.random` and `crypto`. A host whose pages make secrets must take it from the system's entropy. */
  readonly seed: number | string;
  /** What `Date.now()` first reads. */
  readonly startTime: number;
  readonly timeZone: string;
  readonly locale: string;
  readonly userAgent: string;
  /** With "none" nobody is expected to answer, so the page goes on at once without its subresources. */
  readonly network: "none" | "host";
  /** With "ask" a dialog blocks the Realm until a `dialog` input answers it. */
  readonly dialogs: "dismiss" | "accept" | "ask";
  /** For a debugger: `inspect` inputs are taken, `inspector` outputs are given, and `window.open` makes real tabs. */
  readonly inspect: boolean;
  /** `@font-face` files are fetched, and text is measured with the fonts that have loaded. */
  readonly webFonts: boolean;
  /** For a host with other pages on its thread: after this many steps, tasks wait for a `resume` input. */
  readonly turnSteps?: number;
}

/** Compiled code and parsed style sheets that Realms may share. It changes no result. */
export interface EngineCache {
  readonly code: CodeCache;
  readonly sheets: StyleSheetCache;
}

export function createEngineCache(): EngineCache {
  return { code: new CodeCache(), sheets: new StyleSheetCache() };
}

export interface ImageSize {
  readonly width: number | null;
  readonly height: number | null;
  readonly ratio: number | null;
}

/** Hears what only a debugger cares about. Its calls come inside the task that caused them. */
export interface GroupObserver {
  frameAttached(frame: Frame): void;
  frameDetached(frame: Frame): void;
  /** A frame has a new document, in which nothing has been parsed or run yet. */
  windowShown(window: Window, isInitial: boolean): void;
  documentOpened(window: Window): void;
  urlChanged(window: Window): void;
  /** A browser would now open a file chooser. */
  filesWanted(window: Window, input: Element): void;
  consoleCalled(method: string, args: readonly Value[]): void;
  /** Nothing caught `value`. */
  exceptionThrown(window: Window, value: Value, error: PageError): void;
}

/** What a group of windows needs from the layer above. Every call is answered at once. */
export interface Embedder {
  readonly cache?: EngineCache;
  readonly observer?: GroupObserver;
  emit(output: WindowOutput): void;
  askDialog(dialog: Dialog, frame: Frame): DialogAnswer;
  /** For synchronous XHR. Null is a network error. */
  awaitResponse(record: RequestRecord): HostResponse | null;
  /** Null when the bytes are not an image. */
  imageSize(bytes: Uint8Array): ImageSize | null;
  /** Null when the bytes are not a font. */
  readFontFile(bytes: Uint8Array): FontFile | "unreadable" | null;
}
