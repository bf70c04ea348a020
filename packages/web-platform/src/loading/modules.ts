// https://html.spec.whatwg.org/multipage/webappapis.html#integration-with-the-javascript-module-system

import { fire } from "@stillpage/dom-events";
import { createDecoder, type Element } from "@stillpage/html-parser";
import {
  type HostHooks,
  loadModuleGraph,
  ScriptThrow,
  type SourcePosition,
  scriptError,
  typeError,
} from "@stillpage/js-interpreter";
import { moduleSheet } from "../cssom/style-sheet.js";
import { toScript } from "../idl/index.js";
import type { RequestOptions } from "../network/fetcher.js";
import { contentTypeOf, isJavaScriptType, isOk } from "../network/headers.js";
import type { GlobalScope } from "../window/global-scope.js";
import { ImportMap } from "./import-map.js";
import { objectionTo, subresourceOptions } from "./subresource.js";

type LoadModule = Parameters<HostHooks["loadModule"]>;

export function moduleRequest(url: string): RequestOptions {
  return { url, destination: "script", mode: "cors", credentials: "same-origin" };
}

function isTypeOf(type: LoadModule[0]["type"], essence: string): boolean {
  if (type === "javascript") return isJavaScriptType(essence);
  return type === "css" ? essence === "text/css" : /[/+]json$/.test(essence);
}

/** What a `<script>` asks of the request for its own module. */
type EntryOptions = Partial<Pick<RequestOptions, "credentials" | "referrerPolicy">> & { readonly integrity?: string };

function entryOptions(script: Element): EntryOptions {
  const { mode, credentials, referrerPolicy } = subresourceOptions(script);
  return {
    referrerPolicy,
    integrity: script.attribute("integrity") ?? undefined,
    ...(mode === "cors" && { credentials }),
  };
}

export class ModuleLoader {
  private readonly entries = new Map<string, EntryOptions>();
  private readonly importMap = new ImportMap();

  constructor(private readonly scope: GlobalScope) {}

  addImportMap(json: string): undefined {
    try {
      this.importMap.add(json, this.scope.baseUrl);
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      throw scriptError(
        error instanceof SyntaxError ? "SyntaxError" : "TypeError",
        `Failed to parse import map: ${error.message}`,
      );
    }
  }

  resolve(specifier: string, referrer: string): string {
    const { scope } = this;
    const url = this.importMap.resolve(specifier, referrer === scope.url || referrer === "" ? scope.baseUrl : referrer);
    if (url === null) throw typeError(`Failed to resolve module specifier "${specifier}".`);
    return url;
  }

  fetch({ url, type, global }: LoadModule[0], done: LoadModule[1]): void {
    const { scope } = this;
    if (type === "css" && scope !== scope.window) {
      done({ error: "A worker cannot import a CSS module" });
      return;
    }
    const { integrity = this.importMap.integrityOf(url), ...options } = this.entries.get(url) ?? {};
    scope.fetcher.start({ ...moduleRequest(url), ...options }, (response) => {
      if (!isOk(response)) return done({ error: `Failed to fetch module: ${url}` });
      const objection = objectionTo(response, isTypeOf(type, contentTypeOf(response.headers).essence), integrity);
      if (objection !== null) {
        scope.group.reporter.note(`The module ${url} was not run: ${objection}.`);
        return done({ error: `Expected a ${type} module at ${url}, but ${objection}` });
      }
      // A module is UTF-8, whatever its headers or its first bytes say.
      const source = createDecoder("UTF-8", { fatal: false, ignoreBOM: false }).decode(response.body);
      if (type === "css") return done({ value: global.enter(() => toScript(moduleSheet(source))) });
      scope.window.presentation.styleWatcher.noticeScript(source);
      done({ source, url: response.url });
    });
  }

  /** Loads a `<script type=module>` with all that it imports, and gives `onReady` the way to run it. */
  load(
    script: Element,
    entry: string | (SourcePosition & { source: string }),
    onReady: (run: () => void) => void,
  ): void {
    const { scope } = this;
    const isExternal = typeof entry === "string";
    if (isExternal) this.entries.set(entry, entryOptions(script));
    else scope.window.presentation.styleWatcher.noticeScript(entry.source);
    const report = (error: ScriptThrow["value"]): void => scope.reportException(new ScriptThrow(error));
    scope.global.enter(() =>
      loadModuleGraph(isExternal ? { url: entry } : entry, (graph) =>
        onReady(() => {
          if ("error" in graph && graph.fetchFailed) {
            fire(script, "error");
            return;
          }
          scope.runScript((): undefined => {
            if ("error" in graph) report(graph.error);
            else graph.run().react(() => {}, report);
          });
          if (isExternal) fire(script, "load");
        }),
      ),
    );
    if (isExternal) this.entries.delete(entry);
  }
}
