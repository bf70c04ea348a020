// The only file that touches `chrome.debugger`. Nothing in the Standard build may import it.
import { systemClock } from "@stillpage/page-driver";
import { DEBUGGER_CAPABILITIES, type DebuggerApi, DebuggerPool } from "@stillpage/page-driver/cdp";
import type { OwnInput } from "../tabs/own-input.js";
import { type Backend, type BackendContext, HIGHLIGHT_MS } from "./backend.js";
import { scriptAdapter, scriptBackend } from "./script.js";

const PROTOCOL_VERSION = "1.3";

function debuggerApi(ownInput: OwnInput): DebuggerApi {
  return {
    attach: (tabId) => chrome.debugger.attach({ tabId }, PROTOCOL_VERSION),
    detach: (tabId) => chrome.debugger.detach({ tabId }),
    sendCommand(tabId, method, params) {
      const send = (): Promise<unknown> => chrome.debugger.sendCommand({ tabId }, method, { ...params });
      return method.startsWith("Input.") ? ownInput.during(tabId, send) : send();
    },
  };
}

/** The `cdp` adapter while the person has it on, and the `script` adapter otherwise. */
export function debuggerBackend({ switches, turnOff, ownInput }: BackendContext): Backend {
  const isEnabled = (): boolean => switches().advanced;
  const pool = new DebuggerPool({
    api: debuggerApi(ownInput),
    clock: systemClock,
    isEnabled,
    mayFallBack: () => switches().fallback,
    highlightMs: HIGHLIGHT_MS,
  });
  chrome.debugger.onEvent.addListener(({ tabId }, method, params) => {
    if (tabId !== undefined) pool.onEvent(tabId, method, params);
  });
  chrome.debugger.onDetach.addListener(({ tabId }, reason) => {
    if (tabId !== undefined) pool.onDetach(tabId, reason);
    // X2: the person has pressed Cancel on Chrome's debugging bar.
    if (reason === "canceled_by_user") turnOff();
  });
  return {
    get capabilities() {
      return isEnabled() ? DEBUGGER_CAPABILITIES : scriptBackend.capabilities;
    },
    hasSwitches: true,
    use: (tab, call, run) =>
      isEnabled() ? pool.use(tab, call, run, () => scriptAdapter(tab, call)) : scriptBackend.use(tab, call, run),
    switchesChanged() {
      if (!isEnabled()) pool.detachAll();
    },
    clearLeftovers: (tabIds) => pool.clearLeftovers(tabIds),
  };
}
