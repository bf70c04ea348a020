import { resolveUrl } from "@stillpage/html-parser";
import type { Window } from "../window/window.js";
import { sandboxStops } from "./sandbox.js";

const DIRECTIVE = /^\s*(?=[\d.])(\d*)[\d.]*(?:$|(?=[\s;,])\s*[;,]?\s*(?:url\s*=\s*)?([\s\S]*))/i;

/** https://html.spec.whatwg.org/multipage/semantics.html#shared-declarative-refresh-steps */
export function scheduleRefresh(window: Window, directive: string): void {
  const parts = DIRECTIVE.exec(directive);
  if (parts === null || window.loader.hasRefresh) return;
  const [, seconds, written = ""] = parts;
  const address = /^["']/.test(written) ? written.slice(1).split(written[0], 1)[0] : written;
  const url = address === "" ? window.document.url : resolveUrl(window.document, address)?.href;
  if (url === undefined || url.startsWith("javascript:")) return;

  window.loader.hasRefresh = true;
  if (sandboxStops(window, "scripts", `A refresh to ${url}`)) return;
  const history = address === "" ? "reload" : "replace";
  window.loader.afterLoad(() => {
    window.setTimer(Number(seconds) * 1000, () =>
      window.frame.navigator.navigate(window, { url, history, cause: "refresh" }),
    );
  });
}
