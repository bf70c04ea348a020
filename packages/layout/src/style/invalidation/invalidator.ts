import {
  type Attribute,
  asciiLowercase,
  type ChildrenChange,
  type Element,
  type MatchWatcher,
  type Node,
  type SelectorMatcher,
  type SimpleSelector,
  shadowIncludingParent,
  splitOnWhitespace,
} from "@stillpage/html-parser";
import { existingStyleData, Flag, styleData } from "../element-style.js";
import { hintReach } from "../hints/attributes.js";
import { Effect, SelectorFeatures } from "./features.js";

const SIBLING_TESTS = Flag.nearest | Flag.preceding | Flag.following;

interface RelativeAnswer {
  readonly shadowHost: Element | null;
  readonly answer: boolean;
}

/** The element that keeps the flags about the children of `parent`. */
function keeperOf(parent: Node | null): Element | null {
  return parent?.isElement() ? parent : parent?.isShadowRoot() ? parent.host : null;
}

function hasContent(node: Node | null): boolean {
  return node !== null && (node.isElement() || (node.isText() && node.data !== ""));
}

/** Marks the elements whose style a change may affect. It computes nothing: styles are pulled when someone asks. */
export class Invalidator implements MatchWatcher {
  /** Moves with every change, and so tells that a style must be checked. */
  version = 1;
  /** The marked elements, kept only while someone tracks changes. */
  queue: Set<Element> | null = null;
  readonly features = new SelectorFeatures();
  /** What each `:has()` last answered for an element. */
  private relativeAnswers: WeakMap<Element, Map<SimpleSelector, RelativeAnswer>> | null = null;
  private readonly changedRelatives = new Set<Node>();

  constructor(
    private readonly matcher: SelectorMatcher,
    private readonly subject: () => Element | null,
  ) {}

  siblingsTested(element: Element, extent: "nearest" | "preceding" | "following"): void {
    const keeper = keeperOf(element.parent);
    if (keeper === null) return;
    styleData(keeper).flags |= Flag[extent] | (element.parent === this.subject()?.parent ? 0 : Flag.deepSiblingTests);
  }

  hasTested(element: Element, has: SimpleSelector, answer: boolean): void {
    this.relativeAnswers ??= new WeakMap();
    const answers = this.relativeAnswers.get(element) ?? new Map<SimpleSelector, RelativeAnswer>();
    this.relativeAnswers.set(element, answers.set(has, { shadowHost: this.matcher.host, answer }));
  }

  mark(element: Element, flag: number): void {
    this.version++;
    const data = existingStyleData(element);
    if (data === undefined) return;
    data.flags |= flag;
    if (element.isConnected) this.queue?.add(element);
  }

  attributeChanged(element: Element, { localName }: Attribute, oldValue: string | null, value: string | null): void {
    if (oldValue === value) return;
    if (localName === "class" || localName === "id") this.namesChanged(element, localName, oldValue ?? "", value ?? "");
    this.featureChanged(element, `[${asciiLowercase(localName)}`);

    const reach =
      localName === "style" || localName === "part"
        ? "self"
        : localName === "exportparts"
          ? "subtree"
          : hintReach(element, localName);
    if (reach === "subtree") this.mark(element, Flag.subtreeStale);
    else if (reach === "self" || (existingStyleData(element)?.flags ?? 0) & Flag.readsElement)
      this.mark(element, Flag.stale);
    // Reassigned elements find out by themselves that their parent's generation is another.
    if (localName === "slot" || (localName === "name" && element.htmlTag === "slot")) this.version++;
  }

  private namesChanged(element: Element, attribute: "class" | "id", oldValue: string, value: string): void {
    const [before, after] = [oldValue, value].map(
      (text) => new Set(attribute === "id" ? [text] : splitOnWhitespace(text)),
    );
    const prefix = attribute === "id" ? "#" : ".";
    for (const name of before) if (!after.delete(name)) this.featureChanged(element, prefix + asciiLowercase(name));
    for (const name of after) this.featureChanged(element, prefix + asciiLowercase(name));
  }

  featureChanged(element: Element, key: string): void {
    this.matcher.forget();
    this.matcher.host = null;
    const effect = this.features.effectOf(key, (guard) => this.matcher.matchesAll(element, [guard]));
    if (effect & Effect.descendants) this.mark(element, Flag.subtreeStale);
    else if (effect & Effect.self) this.mark(element, Flag.stale);
    if (effect & Effect.siblings) this.placeChanged(element.parent, element.previousSibling, element.nextSibling);
    if (effect & Effect.relatives) this.relativeChanged(element);
  }

  /** `:dir()` may have read it. */
  textChanged(): void {
    this.matcher.forget();
  }

  childrenChanged({ parent, added, removed, previousSibling, nextSibling }: ChildrenChange): void {
    this.version++;
    this.matcher.forget();
    if (parent.isElement() && !hasContent(previousSibling) && !hasContent(nextSibling))
      this.featureChanged(parent, ":empty");
    let movedElements = false;
    for (const node of removed.length === 0 ? added : [...removed, ...added]) {
      if (!node.isElement()) continue;
      movedElements = true;
      this.mark(node, Flag.subtreeStale);
    }
    if (!movedElements) return;
    this.placeChanged(parent, previousSibling, nextSibling);
    this.relativeChanged(nextSibling ?? parent.lastChild ?? parent);
  }

  /** Something changed between `previous` and `next` that their selectors may have looked at. */
  private placeChanged(parent: Node | null, previous: Node | null, next: Node | null): void {
    const keeper = keeperOf(parent);
    const data = keeper === null ? undefined : existingStyleData(keeper);
    if (keeper === null || data === undefined || !(data.flags & SIBLING_TESTS)) return;
    const before = previous === null || previous.isElement() ? previous : previous.previousElementSibling;
    let after = next === null || next.isElement() ? next : next.nextElementSibling;
    const isDeep = (data.flags & Flag.deepSiblingTests) !== 0;

    if ((data.flags & Flag.preceding && after !== null) || (data.flags & Flag.following && before !== null)) {
      this.mark(keeper, isDeep || keeper.shadowRoot !== null ? Flag.subtreeStale : Flag.childrenPending);
      data.childrenStaleAt = this.version;
      return;
    }
    const flag = isDeep ? Flag.subtreeStale : Flag.stale;
    if (before !== null) this.mark(before, flag);
    this.features.analyse();
    for (let steps = 0; after !== null && steps <= this.features.longestSiblingChain; steps++) {
      this.mark(after, flag);
      after = after.nextElementSibling;
    }
  }

  private relativeChanged(node: Node): void {
    if (this.relativeAnswers === null || !node.isConnected) return;
    this.version++;
    this.changedRelatives.add(node);
  }

  /** Asks each `:has()` around the changes again, and marks where it now answers otherwise. */
  settleRelatives(): void {
    if (this.changedRelatives.size === 0) return;
    this.features.analyse();
    const visited = new Set<Node>();
    for (const changed of this.changedRelatives) {
      for (let node: Node | null = changed; node !== null && !visited.has(node); ) {
        visited.add(node);
        if (node.isElement()) this.askAgain(node);
        node = (this.features.hasSiblingRelatives ? node.previousSibling : null) ?? shadowIncludingParent(node);
      }
    }
    this.changedRelatives.clear();
  }

  private askAgain(element: Element): void {
    for (const [has, { shadowHost, answer }] of this.relativeAnswers?.get(element) ?? []) {
      this.matcher.host = shadowHost;
      if (this.matcher.matchesAll(element, [has]) === answer) continue;
      this.mark(element, Flag.subtreeStale);
      this.placeChanged(element.parent, element.previousSibling, element.nextSibling);
    }
  }
}
