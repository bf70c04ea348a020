// What the worker, the panel and the content scripts say to each other.
import type { ControlState, GrantCapability } from "@stillpage/page-driver";
import type { LinkStatus } from "@stillpage/page-driver/relay";

export const PANEL_PORT = "panel";

/** Where the page script leaves its handler. A symbol, since an element's id can pose as a named global. */
export const HANDLER_KEY = "stillpage.handler";

/** All that a content script can tell the worker. The answer says whether the tab is still an agent's. */
export interface TakeoverNotice {
  readonly type: "takeover";
  /** When the page got the click or the key, in milliseconds since 1970. */
  readonly at: number;
}

/** Why control is paused, if the person did not press Pause. */
export type PauseReason = "takeover" | "unreadable";

export interface Switches {
  readonly advanced: boolean;
  readonly fallback: boolean;
}

export interface ActivityEntry {
  readonly id: number;
  readonly time: number;
  readonly agent: string;
  readonly action: string;
  readonly host: string;
}

export interface PanelState {
  readonly connection: { readonly status: LinkStatus | "unpaired"; readonly port: number };
  readonly control: ControlState;
  readonly reason: PauseReason | null;
  /** The live ones. */
  readonly grants: readonly {
    readonly id: string;
    readonly origins: readonly string[];
    readonly capability: GrantCapability;
    readonly expiresAt: number;
  }[];
  readonly tabs: readonly { readonly id: number; readonly title: string; readonly host: string }[];
  readonly running: readonly ActivityEntry[];
  /** Newest first. `code` is `ok` or an error code. */
  readonly timeline: readonly (ActivityEntry & { readonly code: string })[];
  readonly approvals: readonly { readonly id: string; readonly text: string }[];
  /** Null in the Standard build. */
  readonly switches: Switches | null;
}

export type PanelRequest =
  | { readonly type: "pair"; readonly token: string; readonly port: number }
  | { readonly type: "unpair" }
  | {
      readonly type: "grant";
      readonly origins: readonly string[];
      readonly capability: GrantCapability;
      readonly durationMs: number;
    }
  | { readonly type: "revoke"; readonly id: string }
  | { readonly type: "pause" | "resume" | "stop" }
  | { readonly type: "answer"; readonly id: string; readonly allow: boolean }
  | { readonly type: "switch"; readonly name: keyof Switches; readonly on: boolean };

export type PanelUpdate = { readonly state: PanelState } | { readonly problem: string };
