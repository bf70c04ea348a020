import type { Call, Capabilities, PageAdapter } from "@stillpage/page-driver";
import type { Switches } from "../../messages.js";
import type { OwnInput } from "../tabs/own-input.js";

/** X4. */
export const HIGHLIGHT_MS = 250;

/** An agent's tab, as a backend sees it. */
export interface DrivenTab {
  readonly id: number;
  /** Where it is, or where it is about to be sent for the first time. Empty if Chrome does not tell. */
  url(): Promise<string>;
  note(text: string): void;
}

/** All that differs between the builds. */
export interface Backend {
  readonly capabilities: Capabilities;
  /** Whether the panel's switches mean anything to it. */
  readonly hasSwitches: boolean;
  use<T>(tab: DrivenTab, call: Call, run: (page: PageAdapter) => Promise<T>): Promise<T>;
  switchesChanged?(): void;
  /** Lets go of the tabs that an earlier worker may have been holding. */
  clearLeftovers?(tabIds: readonly number[]): Promise<void>;
}

export interface BackendContext {
  switches(): Switches;
  /** The person has turned it off outside the panel. */
  turnOff(): void;
  readonly ownInput: OwnInput;
}
