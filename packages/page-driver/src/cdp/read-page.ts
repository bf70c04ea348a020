// A tab's documents, as far as they are granted.
import { frameOrigin, isFrameOwner } from "../browser/frames.js";
import type { Call } from "../interface/adapter.js";
import { DriverError } from "../interface/errors.js";
import { type FrameOwner, MAX_FRAMES, type PageDocument } from "../interface/tree.js";
import { originOf } from "../policy/origins.js";
import { AxTree } from "./ax-tree.js";
import { controlOf, isControl } from "./controls.js";
import { type DomDocument, DomIndex, isElement, recordOf } from "./dom-index.js";
import { ignoring } from "./link.js";
import type { Send } from "./send.js";

const ATTEMPTS = 3;

export interface Reading {
  readonly dom: DomIndex;
  /** The frames whose documents were read. */
  readonly frameIds: ReadonlySet<string | undefined>;
  readonly page: PageDocument;
}

class PageReader {
  readonly frameIds = new Set<string | undefined>();

  constructor(
    private readonly send: Send,
    private readonly call: Call,
    private readonly dom: DomIndex,
  ) {}

  async document(source: DomDocument, origin: string, tree: AxTree): Promise<PageDocument> {
    this.frameIds.add(source.frameId);
    const frames: FrameOwner[] = [];
    for (const owner of source.nodes.filter(isFrameOwner))
      frames.push({ ...recordOf(owner), document: owner.content ? await this.#frame(owner.content, origin) : null });
    const focusedFrame = frames.find(({ document }) => document !== null && document.focus !== null);
    const focused = this.dom.node(focusedFrame?.id) ?? tree.focused();
    return {
      url: source.url,
      origin,
      baseUrl: source.baseUrl || undefined,
      nodes: tree.nodes(),
      controls: source.nodes.filter(isControl).map(controlOf),
      forms: source.nodes.filter(({ tag }) => tag === "form").map(recordOf),
      frames,
      focus: focused === undefined ? null : isElement(focused) ? recordOf(focused) : "document",
    };
  }

  async #frame(source: DomDocument, parentOrigin: string): Promise<PageDocument | null> {
    const origin = source.owner === undefined ? "null" : frameOrigin(source.url, source.owner, parentOrigin);
    if (this.frameIds.size > MAX_FRAMES || !this.call.mayRead(origin)) return null;
    const reply = await this.send("Accessibility.getFullAXTree", { frameId: source.frameId }).catch(ignoring());
    const tree = new AxTree(reply?.nodes ?? [], this.dom);
    // The frame may have gone to another origin since its address was read.
    return tree.documentId === source.nodes[0].id ? this.document(source, origin, tree) : null;
  }
}

/** Chromium's page about a failed load stands for the address that failed. */
async function addressOf({ url }: DomDocument, send: Send): Promise<string> {
  if (!url.startsWith("chrome-error:")) return url;
  return (await send("Page.getFrameTree")).frameTree.frame.unreachableUrl ?? url;
}

export async function readPage(send: Send, call: Call): Promise<Reading> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    // In this order, so that an element which appears in between has its record, and is not taken for a secret.
    const [{ nodes }, dom] = await Promise.all([send("Accessibility.getFullAXTree"), DomIndex.read(send)]);
    const tree = new AxTree(nodes, dom);
    if (tree.documentId !== dom.main.nodes[0].id) continue;
    const url = await addressOf(dom.main, send);
    const origin = originOf(url);
    const reader = new PageReader(send, call, dom);
    const page = call.mayRead(origin)
      ? { ...(await reader.document(dom.main, origin, tree)), url }
      : { url, origin, nodes: [], controls: [], forms: [], frames: [], focus: null };
    return { dom, frameIds: reader.frameIds, page };
  }
  throw new DriverError("timeout", "The page kept loading new documents while it was being read.");
}
