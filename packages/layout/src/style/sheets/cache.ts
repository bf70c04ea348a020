import type { ParseContext } from "../../css/declarations.js";
import type { Rule } from "../../css/rules.js";
import { type ParsedSheet, parseSheet } from "../../css/sheet-parser.js";
import type { RuleSet } from "../matching/rule-set.js";

const DEFAULT_CAPACITY = 4 * 1024 * 1024;
/** A sheet of one rule takes far more than its characters. */
const MAX_SHEETS = 2000;
const MAX_CONTEXTS = 8;
const MAX_RULE_SETS = 16;

interface Parsed {
  readonly context: ParseContext;
  readonly sheet: ParsedSheet;
}

function sizeOf(text: string, variants: readonly Parsed[]): number {
  return variants.reduce((sum, { context }) => sum + text.length + (context.baseUrl?.length ?? 0), 0);
}

/** Parsed style sheets, by their text. A host that passes one to many documents parses a shared sheet once. */
export class StyleSheetCache {
  private readonly entries = new Map<string, Parsed[]>();
  private size = 0;
  private readonly ruleSets = new Map<string, RuleSet>();
  private readonly serials = new WeakMap<readonly Rule[], number>();
  private lastSerial = 0;

  /** `capacity` counts characters of source and of addresses. The sheets that were used longest ago go first. */
  constructor(private readonly capacity = DEFAULT_CAPACITY) {}

  /** The index of some sheets in some media. It is shared if they all came from `parse` and import nothing. */
  ruleSet(sheets: readonly (readonly Rule[])[], media: string, build: () => RuleSet): RuleSet {
    const isShareable = (rules: readonly Rule[]): boolean =>
      this.serials.has(rules) && rules.every((rule) => rule.kind !== "import");
    if (!sheets.every(isShareable)) return build();
    const key = `${sheets.map((rules) => this.serials.get(rules))} ${media}`;
    const ruleSet = this.ruleSets.get(key) ?? build();
    ruleSet.isShared = true;
    this.ruleSets.delete(key);
    this.ruleSets.set(key, ruleSet);
    if (this.ruleSets.size > MAX_RULE_SETS) this.ruleSets.delete(this.ruleSets.keys().next().value as string);
    return ruleSet;
  }

  /** The rules are shared: do not change them. */
  parse(text: string, context: ParseContext): Rule[] {
    return this.sheet(text, context).rules;
  }

  /** The same, with what else parsing found. */
  sheet(text: string, context: ParseContext): ParsedSheet {
    const variants = this.entries.get(text) ?? [];
    this.entries.delete(text);
    this.entries.set(text, variants);
    const known = variants.find(
      (each) => each.context.baseUrl === context.baseUrl && each.context.isQuirks === context.isQuirks,
    );
    if (known !== undefined) return known.sheet;

    const sheet = parseSheet(text, context);
    this.serials.set(sheet.rules, ++this.lastSerial);
    this.size -= sizeOf(text, variants);
    if (variants.push({ context, sheet }) > MAX_CONTEXTS) variants.shift();
    this.size += sizeOf(text, variants);
    for (const [oldest, parsed] of this.entries) {
      if (this.size <= this.capacity && this.entries.size <= MAX_SHEETS) break;
      this.entries.delete(oldest);
      this.ruleSets.clear();
      this.size -= sizeOf(oldest, parsed);
    }
    return sheet;
  }
}
