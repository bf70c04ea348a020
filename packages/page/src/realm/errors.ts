import type { PageError } from "@stillpage/web-platform";

export type ActionErrorCode =
  | "invalid_selector"
  | "not_found"
  /** Hidden, covered or disabled, or not the kind of element that the action needs. */
  | "not_interactable"
  /** `evaluate` threw, or its promise was rejected or did not settle. */
  | "script_error"
  | "limit"
  /** The Realm waits for the answer to a dialog or a synchronous request. */
  | "blocked"
  /** The input answers something that nobody is asking. */
  | "unexpected"
  | "internal";

export interface ActionFailure {
  readonly code: ActionErrorCode;
  readonly message: string;
  /** What a script threw. */
  readonly exception?: PageError;
}

/** An action that could not be done. The Realm stays usable. */
export class ActionError extends Error {
  override readonly name = "ActionError";

  constructor(
    readonly code: ActionErrorCode,
    message: string,
    readonly exception?: PageError,
  ) {
    super(message);
  }

  toFailure(): ActionFailure {
    const { code, message, exception } = this;
    return exception === undefined ? { code, message } : { code, message, exception };
  }
}
