import type { Element } from "@stillpage/html-parser";
import { windowOf } from "../dom/node-data.js";
import type { Frame } from "./frame.js";

export function isFrameOwner({ htmlTag }: Element): boolean {
  return htmlTag === "iframe" || htmlTag === "frame";
}

/** The frame that an `<iframe>` shows. */
export function frameOf(owner: Element): Frame | undefined {
  return windowOf(owner)?.frame.children.get(owner);
}
