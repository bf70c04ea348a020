import type { ParseContext } from "../../css/declarations.js";
import type { Rule } from "../../css/rules.js";
import { parseRules } from "../../css/sheet-parser.js";

const DEFAULT_CAPACITY = 4 * 1024 * 1024;
const MAX_CONTEXTS = 8;

interface Parsed {
  readonly context: ParseContext;
  readonly rules: Rule[];
}

/** Parsed style sheets, by their text. A host that passes one to many documents parses a shared sheet once. */
export class StyleSheetCache {
  private readonly entries = new Map<string, Parsed[]>();
  private size = 0;

  /** `capacity` counts characters of source. The sheets that were used longest ago go first. */
  constructor(private readonly capacity = DEFAULT_CAPACITY) {}

  /** The rules are shared: do not change them. */
  parse(text: string, context: ParseContext): Rule[] {
    const variants = this.entries.get(text) ?? [];
    this.entries.delete(text);
    this.entries.set(text, variants);
    const known = variants.find(
      (each) => each.context.baseUrl === context.baseUrl && each.context.isQuirks === context.isQuirks,
    );
    if (known !== undefined) return known.rules;

    const rules = parseRules(text, context);
    if (variants.push({ context, rules }) > MAX_CONTEXTS) variants.shift();
    else this.size += text.length;
    for (const [oldest, parsed] of this.entries) {
      if (this.size <= this.capacity) break;
      this.entries.delete(oldest);
      this.size -= oldest.length * parsed.length;
    }
    return rules;
  }
}
