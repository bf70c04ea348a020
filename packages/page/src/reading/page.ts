import { documentTitle, serializeChildren } from "@stillpage/html-parser";
import { once } from "@stillpage/js-interpreter";
import type { Window } from "@stillpage/web-platform";
import type { Activity } from "../realm/activity-log.js";
import { extractContent } from "./markdown/extract.js";
import { writeMarkdown } from "./markdown/write.js";
import { type PageScreenshotOptions, type Screenshot, takeScreenshot } from "./screenshot.js";
import { pageText } from "./text.js";

export interface PageLink {
  /** Absolute. */
  readonly href: string;
  readonly text: string;
}

/** What the command prints as JSON. */
export interface PageReport extends Activity {
  readonly url: string;
  readonly title: string;
  readonly text: string;
  readonly markdown: string;
  readonly links: readonly PageLink[];
}

function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    for (const member of Object.values(Object.freeze(value))) deepFreeze(member);
  }
  return value;
}

/** The errors that a later reading of a page has and an earlier one lacks. */
export function errorsSince(before: Page, after: Page): Activity["errors"] {
  const known = new Map<string, number>();
  for (const key of before.errors.map((error) => JSON.stringify(error))) known.set(key, (known.get(key) ?? 0) + 1);
  return after.errors.filter((error) => {
    const key = JSON.stringify(error);
    const left = known.get(key) ?? 0;
    known.set(key, left - 1);
    return left <= 0;
  });
}

/** A frozen reading of a page. Each part is worked out when it is first asked for. */
export class Page implements PageReport {
  declare readonly url: string;
  declare readonly title: string;
  /** What a person could read on the page. */
  declare readonly text: string;
  /** The same as GitHub-flavoured Markdown. */
  declare readonly markdown: string;
  /** The links that are shown, in order. */
  declare readonly links: readonly PageLink[];
  /** The document as scripts have left it. */
  declare readonly html: string;
  declare readonly records: Activity["records"];
  declare readonly console: Activity["console"];
  /** Last come the fixed limits that have been met. Styles and boxes are computed on demand, so reading may add to those. */
  declare readonly errors: Activity["errors"];
  declare readonly notes: Activity["notes"];
  declare readonly unsupported: Activity["unsupported"];
  declare readonly dialogs: Activity["dialogs"];
  readonly #source: () => Window;
  readonly #limitsMet = new Set<string>();
  #errors: Activity["errors"];

  /** Use `renderPage` or `realm.page()`. */
  constructor(source: () => Window, { errors, ...activity }: Activity) {
    this.#source = source;
    this.#errors = deepFreeze(errors);
    const { document } = this.#read((window) => window);
    const content = once(() => this.#read(extractContent));
    const parts = {
      text: () => this.#read(pageText),
      markdown: () => writeMarkdown(content().blocks),
      links: () => deepFreeze(content().links),
      html: () => serializeChildren(source().document),
    };
    Object.assign(this, { url: document.url, title: documentTitle(document) });
    for (const [name, read] of Object.entries(parts))
      Object.defineProperty(this, name, { get: once<unknown>(read), enumerable: true });
    Object.defineProperty(this, "errors", { get: () => this.#errors, enumerable: true });
    Object.freeze(Object.assign(this, deepFreeze(activity)));
  }

  screenshot(options: PageScreenshotOptions = {}): Screenshot {
    return this.#read((window) => takeScreenshot(window, options));
  }

  #read<T>(read: (window: Window) => T): T {
    const window = this.#source();
    const result = read(window);
    for (const [limit, message] of window.document.family.limitsMet) {
      if (this.#limitsMet.has(limit)) continue;
      this.#limitsMet.add(limit);
      this.#errors = deepFreeze([...this.#errors, { name: "LimitError", message, limit }]);
    }
    return result;
  }

  /** All but the HTML. */
  toJSON(): PageReport {
    const { url, title, text, markdown, links, records, console, errors, notes, unsupported, dialogs } = this;
    return { url, title, text, markdown, links, records, console, errors, notes, unsupported, dialogs };
  }
}
