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
import type { GlobalScope } from "./global-scope.js";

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
export function reportException(scope: GlobalScope, thrown: ScriptThrow): void {
  const error = describeThrown(thrown.value, thrown.position);
  scope.group.reporter.error(error, scope.group.sourceOf(scope));
  fireError(scope, error, thrown.value);
}

export function errorEvent(error: PageError, value: Value): ErrorEvent {
  return new ErrorEvent("error", {
    cancelable: true,
    message: `Uncaught ${error.name}: ${error.message}`,
    filename: error.url ?? "",
    lineno: error.line ?? 0,
    colno: error.column ?? 0,
    error: value,
  });
}

/** Tells the page of an error that the host has already been told of. */
export function fireError(scope: GlobalScope, error: PageError, value: Value): void {
  if (scope.isReportingError) return;
  scope.isReportingError = true;
  try {
    const isMuted = scope.mutedScripts.has(error.url ?? "");
    const event = isMuted
      ? new ErrorEvent("error", { cancelable: true, message: "Script error.", error: null })
      : errorEvent(error, value);
    if (fire(scope, event)) scope.errorWentUnhandled(error, value);
  } finally {
    scope.isReportingError = false;
  }
}

/** https://html.spec.whatwg.org/multipage/webappapis.html#unhandled-promise-rejections */
export function reportRejection(scope: GlobalScope, promise: JSPromise): void {
  scope.queueTask(() => {
    if (promise.handled) return;
    const reason = promise.result;
    const isNotCancelled = fire(
      scope,
      new PromiseRejectionEvent("unhandledrejection", { cancelable: true, promise, reason }),
    );
    if (!promise.handled) scope.group.outstandingRejections.set(promise, scope);
    if (!isNotCancelled) return;
    const error = describeThrown(reason, null);
    scope.group.reporter.error({ ...error, message: `${error.message} (in promise)` }, scope.group.sourceOf(scope));
    scope.group.embedder.observer?.exceptionThrown(scope.window, reason, error);
  }, promise);
}

export function reportHandledRejection(scope: GlobalScope | undefined, promise: JSPromise): void {
  scope?.queueTask(
    () => fire(scope, new PromiseRejectionEvent("rejectionhandled", { promise, reason: promise.result })),
    promise,
  );
}
