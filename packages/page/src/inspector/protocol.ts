// What a debugger asks of a Realm and hears from it. Frames, contexts, handles and nodes are numbered in each Realm.

import type { Rect } from "@stillpage/layout";
import type { Device, PageError } from "@stillpage/web-platform";
import type { CarriedData } from "../actions/carried-data.js";
import type { UploadedFile } from "../host/interfaces.js";

export interface ResultOptions {
  /** Gives a copy as JSON data, and no handle. */
  readonly byValue?: boolean;
  readonly awaitPromise?: boolean;
  readonly preview?: boolean;
  /** The handles that this makes can be released together under this name. */
  readonly group?: string;
}

/** With none of the three, `undefined`. */
export interface CallArgument {
  readonly handle?: number;
  readonly json?: string;
  /** "NaN", "-0", "Infinity", "-Infinity" or a BigInt literal. */
  readonly literal?: string;
}

/** A world is named by a string, and the page's own by "". */
export interface TabSetup {
  readonly device: Device;
  readonly timeZone?: string;
  readonly locale?: string;
  /** Run in each new document before its own scripts. Each world that they name is made, even for an empty script. */
  readonly scripts: readonly { readonly source: string; readonly world: string }[];
  /** Without a world, a binding is in every one. */
  readonly bindings: readonly { readonly name: string; readonly world?: string }[];
}

export type ScriptCommand =
  | ({ readonly op: "evaluate"; readonly context: number; readonly source: string } & ResultOptions)
  /** Calls the function that `source` gives, in `context` or else in that of `receiver`. */
  | ({
      readonly op: "call";
      readonly source: string;
      readonly context?: number;
      readonly receiver?: number;
      readonly args: readonly CallArgument[];
    } & ResultOptions)
  | ({ readonly op: "await"; readonly handle: number } & ResultOptions)
  | { readonly op: "properties"; readonly handle: number; readonly inherited?: boolean; readonly preview?: boolean }
  | { readonly op: "resolveNode"; readonly node: number; readonly context?: number; readonly group?: string };

export type NodeCommand = { readonly node: number } & (
  | { readonly op: "setAttribute"; readonly name: string; readonly value: string }
  | { readonly op: "removeAttribute"; readonly name: string }
  | { readonly op: "setNodeValue"; readonly value: string }
  | { readonly op: "setOuterHtml"; readonly html: string }
  | { readonly op: "removeNode" | "focus" }
  /** `rect` is the part of the node to bring into view, from its top left corner. */
  | { readonly op: "scrollIntoView"; readonly rect?: Rect }
  | { readonly op: "setFiles"; readonly files: readonly UploadedFile[] }
);

export type FrameCommand = { readonly frame: number } & (
  | { readonly op: "setUp"; readonly setup: TabSetup }
  | { readonly op: "createWorld"; readonly world: string }
  /** For a fragment, a URL that needs no network, or any URL in a child frame. */
  | { readonly op: "navigate"; readonly url: string; readonly history: "push" | "replace" | "reload" }
  | { readonly op: "traverse"; readonly delta: number }
  | { readonly op: "setContent"; readonly html: string }
  | { readonly op: "close" }
);

export type InspectCommand =
  | ScriptCommand
  | NodeCommand
  | FrameCommand
  | { readonly op: "addBinding"; readonly context: number; readonly name: string }
  | { readonly op: "release"; readonly handle: number }
  | { readonly op: "releaseGroup"; readonly group: string };

export type ValueType = "undefined" | "boolean" | "number" | "string" | "bigint" | "symbol" | "function" | "object";
export type ValueSubtype =
  | "null"
  | "array"
  | "arraybuffer"
  | "date"
  | "error"
  | "map"
  | "node"
  | "promise"
  | "proxy"
  | "regexp"
  | "set"
  | "typedarray";

export interface PropertyPreview {
  readonly name: string;
  readonly type: ValueType | "accessor";
  readonly subtype?: ValueSubtype;
  readonly value?: string;
}

/** A script's value, described: https://chromedevtools.github.io/devtools-protocol/tot/Runtime/#type-RemoteObject */
export interface RemoteValue {
  readonly type: ValueType;
  readonly subtype?: ValueSubtype;
  readonly className?: string;
  readonly description?: string;
  readonly value?: unknown;
  readonly unserializableValue?: string;
  readonly handle?: number;
  readonly preview?: { readonly overflow: boolean; readonly properties: readonly PropertyPreview[] };
}

export interface RemoteProperty {
  readonly name: string;
  readonly symbol?: RemoteValue;
  readonly value?: RemoteValue;
  readonly get?: RemoteValue;
  readonly set?: RemoteValue;
  readonly writable?: boolean;
  readonly enumerable: boolean;
  readonly configurable: boolean;
  readonly isOwn: boolean;
}

/** Line and column count from 1. */
export interface StackFrame {
  readonly functionName: string;
  readonly url: string;
  readonly line: number;
  readonly column: number;
}

export interface RemoteException {
  readonly value: RemoteValue;
  readonly error: PageError;
  readonly stack: readonly StackFrame[];
}

/** A command that only does something has an empty reply. */
export interface InspectReply {
  readonly value?: RemoteValue;
  readonly properties?: readonly RemoteProperty[];
  readonly context?: number;
  /** The script threw, or met a limit. */
  readonly exception?: RemoteException;
  /** The command itself could not be done. The wording is Chromium's, which clients match on. */
  readonly failure?: string;
}

export type InspectorEvent =
  /** It may come in a later input's outputs, when the command awaits a promise. */
  | { readonly kind: "reply"; readonly call: number; readonly reply: InspectReply }
  /** A tab has no parent, and an opener. */
  | { readonly kind: "frameAttached"; readonly frame: number; readonly parent?: number; readonly opener?: number }
  | { readonly kind: "frameDetached" | "documentOpened"; readonly frame: number }
  | { readonly kind: "dragIntercepted"; readonly frame: number; readonly data: CarriedData }
  | { readonly kind: "fileChooser"; readonly frame: number; readonly node: number; readonly multiple: boolean }
  /** The contexts of the frame's last document are gone. */
  | {
      readonly kind: "document";
      readonly frame: number;
      readonly url: string;
      readonly origin: string;
      readonly name: string;
      readonly contentType: string;
      /** The empty document that a frame begins with, which has no lifecycle. */
      readonly isInitial: boolean;
    }
  | { readonly kind: "urlChanged"; readonly frame: number; readonly url: string }
  | { readonly kind: "context"; readonly frame: number; readonly context: number; readonly world: string }
  | {
      readonly kind: "console";
      readonly context: number;
      readonly method: string;
      readonly args: readonly RemoteValue[];
      readonly stack: readonly StackFrame[];
    }
  | { readonly kind: "exception"; readonly context: number; readonly exception: RemoteException }
  | { readonly kind: "binding"; readonly context: number; readonly name: string; readonly payload: string };
