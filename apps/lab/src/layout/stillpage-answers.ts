import {
  type Document,
  decodeDocument,
  decodeText,
  type Element,
  filterDescendants,
  parseDocument,
  percentDecode,
  resolveUrl,
} from "@stillpage/html-parser";
import {
  type DocumentSheets,
  type FetchedSheet,
  hitTest,
  Layout,
  type PaintedImage,
  paintDisplayList,
  StyleEngine,
} from "@stillpage/layout";
import { imageSize, screenshot } from "@stillpage/raster-vga";
import type { Site } from "../support/static-server.js";
import type { Measured, Measurements } from "./compare.js";
import { HIT_POINTS, type OraclePage, SCREENSHOT_AREA, VIEWPORT } from "./pages.js";

const ORIGIN = "http://127.0.0.1";

function load(site: Site, address: string): Uint8Array | null {
  const url = new URL(address);
  if (url.origin === ORIGIN) return site(url.pathname)?.body ?? null;
  const [, type, body] = /^data:([^,]*),(.*)$/s.exec(address) ?? [];
  if (body === undefined) return null;
  return type.endsWith(";base64") ? Buffer.from(body, "base64") : percentDecode(body);
}

/** A page in the layout package alone, without scripts, given the same files as Chromium. */
export class StillpageAnswer {
  readonly elements: readonly Element[];
  private readonly document: Document;
  private readonly layout: Layout;
  private readonly images = new Map<string, PaintedImage | null>();

  constructor(
    private readonly site: Site,
    page: OraclePage,
  ) {
    const url = ORIGIN + page.path;
    this.document = parseDocument(decodeDocument(load(site, url) ?? new Uint8Array()).text, { url, scripting: false });
    this.elements = filterDescendants(this.document, () => true);
    const styles = new StyleEngine(this.document, { viewport: VIEWPORT });
    for (const element of this.elements) this.loadSheets(styles.sheets, element);
    this.layout = new Layout(styles, { image: (element, address) => this.image(element, address) ?? "broken" });
  }

  measure(): Measurements {
    const elements = this.elements.map((element): Measured => {
      const rect = this.layout.clientRects(element).length > 0 ? this.layout.boundingRect(element) : null;
      return { tag: element.localName, box: rect && [rect.x, rect.y, rect.width, rect.height] };
    });
    const hits = HIT_POINTS.map(([x, y]) => hitTest(this.layout, x, y)).map((hit) =>
      hit ? this.elements.indexOf(hit.element) : -1,
    );
    return { elements, hits };
  }

  screenshot(): Uint8Array {
    return screenshot(
      paintDisplayList(this.layout, SCREENSHOT_AREA, { image: (element, address) => this.image(element, address) }),
    ).bytes;
  }

  private loadSheets(sheets: DocumentSheets, owner: Element): void {
    const fetched = (url: string | undefined): FetchedSheet | null => {
      const bytes = url && load(this.site, url);
      return bytes ? { url, text: decodeText(bytes) } : null;
    };
    if (owner.htmlTag === "link" && /\bstylesheet\b/i.test(owner.attribute("rel") ?? "")) {
      sheets.setLinkSheet(owner, fetched(resolveUrl(this.document, owner.attribute("href") ?? "")?.href));
    } else if (owner.localName !== "style") return;
    for (let urls = sheets.missingImports(owner); urls.length > 0; urls = sheets.missingImports(owner)) {
      for (const url of urls) sheets.setImport(url, fetched(url));
    }
  }

  private image(element: Element, address: string | null): PaintedImage | null {
    const url = address ?? resolveUrl(this.document, element.attribute("src") ?? "")?.href;
    if (!url) return null;
    if (!this.images.has(url)) {
      const bytes = load(this.site, url);
      const size = bytes && imageSize(bytes);
      this.images.set(url, size && { ...size, bytes });
    }
    return this.images.get(url) ?? null;
  }
}
