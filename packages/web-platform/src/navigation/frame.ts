import { fire } from "@stillpage/dom-events";
import { compareTreeOrder, type Element } from "@stillpage/html-parser";
import type { JSObject } from "@stillpage/js-interpreter";
import { PageSwapEvent, PageTransitionEvent } from "../events/index.js";
import type { WindowGroup } from "../group/window-group.js";
import { Represented } from "../idl/to-script.js";
import type { World } from "../idl/world.js";
import { Origin } from "../window/origin.js";
import { Window, type WindowOptions } from "../window/window.js";
import { WindowProxy } from "../window/window-proxy.js";
import { FirstWindow } from "./first-window.js";
import { FrameNavigator } from "./navigator.js";
import { sandboxOf } from "./sandbox.js";
import { Tab } from "./tab.js";
import { UserActivation } from "./user-activation.js";

/** What makes a frame: an element of a document, or a script that opens a tab. */
export interface FrameCreator {
  readonly window: Window;
  readonly owner: Element | null;
}

/** https://html.spec.whatwg.org/multipage/document-sequences.html#navigable: a tab, or what an `<iframe>` shows. */
export class Frame extends Represented {
  readonly id: number;
  readonly parent: Frame | null;
  readonly owner: Element | null;
  readonly tab: Tab;
  readonly children = new Map<Element, Frame>();
  readonly navigator = new FrameNavigator(this);
  name: string;
  /** Of the current document. */
  activation = new UserActivation(this);
  /** Its document is hearing that it will be left, and may neither navigate nor show a dialog. */
  isBeingLeft = false;
  private current: Window | null = null;
  /** The window that has been told that it is no longer visible. */
  hidden: Window | null = null;
  /** While a frame or a popup has the empty document that it began with. */
  first: FirstWindow | null = null;
  private unloaded: Window | null = null;

  constructor(
    readonly group: WindowGroup,
    private readonly creator: FrameCreator | null,
  ) {
    super();
    this.id = group.nextFrameId++;
    this.owner = creator?.owner ?? null;
    const creatorFrame = creator?.window.frame ?? null;
    this.parent = this.owner === null ? null : creatorFrame;
    const { viewport, userAgent } = group.settings;
    this.tab = this.parent?.tab ?? new Tab(this, creatorFrame?.tab.device ?? { viewport, userAgent }, creatorFrame);
    this.name = this.owner?.attribute("name") ?? "";
    group.frames.set(this.id, this);
    if (this.owner !== null) this.parent?.children.set(this.owner, this);
    if (creator !== null) group.embedder.observer?.frameAttached(this);
  }

  get top(): Frame {
    return this.tab.top;
  }

  /** The empty document that a frame begins with is made only if something looks at it. */
  get window(): Window {
    return this.current ?? this.ensureWindow();
  }

  ensureWindow(): Window {
    if (this.current !== null) return this.current;
    const url = this.creator === null ? this.group.settings.url : "about:blank";
    const window = this.show({ url, origin: this.creator?.window.origin ?? Origin.of(url) }, true);
    window.loader.becomeBlank();
    return window;
  }

  get hasWindow(): boolean {
    return this.current !== null;
  }

  get isAlive(): boolean {
    return this.group.frames.has(this.id);
  }

  /** With no owner, the new frame is a tab that this one opened. */
  createFrame(owner: Element | null): Frame {
    return new Frame(this.group, { window: this.window, owner });
  }

  /** Replaces the document with a new, empty one. */
  show(options: WindowOptions, isInitial = false): Window {
    this.release();
    this.activation = new UserActivation(this);
    const sandbox = sandboxOf(this);
    // A document that loses its origin must not be handed that origin's cookies and storage.
    const anonymous = sandbox.includes("same-origin") && {
      origin: Origin.of("about:blank"),
      context: { referrer: options.context?.referrer },
    };
    const window = new Window(this, { ...options, sandbox, ...anonymous });
    window.document.inheritedBaseUrl = this.creator?.window.document.baseUrl ?? null;
    window.isActive = this.isAlive;
    this.first?.passTo(window);
    this.first = isInitial && this.creator !== null ? new FirstWindow(window) : null;
    this.current = window;
    if (window.isActive) this.group.embedder.observer?.windowShown(window, isInitial);
    return window;
  }

  /** https://html.spec.whatwg.org/multipage/document-lifecycle.html#unload-a-document, as far as its events. */
  fireUnload(isReplaced = true): void {
    const window = this.current;
    if (window === null || this.unloaded === window) return;
    this.unloaded = window;
    this.whileLeaving(() => {
      if (isReplaced) fire(window, new PageSwapEvent("pageswap"));
      fire(window, new PageTransitionEvent("pagehide", { persisted: false }));
      this.hidden = window;
      fire(window.document, "visibilitychange", { bubbles: true });
      fire(window, "unload");
      for (const child of [...this.children.values()]) child.fireUnload(false);
    });
  }

  whileLeaving<T>(steps: () => T): T {
    const outer = this.isBeingLeft;
    this.isBeingLeft = true;
    try {
      return steps();
    } finally {
      this.isBeingLeft = outer;
    }
  }

  /** This frame, and all that are inside it after their parents. */
  subtree(): Frame[] {
    const frames: Frame[] = [this];
    for (const frame of frames) frames.push(...frame.children.values());
    return frames;
  }

  /** The frame's element has left its document, or its tab is closed. */
  destroy(): void {
    this.navigator.cancel();
    this.release();
    if (this.group.frames.delete(this.id)) this.group.embedder.observer?.frameDetached(this);
    if (this.owner !== null) this.parent?.children.delete(this.owner);
  }

  close(): void {
    try {
      this.fireUnload(false);
    } finally {
      this.destroy();
    }
  }

  /** Those that `window[0]` and its like give: in tree order, and none from a shadow tree. */
  childFrames(): Frame[] {
    const inDocument = [...this.children].filter(([owner]) => owner.scope?.isDocument());
    return inDocument.sort(([a], [b]) => compareTreeOrder(a, b)).map(([, frame]) => frame);
  }

  childNamed(name: string): Frame | undefined {
    return this.children.size === 0 || name === ""
      ? undefined
      : this.childFrames().find((frame) => frame.name === name);
  }

  representation(world: World): JSObject {
    const proxy = world.wrappers.get(this) ?? new WindowProxy(this, world);
    world.wrappers.set(this, proxy);
    return proxy;
  }

  private release(): void {
    for (const child of [...this.children.values()]) child.destroy();
    if (this.current === null) return;
    this.current.isActive = false;
    this.group.releaseInactive();
  }
}
