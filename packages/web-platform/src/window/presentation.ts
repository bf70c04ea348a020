import { fire } from "@stillpage/dom-events";
import type { Document, Element } from "@stillpage/html-parser";
import { Layout, type MediaEnvironment, StyleEngine } from "@stillpage/layout";
import { StyleWatcher } from "../animations/style-watcher.js";
import { Timeline } from "../animations/timeline.js";
import type { MediaQueryList } from "../cssom/index.js";
import { FontFaceSet } from "../fonts/font-face-set.js";
import type { RepeatedLayouts } from "../geometry/repeated-layouts.js";
import type { RepeatedSwitches } from "../geometry/repeated-switches.js";
import type { Viewport } from "../group/embedder.js";
import { imageOf } from "../loading/images.js";
import { FrameSizeWatcher } from "../observers/frame-size.js";
import type { Window } from "./window.js";

const NO_SIZE: Viewport = { width: 0, height: 0 };

/** A document's styles and boxes. Neither exists until something asks. */
export class Presentation {
  /** The version of the tree when a script last measured. */
  measuredVersion = -1;
  repeatedLayouts: RepeatedLayouts | null = null;
  repeatedSwitches: RepeatedSwitches | null = null;
  readonly mediaLists: MediaQueryList[] = [];
  readonly timeline: Timeline;
  readonly styleWatcher: StyleWatcher;
  readonly sizeWatcher: FrameSizeWatcher;
  private engine: StyleEngine | null = null;
  private boxes: Layout | null = null;
  private fontSet: FontFaceSet | null = null;
  private readonly scrolled = new Set<Element | Document>();

  constructor(private readonly window: Window) {
    this.timeline = new Timeline(window);
    this.styleWatcher = new StyleWatcher(window, this.timeline);
    this.sizeWatcher = new FrameSizeWatcher(window);
  }

  /** Some events are dear to detect, and are looked for only once a script listens. `isSettled` is false in the middle of a change to the tree. */
  noticeListener(type: string, isSettled = true): void {
    if (type === "resize") this.sizeWatcher.start(isSettled);
    else this.styleWatcher.noticeListener(type, isSettled);
  }

  get viewport(): Viewport {
    const { frame } = this.window;
    if (frame.parent === null || frame.owner === null) return frame.tab.device.viewport;
    const content = this.window.isActive ? frame.parent.window.layout.boxModel(frame.owner)?.content : undefined;
    if (content === undefined) return NO_SIZE;
    const length = (from: number, to: number): number =>
      Math.round(Math.hypot(content[to].x - content[from].x, content[to].y - content[from].y));
    return { width: length(0, 1), height: length(0, 3) };
  }

  get styles(): StyleEngine {
    const { document, group, frame } = this.window;
    if (this.engine === null)
      this.engine = new StyleEngine(document, { ...this.media, cache: group.embedder.cache?.sheets });
    else if (frame.parent !== null) this.resize();
    this.timeline.showIn(this.engine);
    return this.engine;
  }

  get layout(): Layout {
    const { styles } = this;
    this.boxes ??= new Layout(styles, {
      image: (element, url) => (url === null ? imageOf(element).size : "broken"),
      scrolled: (target) => this.queueScrollEvent(target),
      maxBoxes: this.window.group.settings.limits.max_boxes,
    });
    return this.boxes;
  }

  get fonts(): FontFaceSet {
    this.fontSet ??= new FontFaceSet(this.window);
    return this.fontSet;
  }

  /**
   * Reads styles as a layout would leave them. Container queries need one, and without this an answer would depend on
   * whether the host had taken a screenshot. `read` must change nothing: it may run twice.
   */
  readStyles<T>(read: (styles: StyleEngine) => T): T {
    const { styles } = this;
    if (styles.dependsOnLayout) this.layout.boxTree();
    const result = read(styles);
    if (!styles.dependsOnLayout) return result;
    const { version } = styles;
    this.layout.boxTree();
    return styles.version === version ? result : read(styles);
  }

  deviceChanged(): void {
    this.sizeWatcher.invalidate();
    this.engine?.setMedia(this.media);
  }

  private get media(): MediaEnvironment {
    const { viewport, screen = viewport, mediaType = "screen", mediaFeatures = [] } = this.window.frame.tab.device;
    return { viewport: this.viewport, screen, type: mediaType, features: Object.fromEntries(mediaFeatures) };
  }

  /** A frame's viewport follows its element's box. */
  private resize(): void {
    const { engine, viewport } = this;
    if (engine === null || (engine.viewport.width === viewport.width && engine.viewport.height === viewport.height))
      return;
    engine.setMedia({ viewport });
  }

  /** Tells `matchMedia` listeners what changed. It runs script, so call it in a task of its own. */
  reportMediaChanges(): void {
    for (const list of [...this.mediaLists]) list.reportChange();
  }

  imageChanged(element: Element): void {
    this.boxes?.imageChanged(element);
  }

  scrollToTop(): void {
    this.boxes?.scrollTo(this.window.document, 0, 0);
  }

  /** https://drafts.csswg.org/cssom-view/#scrolling-events: one event for each target, however often it moved. */
  private queueScrollEvent(target: Element | Document): void {
    if (this.scrolled.has(target)) return;
    this.scrolled.add(target);
    this.window.setTimer(0, () => {
      this.scrolled.delete(target);
      for (const type of ["scroll", "scrollend"]) fire(target, type, { bubbles: target.isDocument() });
    });
  }
}
