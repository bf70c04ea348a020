// https://html.spec.whatwg.org/multipage/webappapis.html#runtime-script-errors
import { fire } from "@stillpage/dom-events";
import {
  ErrorObject,
  errorSummary,
  type JSPromise,
  type ScriptThrow,
  type SourcePosition,
  type Value,
} from "@stillpage/js-interpreter";
import { ErrorEvent, PromiseRejectionEvent } from "../events/index.js";
import { type DomException, unwrap } from "../idl/index.js";
import type { PageError } from "../protocol/outputs.js";
import type { Window } from "./window.js";

/** Describes a thrown value without running any script. */
export function describeThrown(value: Value, position: SourcePosition | null): PageError {
  const summary = errorSummary(value);
  const { name, message } = unwrap<DomException>(value, "DOMException") ?? summary;
  const limit = value instanceof ErrorObject && value.isStackOverflow ? { limit: "stack_budget_bytes" } : {};
  return { ...summary, name, message, ...(position ?? positionInStack(summary.stack)), ...limit };
}

function positionInStack(stack: string | undefined): SourcePosition | null {
  const frame = /^ {4}at (?:[^\n(]* \()?(\S+):(\d+):(\d+)\)?$/m.exec(stack ?? "");
  return frame === null ? null : { url: frame[1], line: Number(frame[2]), column: Number(frame[3]) };
}

/**
 * A page that cancels the `error` event keeps it out of a browser's console. The host is told all the same,
 * because an agent needs to know that a handler broke.
 */
export function reportException(window: Window, thrown: ScriptThrow): void {
  const error = describeThrown(thrown.value, thrown.position);
  window.group.reporter.error(error);
  if (window.isReportingError) return;

  const event = new ErrorEvent("error", {
    cancelable: true,
    message: `Uncaught ${error.name}: ${error.message}`,
    filename: error.url ?? "",
    lineno: error.line ?? 0,
    colno: error.column ?? 0,
    error: thrown.value,
  });
  window.isReportingError = true;
  try {
    if (fire(window, event)) window.group.embedder.observer?.exceptionThrown(window, thrown.value, error);
  } finally {
    window.isReportingError = false;
  }
}

/** https://html.spec.whatwg.org/multipage/webappapis.html#unhandled-promise-rejections */
export function reportRejection(window: Window, promise: JSPromise): void {
  window.queueTask(() => {
    if (promise.handled) return;
    const reason = promise.result;
    if (!fire(window, new PromiseRejectionEvent("unhandledrejection", { cancelable: true, promise, reason }))) return;
    const error = describeThrown(reason, null);
    window.group.reporter.error({ ...error, message: `${error.message} (in promise)` });
    window.group.embedder.observer?.exceptionThrown(window, reason, error);
  }, promise);
}

export function reportHandledRejection(window: Window, promise: JSPromise): void {
  window.queueTask(
    () => fire(window, new PromiseRejectionEvent("rejectionhandled", { promise, reason: promise.result })),
    promise,
  );
}
