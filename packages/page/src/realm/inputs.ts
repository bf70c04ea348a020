import type { Key, MouseButton } from "@stillpage/dom-events";
import type { DialogAnswer, DocumentContext, HeaderList, HostFailure, HostResponse } from "@stillpage/web-platform";
import type { CarriedData } from "../actions/carried-data.js";
import type { UploadedFile } from "../host/interfaces.js";
import type { InspectCommand } from "../inspector/protocol.js";

interface ForTab {
  /** The top frame of a tab that the page opened. The first tab when absent. */
  readonly tab?: number;
}

interface DeviceInput extends ForTab {
  /** When given, these are the modifier keys that are down, whatever was pressed before. */
  readonly modifiers?: readonly ("Alt" | "Control" | "Meta" | "Shift")[];
}

/** Shows a document in the top frame. Bytes are decoded as a browser would; a string is taken as it is. */
export interface LoadInput extends ForTab {
  readonly type: "load";
  readonly body: string | Uint8Array;
  /** The Realm's `url` when absent. */
  readonly url?: string;
  readonly headers?: HeaderList;
  readonly context?: DocumentContext;
}

export type NetworkInput =
  | { readonly type: "response"; readonly id: number; readonly response: HostResponse }
  | ({ readonly type: "failure"; readonly id: number } & HostFailure)
  /** The request has left. This changes only the state of its record. */
  | { readonly type: "sent"; readonly id: number; readonly status?: number };

/** A CSS selector, or an element's number as `realm.reader()` gives it. */
export type Locator = string | { readonly node: number };

export type ElementInput =
  /** Scrolls to where a click would reach the element or a label of it. The value is a `Revealed`. */
  | { readonly type: "reveal"; readonly selector: Locator }
  | { readonly type: "focus"; readonly selector: Locator }
  | { readonly type: "files"; readonly selector: Locator; readonly files: readonly UploadedFile[] }
  /** Scrolls the page, or the element's nearest scroller, by these multiples of its visible size. */
  | { readonly type: "scroll"; readonly selector?: Locator; readonly across: number; readonly down: number };

export type ActionInput =
  | { readonly type: "click"; readonly selector: Locator }
  | { readonly type: "fill"; readonly selector: Locator; readonly text: string }
  | { readonly type: "select"; readonly selector: Locator; readonly values: readonly string[] }
  /** A key's name with any modifiers, such as "Enter" or "Shift+Tab". */
  | { readonly type: "press"; readonly key: string }
  /** At a point of the viewport, in CSS pixels. */
  | ({
      readonly type: "pointer";
      readonly action: "move" | "down" | "up";
      readonly x: number;
      readonly y: number;
      readonly button?: MouseButton;
      readonly clickCount?: number;
      /** A drag that this move starts is told to the inspector, and waits for `drag` inputs. */
      readonly interceptsDrag?: boolean;
    } & DeviceInput)
  /** A step of a drag that was intercepted, or of one from outside the page. */
  | ({
      readonly type: "drag";
      readonly action: "move" | "drop" | "cancel";
      readonly x: number;
      readonly y: number;
      readonly data: CarriedData;
    } & DeviceInput)
  | ({
      readonly type: "wheel";
      readonly x: number;
      readonly y: number;
      readonly deltaX: number;
      readonly deltaY: number;
    } & DeviceInput)
  /** One half of a key press, with every field given. "character" is the `keypress` of a key that went down with no text. */
  | ({ readonly type: "key"; readonly action: "down" | "up" | "character"; readonly key: Key } & DeviceInput)
  /** Text with no key events, as from an input method. */
  | ({ readonly type: "text"; readonly text: string } & ForTab);

/** All that can change a Realm. Each is plain data, and a list of them is a journal. */
export type RealmInput =
  | LoadInput
  | NetworkInput
  | ActionInput
  | ElementInput
  /** If the result is a promise, the clock may move on by `waitMs` for it to settle. */
  | { readonly type: "evaluate"; readonly source: string; readonly waitMs?: number }
  /** Moves the clock on, running the timers on the way. With `untilRequest`, stops after one that makes a request. */
  | { readonly type: "advance"; readonly ms: number; readonly untilRequest?: boolean }
  /** The inputs that follow share `steps`, in place of a `command_step_budget` each. Without it, each has its own again. */
  | { readonly type: "budget"; readonly steps?: number }
  /** Gives a Realm that is `paused` its next turn. */
  | { readonly type: "resume" }
  /** `dismissRest` dismisses, without asking, the later dialogs that the same input leads to. */
  | ({ readonly type: "dialog"; readonly dismissRest?: boolean } & DialogAnswer)
  /** What `document.cookie` now reads in a frame. */
  | { readonly type: "cookies"; readonly frame: number; readonly value: string }
  /** Asks a frame, the top one when absent, whether it may be left. The value is false if its dialog was dismissed. */
  | { readonly type: "beforeunload"; readonly frame?: number }
  /** Tells the page that it is being left. */
  | ({ readonly type: "unload" } & ForTab)
  /** Needs the `inspect` setting. The reply is an `inspector` output with the same `call`. */
  | { readonly type: "inspect"; readonly call: number; readonly command: InspectCommand };

/** What can end a block. */
export type AnswerInput = Extract<RealmInput, { type: "dialog" | "response" | "failure" }>;
