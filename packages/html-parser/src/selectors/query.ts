// https://dom.spec.whatwg.org/#scope-match-a-selectors-string
import { CssTokens } from "../css/tokens.js";
import { DomError } from "../dom-error.js";
import type { Element } from "../tree/element.js";
import type { Node } from "../tree/node.js";
import { filterDescendants, findAncestor, findDescendant, isInclusiveAncestor } from "../tree/traversal.js";
import type { SelectorList } from "./ast.js";
import { type ElementState, SelectorMatcher } from "./matcher.js";
import { parseSelectorTokens } from "./parser.js";

const MAX_REMEMBERED = 512;

interface Query {
  readonly accepts: (element: Element) => boolean;
  /** The id that every match has, if there is one. */
  readonly id: string | null;
}

/** Answers selector strings. Keep one for a document: it remembers what it has parsed. */
export class SelectorQuery {
  private readonly matcher: SelectorMatcher;
  private readonly parsed = new Map<string, Query>();

  constructor(state?: ElementState) {
    this.matcher = new SelectorMatcher(state);
  }

  /** Compounds tested by the last query, for callers that meter their work. */
  get work(): number {
    return this.matcher.work;
  }

  /** Runs `ask`, and tells `meter` of its work as it goes, so that a costly query can be ended by throwing. */
  metered<T>(meter: (work: number) => void, ask: (selectors: SelectorQuery) => T): T {
    this.matcher.meter = meter;
    try {
      const result = ask(this);
      meter(this.matcher.work);
      return result;
    } finally {
      this.matcher.meter = null;
    }
  }

  first(root: Node, selectors: string): Element | null {
    const { accepts, id } = this.begin(root, selectors);
    const candidates = id === null ? null : candidatesById(root, id);
    return candidates === null ? findDescendant(root, accepts) : (candidates.find(accepts) ?? null);
  }

  all(root: Node, selectors: string): Element[] {
    const { accepts, id } = this.begin(root, selectors);
    return (id === null ? null : candidatesById(root, id))?.filter(accepts) ?? filterDescendants(root, accepts);
  }

  matches(element: Element, selectors: string): boolean {
    return this.begin(element, selectors).accepts(element);
  }

  closest(element: Element, selectors: string): Element | null {
    const { accepts } = this.begin(element, selectors);
    return accepts(element) ? element : findAncestor(element, accepts);
  }

  private begin(scope: Node, selectors: string): Query {
    const { matcher } = this;
    matcher.forget();
    matcher.work = 0;
    matcher.scope = scope;
    matcher.host = scope.scope?.isShadowRoot() ? scope.scope.host : null;
    return this.parsed.get(selectors) ?? this.parse(selectors);
  }

  private parse(selectors: string): Query {
    const tokens = new CssTokens(selectors);
    const list = parseSelectorTokens(tokens, 0, tokens.length);
    if (list === null) {
      const fault = tokens.isTooComplex ? "is longer or deeper than a selector may be" : "is not a valid selector";
      throw new DomError("SyntaxError", `'${selectors}' ${fault}.`);
    }
    if (this.parsed.size === MAX_REMEMBERED) this.parsed.clear();
    const query = prepare(list, this.matcher);
    this.parsed.set(selectors, query);
    return query;
  }
}

/** Most elements fail on their name, or for want of any attribute, and that takes no matcher to see. */
function prepare(list: SelectorList, matcher: SelectorMatcher): Query {
  let id: string | null = null;
  let tag: string | null = null;
  let needsAttribute = false;
  for (const simple of list.length === 1 ? list[0].compounds[0].simples : []) {
    if (simple.kind === "id") id ??= simple.name;
    if (simple.kind === "type" && simple.name !== "*" && simple.name === simple.lowerName) tag = simple.name;
    needsAttribute ||= simple.kind === "id" || simple.kind === "class" || simple.kind === "attribute";
  }
  const accepts = (element: Element): boolean => {
    if ((tag === null || element.localName === tag) && (!needsAttribute || element.attributes.length > 0))
      return matcher.matchesList(element, list);
    matcher.work++;
    return false;
  };
  return { accepts, id };
}

/** Null when the index cannot answer. */
function candidatesById(root: Node, id: string): Element[] | null {
  if (root.scope === null || root.document.mode === "quirks") return null;
  return root.scope.ids.all(id).filter((element) => element !== root && isInclusiveAncestor(root, element));
}

export function querySelector(root: Node, selectors: string, state?: ElementState): Element | null {
  return new SelectorQuery(state).first(root, selectors);
}

export function querySelectorAll(root: Node, selectors: string, state?: ElementState): Element[] {
  return new SelectorQuery(state).all(root, selectors);
}
