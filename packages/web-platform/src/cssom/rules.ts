// https://drafts.csswg.org/cssom/#css-rules
import { DomError, parseSelectors, type SelectorList } from "@stillpage/html-parser";
import { chargeBytes, chargeSteps, type Tracer } from "@stillpage/js-interpreter";
import {
  DeclarationList,
  type GroupRule,
  normalizeMediaQueries,
  type Rule,
  type StyleRule,
  serializeRule,
  tidySelectors,
} from "@stillpage/layout";
import { chargingText } from "../dom/metering.js";
import { attribute, type Binding, defineInterface, idl, type MemberSpec, operation, sameObject } from "../idl/index.js";
import { STEPS_PER_CSS_CHARACTER, StyleDeclaration } from "./declaration.js";
import { MediaList } from "./media-list.js";
import type { ScriptSheet } from "./style-sheet.js";

export const BYTES_PER_CSS_CHARACTER = 12;

/** The interface and the legacy `type` of each kind of rule. */
const RULE_KINDS: Readonly<Record<string, readonly [string, number]>> = {
  style: ["CSSStyleRule", 1],
  import: ["CSSImportRule", 3],
  media: ["CSSMediaRule", 4],
  "font-face": ["CSSRule", 5],
  page: ["CSSRule", 6],
  keyframes: ["CSSKeyframesRule", 7],
  namespace: ["CSSRule", 10],
  "counter-style": ["CSSRule", 11],
  supports: ["CSSSupportsRule", 12],
  container: ["CSSContainerRule", 0],
  layer: ["CSSLayerBlockRule", 0],
};

function kindOf({ rule }: ScriptRule): readonly [string, number] {
  if (rule.kind === "style" && rule.selectorText === null) return ["CSSRule", 0];
  return RULE_KINDS[rule.kind === "inert" ? rule.name : rule.kind] ?? ["CSSRule", 0];
}

/** The rules of a sheet, or the children of a rule. */
export class RuleList {
  private readonly views = new WeakMap<Rule, ScriptRule>();

  constructor(
    private readonly sheet: ScriptSheet,
    private readonly parent: ScriptRule<StyleRule | GroupRule> | null,
  ) {}

  get rules(): Rule[] {
    return this.parent?.rule.children ?? this.sheet.sheet.editableRules();
  }

  item(index: number): ScriptRule | null {
    const rule = this.rules[index];
    if (rule === undefined) return null;
    const view = this.views.get(rule) ?? new ScriptRule(rule, this.sheet, this.parent);
    this.views.set(rule, view);
    return view;
  }

  insert(text: string, index: number): number {
    const { rules, sheet } = this;
    chargeSteps(text.length * STEPS_PER_CSS_CHARACTER + Math.max(0, rules.length - index) / 64);
    chargeBytes(text.length * BYTES_PER_CSS_CHARACTER);
    if (sheet.sheet.owner === null && /^\s*@import\b/i.test(text))
      throw new DomError("SyntaxError", "Can't insert @import rules into a constructed stylesheet.");
    sheet.sheet.insertRule(rules, text, index, this.parent?.selectorsWithin());
    sheet.changed(text.length);
    if (rules[index].kind === "import") sheet.loadImports();
    return index;
  }

  delete(index: number): void {
    const { rules } = this;
    const view = this.item(index);
    if (view === null) {
      throw new DomError(
        "IndexSizeError",
        `The index provided (${index}) is larger than the maximum index (${rules.length - 1}).`,
      );
    }
    chargeSteps((rules.length - index) / 64);
    view.isRemoved = true;
    rules.splice(index, 1);
    this.sheet.changed(-serializeRule(view.rule).length);
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.sheet);
  }
}

class ScriptRule<Kind extends Rule = Rule> {
  isRemoved = false;
  private list: RuleList | null = null;

  constructor(
    readonly rule: Kind,
    readonly sheet: ScriptSheet,
    readonly parent: ScriptRule | null,
  ) {}

  children(this: ScriptRule<StyleRule | GroupRule>): RuleList {
    this.list ??= new RuleList(this.sheet, this);
    return this.list;
  }

  /** What `&` stands for in this rule's children. */
  selectorsWithin(): SelectorList | undefined {
    return this.rule.kind === "style" ? this.rule.selectors : this.parent?.selectorsWithin();
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.sheet);
  }
}

function styleOf(view: ScriptRule<StyleRule>): StyleDeclaration {
  const { rule, sheet } = view;
  const declarations = new DeclarationList({
    read: () => rule.block,
    write: (block) => {
      rule.block = block;
      sheet.changed(0);
    },
  });
  return new StyleDeclaration(declarations, null, view);
}

function setSelectorText({ rule, parent, sheet }: ScriptRule<StyleRule>, text: string): void {
  chargeSteps(text.length * STEPS_PER_CSS_CHARACTER);
  const selectors = parseSelectors(text, { parent: parent?.selectorsWithin() });
  if (selectors === null) return;
  rule.selectors = selectors;
  rule.selectorText = text;
  sheet.changed(0);
}

function groupingMembers<Self extends ScriptRule<StyleRule | GroupRule>>(): Required<
  Pick<MemberSpec<Self>, "attributes" | "operations">
> {
  return {
    attributes: { cssRules: (view) => view.children() },
    operations: {
      insertRule: operation([idl.DOMString, idl.optional(idl.unsignedLong, 0)], (view, text, index) =>
        view.children().insert(text, index),
      ),
      deleteRule: operation([idl.unsignedLong], (view, index) => view.children().delete(index)),
    },
  };
}

type RuleOf<Kind extends Rule["kind"]> = ScriptRule<Extract<Rule, { kind: Kind }>>;

export const ruleBindings: Binding[] = [
  defineInterface({ name: "CSSRuleList", impl: RuleList }, () => ({
    attributes: { length: (list) => list.rules.length },
    operations: { item: operation([idl.unsignedLong], (list, index) => list.item(index)) },
    indexed: { length: (list) => list.rules.length, get: (list, index) => list.item(index) },
  })),
  defineInterface<ScriptRule>({ name: "CSSRule", impl: ScriptRule, select: (view) => kindOf(view)[0] }, () => ({
    attributes: {
      cssText: (view) => chargingText(serializeRule(view.rule)),
      parentRule: (view) => (view.isRemoved ? null : view.parent),
      parentStyleSheet: (view) => (view.isRemoved ? null : view.sheet),
      type: (view) => kindOf(view)[1],
    },
    constants: {
      STYLE_RULE: 1,
      CHARSET_RULE: 2,
      IMPORT_RULE: 3,
      MEDIA_RULE: 4,
      FONT_FACE_RULE: 5,
      PAGE_RULE: 6,
      KEYFRAMES_RULE: 7,
      KEYFRAME_RULE: 8,
      NAMESPACE_RULE: 10,
      COUNTER_STYLE_RULE: 11,
      SUPPORTS_RULE: 12,
    },
  })),
  defineInterface<RuleOf<"style">>({ name: "CSSStyleRule", inherits: "CSSRule" }, () => ({
    ...groupingMembers(),
    attributes: {
      ...groupingMembers().attributes,
      selectorText: attribute(idl.DOMString, (view) => tidySelectors(view.rule.selectorText ?? ""), setSelectorText),
      style: sameObject(styleOf, "cssText"),
    },
  })),
  defineInterface<ScriptRule<GroupRule>>({ name: "CSSGroupingRule", inherits: "CSSRule" }, groupingMembers),
  defineInterface<ScriptRule<GroupRule>>({ name: "CSSConditionRule", inherits: "CSSGroupingRule" }, () => ({
    attributes: {
      conditionText: ({ rule }) => (rule.kind === "media" ? normalizeMediaQueries(rule.prelude) : rule.prelude),
    },
  })),
  defineInterface<RuleOf<"media">>({ name: "CSSMediaRule", inherits: "CSSConditionRule" }, () => ({
    attributes: {
      media: sameObject(
        ({ rule, sheet }) =>
          new MediaList(
            () => rule.prelude,
            (text) => {
              rule.prelude = text;
              sheet.changed(0);
            },
          ),
        "mediaText",
      ),
    },
  })),
  defineInterface({ name: "CSSSupportsRule", inherits: "CSSConditionRule" }),
  defineInterface({ name: "CSSContainerRule", inherits: "CSSConditionRule" }),
  defineInterface<RuleOf<"layer">>({ name: "CSSLayerBlockRule", inherits: "CSSGroupingRule" }, () => ({
    attributes: { name: ({ rule }) => rule.name.join(".") },
  })),
  defineInterface<RuleOf<"import">>({ name: "CSSImportRule", inherits: "CSSRule" }, () => ({
    attributes: { href: ({ rule }) => rule.href },
  })),
  defineInterface<RuleOf<"keyframes">>({ name: "CSSKeyframesRule", inherits: "CSSRule" }, () => ({
    attributes: { name: ({ rule }) => rule.name },
  })),
];
