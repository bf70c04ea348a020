import { chargeSteps } from "@stillpage/js-interpreter";
import { serializeIdentifier, supportsCss } from "@stillpage/layout";
import { type Binding, definePartial, idl, namespaceRow, staticOperation } from "../idl/index.js";
import { adoptedSheetsBinding } from "./adopted-sheets.js";
import { declarationBindings, STEPS_PER_CSS_CHARACTER } from "./declaration.js";
import { mediaListBinding } from "./media-list.js";
import { mediaQueryBindings } from "./media-query-list.js";
import { ruleBindings } from "./rules.js";
import { sheetBindings } from "./style-sheet.js";

export type { MediaQueryList } from "./media-query-list.js";
export { SheetLoader } from "./sheet-loader.js";

/** https://drafts.csswg.org/cssom/#namespacedef-css */
const namespaceBinding = definePartial(["Window"], () => ({
  members: [
    namespaceRow("CSS", () => ({
      escape: staticOperation([idl.DOMString], serializeIdentifier),
      supports: staticOperation([idl.DOMString, idl.optional(idl.DOMString)], (first, value) => {
        chargeSteps((first.length + (value?.length ?? 0)) * STEPS_PER_CSS_CHARACTER);
        return supportsCss(first, value);
      }),
    })),
  ],
}));

export const cssomBindings: Binding[] = [
  ...declarationBindings,
  ...mediaQueryBindings,
  ...sheetBindings,
  ...ruleBindings,
  mediaListBinding,
  adoptedSheetsBinding,
  namespaceBinding,
];
