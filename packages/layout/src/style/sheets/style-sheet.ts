import { type Document, DomError, type Element, type SelectorList } from "@stillpage/html-parser";
import type { ParseContext } from "../../css/declarations.js";
import type { Rule } from "../../css/rules.js";
import { type ParsedSheet, parseRules, parseSheet } from "../../css/sheet-parser.js";
import { noteTooComplex } from "../limits.js";
import type { StyleSheetCache } from "./cache.js";

/** https://drafts.csswg.org/cssom/#css-style-sheet. After editing one, pass it to `DocumentSheets.changed`. */
export class StyleSheet {
  isDisabled = false;
  /** False when the rules came from another origin, and so must be hidden from scripts. */
  isOriginClean = true;
  mediaText: string;
  /** For the layer that shows sheets to scripts. */
  scriptData: unknown = undefined;
  private parsed: Rule[] | null = null;
  private isShared = false;

  constructor(
    private text: string,
    readonly context: ParseContext,
    readonly owner: Element | null,
    private readonly cache: StyleSheetCache,
    private readonly document: Document | null = null,
  ) {
    this.mediaText = owner?.attribute("media") ?? "";
  }

  get rules(): readonly Rule[] {
    if (this.parsed === null) {
      this.parsed = this.rulesOf(this.cache.sheet(this.text, this.context));
      this.isShared = true;
    }
    return this.parsed;
  }

  private rulesOf({ rules, isTooComplex }: ParsedSheet): Rule[] {
    if (isTooComplex && this.document !== null) noteTooComplex(this.document);
    return rules;
  }

  /** This sheet's own copy of its rules, which may be changed. */
  editableRules(): Rule[] {
    if (this.parsed === null || this.isShared) this.parsed = this.rulesOf(parseSheet(this.text, this.context));
    this.isShared = false;
    return this.parsed;
  }

  /** https://drafts.csswg.org/cssom/#insert-a-css-rule. `list` is the editable rules, or the children of one. */
  insertRule(list: Rule[], text: string, index: number, parent?: SelectorList): void {
    if (index > list.length) {
      throw new DomError(
        "IndexSizeError",
        `The index provided (${index}) is larger than the maximum index (${list.length}).`,
      );
    }
    const [rule, extra] = parseRules(text, this.context, parent);
    if (rule === undefined || extra !== undefined)
      throw new DomError("SyntaxError", `Failed to parse the rule '${text}'.`);
    const precedesImports = (each: Rule): boolean => each.kind === "import" || each.kind === "layer-statement";
    const fits =
      rule.kind === "import"
        ? list === this.parsed && list.slice(0, index).every(precedesImports)
        : precedesImports(rule) || list[index]?.kind !== "import";
    if (!fits) throw new DomError("HierarchyRequestError", "Failed to insert the rule.");
    list.splice(index, 0, rule);
  }

  /** For a constructed sheet, which imports nothing. */
  replaceText(text: string): void {
    this.text = text;
    this.parsed = null;
    if (this.mayImport) this.parsed = this.editableRules().filter(({ kind }) => kind !== "import");
  }

  /** Whether the sheet could have an `@import`, which can be told without parsing it. */
  get mayImport(): boolean {
    return (this.parsed !== null && !this.isShared) || /@(?:import|[a-z]*\\)/i.test(this.text);
  }
}
