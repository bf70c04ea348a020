import type { Element } from "@stillpage/html-parser";
import { DeclarationList, serializeDeclarations } from "../css/declaration-list.js";
import { DeclarationBlock, type ParseContext, STANDARD_CONTEXT } from "../css/declarations.js";
import { styleData } from "./element-style.js";

const QUIRKS_CONTEXT: ParseContext = { baseUrl: null, isQuirks: true };

export function inlineContext(element: Element): ParseContext {
  return element.document.mode === "quirks" ? QUIRKS_CONTEXT : STANDARD_CONTEXT;
}

/** https://drafts.csswg.org/cssom/#the-elementcssinlinestyle-mixin: a live view of the `style` attribute. */
export function inlineStyle(element: Element): DeclarationList {
  const data = styleData(element);
  return new DeclarationList({
    read() {
      const text = element.attribute("style") ?? "";
      if (data.inline?.text !== text) data.inline = { text, block: new DeclarationBlock(text, inlineContext(element)) };
      return data.inline.block;
    },
    write(block) {
      const text = serializeDeclarations(block.declarations);
      data.inline = { text, block };
      element.setAttribute("style", text);
    },
  });
}
