/** What the socket's tab host may send beside the adapter's methods. A change needs a security review: AGENTS.md. */
export const HOST_METHODS = Object.freeze([
  "Target.createTarget",
  "Target.attachToTarget",
  "Target.closeTarget",
  "Page.navigate",
  "Page.getNavigationHistory",
  "Page.navigateToHistoryEntry",
  // Only for their events.
  "Runtime.enable",
  "Network.enable",
] as const);

export type HostMethod = (typeof HOST_METHODS)[number];
