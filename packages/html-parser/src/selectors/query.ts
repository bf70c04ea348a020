// https://dom.spec.whatwg.org/#scope-match-a-selectors-string
import { DomError } from "../dom-error.js";
import type { Element } from "../tree/element.js";
import type { Node } from "../tree/node.js";
import { filterDescendants, findAncestor, findDescendant, isInclusiveAncestor } from "../tree/traversal.js";
import type { SelectorList } from "./ast.js";
import { type ElementState, SelectorMatcher } from "./matcher.js";
import { parseSelectors } from "./parser.js";

const MAX_REMEMBERED = 512;

/** Answers selector strings. Keep one for a document: it remembers what it has parsed. */
export class SelectorQuery {
  private readonly matcher: SelectorMatcher;
  private readonly parsed = new Map<string, SelectorList>();

  constructor(state?: ElementState) {
    this.matcher = new SelectorMatcher(state);
  }

  /** Compounds tested by the last query, for callers that meter their work. */
  get work(): number {
    return this.matcher.work;
  }

  first(root: Node, selectors: string): Element | null {
    const list = this.begin(root, selectors);
    const accepts = (element: Element): boolean => this.matcher.matchesList(element, list);
    const candidates = candidatesById(root, list);
    return candidates === null ? findDescendant(root, accepts) : (candidates.find(accepts) ?? null);
  }

  all(root: Node, selectors: string): Element[] {
    const list = this.begin(root, selectors);
    const accepts = (element: Element): boolean => this.matcher.matchesList(element, list);
    return candidatesById(root, list)?.filter(accepts) ?? filterDescendants(root, accepts);
  }

  matches(element: Element, selectors: string): boolean {
    return this.matcher.matchesList(element, this.begin(element, selectors));
  }

  closest(element: Element, selectors: string): Element | null {
    const list = this.begin(element, selectors);
    const accepts = (candidate: Element): boolean => this.matcher.matchesList(candidate, list);
    return accepts(element) ? element : findAncestor(element, accepts);
  }

  private begin(scope: Node, selectors: string): SelectorList {
    const { matcher } = this;
    matcher.forget();
    matcher.work = 0;
    matcher.scope = scope;
    matcher.host = scope.scope?.isShadowRoot() ? scope.scope.host : null;

    const known = this.parsed.get(selectors);
    if (known !== undefined) return known;
    const list = parseSelectors(selectors);
    if (list === null) throw new DomError("SyntaxError", `'${selectors}' is not a valid selector.`);
    if (this.parsed.size === MAX_REMEMBERED) this.parsed.clear();
    this.parsed.set(selectors, list);
    return list;
  }
}

/** Null when the selector's subject has no id, or the index cannot answer for it. */
function candidatesById(root: Node, list: SelectorList): Element[] | null {
  if (list.length !== 1 || root.scope === null || root.document.mode === "quirks") return null;
  for (const simple of list[0].compounds[0].simples) {
    if (simple.kind !== "id") continue;
    return root.scope.ids.all(simple.name).filter((element) => element !== root && isInclusiveAncestor(root, element));
  }
  return null;
}

export function querySelector(root: Node, selectors: string, state?: ElementState): Element | null {
  return new SelectorQuery(state).first(root, selectors);
}

export function querySelectorAll(root: Node, selectors: string, state?: ElementState): Element[] {
  return new SelectorQuery(state).all(root, selectors);
}
