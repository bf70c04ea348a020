import { evaluateScript, JSPromise, toPlain, type Value } from "@stillpage/js-interpreter";
import type { Window } from "@stillpage/web-platform";
import { ActionError } from "../realm/errors.js";
import { scriptFailure } from "./task.js";

function runOrFail<T>(window: Window, body: () => T): T {
  const result = window.group.attempt(window, body);
  if (result.status === "threw") throw scriptFailure(window, result.thrown);
  if (result.status === "limit") throw new ActionError("limit", result.limit.message);
  return result.value;
}

function settledValue(window: Window, promise: JSPromise, waitMs: number): Value {
  window.group.loop.run(waitMs, () => promise.state !== "pending");
  if (promise.state === "rejected") throw scriptFailure(window, { value: promise.result, position: null });
  if (promise.state === "pending") {
    throw new ActionError("script_error", `The script's promise was still pending after ${waitMs} ms of page time`);
  }
  return promise.result;
}

/** Runs a classic script in the page's own global, and gives its completion value as plain data. */
export function evaluate(window: Window, source: string, waitMs: number): unknown {
  const result = runOrFail(window, () => {
    const value = evaluateScript(source, { url: "evaluate" });
    if (!(value instanceof JSPromise)) return { plain: toPlain(value) };
    // The host is the one that handles a rejection, so the page must not report it as unhandled.
    const ignore = (): void => {};
    value.react(ignore, ignore);
    return { promise: value };
  });
  if (result.promise === undefined) return result.plain;
  const value = settledValue(window, result.promise, waitMs);
  return runOrFail(window, () => toPlain(value));
}
