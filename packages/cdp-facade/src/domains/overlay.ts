// There is no screen, so a highlight shows where anything shows: in screenshots.
import { ProtocolError } from "../protocol/errors.js";
import type { Domain } from "../protocol/types.js";
import { nodeOf } from "./nodes.js";

export const overlay: Domain<"Overlay"> = {
  "Overlay.enable": (session) => void session.subscribe("Overlay"),

  "Overlay.disable": (session) => {
    session.unsubscribe("Overlay");
    session.tab.highlight = null;
  },

  "Overlay.highlightNode": ({ tab, subscriptions }, params) => {
    if (!subscriptions.has("Overlay")) throw new ProtocolError("Overlay must be enabled before a tool can be shown");
    const node = nodeOf(tab, params);
    if (!tab.run.view().isShown(node)) throw new ProtocolError("Node is detached from document");
    const { contentColor, paddingColor, borderColor } = params.highlightConfig;
    const { r, g, b, a = 1 } = contentColor ?? paddingColor ?? borderColor ?? { r: 0, g: 0, b: 0, a: 0 };
    const color = [r, g, b, a * 255].reduce(
      (packed, part) => packed * 256 + Math.min(Math.max(Math.round(part), 0), 255),
      0,
    );
    tab.highlight = { run: tab.run, node, color };
  },

  "Overlay.hideHighlight": ({ tab }) => {
    tab.highlight = null;
  },
};
