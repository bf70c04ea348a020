// https://drafts.csswg.org/css-transitions-1/#style-change-event
// Following every element's style is dear, and shows only in events. So it begins when a script turns out to care;
// until then a transition takes no time and an animation is over.
import { watchState } from "@stillpage/dom-events";
import {
  type AncestorSearch,
  type Element,
  flatChildren,
  flatParentElement,
  searchAncestors,
} from "@stillpage/html-parser";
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
  /** The next frame must look at the whole document. */
  private isStale = false;
  /** What has changed since a script last made styles current. */
  private readonly touched = new Set<Element>();
  /** Rendered elements only. */
  private readonly states = new WeakMap<Element, ElementAnimations>();
  private readonly animated = new Set<Element>();
  /** Their elements went in the middle of a change to the tree, when nothing may be charged. */
  private readonly ended: ElementAnimations[] = [];
  private readonly undisplayed: AncestorSearch = {
    parentOf: flatParentElement,
    accepts: (node) => this.window.presentation.styles.styleOf(node as Element).display === "none",
  };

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

  /** For a change that may restyle any element, as a class can through siblings and `:has()`, or a sheet's arrival. */
  touch(element: Element | null = null): void {
    this.isStale ||= this.isObserving;
    this.touchSubtree(element);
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
    if (!this.mayRender) return;
    const { documentElement } = this.window.document;
    if (this.isStale && documentElement !== null) {
      this.touched.clear();
      this.touched.add(documentElement);
    }
    this.isStale = false;
    this.flush();
    this.cancelEnded();
  }

  /** A script that moves an element in every frame must not have the whole document looked at each time. */
  private touchSubtree(element: Element | null): void {
    if (!this.isObserving) return;
    if (element !== null && this.touched.size <= MAX_ROOTS) this.touched.add(element);
    this.window.timers.scheduleFrame();
  }

  private cancelEnded(): void {
    for (const state of this.ended.splice(0)) state.cancel();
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
      inserted: (node) => {
        if (!node.isConnected) return;
        const element = node.isElement() ? node : null;
        if ((element ?? node.parentElement)?.localName === "style") this.touch(element);
        else if (element !== null) this.touchSubtree(element);
      },
      attributeChanged: (element, { localName }) => {
        if (!element.isConnected) return;
        if (localName === "style" || element.htmlTag === "") this.touchSubtree(element);
        else this.touch(element);
      },
      removed: (node, oldParent) => {
        if (!oldParent.isConnected || !node.isElement()) return;
        this.forget(node);
        if (this.ended.length > 0) this.touchSubtree(null);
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
    const found = presentation.readStyles((styles) => stylesIn(styles, this.undisplayed, roots, withDescendants));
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
    this.cancelEnded();
    if (this.animated.size > 0) this.observe();
  }
}

/** Null for an element that is not displayed, whose descendants are left out. */
function stylesIn(
  styles: StyleEngine,
  undisplayed: AncestorSearch,
  roots: readonly Element[],
  withDescendants: boolean,
): Map<Element, ComputedStyle | null> {
  const found = new Map<Element, ComputedStyle | null>();
  const pending: Element[] = [];
  for (const root of roots) {
    const parent = flatParentElement(root);
    const isHere = root.isConnected && root.document === styles.document;
    if (isHere && (parent === null || searchAncestors(parent, undisplayed, styles.version) === null))
      pending.push(root);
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
