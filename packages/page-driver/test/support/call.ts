import { DriverError } from "../../src/index.js";

export const ORIGIN = "https://app.test";

/** A running command that the test can interrupt. */
export function fakeCall() {
  const controller = new AbortController();
  return {
    signal: controller.signal,
    dialogs: [],
    check: () => controller.signal.throwIfAborted(),
    mayRead: (origin) => origin === ORIGIN,
    answerDialog(dialog) {
      this.dialogs.push(dialog);
      return { accept: false };
    },
    abort: (code) => controller.abort(new DriverError(code, "Interrupted.")),
  };
}

/** The code that `work` fails with, or "ok". */
export function codeOf(work) {
  return work.then(
    () => "ok",
    (error) => error.code ?? String(error),
  );
}
