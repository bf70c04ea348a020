// https://html.spec.whatwg.org/multipage/links.html#link-type-stylesheet
import { fire } from "@stillpage/dom-events";
import { childText, decodeText, type Element, encodingName, resolveUrl } from "@stillpage/html-parser";
import type { FetchedSheet } from "@stillpage/layout";
import { linkTypes } from "../loading/preload.js";
import { subresourceOptions } from "../loading/subresource.js";
import type { PendingRequest } from "../network/fetcher.js";
import { contentTypeOf, isOk } from "../network/headers.js";
import type { HostResponse } from "../protocol/records.js";
import type { Window } from "../window/window.js";
import { reportAbsentRules } from "./absent-rules.js";

const CHARSET_RULE_BYTES = 64;

/** https://drafts.csswg.org/css-syntax-3/#input-byte-stream. Null unless the response is a style sheet. */
function decodeSheet(window: Window, response: HostResponse | null): FetchedSheet | null {
  const { document, group } = window;
  if (!isOk(response)) return null;
  const { essence, charset = "" } = contentTypeOf(response.headers);
  const isTolerated = essence === "" || (document.mode === "quirks" && response.tainting !== "opaque");
  if (essence !== "text/css" && !isTolerated) {
    group.reporter.note(`The style sheet ${response.url} was not applied: it has the type "${essence}".`);
    return null;
  }
  const label = /^@charset "([^"]*)";/.exec(String.fromCharCode(...response.body.subarray(0, CHARSET_RULE_BYTES)))?.[1];
  const declared = encodingName(label ?? "")?.replace(/^UTF-16.*/, "UTF-8");
  const text = decodeText(response.body, encodingName(charset) ?? declared ?? document.encoding);
  reportAbsentRules(window, text);
  return { url: response.url, text };
}

/** Fetches the `@import`s below an element's sheet, at every depth. */
export class ImportLoad {
  private readonly requests = new Map<string, PendingRequest>();
  private hasFailed = false;

  constructor(
    private readonly window: Window,
    private readonly owner: Element,
    private readonly onDone: (succeeded: boolean) => void,
  ) {}

  start(): void {
    const { styles, fetcher } = this.window;
    for (const url of styles.sheets.missingImports(this.owner)) {
      if (this.requests.has(url)) continue;
      this.requests.set(
        url,
        fetcher.start({ url, destination: "style" }, (response) => this.receive(url, response)),
      );
    }
    if (this.requests.size === 0) this.onDone(!this.hasFailed);
  }

  abort(): void {
    for (const request of this.requests.values()) request.abort();
  }

  private receive(url: string, response: HostResponse | null): void {
    const sheet = decodeSheet(this.window, response);
    this.hasFailed ||= sheet === null;
    this.requests.delete(url);
    this.window.styles.sheets.setImport(url, sheet);
    this.start();
  }
}

interface Load {
  /** Null for a `<style>`. */
  readonly url: string | null;
  request: PendingRequest | null;
  /** Lets the document's `load` event, and its scripts, go on. */
  releases: (() => void)[];
}

function sheetUrl(link: Element): string | null {
  const href = link.attribute("href")?.trim();
  const isCss = /^\s*(?:text\/css\s*(?:;.*)?)?$/i.test(link.attribute("type") ?? "");
  if (!href || !isCss || !link.isConnected || link.hasAttribute("disabled") || !linkTypes(link).includes("stylesheet"))
    return null;
  return resolveUrl(link.document, href)?.href ?? null;
}

/** Gives the style engine the sheets that `<link>` and `<style>` elements refer to. */
export class SheetLoader {
  private readonly loads = new WeakMap<Element, Load>();

  constructor(private readonly window: Window) {}

  /** Call whenever the element comes, goes or changes. */
  update(element: Element): void {
    const isLink = element.htmlTag === "link";
    const url = isLink ? sheetUrl(element) : null;
    const previous = this.loads.get(element);
    if (isLink && url === (previous?.url ?? null)) return;

    const load: Load = { url, request: null, releases: [] };
    this.loads.set(element, load);
    if (url !== null) this.fetchLink(element, url, load);
    else if (isLink) this.window.styles.sheets.setLinkSheet(element, null);
    else if (element.isConnected) this.loadStyle(element, load);
    previous?.request?.abort();
    for (const release of previous?.releases.splice(0) ?? []) release();
  }

  private hold(element: Element, load: Load): void {
    const { loader, styles, group } = this.window;
    if (load.releases.length > 0) return;
    load.releases.push(loader.delayLoad());
    // Only the parser's sheets block scripts, and only those that apply.
    const applies = !linkTypes(element).includes("alternate") && styles.matchesMedia(element.attribute("media") ?? "");
    if (applies && group.interpreter.isStackEmpty) load.releases.push(loader.blockScripts());
  }

  private fetchLink(link: Element, url: string, load: Load): void {
    const { window } = this;
    this.hold(link, load);
    load.request = window.fetcher.start({ url, destination: "style", ...subresourceOptions(link) }, (response) => {
      const { sheets } = window.styles;
      const fetched = decodeSheet(window, response);
      sheets.setLinkSheet(link, fetched);
      const sheet = sheets.sheetOf(link);
      if (sheet === null) return this.finish(link, load, false);
      sheet.isOriginClean = response?.tainting !== "opaque";
      this.loadImports(link, load);
    });
  }

  private loadStyle(style: Element, load: Load): void {
    const text = childText(style);
    reportAbsentRules(this.window, text);
    if (/@import/i.test(text)) {
      // The engine's own observer may not have heard of the new text yet.
      this.window.styles.sheets.ownerChanged(style, null);
      this.loadImports(style, load);
    } else {
      this.window.queueTask(() => this.finish(style, load, true));
    }
  }

  private loadImports(element: Element, load: Load): void {
    const { window } = this;
    const imports = new ImportLoad(window, element, (succeeded) => {
      load.request = null;
      window.queueTask(() => this.finish(element, load, succeeded));
    });
    load.request = imports;
    imports.start();
    if (load.request !== null) this.hold(element, load);
  }

  private finish(element: Element, load: Load, succeeded: boolean): void {
    load.request = null;
    this.window.presentation.styleWatcher.touch();
    try {
      if (this.window.group.settings.webFonts) this.window.presentation.fonts.followRules();
      if (this.loads.get(element) === load) fire(element, succeeded ? "load" : "error");
    } finally {
      for (const release of load.releases.splice(0)) release();
    }
  }
}
