// https://html.spec.whatwg.org/multipage/workers.html#run-a-worker and #importing-scripts-and-libraries
import { DomError } from "@stillpage/html-parser";
import { evaluateScript, loadModuleGraph, ScriptThrow, type Value } from "@stillpage/js-interpreter";
import { chargingText } from "../dom/metering.js";
import { decodeUtf8 } from "../encoding/text.js";
import { conversionError } from "../idl/index.js";
import { moduleRequest } from "../loading/modules.js";
import { mayExecute } from "../loading/scripts.js";
import { contentTypeOf, isJavaScriptType, isOk } from "../network/headers.js";
import type { HostResponse } from "../protocol/records.js";
import { describeThrown } from "../window/script-errors.js";
import type { WorkerScope } from "./worker-scope.js";

/** A response of the wrong type gets a note, as its record would pass for a success. */
function hasScriptType({ group }: WorkerScope, response: HostResponse, isStrict: boolean): boolean {
  const { essence } = contentTypeOf(response.headers);
  if (!/^https?:/.test(response.url) || (isStrict ? isJavaScriptType(essence) : mayExecute(response))) return true;
  group.reporter.note(`The worker's script ${response.url} was not run: it has the type "${essence}".`);
  return false;
}

function runClassic({ url, body }: HostResponse): Value {
  return evaluateScript(decodeUtf8(body), { url });
}

function runModule(scope: WorkerScope, response: HostResponse): void {
  const report = (error: Value): void => scope.reportException(new ScriptThrow(error));
  // Through the module map, because a bundle's chunks may import their entry.
  scope.fetcher.supply(moduleRequest(response.url), response);
  loadModuleGraph({ url: response.url }, (graph) => {
    if ("error" in graph) {
      if (!graph.fetchFailed) scope.group.reporter.error(describeThrown(graph.error, null));
      scope.worker.fail();
      return;
    }
    scope.runScript(() => void graph.run().react(() => {}, report));
    scope.startMessages();
  });
}

/** Call it in a task of the worker. As in Chromium, a classic script's type is checked no more than a page's is. */
export function runWorkerScript(scope: WorkerScope, response: HostResponse): void {
  if (scope.worker.options.type === "module") {
    runModule(scope, response);
  } else if (hasScriptType(scope, response, false)) {
    // First, so that a script which meets a limit still gets its messages. They come in later tasks.
    scope.startMessages();
    scope.runScript(() => runClassic(response));
  } else {
    scope.worker.fail();
  }
}

export function importScripts(scope: WorkerScope, addresses: readonly string[]): void {
  if (scope.worker.options.type === "module") throw conversionError("Module scripts don't support importScripts().");
  const urls = addresses.map((address) => {
    const url = scope.resolveUrl(chargingText(address));
    if (url === null) throw new DomError("SyntaxError", `The URL '${address}' is invalid.`);
    return url.href;
  });
  for (const url of urls) {
    const failure = new DomError("NetworkError", `The script at '${url}' failed to load.`);
    const response = scope.fetcher.startBlocking({ url, destination: "script", cause: "script" });
    if (!isOk(response) || !hasScriptType(scope, response, true)) throw failure;
    try {
      runClassic(response);
    } catch (caught) {
      // An error could quote what another origin sent. The host may know it; the worker may not.
      if (!(caught instanceof ScriptThrow) || response.tainting !== "opaque") throw caught;
      scope.group.reporter.error(describeThrown(caught.value, caught.position));
      throw failure;
    }
  }
}
