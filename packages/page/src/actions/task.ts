import { InputError } from "@stillpage/dom-events";
import type { ScriptThrow } from "@stillpage/js-interpreter";
import { describeThrown, type Window } from "@stillpage/web-platform";
import { ActionError } from "../realm/errors.js";

export function scriptFailure(
  window: Window,
  { value, position }: Pick<ScriptThrow, "value" | "position">,
): ActionError {
  const exception = window.global.enter(() => describeThrown(value, position));
  return new ActionError("script_error", `${exception.name}: ${exception.message}`, exception);
}

/** Runs one part of an action as a task of the page. A limit is reported by the page, and gives undefined here. */
export function inTask<T>(window: Window, body: () => T): T | undefined {
  let refusal: InputError | undefined;
  const result = window.group.attempt(window, () => {
    try {
      return body();
    } catch (error) {
      // Caught inside the task, so that the microtasks of handlers that already ran still run.
      if (!(error instanceof InputError)) throw error;
      refusal = error;
    }
  });
  if (refusal !== undefined) throw new ActionError("not_interactable", refusal.message);
  if (result.status === "threw") throw scriptFailure(window, result.thrown);
  return result.status === "done" ? result.value : undefined;
}
