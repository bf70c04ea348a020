// https://drafts.csswg.org/css-font-loading/#FontFaceSet-interface
import { fire, PlainEventTarget } from "@stillpage/dom-events";
import { DomError } from "@stillpage/html-parser";
import { chargeSteps, createPromise, type JSPromise, type Tracer } from "@stillpage/js-interpreter";
import {
  coversCharacter,
  type FontFaceRule,
  matchingFaces,
  readFontFace,
  readFontRequest,
  type WebFont,
} from "@stillpage/layout";
import { STEPS_PER_CSS_CHARACTER } from "../cssom/declaration.js";
import { eventHandlers, traceListeners } from "../events/index.js";
import { defineInterface, domErrorValue, idl, operation, promiseOperation, toScript, wrap } from "../idl/index.js";
import type { Window } from "../window/window.js";
import { FontFace } from "./font-face.js";

/** Of each kind: from rules and from scripts. */
const MAX_FACES = 256;
/** How many of the rules' faces are fetched without being asked for. */
const MAX_EAGER_LOADS = 64;
const LETTER_A = 0x61;
const MAX_SAMPLE_LENGTH = 256;

export class FontFaceSet extends PlainEventTarget {
  private connected = new Map<string, FontFace>();
  private readonly added = new Set<FontFace>();
  private readonly loading = new Set<FontFace>();
  private rules: readonly FontFaceRule[] = [];
  private applied: readonly WebFont[] = [];
  private eagerLoads = 0;
  private hasFailure = false;
  private promise: JSPromise | null = null;

  constructor(
    private readonly window: Window,
    document = window.document,
  ) {
    super(document);
  }

  /** The set of a document that no window shows measures nothing. */
  private get measuresText(): boolean {
    const { window } = this;
    return window.group.settings.webFonts && window.isActive && window.document === this.document;
  }

  get faces(): Set<FontFace> {
    this.followRules();
    chargeSteps(this.connected.size + this.added.size);
    return new Set([...this.connected.values(), ...this.added]);
  }

  get isLoading(): boolean {
    this.followRules();
    return this.loading.size > 0;
  }

  get ready(): JSPromise {
    const { isLoading } = this;
    this.promise ??= createPromise();
    if (!isLoading && this.promise.state === "pending") this.promise.resolve(wrap(this));
    return this.promise;
  }

  /**
   * A browser fetches a face when layout first needs it. Here the host's reads lay out too, and must not cause
   * requests, so a face that covers Latin text is fetched as soon as its rule applies.
   */
  followRules(): void {
    const { window } = this;
    if (!this.measuresText || window.styles.fontFaceRules === this.rules) return;
    this.rules = window.styles.fontFaceRules;
    const old = this.connected;
    this.connected = new Map();
    for (const { text, baseUrl } of this.rules.slice(0, MAX_FACES)) {
      const key = `${baseUrl} ${text}`;
      const face = old.get(key) ?? new FontFace(window, readFontFace(text), baseUrl ?? window.document.baseUrl);
      if (!face.descriptors.has("src") || face.traits.family === "") continue;
      this.connected.set(key, face);
      if (face.status === "unloaded" && coversCharacter(face.traits, LETTER_A) && this.eagerLoads++ < MAX_EAGER_LOADS)
        face.load(window.loader.delayLoad());
    }
    this.applyMetrics();
  }

  add(face: FontFace): void {
    if (this.faces.has(face)) return;
    if (this.added.size === MAX_FACES)
      throw new DomError("QuotaExceededError", `A document can have ${MAX_FACES} fonts added.`);
    this.added.add(face);
    this.faceChanged(face);
  }

  /** A face that a rule made stays. */
  delete(face: FontFace): boolean {
    if (!this.added.delete(face)) return false;
    this.applyMetrics();
    this.stopWaitingFor(face);
    return true;
  }

  clear(): void {
    for (const face of [...this.added]) this.delete(face);
  }

  /** Call when a face's status or descriptors have changed. */
  faceChanged(face: FontFace): void {
    if (face.status !== "loading") {
      this.applyMetrics();
      this.stopWaitingFor(face);
    } else if (this.added.has(face) || [...this.connected.values()].includes(face)) {
      if (this.loading.size === 0) {
        if (this.promise?.state !== "pending") this.promise = null;
        this.window.queueTask(() => fire(this, "loading"));
      }
      this.loading.add(face);
    }
  }

  /** https://drafts.csswg.org/css-font-loading/#find-the-matching-font-faces */
  matching(font: string, text: string): FontFace[] {
    const faces = [...this.faces].map((face) => ({ ...face.traits, face }));
    const sample = Array.from(text.slice(0, MAX_SAMPLE_LENGTH), (character) => character.codePointAt(0) ?? 0);
    chargeSteps(font.length * STEPS_PER_CSS_CHARACTER + (font.length + sample.length) * faces.length);
    const request = readFontRequest(font);
    if (request === null) throw new DomError("SyntaxError", `Could not resolve '${font}' as a font.`);
    const needed = [...new Set(matchingFaces(faces, request))].filter((each) =>
      sample.some((codePoint) => coversCharacter(each, codePoint)),
    );
    return needed.map(({ face }) => face);
  }

  load(font: string, text: string): JSPromise {
    const faces = this.matching(font, text);
    const promise = createPromise();
    let left = faces.length + 1;
    const onDone = (): void => {
      if (--left > 0) return;
      if (faces.every(({ status }) => status === "loaded")) promise.resolve(toScript(faces));
      else promise.reject(domErrorValue(new DomError("NetworkError", "A network error occurred.")));
    };
    for (const face of faces) face.load(onDone, promise);
    onDone();
    return promise;
  }

  trace(tracer: Tracer): void {
    tracer.visit([...this.connected.values(), ...this.added]);
    tracer.visit(this.promise);
    traceListeners(this, tracer);
  }

  private stopWaitingFor(face: FontFace): void {
    if (!this.loading.delete(face)) return;
    this.hasFailure ||= face.status === "error";
    if (this.loading.size > 0) return;
    const types = this.hasFailure ? ["loadingdone", "loadingerror"] : ["loadingdone"];
    this.hasFailure = false;
    this.promise?.resolve(wrap(this));
    for (const type of types) this.window.queueTask(() => fire(this, type));
  }

  private applyMetrics(): void {
    if (!this.measuresText) return;
    const faces = [...this.connected.values(), ...this.added];
    const fonts = faces.flatMap(({ traits, file }) => (file === null ? [] : [{ ...traits, file }]));
    const isSame = ({ file, weights }: WebFont, index: number): boolean =>
      file === this.applied[index].file && weights === this.applied[index].weights;
    if (fonts.length === this.applied.length && fonts.every(isSame)) return;
    this.applied = fonts;
    this.window.presentation.measuredVersion = -1;
    this.window.styles.setWebFonts(fonts);
  }
}

export const fontFaceSetBinding = defineInterface(
  { name: "FontFaceSet", inherits: "EventTarget", impl: FontFaceSet },
  () => {
    const font = [idl.DOMString, idl.optional(idl.DOMString, " ")] as const;
    const face = [idl.implementing<FontFace>("FontFace")] as const;
    return {
      attributes: {
        ready: (set) => set.ready,
        status: (set) => (set.isLoading ? "loading" : "loaded"),
        size: (set) => set.faces.size,
        ...eventHandlers("loading loadingdone loadingerror"),
      },
      operations: {
        add: operation(face, (set, each) => {
          set.add(each);
          return set;
        }),
        delete: operation(face, (set, each) => set.delete(each)),
        has: operation(face, (set, each) => set.faces.has(each)),
        clear: operation([], (set) => set.clear()),
        check: operation(font, (set, value, text) =>
          set.matching(value, text).every(({ status }) => status === "loaded"),
        ),
        load: promiseOperation(font, (set, value, text) => set.load(value, text)),
      },
      setEntries: (set) => set.faces,
    };
  },
);
