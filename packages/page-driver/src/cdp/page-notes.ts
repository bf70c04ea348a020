import type { EventHandlers } from "./send.js";

/** What a page does that leaves no trace in the tab itself. */
export function noteHandlers(note: (text: string) => void): EventHandlers {
  return {
    "Page.windowOpen": () =>
      note("The page opened a pop-up or a new tab, which is not yours to use. To see a link's page, open its address."),
    "Page.downloadWillBegin": () => note("The page began a download, which you cannot read."),
  };
}
