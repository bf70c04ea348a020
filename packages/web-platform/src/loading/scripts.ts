// https://html.spec.whatwg.org/multipage/scripting.html#script-processing-model

import { fire } from "@stillpage/dom-events";
import {
  asciiLowercase,
  childText,
  decodeText,
  type Element,
  encodingName,
  hrefOf,
  replaceAllWithText,
  resolveUrl,
  stripWhitespace,
} from "@stillpage/html-parser";
import { evaluateScript, type SourcePosition } from "@stillpage/js-interpreter";
import { attribute, definePartial, idl, staticOperation } from "../idl/index.js";
import { sandboxStops } from "../navigation/sandbox.js";
import type { RequestOptions } from "../network/fetcher.js";
import { contentTypeOf, headerValue, isJavaScriptType, isOk } from "../network/headers.js";
import type { HostResponse } from "../protocol/records.js";
import { Origin } from "../window/origin.js";
import type { Window } from "../window/window.js";
import { scriptState } from "./script-state.js";
import { type HasAttributes, objectionTo, subresourceOptions } from "./subresource.js";

type ScriptKind = "classic" | "module" | "importmap";

export interface PendingScript {
  /** Null until the script, or its failure, has arrived. */
  run: (() => void) | null;
}

/** Null for a block of data, and for a fallback that only browsers without modules run. */
export function scriptKind(script: HasAttributes, isHtml = true): ScriptKind | null {
  const [type, language] = [script.attribute("type"), isHtml ? script.attribute("language") : null];
  const essence = asciiLowercase(type === null ? `text/${language || "javascript"}` : stripWhitespace(type));
  if (type === "" || isJavaScriptType(essence)) return isHtml && isPassedOver(script) ? null : "classic";
  return essence === "module" || essence === "importmap" ? essence : null;
}

/** `for` and `event` once made a script a handler. Only one for the window's load still runs. */
function isPassedOver(script: HasAttributes): boolean {
  const [target, event] = ["for", "event"].map((name) => script.attribute(name));
  if (script.attribute("nomodule") !== null) return true;
  if (target === null || event === null) return false;
  return !/^window onload(?:\(\))?$/.test(asciiLowercase(`${stripWhitespace(target)} ${stripWhitespace(event)}`));
}

function sourceAddress(script: Element): string | null {
  if (script.htmlTag !== "") return script.attribute("src");
  return hrefOf(script);
}

/** https://fetch.spec.whatwg.org/#should-response-to-request-be-blocked-due-to-mime-type? */
export function mayExecute({ headers }: HostResponse): boolean {
  const { essence } = contentTypeOf(headers);
  if (asciiLowercase(headerValue(headers, "x-content-type-options") ?? "") === "nosniff")
    return isJavaScriptType(essence);
  return !/^(?:audio\/|image\/|video\/|text\/csv$)/.test(essence);
}

/** https://html.spec.whatwg.org/multipage/urls-and-fetching.html#cors-cross-origin */
function isOpaque(url: string, { mode }: Pick<RequestOptions, "mode">, window: Window): boolean {
  return mode === "no-cors" && url.startsWith("http") && !window.origin.equals(Origin.of(url));
}

/** Fetches a document's scripts, and runs each at its turn. */
export class ScriptRunner {
  /** `document.currentScript` */
  current: Element | null = null;
  /** What the parser waits for. */
  blocking: PendingScript | null = null;
  /** To run in order once parsing has ended. */
  deferred: PendingScript[] = [];
  private readonly inOrder: PendingScript[] = [];
  private externalDepth = 0;

  constructor(private readonly window: Window) {}

  get isRunningExternal(): boolean {
    return this.externalDepth > 0;
  }

  forgetParser(): void {
    this.blocking = null;
    this.deferred = [];
  }

  /** https://html.spec.whatwg.org/multipage/scripting.html#prepare-the-script-element */
  prepare(script: Element): void {
    const { window } = this;
    const state = scriptState(script);
    const fromParser = state.isParserInserted;
    if (state.alreadyStarted) return;
    state.isParserInserted = false;
    const address = sourceAddress(script);
    const kind = scriptKind(script, script.htmlTag !== "");
    const isShown = script.isConnected && script.document === window.document && window.isActive;
    if (kind === null || !isShown || (address === null && childText(script) === "")) {
      state.forceAsync ||= fromParser && !script.hasAttribute("async");
      return;
    }
    state.alreadyStarted = true;
    if (sandboxStops(window, "scripts", "A script")) return;

    const url = address ? resolveUrl(window.document, address)?.href : undefined;
    if (address !== null && (url === undefined || kind === "importmap")) {
      window.queueTask(() => fire(script, "error"));
    } else if (kind === "importmap") {
      window.runScript(() => window.modules.addImportMap(childText(script)));
    } else if (kind === "module") {
      const onReady = this.schedule(script, fromParser, true);
      window.modules.load(script, url ?? this.inlineSource(script), (run) => onReady(() => this.asExternal(run)));
    } else if (url !== undefined) {
      this.fetchClassic(script, url, this.schedule(script, fromParser, script.hasAttribute("defer")));
    } else {
      const { source, ...position } = this.inlineSource(script);
      const run = (): void => this.runClassic(script, source, position);
      if (fromParser && !window.loader.mayRunScripts && this.current === null) this.blocking = { run };
      else run();
    }
  }

  private inlineSource(script: Element): SourcePosition & { source: string } {
    return {
      source: childText(script),
      url: this.window.document.url,
      line: 1,
      column: 1,
      ...script.rare?.sourcePosition,
    };
  }

  /** Gives the script its place in line, and returns what to call when it has arrived. */
  private schedule(script: Element, fromParser: boolean, isDeferred: boolean): (run: () => void) => void {
    const { window } = this;
    const isAsync = script.hasAttribute("async") || scriptState(script).forceAsync;
    const pending: PendingScript = { run: null };
    if (fromParser && !isAsync) {
      if (isDeferred) this.deferred.push(pending);
      else this.blocking = pending;
      return (run) => {
        pending.run = run;
        window.loader.resume();
      };
    }

    const release = window.loader.delayLoad();
    const line = isAsync ? [] : this.inOrder;
    line.push(pending);
    return (run) => {
      pending.run = () => {
        release();
        run();
      };
      for (; line[0]?.run; line.shift()) window.queueTask(line[0].run);
    };
  }

  private fetchClassic(script: Element, url: string, onReady: (run: () => void) => void): void {
    const { document, fetcher } = this.window;
    const fallback = encodingName(script.attribute("charset")) ?? document.encoding;
    const integrity = script.attribute("integrity") ?? "";
    const options = subresourceOptions(script);
    fetcher.start({ url, destination: "script", ...options }, (response) =>
      onReady(() => {
        if (script.document !== document) return;
        // A failed request shows in its record, but these would pass for a success.
        const objection = isOk(response) ? objectionTo(response, mayExecute(response), integrity) : null;
        if (objection !== null) this.window.group.reporter.note(`The script ${url} was not run: ${objection}.`);
        if (!isOk(response) || objection !== null) {
          fire(script, "error");
          return;
        }
        const source = decodeText(response.body, encodingName(contentTypeOf(response.headers).charset) ?? fallback);
        if (isOpaque(response.url, options, this.window)) this.window.mutedScripts.add(response.url);
        this.asExternal(() => this.runClassic(script, source, { url: response.url, line: 1, column: 1 }));
        fire(script, "load");
      }),
    );
  }

  /** https://html.spec.whatwg.org/multipage/dynamic-markup-insertion.html#ignore-destructive-writes-counter */
  private asExternal(run: () => void): void {
    this.externalDepth++;
    try {
      run();
    } finally {
      this.externalDepth--;
    }
  }

  private runClassic(script: Element, source: string, position: SourcePosition): void {
    this.window.presentation.styleWatcher.noticeScript(source);
    const outer = this.current;
    this.current = script.scope?.isShadowRoot() ? null : script;
    try {
      this.window.runScript(() => evaluateScript(source, position));
    } finally {
      this.current = outer;
    }
  }
}

export const scriptBinding = definePartial<Element>(["HTMLScriptElement"], () => ({
  statics: { supports: staticOperation([idl.DOMString], (type) => ["classic", "module", "importmap"].includes(type)) },
  attributes: {
    text: attribute(idl.DOMString, childText, replaceAllWithText),
    async: attribute(
      idl.boolean,
      (script) => scriptState(script).forceAsync || script.hasAttribute("async"),
      (script, isAsync) => {
        scriptState(script).forceAsync = false;
        script.toggleAttribute("async", isAsync);
      },
    ),
  },
}));
