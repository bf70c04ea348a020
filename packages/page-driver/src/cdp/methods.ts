/** All that the `cdp` adapter may send, and so all that the extension may. A change needs a security review: AGENTS.md. */
export const PAGE_METHODS = Object.freeze([
  "Accessibility.getFullAXTree",
  "Accessibility.getPartialAXTree",
  "DOM.enable",
  "DOM.getDocument",
  "DOM.describeNode",
  "DOM.getContentQuads",
  "DOM.getNodeForLocation",
  "DOM.focus",
  "DOM.scrollIntoViewIfNeeded",
  "DOMSnapshot.captureSnapshot",
  "Page.enable",
  "Page.handleJavaScriptDialog",
  "Page.getFrameTree",
  "Page.getLayoutMetrics",
  "Page.captureScreenshot",
  "Input.dispatchMouseEvent",
  "Input.dispatchKeyEvent",
  "Input.insertText",
  "Overlay.enable",
  "Overlay.highlightNode",
  "Overlay.hideHighlight",
] as const);

export type PageMethod = (typeof PAGE_METHODS)[number];
