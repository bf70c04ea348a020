// https://drafts.csswg.org/css-font-loading/#fontface-interface
import { DomError } from "@stillpage/html-parser";
import {
  bytesOf,
  chargeBytes,
  chargeSteps,
  createPromise,
  type JSPromise,
  type Tracer,
} from "@stillpage/js-interpreter";
import { type FontFile, type FontSource, type FontTraits, readFontSources, readFontTraits } from "@stillpage/layout";
import { STEPS_PER_CSS_CHARACTER } from "../cssom/declaration.js";
import {
  attribute,
  currentWindow,
  defineInterface,
  domErrorValue,
  idl,
  promiseOperation,
  staticOperation,
  wrap,
} from "../idl/index.js";
import { isOk } from "../network/headers.js";
import type { Window } from "../window/window.js";

const FACE_BYTES = 400;
const MAX_SOURCES = 8;
const FORMAT_OF_ANOTHER_BROWSER = /^(?:embedded-opentype|svg)$/;

/** Each attribute's descriptor and initial value. */
const DESCRIPTORS = {
  family: ["font-family", ""],
  style: ["font-style", "normal"],
  weight: ["font-weight", "normal"],
  stretch: ["font-stretch", "normal"],
  unicodeRange: ["unicode-range", "U+0-10FFFF"],
  featureSettings: ["font-feature-settings", "normal"],
  display: ["font-display", "auto"],
} as const;

function isWoff2({ url, format }: FontSource): boolean {
  return format.startsWith("woff2") || /\.woff2(?:[?#]|$)/.test(url);
}

export class FontFace {
  status: "unloaded" | "loading" | "loaded" | "error" = "unloaded";
  traits: FontTraits;
  /** Also null for a font that has loaded, but whose metrics cannot be read. */
  file: FontFile | null = null;
  private failure: DomError | null = null;
  private promise: JSPromise | null = null;
  private readonly waiters: { onDone: () => void; holds: JSPromise | undefined }[] = [];

  constructor(
    private readonly window: Window,
    readonly descriptors: Map<string, string>,
    private readonly baseUrl: string,
  ) {
    this.traits = readFontTraits(descriptors);
  }

  get loaded(): JSPromise {
    if (this.promise === null) {
      this.promise = createPromise();
      this.promise.handled = true;
      this.settlePromise();
    }
    return this.promise;
  }

  setDescriptor(name: string, text: string): void {
    chargeSteps(text.length * STEPS_PER_CSS_CHARACTER);
    this.traits = readFontTraits(this.descriptors.set(name, text));
    this.window.presentation.fonts.faceChanged(this);
  }

  /** `onDone` is called once the face has loaded or failed, which may be at once. */
  load(onDone?: () => void, holds?: JSPromise): void {
    if (this.status === "loaded" || this.status === "error") {
      onDone?.();
      return;
    }
    if (onDone !== undefined) this.waiters.push({ onDone, holds });
    if (this.status === "loading") return;
    this.status = "loading";
    this.window.presentation.fonts.faceChanged(this);
    const sources = readFontSources(this.descriptors.get("src") ?? "", this.baseUrl)
      .filter(({ format }) => !FORMAT_OF_ANOTHER_BROWSER.test(format))
      .sort((a, b) => Number(isWoff2(a)) - Number(isWoff2(b)));
    this.window.queueTask(() => this.fetchFirst(sources.slice(0, MAX_SOURCES)));
  }

  loadBytes(bytes: Uint8Array): void {
    this.finish(this.read(bytes) ? null : new DomError("SyntaxError", "Invalid font data in ArrayBuffer."));
  }

  trace(tracer: Tracer): void {
    let bytes = FACE_BYTES + (this.file?.byteLength ?? 0);
    for (const text of this.descriptors.values()) bytes += text.length;
    tracer.bytes(bytes);
    tracer.visit([this.promise, ...this.waiters.map(({ holds }) => holds)]);
  }

  private fetchFirst([source, ...rest]: readonly FontSource[]): void {
    if (source === undefined) {
      this.finish(new DomError("NetworkError", "A network error occurred."));
      return;
    }
    const options = { url: source.url, destination: "font", mode: "cors", credentials: "same-origin" } as const;
    this.window.fetcher.start(
      options,
      (response) => (isOk(response) && this.read(response.body) ? this.finish(null) : this.fetchFirst(rest)),
      this,
    );
  }

  private read(bytes: Uint8Array): boolean {
    const { embedder, reporter, settings } = this.window.group;
    const file = embedder.readFontFile(bytes);
    if (file !== "unreadable") this.file = file;
    else if (settings.webFonts)
      reporter.note(`The font "${this.traits.family}" is a WOFF2 file, so its text keeps the built-in face's metrics.`);
    chargeBytes(this.file?.byteLength ?? 0);
    return file !== null;
  }

  private finish(failure: DomError | null): void {
    this.failure = failure;
    this.status = failure === null ? "loaded" : "error";
    this.settlePromise();
    for (const { onDone } of this.waiters.splice(0)) onDone();
    this.window.presentation.fonts.faceChanged(this);
  }

  private settlePromise(): void {
    if (this.failure !== null) this.promise?.reject(domErrorValue(this.failure));
    else if (this.status === "loaded") this.promise?.resolve(wrap(this));
  }
}

export const fontFaceBinding = defineInterface({ name: "FontFace", impl: FontFace }, () => {
  const rows = Object.entries(DESCRIPTORS);
  const source = idl.custom((value) => bytesOf(value) ?? idl.DOMString.convert(value));
  const given = idl.dictionary(Object.fromEntries(rows.slice(1).map(([name]) => [name, idl.optional(idl.DOMString)])));
  return {
    construct: staticOperation([idl.DOMString, source, given], (family, data, options) => {
      const descriptors = new Map([["font-family", family]]);
      if (typeof data === "string") descriptors.set("src", data);
      for (const [name, [descriptor]] of rows) {
        const text = options[name];
        if (text !== undefined) descriptors.set(descriptor, text);
      }
      const length = [...descriptors.values()].join("").length;
      chargeBytes(FACE_BYTES + length);
      chargeSteps(length + (typeof data === "string" ? 0 : data.length));
      const window = currentWindow();
      const face = new FontFace(window, descriptors, window.document.baseUrl);
      if (typeof data !== "string") face.loadBytes(data);
      return face;
    }),
    attributes: {
      ...Object.fromEntries(
        rows.map(([name, [descriptor, initial]]) => [
          name,
          attribute<FontFace, string>(
            idl.DOMString,
            (face) => (name === "family" ? face.traits.family : (face.descriptors.get(descriptor) ?? initial)),
            (face, text) => face.setDescriptor(descriptor, text),
          ),
        ]),
      ),
      status: (face) => face.status,
      loaded: (face) => face.loaded,
    },
    operations: {
      load: promiseOperation([], (face) => {
        face.load();
        return face.loaded;
      }),
    },
  };
});
