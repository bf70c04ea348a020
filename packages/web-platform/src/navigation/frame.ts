import { fire } from "@stillpage/dom-events";
import { compareTreeOrder, type Element } from "@stillpage/html-parser";
import type { JSObject } from "@stillpage/js-interpreter";
import { PageTransitionEvent } from "../events/index.js";
import type { WindowGroup } from "../group/window-group.js";
import { Represented } from "../idl/to-script.js";
import type { World } from "../idl/world.js";
import { Origin } from "../window/origin.js";
import { Window, type WindowOptions } from "../window/window.js";
import { WindowProxy } from "../window/window-proxy.js";
import { FrameNavigator } from "./navigator.js";

export interface FrameParent {
  readonly window: Window;
  readonly owner: Element;
}

/** https://html.spec.whatwg.org/multipage/document-sequences.html#navigable: a tab, or what an `<iframe>` shows. */
export class Frame extends Represented {
  readonly id: number;
  readonly parent: Frame | null;
  readonly owner: Element | null;
  readonly children = new Map<Element, Frame>();
  readonly navigator = new FrameNavigator(this);
  name: string;
  private current: Window | null = null;
  private unloaded: Window | null = null;

  constructor(
    readonly group: WindowGroup,
    private readonly creator: FrameParent | null,
  ) {
    super();
    this.id = group.nextFrameId++;
    this.parent = creator?.window.frame ?? null;
    this.owner = creator?.owner ?? null;
    this.name = this.owner?.attribute("name") ?? "";
    group.frames.set(this.id, this);
    if (creator !== null) creator.window.frame.children.set(creator.owner, this);
  }

  /** The empty document that a frame begins with is made only if something looks at it. */
  get window(): Window {
    if (this.current !== null) return this.current;
    const url = this.creator === null ? this.group.settings.url : "about:blank";
    const window = this.show({ url, origin: this.creator?.window.origin ?? Origin.of(url) });
    window.loader.becomeBlank();
    return window;
  }

  get hasWindow(): boolean {
    return this.current !== null;
  }

  get isAlive(): boolean {
    return this.group.frames.has(this.id);
  }

  createChild(owner: Element): Frame {
    return new Frame(this.group, { window: this.window, owner });
  }

  /** Replaces the document with a new, empty one. */
  show(options: WindowOptions): Window {
    this.release();
    const window = new Window(this, options);
    window.document.inheritedBaseUrl = this.creator?.window.document.baseUrl ?? null;
    window.isActive = this.isAlive;
    this.current = window;
    return window;
  }

  /** https://html.spec.whatwg.org/multipage/document-lifecycle.html#unload-a-document, as far as its events. */
  fireUnload(): void {
    const window = this.current;
    if (window === null || this.unloaded === window) return;
    this.unloaded = window;
    fire(window, new PageTransitionEvent("pagehide", { persisted: false }));
    fire(window, "unload");
    for (const child of [...this.children.values()]) child.fireUnload();
  }

  /** The frame's element has left its document. */
  destroy(): void {
    this.navigator.cancel();
    this.release();
    this.group.frames.delete(this.id);
    if (this.owner !== null) this.parent?.children.delete(this.owner);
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
    const proxy = world.wrappers.get(this) ?? new WindowProxy(this);
    world.wrappers.set(this, proxy);
    return proxy;
  }

  private release(): void {
    for (const child of [...this.children.values()]) child.destroy();
    if (this.current === null) return;
    this.current.isActive = false;
    this.group.requests.abortAll(this.current);
  }
}
