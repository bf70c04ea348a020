// https://html.spec.whatwg.org/multipage/webappapis.html#integration-with-the-javascript-module-system
import { fire } from "@stillpage/dom-events";
import { decodeText, type Element } from "@stillpage/html-parser";
import {
  type HostHooks,
  loadModuleGraph,
  ScriptThrow,
  type SourcePosition,
  scriptError,
  typeError,
} from "@stillpage/js-interpreter";
import type { RequestOptions } from "../network/fetcher.js";
import { contentTypeOf, isJavaScriptType, isOk } from "../network/headers.js";
import type { GlobalScope } from "../window/global-scope.js";
import { ImportMap } from "./import-map.js";

type LoadModule = Parameters<HostHooks["loadModule"]>;

export function moduleRequest(url: string): RequestOptions {
  return { url, destination: "script", mode: "cors", credentials: "same-origin" };
}

export class ModuleLoader {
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

  fetch({ url, type }: LoadModule[0], done: LoadModule[1]): void {
    this.scope.fetcher.start(moduleRequest(url), (response) => {
      if (!isOk(response)) return done({ error: `Failed to fetch module: ${url}` });
      const { essence } = contentTypeOf(response.headers);
      const isExpected = type === "json" ? /[/+]json$/.test(essence) : isJavaScriptType(essence);
      if (isExpected) {
        const source = decodeText(response.body);
        this.scope.window.presentation.styleWatcher.noticeScript(source);
        return done({ source, url: response.url });
      }
      this.scope.group.reporter.note(`The module ${url} was not run: it has the type "${essence}".`);
      done({ error: `Expected a ${type} module, but ${url} has the type "${essence}"` });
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
    if (!isExternal) scope.window.presentation.styleWatcher.noticeScript(entry.source);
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
  }
}
