// https://drafts.csswg.org/css-transitions-1/#style-change-event
// Following every element's style is dear, and shows only in events. So it begins when a script turns out to care;
// until then a transition takes no time and an animation is over.
import { watchState } from "@stillpage/dom-events";
import { type Element, flatChildren, flatParentElement, type Node } from "@stillpage/html-parser";
import type { ComputedStyle, StyleEngine } from "@stillpage/layout";
import { chargeVisits } from "../dom/metering.js";
import type { Window } from "../window/window.js";
import { ElementAnimations, type StyleChangeEvent } from "./element-animations.js";
import type { Timeline } from "./timeline.js";

const EVENT_TYPE = /^(?:webkit)?(?:transition|animation)(?:run|start|iteration|end|cancel)$/i;
/** A listener is often added just after the change that it waits for, which is too late to learn the style before. */
const TELLTALE = /ransition[eE]nd|nimation[eE]nd|getAnimations/;
/** No command waits this long, so to jump to the end of one that lasts longer would be to show what has not happened. */
const LONG_MS = 5000;
const VISITS_PER_STYLE = 5;
/** Past this many changed subtrees, the whole document is looked at instead. */
const MAX_ROOTS = 64;

export class StyleWatcher {
  private watchesAll = false;
  private isObserving = false;
  private isStale = false;
  /** What has changed since a script last made styles current. */
  private readonly touched = new Set<Element>();
  /** Rendered elements only. */
  private readonly states = new WeakMap<Element, ElementAnimations>();
  private readonly animated = new Set<Element>();
  /** Their elements went in the middle of a change to the tree, when nothing may be charged. */
  private readonly ended: ElementAnimations[] = [];

  constructor(
    private readonly window: Window,
    private readonly timeline: Timeline,
  ) {}

  noticeScript(source: string): void {
    if (!this.watchesAll && TELLTALE.test(source)) this.watchAll(true);
  }

  /** `isSettled` is false in the middle of a change to the tree, when no style can be asked for. */
  noticeListener(type: string, isSettled = true): void {
    if (!EVENT_TYPE.test(type)) return;
    this.timeline.reportsIterations ||= /iteration$/i.test(type);
    this.watchAll(isSettled);
  }

  /** With `takesStyles`, the styles of this moment become those that transitions start from. */
  watchAll(takesStyles: boolean): void {
    if (this.watchesAll) return;
    this.watchesAll = true;
    this.observe();
    this.touch(this.window.document.documentElement);
    if (takesStyles && this.mayRender) this.flush();
  }

  /** For a change that the tree does not show, such as a sheet's arrival. */
  touch(node: Node | null = null): void {
    if (!this.isObserving) return;
    this.isStale = true;
    if (node?.isElement() && this.touched.size <= MAX_ROOTS) this.touched.add(node);
    this.window.timers.scheduleFrame();
  }

  /** A script has asked for something that needs current styles. Only the subtrees that it changed are looked at. */
  flush(): void {
    if (this.touched.size === 0) return;
    const { documentElement } = this.window.document;
    const roots = this.touched.size > MAX_ROOTS && documentElement !== null ? [documentElement] : [...this.touched];
    this.touched.clear();
    this.look(this.watchesAll ? roots : [...this.animated], this.watchesAll);
  }

  /** A script reads the computed style of `element`. */
  flushFor(element: Element): void {
    if (this.watchesAll) this.flush();
    const state = this.states.get(element);
    if (!this.watchesAll && !state?.isAnimated && state?.seenAt !== this.timeline.time) state?.forgetStyle();
    if (!this.watchesAll) this.look([element], false);
  }

  /** Call in each frame, after its callbacks. */
  update(): void {
    if (!this.isStale || !this.mayRender) return;
    const { documentElement } = this.window.document;
    this.isStale = false;
    this.touched.clear();
    if (this.watchesAll && documentElement !== null) this.look([documentElement], true);
    else this.look([...this.animated], false);
  }

  private get mayRender(): boolean {
    const { loader } = this.window;
    return loader.readyState === "complete" || (loader.readyState === "interactive" && loader.mayRunScripts);
  }

  private observe(): void {
    if (this.isObserving) return;
    const { document } = this.window;
    this.isObserving = true;
    watchState(document, (element) => this.touch(element));
    document.observers.push({
      inserted: (node) => node.isConnected && this.touch(node),
      attributeChanged: (element) => element.isConnected && this.touch(element),
      removed: (node, oldParent) => {
        if (!oldParent.isConnected) return;
        this.touch();
        if (node.isElement()) this.forget(node);
      },
    });
  }

  /** An element that is not rendered has no animations, and no style for a transition to start from. */
  private forget(root: Element): void {
    const pending = [root];
    for (let element = pending.pop(); element !== undefined; element = pending.pop()) {
      const state = this.states.get(element);
      if (state === undefined) continue;
      this.states.delete(element);
      if (this.animated.delete(element)) this.ended.push(state);
      for (const child of flatChildren(element)) if (child.isElement()) pending.push(child);
    }
  }

  private look(roots: readonly Element[], withDescendants: boolean): void {
    const { presentation } = this.window;
    const found = presentation.readStyles((styles) => stylesIn(styles, roots, withDescendants));
    chargeVisits(found.size * VISITS_PER_STYLE);
    const change: StyleChangeEvent = {
      timeline: this.timeline,
      styles: presentation.styles,
      shortest: this.watchesAll ? -1 : LONG_MS,
    };
    for (const [element, style] of found) {
      if (style === null) {
        this.forget(element);
        continue;
      }
      const state = this.states.get(element) ?? new ElementAnimations(element);
      this.states.set(element, state);
      state.update(style, change);
      if (state.isAnimated) this.animated.add(element);
      else this.animated.delete(element);
    }
    for (const state of this.ended.splice(0)) state.cancel();
    if (this.animated.size > 0) this.observe();
  }
}

/** Null for an element that is not displayed, whose descendants are left out. */
function stylesIn(
  styles: StyleEngine,
  roots: readonly Element[],
  withDescendants: boolean,
): Map<Element, ComputedStyle | null> {
  const found = new Map<Element, ComputedStyle | null>();
  const isDisplayed = (element: Element): boolean => styles.styleOf(element).display !== "none";
  const pending: Element[] = [];
  for (const root of roots) {
    let ancestor = flatParentElement(root);
    while (ancestor !== null && isDisplayed(ancestor)) ancestor = flatParentElement(ancestor);
    if (ancestor === null && root.isConnected && root.document === styles.document) pending.push(root);
    else found.set(root, null);
  }
  pending.reverse();
  for (let element = pending.pop(); element !== undefined; element = pending.pop()) {
    if (found.has(element)) continue;
    const style = styles.baseStyleOf(element);
    found.set(element, style.display === "none" ? null : style);
    if (!withDescendants || style.display === "none") continue;
    const children = flatChildren(element);
    for (let index = children.length - 1; index >= 0; index--) {
      const child = children[index];
      if (child.isElement()) pending.push(child);
    }
  }
  return found;
}
