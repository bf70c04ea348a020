import { JSObject } from "./object.js";

/** An object with [[ErrorData]]. `captureStack` gives it a `stack`. */
export class ErrorObject extends JSObject {
  /** Set on the RangeError that reports an exhausted stack. */
  isStackOverflow = false;

  override get className(): string {
    return "Error";
  }
}
