// https://html.spec.whatwg.org/multipage/browsing-the-web.html#navigate

import { fire } from "@stillpage/dom-events";
import { decodeDocument, decodeText, Namespace, percentDecode } from "@stillpage/html-parser";
import { evaluateScript } from "@stillpage/js-interpreter";
import { chargeTags } from "../dom/metering.js";
import type { PendingRequest, RequestOptions } from "../network/fetcher.js";
import { withoutFragment } from "../network/fragment.js";
import { contentTypeOf, headerValue, isJavaScriptType } from "../network/headers.js";
import type { DocumentContext, HeaderList, HostResponse } from "../protocol/records.js";
import { Origin } from "../window/origin.js";
import type { Window } from "../window/window.js";
import { mayLeave } from "./before-unload.js";
import type { Frame } from "./frame.js";
import { scheduleRefresh } from "./refresh.js";
import { sandboxStops, sandboxStopsNavigation } from "./sandbox.js";

export type Navigation = Omit<RequestOptions, "destination">;

export interface DocumentSource {
  readonly url: string;
  readonly body: string | Uint8Array;
  readonly headers?: HeaderList;
  readonly context?: DocumentContext;
}

type HistoryMove = NonNullable<Navigation["history"]>;

const NO_CONTENT = new Set([204, 205]);

/** Browsers show these types as plain text. */
function isPlainText(essence: string): boolean {
  return /^text\/|^application\/(?:.+\+)?(?:json|xml)$/.test(essence) || isJavaScriptType(essence);
}

/** Chromium shows a tab the source of XML that has no elements of the web's own, as their text alone would say little. */
function showsAsXml(essence: string, text: string, frame: Frame): boolean {
  if (!/^(?:text|application)\/xml$|\+xml$/.test(essence)) return false;
  return frame.parent !== null || [Namespace.html, Namespace.svg].some((namespace) => text.includes(namespace));
}

/** Takes one frame from document to document. */
export class FrameNavigator {
  /** Stands for the form submission that waits for its task. Any other navigation that starts first wins. */
  plannedForm: object | null = null;
  private cancellations = 0;
  private pending: PendingRequest | null = null;
  /** Lets the parent's `load` event go, which waits for this frame's. */
  private releaseParent: (() => void) | null = null;

  constructor(private readonly frame: Frame) {}

  /** `source` is the window that asked, whose origin and referrer the request carries. */
  navigate(source: Window, navigation: Navigation, initiator: "page" | "user" = "page"): void {
    const { frame } = this;
    const { url, method = "GET", history = "push" } = navigation;
    if (!source.isActive || !frame.isAlive || sandboxStopsNavigation(source, frame, url)) return;
    if (url.startsWith("javascript:")) {
      this.runScriptUrl(source, url);
      return;
    }
    const isFragment =
      frame.hasWindow && url.includes("#") && withoutFragment(url) === withoutFragment(frame.window.document.url);
    if (isFragment && method === "GET" && history !== "reload") {
      frame.window.history.navigateToFragment(url, history === "replace");
      return;
    }
    if (initiator === "page" && frame.parent === null && url.startsWith("data:")) {
      source.group.reporter.note("The page tried to show a data: URL in its tab, which browsers do not allow.");
      return;
    }
    this.plannedForm = null;
    // A host that navigates has asked the page already.
    if (frame.isBeingLeft || (initiator === "page" && !(mayLeave(frame) && frame.isAlive))) return;
    if (withoutFragment(url) === "about:blank") {
      this.showMarkup(source, url, "", history);
      return;
    }

    // A form may wait for a person, and the parent's load must not wait with it.
    if (navigation.kind === "form") this.cancel();
    else this.begin();
    const destination = frame.parent === null ? "document" : "iframe";
    const options = {
      kind: "navigation",
      mode: "navigate",
      history,
      ...navigation,
      destination,
      frame: frame.id,
    } as const;
    this.pending = source.fetcher.start(options, (response) => {
      // These make no record that could tell of the failure.
      if (response === null && /^(?:about|blob|data):/.test(url))
        source.group.reporter.note(`There is nothing to show at ${url}.`);
      this.receive(response, history);
    });
  }

  /** For `about:blank` and `srcdoc`, which have the origin of whoever made them. */
  showMarkup(source: Window, url: string, markup: string, move: HistoryMove = "replace"): void {
    this.begin();
    const token = { abort: (): void => {} };
    this.pending = token;
    source.queueTask(() => {
      if (this.pending === token) this.commitOwn({ url, body: markup }, move, source.origin);
    });
  }

  /** Replaces the frame's document, and starts parsing the new one. */
  commit({ url, body, headers = [], context }: DocumentSource, origin: Origin = Origin.of(url)): void {
    const { frame } = this;
    const { essence, charset } = contentTypeOf(headers);
    const { text, encoding } =
      typeof body === "string" ? { text: body, encoding: "UTF-8" } : decodeDocument(body, charset);
    this.pending = null;
    this.makeRoomFor(text);
    frame.fireUnload();
    if (!frame.isAlive) return;

    const referrerPolicy = headerValue(headers, "referrer-policy")?.split(",").pop()?.trim();
    const type = showsAsXml(essence, text, frame) ? "xml" : "html";
    const window = frame.show({
      url,
      origin,
      encoding,
      type,
      contentType: essence || undefined,
      referrerPolicy,
      context,
    });
    window.lastModified = headerValue(headers, "last-modified");
    const refresh = headerValue(headers, "refresh");
    if (refresh !== null) scheduleRefresh(window, refresh);
    const isMarkup = type === "xml" || essence === "" || essence === "text/html" || essence === "application/xhtml+xml";
    if (isMarkup || isPlainText(essence)) {
      window.loader.start(isMarkup ? text : `<!doctype html><plaintext>${text}`);
    } else {
      frame.group.reporter.note(`A frame is left empty: ${url} is ${essence}, which is not shown.`);
      window.loader.start("");
    }
  }

  /** The frame's document has loaded, or none is coming. */
  finish(): void {
    const { owner } = this.frame;
    if (this.pending !== null) return;
    const release = this.releaseParent;
    this.releaseParent = null;
    try {
      if (owner !== null && this.frame.isAlive) fire(owner, "load");
    } finally {
      release?.();
    }
  }

  cancel(): void {
    this.cancellations++;
    this.pending?.abort();
    this.pending = null;
    this.releaseParent?.();
    this.releaseParent = null;
  }

  /** A document for which the heap has no room is not shown, and nothing goes on waiting for it. */
  private makeRoomFor(markup: string): void {
    try {
      chargeTags(markup);
    } catch (caught) {
      this.cancel();
      throw caught;
    }
  }

  private begin(): void {
    this.pending?.abort();
    this.delayParent();
  }

  /** Until `finish` or `cancel`. */
  delayParent(): void {
    this.releaseParent ??= this.frame.parent?.window.loader.delayLoad() ?? null;
  }

  /** A tab's host must hear of a document that it did not bring. */
  private commitOwn(source: DocumentSource, move: HistoryMove, origin?: Origin): void {
    const { frame } = this;
    if (frame.parent !== null || !/^(?:about|blob|data):/.test(source.url)) {
      this.commit(source, origin);
      return;
    }
    const action = move === "push" ? "push" : "replace";
    frame.fireUnload();
    const history = frame.window.history.positionAfter(action);
    frame.group.embedder.emit({ type: "history", frame: frame.id, action, url: source.url, newDocument: true });
    this.commit({ ...source, context: { history } }, origin);
  }

  private receive(response: HostResponse | null, move: HistoryMove): void {
    this.pending = null;
    if (response !== null && !NO_CONTENT.has(response.status)) this.commitOwn(response, move);
    else if (response !== null || this.frame.parent === null) this.cancel();
    // A browser shows its own error page in the frame, which the parent cannot read.
    else this.commit({ url: "about:blank", body: "" });
  }

  /** https://html.spec.whatwg.org/multipage/browsing-the-web.html#the-javascript:-url-special-case */
  private runScriptUrl(source: Window, url: string): void {
    const { window } = this.frame;
    if (!source.origin.equals(window.origin) || sandboxStops(window, "scripts", "A javascript: URL")) return;
    const { cancellations } = this;
    window.queueTask(() => {
      if (this.frame.parent !== null && (this.cancellations !== cancellations || this.plannedForm !== null)) return;
      const code = decodeText(percentDecode(url.slice("javascript:".length)));
      const result = window.runScript(() => evaluateScript(code, { url: window.document.url }));
      if (typeof result === "string" && window.isActive)
        this.commit({ url: window.document.url, body: result }, window.origin);
    });
  }
}
