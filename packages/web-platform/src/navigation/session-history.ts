// https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-history-interface

import { fire, reveal, setTargetElement } from "@stillpage/dom-events";
import { type Document, DomError, decodeText, type Element, percentDecode, resolveUrl } from "@stillpage/html-parser";
import { chargeBytes, oweSteps, type Tracer, type Value } from "@stillpage/js-interpreter";
import { HashChangeEvent, PopStateEvent } from "../events/index.js";
import { attribute, defineInterface, idl, operation } from "../idl/index.js";
import type { DocumentContext } from "../protocol/records.js";
import { structuredClone } from "../window/structured-clone.js";
import type { Window } from "../window/window.js";
import { mayLeave } from "./before-unload.js";

interface Entry {
  readonly url: string;
  readonly state: Value;
}

/** As in Chromium. */
const MAX_ENTRIES = 50;
/** For the several times that an entry's URL is parsed. */
const ENTRY_STEPS = 3000;
const STEPS_PER_URL_CHARACTER = 8;

/** The entries of the tab's history that belong to one document. The host keeps the others. */
export class SessionHistory {
  scrollRestoration: "auto" | "manual" = "auto";
  private readonly entries: Entry[];
  private index = 0;
  private readonly before: number;
  private after: number;

  constructor(
    readonly window: Window,
    around: DocumentContext["history"],
  ) {
    this.entries = [{ url: window.document.url, state: null }];
    this.before = around?.before ?? 0;
    this.after = around?.after ?? 0;
  }

  get length(): number {
    return Math.min(this.before + this.entries.length + this.after, MAX_ENTRIES);
  }

  /** Where the next document will stand in the tab's history. */
  positionAfter(action: "push" | "replace"): DocumentContext["history"] {
    const before = this.before + this.index;
    if (action === "push") return { before: before + 1, after: 0 };
    return { before, after: this.entries.length - 1 - this.index + this.after };
  }

  get state(): Value {
    return this.entries[this.index].state;
  }

  /** https://html.spec.whatwg.org/multipage/nav-history-apis.html#shared-history-push/replace-state-steps */
  setState(data: Value, address: string | null, replace: boolean): void {
    const { document } = this.window;
    const state = structuredClone(data);
    const url = address ? resolveUrl(document, address) : new URL(document.url);
    if (url === null || !canRewrite(new URL(document.url), url)) {
      throw new DomError(
        "SecurityError",
        `A history state object with URL '${address}' cannot be created in '${document.url}'.`,
      );
    }
    this.record({ url: url.href, state }, replace);
  }

  /** https://html.spec.whatwg.org/multipage/browsing-the-web.html#navigate-fragid */
  navigateToFragment(url: string, replace: boolean): void {
    const oldUrl = this.window.document.url;
    this.record({ url, state: null }, replace || url === oldUrl);
    this.announce(oldUrl);
    this.showFragment();
  }

  /** For `document.open()`, which gives a document the URL of the one that writes it. */
  takeUrl(url: string): void {
    this.record({ url, state: this.state }, true);
  }

  go(delta: number): void {
    const { window } = this;
    if (delta === 0) {
      window.frame.navigator.navigate(window, { url: window.document.url, history: "reload", cause: "script" });
      return;
    }
    window.queueTask(() => {
      const index = this.index + delta;
      if (index < -this.before || index >= this.entries.length + this.after) {
        window.group.reporter.note(`history.go(${delta}) went nowhere: the history has no such entry`);
        return;
      }
      const sameDocument = index >= 0 && index < this.entries.length;
      if (!sameDocument && !mayLeave(window.frame)) return;
      if (window.frame.parent === null)
        window.group.embedder.emit({ type: "traverse", frame: window.frame.id, delta, sameDocument });
      if (!sameDocument) return;
      const oldUrl = window.document.url;
      this.index = index;
      window.document.url = this.entries[index].url;
      window.group.embedder.observer?.urlChanged(window);
      setTargetElement(window.document, indicatedElement(window.document));
      this.announce(oldUrl);
    });
  }

  /** https://html.spec.whatwg.org/multipage/browsing-the-web.html#scroll-to-the-fragment-identifier */
  showFragment(): void {
    const { document } = this.window;
    if (!document.url.includes("#")) return;
    const target = indicatedElement(document);
    setTargetElement(document, target);
    if (target !== null) reveal(target);
    if (target !== null) this.window.layout.scrollIntoView(target, { block: "start", inline: "nearest" });
    else if (/#(?:top)?$/i.test(document.url)) this.window.presentation.scrollToTop();
  }

  trace(tracer: Tracer): void {
    for (const { url, state } of this.entries) tracer.visit([url, state]);
  }

  private record(entry: Entry, replace: boolean): void {
    const { window } = this;
    chargeBytes(entry.url.length);
    oweSteps(ENTRY_STEPS + entry.url.length * STEPS_PER_URL_CHARACTER);
    if (!replace) {
      this.entries.length = ++this.index;
      this.after = 0;
    }
    this.entries[this.index] = entry;
    window.document.url = entry.url;
    if (window.frame.parent === null && window.isActive) {
      window.group.embedder.emit({
        type: "history",
        frame: window.frame.id,
        action: replace ? "replace" : "push",
        url: entry.url,
      });
    }
    window.group.embedder.observer?.urlChanged(window);
  }

  private announce(oldURL: string): void {
    const { window } = this;
    const newURL = window.document.url;
    fire(window, new PopStateEvent("popstate", { state: this.state }));
    if (new URL(oldURL).hash === new URL(newURL).hash) return;
    window.queueTask(() => fire(window, new HashChangeEvent("hashchange", { oldURL, newURL })));
  }
}

/** https://html.spec.whatwg.org/multipage/nav-history-apis.html#can-have-its-url-rewritten */
function canRewrite(from: URL, to: URL): boolean {
  if ((["protocol", "username", "password", "host"] as const).some((part) => from[part] !== to[part])) return false;
  if (to.protocol === "http:" || to.protocol === "https:") return true;
  return from.pathname === to.pathname && (to.protocol === "file:" || from.search === to.search);
}

function indicatedElement(document: Document): Element | null {
  const fragment = new URL(document.url).hash.slice(1);
  const find = (name: string): Element | undefined =>
    document.ids.first(name) ?? document.names.all(name).find((element) => element.htmlTag === "a");
  return find(fragment) ?? find(decodeText(percentDecode(fragment))) ?? null;
}

export const historyBinding = defineInterface({ name: "History", impl: SessionHistory }, () => {
  const stateArgs = [idl.any, idl.DOMString, idl.optional(idl.nullable(idl.USVString), null)] as const;
  return {
    attributes: {
      length: (history) => history.length,
      state: (history) => history.state,
      scrollRestoration: attribute(
        idl.DOMString,
        (history) => history.scrollRestoration,
        (history, value) => {
          if (value === "auto" || value === "manual") history.scrollRestoration = value;
        },
      ),
    },
    operations: {
      go: operation([idl.optional(idl.long, 0)], (history, delta) => history.go(delta)),
      back: operation([], (history) => history.go(-1)),
      forward: operation([], (history) => history.go(1)),
      pushState: operation(stateArgs, (history, data, _, url) => history.setState(data, url, false)),
      replaceState: operation(stateArgs, (history, data, _, url) => history.setState(data, url, true)),
    },
  };
});
