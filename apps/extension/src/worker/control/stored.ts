// What outlives the worker. Neither area can be read by a content script.
import type { ControlState, Grant } from "@stillpage/page-driver";
import { DEFAULT_RELAY_PORT, isPairingToken } from "@stillpage/page-driver/relay";
import type { PauseReason } from "../../messages.js";

const VERSION = 1;

/** In `storage.local`: it survives a restart of Chrome. */
export interface Settings {
  readonly control: ControlState;
  readonly reason: PauseReason | null;
  readonly token: string | null;
  readonly port: number;
  readonly fallback: boolean;
}

/** In `storage.session`, which is memory: Chrome empties it when it restarts or the extension is updated. */
export interface Session {
  readonly advanced: boolean;
  readonly grants: readonly PersonalGrant[];
  readonly tabs: readonly number[];
}

export type PersonalGrant = Grant & { readonly origins: readonly string[] };

export const FIRST_SETTINGS: Settings = {
  control: "active",
  reason: null,
  token: null,
  port: DEFAULT_RELAY_PORT,
  fallback: false,
};
export const FIRST_SESSION: Session = { advanced: false, grants: [], tabs: [] };
export const UNREADABLE_SETTINGS: Settings = { ...FIRST_SETTINGS, control: "paused", reason: "unreadable" };

export function isPort(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 1 && Number(value) <= 65_535;
}

/** X3: what cannot be understood may have been a Stop, so it means paused. */
export function readSettings(stored: unknown): Settings {
  if (stored === undefined) return FIRST_SETTINGS;
  const { version, control, reason, token, port, fallback } = Object(stored);
  const isSound =
    version === VERSION &&
    ["active", "paused", "stopped"].includes(control) &&
    [null, "takeover", "unreadable"].includes(reason) &&
    (token === null || (typeof token === "string" && isPairingToken(token))) &&
    isPort(port) &&
    typeof fallback === "boolean";
  return isSound ? { control, reason, token, port, fallback } : UNREADABLE_SETTINGS;
}

export async function load(): Promise<{ settings: Settings; session: Session }> {
  try {
    await chrome.storage.local.setAccessLevel({ accessLevel: "TRUSTED_CONTEXTS" });
    const [{ settings }, { session }] = await Promise.all([
      chrome.storage.local.get("settings"),
      chrome.storage.session.get<{ session?: Session }>("session"),
    ]);
    return { settings: readSettings(settings), session: session ?? FIRST_SESSION };
  } catch {
    return { settings: UNREADABLE_SETTINGS, session: FIRST_SESSION };
  }
}

export function saveSettings(settings: Settings): Promise<void> {
  return chrome.storage.local.set({ settings: { version: VERSION, ...settings } });
}

export function saveSession(session: Session): Promise<void> {
  return chrome.storage.session.set({ session });
}
