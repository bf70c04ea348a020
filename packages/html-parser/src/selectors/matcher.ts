import { asciiLowercase } from "../strings.js";
import type { Element } from "../tree/element.js";
import { directionOf, directionSource, languageOf } from "../tree/language.js";
import { Namespace } from "../tree/namespaces.js";
import type { Node } from "../tree/node.js";
import { shadowIncludingParent } from "../tree/traversal.js";
import type {
  ComplexSelector,
  CompoundSelector,
  NthSelector,
  SelectorList,
  SimpleSelector,
  StatePseudoClass,
} from "./ast.js";
import { attributeWork, matchesAttribute } from "./attribute-match.js";
import { WalkMemory } from "./walk-memory.js";

/** The facts about an element that higher layers keep. */
export interface ElementState {
  matches(element: Element, state: StatePseudoClass): boolean;
  hasCustomState?(element: Element, name: string): boolean;
}

/** For a tree that nobody interacts with: no state pseudo-class matches. */
export const NO_STATE: ElementState = { matches: () => false };

/** Hears which answers depended on other elements, so that a cascade knows what a later change affects. */
export interface MatchWatcher {
  /** `element` was tested against its nearest siblings, all those before it or all those after it. */
  siblingsTested(element: Element, extent: "nearest" | "preceding" | "following"): void;
  hasTested(element: Element, has: SimpleSelector, answer: boolean): void;
}

/** How far a failure reaches. Without this, a chain of descendant combinators backtracks exponentially. */
const enum Outcome {
  Matches,
  FailsHere,
  FailsForSiblings,
  FailsForAncestors,
}

/** A match that has tested this many compounds begins to remember its walks. */
const LONG_MATCH = 48;
const MANY_CLASSES = 128;
const METER_INTERVAL = 1 << 16;

/** Matches selectors against elements. It remembers costly answers: call `forget` after any change of tree or state. */
export class SelectorMatcher {
  /** What `:scope` matches; the root element when null. */
  scope: Node | null = null;
  /** The host of the shadow tree that the selectors come from. It matches only `:host` and `:host-context()`. */
  host: Element | null = null;
  /** Compounds tested so far, for callers that meter their work. */
  work = 0;
  watcher: MatchWatcher | null = null;
  /** Hears of `work` in portions while a match runs, and may end it by throwing. What it has heard leaves `work`. */
  meter: ((work: number) => void) | null = null;
  /** The `work` at which the present match becomes a long one. */
  private longAt = 0;
  private readonly memory = new WalkMemory();
  private readonly answers = new Map<SimpleSelector, Map<Element, number>>();

  constructor(private readonly state: ElementState = NO_STATE) {}

  forget(): void {
    if (this.answers.size > 0) this.answers.clear();
    this.memory.clear();
  }

  /** Selectors of pseudo-elements match no element. */
  matchesList(element: Element, list: SelectorList): boolean {
    return this.matchesAny(element, list, true);
  }

  private matchesAny(element: Element, list: SelectorList, isOutermost = false): boolean {
    for (let index = 0; index < list.length; index++) {
      const selector = list[index];
      if (isOutermost) this.longAt = this.work + LONG_MATCH;
      this.reportWork();
      const isOfElement = selector.pseudoElement === null && selector.slotted === null && selector.part === null;
      if (isOfElement && this.matchFrom(element, selector.compounds, 0) === Outcome.Matches) return true;
    }
    return false;
  }

  /** Tests the compounds alone, so for a pseudo-element `element` is the originating element. */
  matches(element: Element, selector: ComplexSelector): boolean {
    this.longAt = this.work + LONG_MATCH;
    return this.matchFrom(element, selector.compounds, 0) === Outcome.Matches;
  }

  matchesAll(element: Element, simples: readonly SimpleSelector[]): boolean {
    this.work += 1 + (simples.length >> 2);
    if (element === this.host)
      return simples.length > 0 && simples.every((simple) => this.matchesHost(element, simple));
    for (let i = 0; i < simples.length; i++) if (!this.matchesSimple(element, simples[i])) return false;
    return true;
  }

  private matchFrom(element: Element, compounds: readonly CompoundSelector[], index: number): Outcome {
    const { simples, combinator } = compounds[index];
    if (!this.matchesAll(element, simples)) return Outcome.FailsHere;
    if (combinator === null) return Outcome.Matches;

    if (combinator === " ") return this.seek(this.parentOf(element), compounds, index + 1, true);
    if (combinator === ">") {
      const parent = this.parentOf(element);
      const outcome = parent === null ? Outcome.FailsForAncestors : this.matchFrom(parent, compounds, index + 1);
      return outcome === Outcome.FailsHere ? Outcome.FailsForSiblings : outcome;
    }

    if (element === this.host) return Outcome.FailsForAncestors;
    this.watcher?.siblingsTested(element, combinator === "+" ? "nearest" : "preceding");
    const sibling = element.previousElementSibling;
    if (combinator === "~") return this.seek(sibling, compounds, index + 1, false);
    return sibling === null ? Outcome.FailsForSiblings : this.matchFrom(sibling, compounds, index + 1);
  }

  /** Tries `first` and then its ancestors, or the siblings before it, until one settles the matter. */
  private seek(first: Element | null, compounds: readonly CompoundSelector[], index: number, goesUp: boolean): Outcome {
    let result = goesUp ? Outcome.FailsForAncestors : Outcome.FailsForSiblings;
    let answers: Map<Element, number> | null | undefined;
    let passed: Element[] | undefined;
    for (let each = first; each !== null; each = goesUp ? this.parentOf(each) : each.previousElementSibling) {
      if (answers === undefined && this.work > this.longAt)
        answers = this.memory.answersFor(compounds[index], this.host);
      if (answers) {
        const known = answers.get(each);
        if (known !== undefined) {
          result = known;
          break;
        }
        this.reportWork();
        passed ??= [];
        passed.push(each);
      }
      const outcome = this.matchFrom(each, compounds, index);
      if (outcome === Outcome.FailsHere || (goesUp && outcome === Outcome.FailsForSiblings)) continue;
      result = outcome;
      break;
    }
    if (answers && passed) for (const each of passed) this.memory.remember(answers, each, result);
    return result;
  }

  private reportWork(): void {
    const { meter, work } = this;
    if (meter === null || work < METER_INTERVAL) return;
    this.work = 0;
    this.longAt -= work;
    meter(work);
  }

  private parentOf(element: Element): Element | null {
    const { parent } = element;
    if (parent === null || element === this.host) return null;
    if (parent.isElement()) return parent;
    return parent === this.host?.shadowRoot ? this.host : null;
  }

  private matchesSimple(element: Element, simple: SimpleSelector): boolean {
    switch (simple.kind) {
      case "class": {
        const { classes } = element;
        if (classes.length > MANY_CLASSES) return this.matchesOnce(element, simple, classes.length >> 3);
        return classes.length > 0 && hasClass(element, classes, simple.name);
      }
      case "type":
        if (simple.namespace !== undefined && simple.namespace !== element.namespace) return false;
        return (
          simple.name === "*" || element.localName === (element.isHtmlInHtmlDocument ? simple.lowerName : simple.name)
        );
      case "id":
        return element.id === simple.name || (inQuirks(element) && includesIgnoringCase([element.id], simple.name));
      case "attribute": {
        const work = attributeWork(element, simple);
        return work > 0 ? this.matchesOnce(element, simple, work) : matchesAttribute(element, simple);
      }
      case "state":
        return this.state.matches(element, simple.name);
      case "custom-state":
        return this.state.hasCustomState?.(element, simple.name) ?? false;
      case "is":
        return this.matchesAny(element, simple.list);
      case "not":
        return !this.matchesAny(element, simple.list);
      case "has":
        return this.matchesHas(element, simple, simple.list);
      case "nth":
        return this.matchesNth(element, simple);
      case "root":
        return element.parent === element.document;
      case "scope":
        return this.scope === null || this.scope.isDocument()
          ? element.parent === element.document
          : element === this.scope;
      case "anchor":
        // `:has()` starts at its anchor, and so never tests it.
        return true;
      case "empty":
        return isEmpty(element);
      case "link":
        return isLink(element);
      case "lang":
        return matchesLanguage(asciiLowercase(languageOf(element)), simple.ranges);
      case "dir": {
        const source = directionSource(element) ?? element;
        const isStated = source === element || /^(?:ltr|rtl)$/.test(source.attribute("dir") ?? "");
        return isStated ? matchesOwn(source, simple) : this.matchesOnce(source, simple, source.childCount);
      }
      case "host":
      case "host-context":
        return false;
    }
  }

  /** https://drafts.csswg.org/css-scoping/#host-selector */
  private matchesHost(host: Element, simple: SimpleSelector): boolean {
    if (simple.kind === "is" || simple.kind === "has") return this.matchesSimple(host, simple);
    if (simple.kind !== "host" && simple.kind !== "host-context") return false;
    if (simple.list === null) return true;

    // The argument sees the host as an ordinary element of the outer tree.
    this.host = null;
    let node: Node | null = host;
    while (node !== null && !(node.isElement() && this.matchesAny(node, simple.list))) {
      node = simple.kind === "host" ? null : shadowIncludingParent(node);
    }
    this.host = host;
    return node !== null;
  }

  /** For an element with so many attributes, or so much text, that all its relatives must not each test them again. */
  private matchesOnce(element: Element, simple: SimpleSelector, work: number): boolean {
    const answers = this.answersFor(simple);
    if (!answers.has(element)) {
      this.work += work;
      answers.set(element, Number(matchesOwn(element, simple)));
    }
    return answers.get(element) === 1;
  }

  private answersFor(simple: SimpleSelector): Map<Element, number> {
    let answers = this.answers.get(simple);
    if (answers === undefined) {
      answers = new Map();
      this.answers.set(simple, answers);
    }
    return answers;
  }

  /** https://drafts.csswg.org/selectors-4/#relational */
  private matchesHas(element: Element, simple: SimpleSelector, list: SelectorList): boolean {
    const answers = this.answersFor(simple);
    const known = answers.get(element);
    if (known !== undefined) return known === 1;

    const found = list.some(({ compounds }) => this.hasRelative(element, compounds, compounds.length - 2));
    answers.set(element, found ? 1 : 0);
    this.watcher?.hasTested(element, simple, found);
    return found;
  }

  /**
   * Whether the compounds from `index` down to the subject can be found, starting from `element`. Going this way,
   * left to right, no answer depends on the anchor, so one anchor's walks serve the next.
   */
  private hasRelative(element: Element, compounds: readonly CompoundSelector[], index: number): boolean {
    if (index < 0) return true;
    const { combinator } = compounds[index];
    const below = element === this.host ? (element.shadowRoot ?? element) : element;
    const first = combinator === " " || combinator === ">" ? below.firstElementChild : element.nextElementSibling;
    if (first === null) return false;
    if (combinator === "+") return this.startsRelative(first, compounds, index);
    return this.seekForwards(first, compounds, index, combinator === " ");
  }

  private startsRelative(element: Element, compounds: readonly CompoundSelector[], index: number): boolean {
    return this.matchesAll(element, compounds[index].simples) && this.hasRelative(element, compounds, index - 1);
  }

  /** Tries `first` and the siblings after it, with their descendants if it `goesDown`. What it remembers of an element is the same. */
  private seekForwards(
    first: Element,
    compounds: readonly CompoundSelector[],
    index: number,
    goesDown: boolean,
  ): boolean {
    let answers: Map<Element, number> | null | undefined;
    // The elements whose answer is still open, and for each level above the current one, how many of them it has.
    const passed: Element[] = [];
    const levels: number[] = [];
    let parent: Element | null = null;
    let each: Element | null = first;
    let found = false;
    while (!found) {
      this.reportWork();
      if (answers === undefined && this.work > this.longAt)
        answers = this.memory.answersFor(compounds[index], this.host);
      const known: number | undefined = each === null ? 0 : answers?.get(each);
      if (each === null || known === 0) {
        const kept = levels.pop();
        while (answers && passed.length > (kept ?? 0)) this.memory.remember(answers, passed.pop() as Element, 0);
        if (kept === undefined || parent === null) return false;
        each = parent.nextElementSibling;
        parent = parent.parentElement;
        continue;
      }
      if (answers) passed.push(each);
      found = known === 1 || this.startsRelative(each, compounds, index);
      const child: Element | null = goesDown ? each.firstElementChild : null;
      if (child !== null) {
        levels.push(passed.length);
        parent = each;
      }
      each = child ?? each.nextElementSibling;
    }
    if (answers) for (const element of passed) this.memory.remember(answers, element, 1);
    return true;
  }

  /** https://drafts.csswg.org/selectors-4/#child-index */
  private matchesNth(element: Element, nth: NthSelector): boolean {
    const { step, offset } = nth;
    if (nth.among === "children" && step === 0 && offset === 1) {
      this.watcher?.siblingsTested(element, "nearest");
      return (nth.fromEnd ? element.nextElementSibling : element.previousElementSibling) === null;
    }
    this.watcher?.siblingsTested(element, nth.fromEnd ? "following" : "preceding");
    const position = this.positionOf(element, nth);
    if (position === 0) return false;
    return step === 0 ? position === offset : (position - offset) % step === 0 && (position - offset) / step >= 0;
  }

  /** One-based; 0 when the element is not among those counted. */
  private positionOf(element: Element, nth: NthSelector): number {
    const { parent } = element;
    const { among } = nth;
    const siblings = parent?.childElements() ?? [element];
    if (among === "children") {
      const index = parent?.indexOfElement(element) ?? 0;
      return nth.fromEnd ? siblings.length - index : index + 1;
    }

    // All the siblings are numbered at once, or a long list would cost its length squared.
    const positions = this.answersFor(nth);
    if (!positions.has(element)) {
      const counts = new Map<string, number>();
      for (const sibling of nth.fromEnd ? [...siblings].reverse() : siblings) {
        const counted = among === "type" || this.matchesAny(sibling, among);
        const key = among === "type" ? sibling.htmlTag || `${sibling.namespace} ${sibling.localName}` : "";
        const position = counted ? (counts.get(key) ?? 0) + 1 : 0;
        if (counted) counts.set(key, position);
        positions.set(sibling, position);
      }
      this.work += siblings.length;
    }
    return positions.get(element) ?? 0;
  }
}

function matchesOwn(element: Element, simple: SimpleSelector): boolean {
  if (simple.kind === "attribute") return matchesAttribute(element, simple);
  if (simple.kind === "dir") return directionOf(element) === simple.direction;
  return simple.kind === "class" && hasClass(element, element.classes, simple.name);
}

function hasClass(element: Element, classes: readonly string[], name: string): boolean {
  return classes.includes(name) || (inQuirks(element) && includesIgnoringCase(classes, name));
}

function inQuirks(element: Element): boolean {
  return element.document.mode === "quirks";
}

function includesIgnoringCase(names: readonly string[], wanted: string): boolean {
  return names.some((name) => name.length === wanted.length && asciiLowercase(name) === asciiLowercase(wanted));
}

function isEmpty(element: Element): boolean {
  for (let child = element.firstChild; child !== null; child = child.nextSibling) {
    if (child.isElement() || (child.isText() && child.data !== "")) return false;
  }
  return true;
}

/** What `:any-link` matches. */
export function isLink(element: Element): boolean {
  if (element.htmlTag === "a" || element.htmlTag === "area") return element.hasAttribute("href");
  if (element.localName !== "a" || element.namespace !== Namespace.svg) return false;
  return element.hasAttribute("href") || element.findAttribute("href", Namespace.xlink) !== null;
}

function matchesLanguage(language: string, ranges: readonly string[]): boolean {
  return ranges.some((range) =>
    range === "*" ? language !== "" : language === range || language.startsWith(`${range}-`),
  );
}
