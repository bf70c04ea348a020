import {
  asciiLowercase,
  childText,
  compareTreeOrder,
  type Document,
  type Element,
  filterDescendants,
  Namespace,
  type Node,
  parseUrl,
  splitOnWhitespace,
  type TreeScope,
} from "@stillpage/html-parser";
import { type MediaEnvironment, matchesMedia, parseMediaQueries } from "../../css/media.js";
import type { ImportRule, Rule } from "../../css/rules.js";
import { RuleSet, type RuleSource } from "../matching/rule-set.js";
import type { StyleSheetCache } from "./cache.js";
import { StyleSheet } from "./style-sheet.js";

/** A fetched style sheet. `url` is the one after redirects, which its own URLs are relative to. */
export interface FetchedSheet {
  readonly text: string;
  readonly url: string;
}

/** Sheets can import one another many times over. */
const MAX_IMPORTS = 512;
const MAX_IMPORT_DEPTH = 16;
const MAX_SHARED_RULE_SETS = 256;

interface ScopeSheets {
  readonly owners: Set<Element>;
  /** Identifies the active sheets that `rules` was made from. */
  key: string;
  rules: RuleSet | null;
}

export function isStyleElement(element: Element): boolean {
  return element.localName === "style" && (element.htmlTag !== "" || element.namespace === Namespace.svg);
}

function isOwner(element: Element): boolean {
  return element.htmlTag === "link" || isStyleElement(element);
}

/** The style sheets of a document and its shadow trees. It reads `<style>` elements; fetched text is handed to it. */
export class DocumentSheets {
  private readonly owned = new WeakMap<Element, StyleSheet>();
  private readonly adopted = new WeakMap<TreeScope, readonly StyleSheet[]>();
  private readonly adoptedInShadow = new WeakSet<StyleSheet>();
  private readonly imported = new Map<string, StyleSheet | null>();
  private scopes = new WeakMap<TreeScope, ScopeSheets>();
  private readonly changedScopes = new Set<TreeScope>();
  /** Shadow trees with the same sheets share one rule set. */
  private readonly shared = new Map<string, RuleSet>();
  private readonly revisions = new WeakMap<readonly Rule[], number>();
  private lastRevision = 0;

  constructor(
    private readonly document: Document,
    private readonly cache: StyleSheetCache,
    private readonly host: { readonly media: MediaEnvironment; sheetsChanged(everywhere: boolean): void },
  ) {}

  /** Gives a `<link>` its sheet, or takes it away. */
  setLinkSheet(link: Element, fetched: FetchedSheet | null): void {
    if (fetched === null) this.owned.delete(link);
    else this.owned.set(link, this.create(fetched.text, fetched.url, link));
    this.scopeChanged(link.scope);
  }

  /** Answers a URL from `missingImports`. Null means that the request failed. */
  setImport(url: string, fetched: FetchedSheet | null): void {
    this.imported.set(url, fetched && this.create(fetched.text, fetched.url, null));
    if (fetched !== null) this.reset();
  }

  /** The `@import` URLs below a `<style>` or `<link>` that have no answer yet. Ask again after each answer. */
  missingImports(owner: Element): string[] {
    const sheet = this.sheetOf(owner);
    const sheets = new Set(sheet === null ? [] : [sheet]);
    const missing = new Set<string>();
    for (const each of sheets) {
      for (const rule of each.mayImport ? each.rules : []) {
        const url = rule.kind === "import" && rule.isSupported ? this.urlOf(rule, each) : null;
        if (url === null || this.imported.size + missing.size >= MAX_IMPORTS) continue;
        const imported = this.imported.get(url);
        if (imported === undefined) missing.add(url);
        else if (imported !== null) sheets.add(imported);
      }
    }
    return [...missing];
  }

  sheetOf(owner: Element): StyleSheet | null {
    if (owner.scope === null) return null;
    if (!this.owned.has(owner) && isStyleElement(owner) && /^(?:text\/css)?$/i.test(owner.attribute("type") ?? "")) {
      this.owned.set(owner, this.create(childText(owner), null, owner));
    }
    return this.owned.get(owner) ?? null;
  }

  /** The sheets of the scope's elements, in tree order. */
  sheetsIn(scope: TreeScope): StyleSheet[] {
    const owners = [...this.stateOf(scope).owners].filter((owner) => this.sheetOf(owner) !== null);
    return owners.sort(compareTreeOrder).map((owner) => this.sheetOf(owner) as StyleSheet);
  }

  /** A sheet that belongs to no element, for `adopt`. */
  construct(text = "", baseUrl: string | null = null): StyleSheet {
    return this.create(text, baseUrl, null);
  }

  adoptedBy(scope: TreeScope): readonly StyleSheet[] {
    const sheets = this.adopted.get(scope) ?? [];
    this.adopted.set(scope, sheets);
    return sheets;
  }

  adopt(scope: TreeScope, sheets: readonly StyleSheet[]): void {
    this.adopted.set(scope, sheets);
    this.scopeChanged(scope);
  }

  /** Call after changing a sheet's rules, its media or whether it is disabled. */
  changed(sheet: StyleSheet): void {
    this.revisions.delete(sheet.rules);
    if (sheet.owner !== null) this.scopeChanged(sheet.owner.scope);
    else if (this.adoptedInShadow.has(sheet)) this.reset();
    else this.scopeChanged(this.document);
  }

  // The rest is for the style engine.

  rulesOf(scope: TreeScope): RuleSet {
    const state = this.stateOf(scope);
    if (state.rules === null) this.refresh(scope, state);
    return state.rules as RuleSet;
  }

  /** Gives the scopes whose rules are now others, each with the rules that it had. */
  settle(): [TreeScope, RuleSet][] {
    const before = [...this.changedScopes].map((scope): [TreeScope, RuleSet] => [scope, this.rulesOf(scope)]);
    const changed = before.filter(([scope]) => this.refresh(scope, this.stateOf(scope)));
    this.changedScopes.clear();
    return changed;
  }

  reset(): void {
    this.scopes = new WeakMap();
    this.shared.clear();
    this.changedScopes.clear();
    this.host.sheetsChanged(true);
  }

  /** `root` has entered or left `scope`. */
  subtreeMoved(root: Node, scope: TreeScope | null, hasEntered: boolean): void {
    const state = scope === null ? undefined : this.scopes.get(scope);
    if (!root.isElement() || (state === undefined && hasEntered)) return;
    const owners = root.firstChild === null ? [] : filterDescendants(root, isOwner);
    if (isOwner(root)) owners.push(root);
    for (const owner of owners) {
      if (hasEntered) state?.owners.add(owner);
      else state?.owners.delete(owner);
      if (!hasEntered && isStyleElement(owner)) this.owned.delete(owner);
      this.scopeChanged(scope);
    }
  }

  /** The text or an attribute of an element has changed. */
  ownerChanged(element: Element, attribute: string | null): void {
    if (!isOwner(element)) return;
    if (isStyleElement(element) && (attribute === null || attribute === "type")) this.owned.delete(element);
    const sheet = attribute === "media" ? this.owned.get(element) : undefined;
    if (sheet !== undefined) sheet.mediaText = element.attribute("media") ?? "";
    this.scopeChanged(element.scope);
  }

  private create(text: string, baseUrl: string | null, owner: Element | null): StyleSheet {
    return new StyleSheet(
      text,
      { baseUrl, isQuirks: this.document.mode === "quirks" },
      owner,
      this.cache,
      this.document,
    );
  }

  private urlOf(rule: ImportRule, sheet: StyleSheet): string | null {
    return parseUrl(rule.href, sheet.context.baseUrl ?? this.document.baseUrl)?.href ?? null;
  }

  private stateOf(scope: TreeScope): ScopeSheets {
    let state = this.scopes.get(scope);
    if (state === undefined) {
      state = { owners: new Set(filterDescendants(scope, isOwner)), key: "", rules: null };
      this.scopes.set(scope, state);
    }
    return state;
  }

  private scopeChanged(scope: TreeScope | null): void {
    if (scope === null || !this.scopes.get(scope)?.rules) return;
    this.changedScopes.add(scope);
    this.host.sheetsChanged(false);
  }

  private refresh(scope: TreeScope, state: ScopeSheets): boolean {
    const sheets = this.activeSheets(scope);
    const key = sheets.map(({ rules }) => this.revisionOf(rules)).join();
    if (state.rules !== null && key === state.key) return false;
    const budget = { imports: MAX_IMPORTS };
    const build = (): RuleSet =>
      new RuleSet(
        sheets.map((sheet) => this.sourceOf([sheet], budget)),
        this.host.media,
        this.document.mode === "quirks",
      );
    state.key = key;
    state.rules =
      this.shared.get(key) ??
      this.cache.ruleSet(
        sheets.map(({ rules }) => rules),
        JSON.stringify(this.host.media) + this.document.mode,
        build,
      );
    if (this.shared.size >= MAX_SHARED_RULE_SETS) this.shared.clear();
    if (scope.isShadowRoot()) this.shared.set(key, state.rules);
    return true;
  }

  private revisionOf(rules: readonly Rule[]): number {
    if (!this.revisions.has(rules)) this.revisions.set(rules, ++this.lastRevision);
    return this.revisions.get(rules) as number;
  }

  /** https://drafts.csswg.org/cssom/#add-a-css-style-sheet: of the titled sheets, only the first set applies. */
  private activeSheets(scope: TreeScope): StyleSheet[] {
    let preferred = "";
    const isChosen = (owner: Element): boolean => {
      const title = scope.isDocument() ? (owner.attribute("title") ?? "") : "";
      if (owner.htmlTag === "link") {
        if (owner.hasAttribute("disabled")) return false;
        if (splitOnWhitespace(asciiLowercase(owner.attribute("rel") ?? "")).includes("alternate"))
          return title !== "" && title === preferred;
      }
      preferred ||= title;
      return title === "" || title === preferred;
    };
    const adopted = this.adoptedBy(scope);
    if (scope.isShadowRoot()) for (const sheet of adopted) this.adoptedInShadow.add(sheet);
    return [...this.sheetsIn(scope), ...adopted].filter(
      (sheet) =>
        (sheet.owner === null || isChosen(sheet.owner)) &&
        !sheet.isDisabled &&
        matchesMedia(parseMediaQueries(sheet.mediaText), this.host.media) &&
        sheet.rules.length > 0,
    );
  }

  /** `chain` is a sheet, followed by those that import it. */
  private sourceOf(chain: readonly StyleSheet[], budget: { imports: number }): RuleSource {
    const [sheet] = chain;
    return {
      rules: sheet.rules,
      open: (rule) => {
        const imported = this.imported.get(this.urlOf(rule, sheet) ?? "");
        const isCycle = chain.some((each) => each.context.baseUrl === imported?.context.baseUrl);
        if (!imported || isCycle || chain.length > MAX_IMPORT_DEPTH || budget.imports-- <= 0) return null;
        return this.sourceOf([imported, ...chain], budget);
      },
    };
  }
}
