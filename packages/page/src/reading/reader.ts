import { labeledControl } from "@stillpage/dom-events";
import {
  documentTitle,
  type Element,
  flatChildren,
  flatParentElement,
  forEachShadowIncluding,
  type Node,
  serializeChildren,
} from "@stillpage/html-parser";
import { quadBounds, type Rect } from "@stillpage/layout";
import type { Bitmap } from "@stillpage/raster-vga";
import type { Window, WindowGroup } from "@stillpage/web-platform";
import { hitAt, type Point, quadInTopViewport } from "../actions/aim.js";
import { elementsByNumber } from "../actions/locate.js";
import { extractContent } from "./markdown/extract.js";
import { writeMarkdown } from "./markdown/write.js";
import { type Outline, type OutlineElement, outlineElement, outlineOf } from "./outline.js";
import { viewportArea, viewportPixels } from "./screenshot.js";

/** Reads a tab as it is now, by node number, and changes nothing. Boxes and points are in the tab's viewport. */
export class PageReader {
  readonly #group: WindowGroup;

  /** Use `realm.reader()`. */
  constructor(group: WindowGroup) {
    this.#group = group;
  }

  get url(): string {
    return this.#window.document.url;
  }

  get title(): string {
    return documentTitle(this.#window.document);
  }

  /** The number of the top document's node. */
  get document(): number {
    return this.#window.document.serial;
  }

  /** The part of the top document that is in view. */
  get viewport(): Rect {
    return viewportArea(this.#window);
  }

  /** The page times at which its timers are due. */
  timers(): number[] {
    return this.#group.loop.dueTimes();
  }

  outline(enters: (origin: string) => boolean = () => true): Outline {
    return outlineOf(this.#window, enters);
  }

  /** Of each element its own boxes, and those of its content that stick out of them. Null for one that is gone. */
  boxes(nodes: readonly number[]): (Rect[] | null)[] {
    const targets = elementsByNumber(this.#group.top, nodes);
    return nodes.map((serial) => {
      const target = targets.get(serial);
      return target === undefined ? null : boxesOf(target.window, target.element);
    });
  }

  /** What is on top at a point, and then its ancestors in its own document. A label names its control, and a frame that `enters` refuses is opaque. */
  hitPath(point: Point, enters: (origin: string) => boolean = () => true): (OutlineElement & { control?: number })[] {
    const path: ReturnType<PageReader["hitPath"]> = [];
    const hit = hitAt(this.#window, point);
    let top = hit?.element ?? null;
    for (let frame = hit?.window.frame; frame?.parent; frame = frame.parent)
      if (!enters(frame.window.origin.serialized)) top = frame.owner;
    for (let element = top; element; element = flatParentElement(element))
      path.push({
        ...outlineElement(element),
        control: element.htmlTag === "label" ? labeledControl(element)?.serial : undefined,
      });
    return path;
  }

  /** The elements, in every frame, whose text children together pass a test. */
  elementsWithText(matches: (text: string) => boolean): number[] {
    const found: number[] = [];
    for (const frame of this.#group.frames.values()) {
      if (!frame.hasWindow) continue;
      forEachShadowIncluding(frame.window.document, (node) => {
        const text = node.isElement()
          ? [...flatChildren(node)].map((child) => (child.isText() ? child.data : "")).join("")
          : "";
        if (text !== "" && matches(text)) found.push(node.serial);
      });
    }
    return found;
  }

  markdown(omit: ReadonlySet<number>): string {
    return writeMarkdown(extractContent(this.#window, ({ serial }) => omit.has(serial)).blocks);
  }

  /** The elements of `omit` keep their tags, and lose their values and content. */
  html(omit: ReadonlySet<number>): string {
    return serializeChildren(this.#window.document, { conceals: ({ serial }) => omit.has(serial) });
  }

  pixels(): Bitmap {
    return viewportPixels(this.#window);
  }

  get #window(): Window {
    return this.#group.top.window;
  }
}

function contains(outer: Rect, { x, y, width, height }: Rect): boolean {
  return x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;
}

function boxesOf(window: Window, element: Element): Rect[] {
  const boxes = (node: Node): Rect[] =>
    window.layout.quads(node).map((quad) => quadBounds(quadInTopViewport(window, quad)));
  const own = boxes(element);
  const inner: Rect[] = [];
  for (const pending = [...flatChildren(element)]; pending.length > 0; ) {
    const node = pending.pop() as Node;
    if (node.isText()) inner.push(...boxes(node).filter((box) => !own.some((outer) => contains(outer, box))));
    else if (node.isElement()) for (const child of flatChildren(node)) pending.push(child);
  }
  return [...own, ...inner];
}
