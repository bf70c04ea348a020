// X5. Injected into the frames of an agent's tab, again and again, to tell the worker of a real click or key.
import type { TakeoverNotice } from "../messages.js";

const TYPES = ["pointerdown", "keydown"];
const KEY = Symbol.for("stillpage.takeover");
const world = globalThis as Record<symbol, unknown>;

async function report({ isTrusted }: Event): Promise<void> {
  if (!isTrusted) return;
  const notice: TakeoverNotice = { type: "takeover", at: Date.now() };
  // An extension that has been reloaded leaves its scripts behind with no way to send.
  const isWatched = chrome.runtime?.id !== undefined && (await chrome.runtime.sendMessage(notice).catch(() => true));
  if (isWatched === false) for (const type of TYPES) removeEventListener(type, report, true);
}

// The first injection's listener is kept, so that adding it again does nothing unless `document.open` removed it.
world[KEY] ??= report;
for (const type of TYPES) addEventListener(type, world[KEY] as EventListener, { capture: true, passive: true });
