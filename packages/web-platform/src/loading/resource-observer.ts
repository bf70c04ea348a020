// Notices the elements that load something, as they come and go.
import { fire } from "@stillpage/dom-events";
import {
  type Attribute,
  asciiLowercase,
  type CharacterData,
  type ChildrenChange,
  type Element,
  forEachShadowIncluding,
  isScript,
  type Node,
  type ParentNode,
  resolveUrl,
  type TreeObserver,
} from "@stillpage/html-parser";
import { SheetLoader } from "../cssom/index.js";
import { isMedia, loadMedia, offerSource } from "../html/media.js";
import { frameOf, isFrameOwner } from "../navigation/frame-owners.js";
import { scheduleRefresh } from "../navigation/refresh.js";
import { isOk } from "../network/headers.js";
import type { Window } from "../window/window.js";
import { absentFeatureOf } from "./absent-markup.js";
import { loadFrame } from "./frames.js";
import { ImageLoader } from "./images.js";
import { linkTypes } from "./preload.js";
import { markStarted, scriptState } from "./script-state.js";
import { subresourceOptions } from "./subresource.js";

const LOADING_ELEMENTS = new Set(["script", "style", "link", "meta", "iframe", "frame", "object", "embed"]);
const SOURCED_BY_CHILDREN = new Set(["picture", "audio", "video", "style"]);
const SHEET_ATTRIBUTES = new Set(["href", "rel", "disabled", "media", "type"]);
const HINTS = new Set(["prefetch", "preload", "modulepreload", "prerender"]);

function loadingElementsIn(roots: readonly Node[]): Element[] {
  const found: Element[] = [];
  for (const root of roots) {
    if (!root.isElement()) continue;
    forEachShadowIncluding(root, (node) => {
      if (node.isElement() && LOADING_ELEMENTS.has(node.localName)) found.push(node);
    });
  }
  return found;
}

function showsImage(element: Element): boolean {
  return (
    element.htmlTag === "img" ||
    (element.htmlTag === "input" && asciiLowercase(element.attribute("type") ?? "") === "image")
  );
}

/** The attribute that names what an `<object>` or an `<embed>` shows. */
function contentAttribute({ htmlTag }: Element): string | null {
  return htmlTag === "object" ? "data" : htmlTag === "embed" ? "src" : null;
}

function isPicture(node: Node | null): node is Element {
  return node?.isElement() === true && node.htmlTag === "picture";
}

export class ResourceObserver implements TreeObserver {
  private readonly images: ImageLoader;
  private readonly sheets: SheetLoader;
  /** The parser adds their text a word at a time, so they are read once, at the end. */
  private readonly unfinishedStyles = new Set<Node>();

  constructor(private readonly window: Window) {
    this.images = new ImageLoader(window);
    this.sheets = new SheetLoader(window);
  }

  created(element: Element): void {
    if (element.localName === "style") this.unfinishedStyles.add(element);
    if (element.document !== this.window.document) return;
    if (element.attributes.length > 0) this.loadSource(element);
    const absent = absentFeatureOf(element);
    if (absent !== null) this.window.group.reporter.unsupported(absent);
  }

  adopted(root: Node): void {
    forEachShadowIncluding(root, (node) => {
      if (node.isElement() && node.document === this.window.document) this.loadSource(node);
    });
  }

  finishedParsing(element: Element): void {
    if (this.unfinishedStyles.delete(element)) this.textChanged(element);
  }

  cloned(source: Element, copy: Element): void {
    this.unfinishedStyles.delete(copy);
    if (isScript(source) && scriptState(source).alreadyStarted) markStarted(copy);
  }

  afterInsertion(nodes: readonly Node[]): void {
    if (nodes[0].document !== this.window.document) return;
    const { parent } = nodes[0];
    if (parent?.isElement() && isScript(parent)) this.offerScript(parent);
    for (const element of loadingElementsIn(nodes)) if (element.isConnected) this.connected(element);
  }

  removed(node: Node, oldParent: ParentNode, isMove: boolean): void {
    if (!oldParent.isConnected || isMove) return;
    for (const element of loadingElementsIn([node])) {
      if (isFrameOwner(element)) frameOf(element)?.destroy();
      else if (element.localName === "style" || element.htmlTag === "link") this.sheets.update(element);
    }
  }

  childrenChanged({ parent, added, removed }: ChildrenChange): void {
    if (!parent.isElement() || !SOURCED_BY_CHILDREN.has(parent.localName)) return;
    if (parent.htmlTag === "picture") for (const node of [...added, ...removed]) this.pictureChanged(parent, node);
    if (isMedia(parent) && added.some((node) => node.isElement() && node.htmlTag === "source")) offerSource(parent);
    this.textChanged(parent);
  }

  dataChanged({ parent }: CharacterData): void {
    this.textChanged(parent);
  }

  attributeChanged(element: Element, { name, localName }: Attribute): void {
    const { window } = this;
    if (name === "class" || name === "style" || element.document !== window.document) return;
    if (showsImage(element) && (name === "src" || name === "srcset")) this.images.update(element);
    else if (isMedia(element) && name === "src" && element.hasAttribute(name)) loadMedia(element);
    else if (isPicture(element.parent) && (name === "srcset" || name === "media"))
      this.pictureChanged(element.parent, element);
    if (!element.isConnected) return;
    if (element.htmlTag === "link" && SHEET_ATTRIBUTES.has(name)) this.sheets.update(element);
    else if (isFrameOwner(element) && (name === "src" || name === "srcdoc")) loadFrame(window, element);
    else if (name === contentAttribute(element)) this.reportEmbedded(element);
    else if (isScript(element) && (element.htmlTag === "" ? localName === "href" : name === "src"))
      window.queueTask(() => this.offerScript(element));
  }

  /** https://html.spec.whatwg.org/multipage/images.html#relevant-mutations */
  private pictureChanged(picture: Element, child: Node): void {
    if (!child.isElement() || picture.document !== this.window.document) return;
    // A picture has one image, after its sources. To look at all its children would cost a parser their square.
    const image = child.htmlTag === "source" ? picture.lastElementChild : child;
    if (image?.htmlTag === "img") this.images.update(image);
  }

  private textChanged(parent: ParentNode | null): void {
    if (parent === null || this.unfinishedStyles.has(parent)) return;
    if (
      parent.isElement() &&
      parent.localName === "style" &&
      parent.isConnected &&
      parent.document === this.window.document
    ) {
      this.sheets.update(parent);
    }
  }

  private connected(element: Element): void {
    if (isScript(element)) this.offerScript(element);
    else if (isFrameOwner(element)) loadFrame(this.window, element);
    else if (element.htmlTag === "meta") this.applyMeta(element);
    else if (element.localName === "style" || element.htmlTag === "link") this.sheets.update(element);
    else this.reportEmbedded(element);
    if (element.htmlTag === "link") this.fetchHint(element);
  }

  /** A browser would show a document, an image or a PDF viewer there. */
  private reportEmbedded(element: Element): void {
    const name = contentAttribute(element);
    if (name !== null && element.attribute(name)) this.window.group.reporter.unsupported(`${element.htmlTag} content`);
  }

  /** The parser prepares its own scripts, when it has read their text. */
  private offerScript(script: Element): void {
    if (!scriptState(script).isParserInserted) this.window.loader.scripts.prepare(script);
  }

  private loadSource(element: Element): void {
    if (isMedia(element) && element.hasAttribute("src")) loadMedia(element);
    if (showsImage(element) && (element.hasAttribute("src") || element.hasAttribute("srcset")))
      this.images.update(element);
  }

  private applyMeta(meta: Element): void {
    const content = meta.attribute("content");
    if (!content) return;
    if (asciiLowercase(meta.attribute("http-equiv") ?? "") === "refresh") scheduleRefresh(this.window, content);
    if (asciiLowercase(meta.attribute("name") ?? "") === "referrer")
      this.window.referrerPolicy = asciiLowercase(content);
  }

  /** Some loaders wait for a preload's `load` event before they ask for the resource itself. */
  private fetchHint(link: Element): void {
    const href = link.attribute("href");
    const url =
      href && linkTypes(link).some((type) => HINTS.has(type)) ? resolveUrl(link.document, href)?.href : undefined;
    if (url === undefined) return;
    this.window.fetcher.start({ url, destination: "prefetch", ...subresourceOptions(link) }, (response) =>
      fire(link, isOk(response) ? "load" : "error"),
    );
  }
}
