// The domains through which the engine speaks of itself.
import { requirePage } from "../connection/session.js";
import type { Domain } from "../protocol/types.js";
import { replayMessages } from "./runtime.js";

export const reports: Domain<"Audits" | "Log" | "Performance" | "Stillpage"> = {
  "Stillpage.getRecords": ({ tab }) => ({ records: [...tab.network.records.values()] }),

  "Log.enable": (session) => {
    if (session.subscribe("Log")) replayMessages(session, "Log");
  },
  "Log.disable": (session) => session.unsubscribe("Log"),
  "Log.clear": ({ tab }) => {
    tab.messages = tab.messages.filter(({ subscription }) => subscription !== "Log");
  },

  // Puppeteer cannot open a page without these two. They subscribe to events that never come: no audit runs, and
  // `Performance.getMetrics` is not implemented.
  "Audits.enable": requirePage,
  "Performance.enable": requirePage,
};
