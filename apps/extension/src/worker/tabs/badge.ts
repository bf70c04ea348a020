const COLOUR = "#1a5fd0";

/** X4. Chrome clears a tab's badge with each new page. It fails only for a tab that has closed. */
export async function setBadge(tabId: number, isAgents: boolean): Promise<void> {
  await Promise.allSettled([
    chrome.action.setBadgeText({ tabId, text: isAgents ? "AI" : "" }),
    chrome.action.setBadgeBackgroundColor({ tabId, color: COLOUR }),
    chrome.action.setTitle({ tabId, title: isAgents ? "Stillpage: an agent is using this tab" : "Stillpage" }),
  ]);
}
