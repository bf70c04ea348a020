import { type Call, systemClock } from "@stillpage/page-driver";
import { SCRIPT_CAPABILITIES, ScriptAdapter } from "@stillpage/page-driver/script";
import { askPage } from "../tabs/injection.js";
import { type Backend, type DrivenTab, HIGHLIGHT_MS } from "./backend.js";

export function scriptAdapter(tab: DrivenTab, call: Call): ScriptAdapter {
  return new ScriptAdapter((request) => askPage(tab.id, request, call), call, {
    clock: systemClock,
    highlightMs: HIGHLIGHT_MS,
    note: (text) => tab.note(text),
  });
}

/** Its events are synthetic, so none can be taken for the person's. */
export const scriptBackend: Backend = {
  capabilities: SCRIPT_CAPABILITIES,
  hasSwitches: false,
  use: (tab, call, run) => run(scriptAdapter(tab, call)),
};
