import type { Element } from "@stillpage/html-parser";
import type { ParseContext } from "../../css/declarations.js";
import { type MediaQueryList, parseMediaQueries } from "../../css/media.js";
import type { Rule } from "../../css/rules.js";
import { parseRules } from "../../css/sheet-parser.js";
import type { StyleSheetCache } from "./cache.js";

/** https://drafts.csswg.org/cssom/#css-style-sheet. After editing one, pass it to `DocumentSheets.changed`. */
export class StyleSheet {
  isDisabled = false;
  /** The media of a sheet that has no owner. An owner's `media` attribute decides otherwise. */
  ownMedia = "";
  private parsed: Rule[] | null = null;
  private isShared = false;

  constructor(
    private text: string,
    readonly context: ParseContext,
    readonly owner: Element | null,
    private readonly cache: StyleSheetCache,
  ) {}

  get media(): MediaQueryList {
    return parseMediaQueries(this.owner === null ? this.ownMedia : (this.owner.attribute("media") ?? ""));
  }

  get rules(): readonly Rule[] {
    if (this.parsed === null) {
      this.parsed = this.cache.parse(this.text, this.context);
      this.isShared = true;
    }
    return this.parsed;
  }

  /** This sheet's own copy of its rules, which may be changed. */
  editableRules(): Rule[] {
    if (this.parsed === null || this.isShared) this.parsed = parseRules(this.text, this.context);
    this.isShared = false;
    return this.parsed;
  }

  replaceText(text: string): void {
    this.text = text;
    this.parsed = null;
  }

  /** Whether the sheet could have an `@import`, which can be told without parsing it. */
  get mayImport(): boolean {
    return (this.parsed !== null && !this.isShared) || /@(?:import|[a-z]*\\)/i.test(this.text);
  }
}
