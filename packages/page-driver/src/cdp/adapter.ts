import type { Aim, Call, Measurement, PageAdapter, Point } from "../interface/adapter.js";
import type { Direction } from "../interface/commands.js";
import { DriverError } from "../interface/errors.js";
import type { Clock, EncodedImage } from "../interface/host.js";
import type { Capabilities } from "../interface/results.js";
import type { NodeId, PageDocument } from "../interface/tree.js";
import { sleep } from "../waiting.js";
import { isDateType, typeDate } from "./date-fields.js";
import { type DomNode, isElement } from "./dom-index.js";
import { aim, measure, scroll } from "./geometry.js";
import { click, moveMouse, press, replaceText } from "./input.js";
import { CdpError, type CdpLink, isNodeGone } from "./link.js";
import { PAGE_METHODS } from "./methods.js";
import { type Reading, readPage } from "./read-page.js";
import { selectOptions } from "./select.js";
import { type Send, sender } from "./send.js";

export interface CdpAdapterOptions {
  readonly clock: Clock;
  /** For how long a click's target is marked first. Not at all by default, since nobody may be watching. */
  readonly highlightMs?: number;
  /** Takes what an outcome should mention. */
  note(text: string): void;
}

/** Over `chrome.debugger`, where the adapter's own methods are all that there is. */
export const DEBUGGER_CAPABILITIES: Capabilities = {
  adapter: "cdp",
  input: "trusted",
  screenshots: true,
  requests: "unobserved",
  console: false,
  dialogs: true,
  upload: false,
  secrets: false,
  html: false,
};

const HIGHLIGHT = { contentColor: { r: 26, g: 115, b: 232, a: 0.35 } };

function failure(error: unknown): never {
  if (!(error instanceof CdpError)) throw error;
  if (isNodeGone(error)) throw new DriverError("stale_ref", "The element has left the page.");
  throw new DriverError("internal", `The browser refused a step: ${error.message}`);
}

/** Reads and drives one tab over the DevTools protocol, for the length of one command. */
export class CdpAdapter implements PageAdapter {
  readonly name = "cdp";
  readonly highlight: PageAdapter["highlight"];
  readonly #send: Send;
  #reading: Reading | undefined;

  constructor(
    link: CdpLink,
    private readonly call: Call,
    private readonly options: CdpAdapterOptions,
  ) {
    this.#send = sender(link, PAGE_METHODS, call);
    const { highlightMs } = options;
    if (highlightMs) this.highlight = (element) => this.#highlight(element, highlightMs);
  }

  async tree(): Promise<PageDocument> {
    return (await this.#read()).page;
  }

  async aim(element: NodeId, options: { scroll: boolean }): Promise<Aim | null> {
    return aim(this.#send, ...(await this.#find(element)), options.scroll).catch(failure);
  }

  measure(elements: readonly NodeId[]): Promise<Measurement> {
    return measure(this.#send, elements).catch(failure);
  }

  click(_: NodeId, point: Point, count: 1 | 2): Promise<void> {
    return click(this.#send, point, count).catch(failure);
  }

  hover(_: NodeId, point: Point): Promise<void> {
    return moveMouse(this.#send, point).catch(failure);
  }

  async focus(element: NodeId): Promise<void> {
    await this.#send("DOM.focus", { backendNodeId: Number(element) }).catch((error) => {
      if (!(error instanceof CdpError)) throw error;
      const nothingSent = true;
      if (isNodeGone(error)) throw new DriverError("stale_ref", "The element has left the page.", { nothingSent });
      throw new DriverError("element_not_interactable", "The element cannot take the focus.", { nothingSent });
    });
  }

  async replaceText(element: NodeId, text: string): Promise<void> {
    const [, node] = await this.#find(element);
    const type = node.tag === "input" ? (node.attributes.type?.toLowerCase() ?? "") : "";
    if (type === "range" || type === "color") {
      const next = type === "range" ? "Press ArrowLeft and ArrowRight to move it." : "Ask the person to choose it.";
      throw new DriverError("unsupported_capability", `A ${type} field takes no text here.`, {
        nothingSent: true,
        next,
      });
    }
    await (isDateType(type) ? typeDate(this.#send, node, type, text) : replaceText(this.#send, text)).catch(failure);
  }

  press(key: string): Promise<void> {
    return press(this.#send, key).catch(failure);
  }

  async select(element: NodeId, indexes: readonly number[]): Promise<void> {
    await selectOptions(this.#send, ...(await this.#find(element)), indexes, this.options.note).catch(failure);
  }

  async scroll(element: NodeId | null, direction: Direction, fraction: number): Promise<void> {
    const [reading, node] = element === null ? [await this.#latest(), null] : await this.#find(element);
    await scroll(this.#send, reading, node, direction, fraction).catch(failure);
  }

  async elementsWithText(matches: (text: string) => boolean): Promise<NodeId[]> {
    const { dom, frameIds } = await this.#latest();
    const holders = dom.documents.filter(({ frameId }) => frameIds.has(frameId)).flatMap(({ nodes }) => nodes);
    return holders
      .filter((node) => isElement(node) && matches(node.children.map(({ text }) => text).join("")))
      .map(({ id }) => id);
  }

  async capture(): Promise<EncodedImage> {
    const { cssVisualViewport } = await this.#send("Page.getLayoutMetrics").catch(failure);
    const { pageX, pageY, clientWidth, clientHeight, scale, zoom = 1 } = cssVisualViewport;
    if (scale !== 1)
      throw new DriverError("screenshot_refused", "The page is pinch-zoomed, so its fields cannot be located.");
    // The clip leaves out the scroll bars, so that the image spans just the viewport that `measure` gives.
    const clip = { x: pageX * zoom, y: pageY * zoom, width: clientWidth * zoom, height: clientHeight * zoom, scale: 1 };
    const { data } = await this.#send("Page.captureScreenshot", { format: "png", clip, optimizeForSpeed: true }).catch(
      failure,
    );
    const binary = atob(data);
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
    return { mimeType: "image/png", bytes };
  }

  async #highlight(element: NodeId, ms: number): Promise<void> {
    await this.#send("DOM.enable");
    await this.#send("Overlay.enable");
    await this.#send("Overlay.highlightNode", { backendNodeId: Number(element), highlightConfig: HIGHLIGHT });
    await sleep(this.options.clock, ms, this.call.signal);
    await this.#send("Overlay.hideHighlight");
  }

  async #read(): Promise<Reading> {
    this.#reading = await readPage(this.#send, this.call).catch(failure);
    return this.#reading;
  }

  async #latest(): Promise<Reading> {
    return this.#reading ?? this.#read();
  }

  async #find(element: NodeId): Promise<[Reading, DomNode]> {
    const reading = await this.#latest();
    const node = reading.dom.node(element);
    if (node === undefined) throw new DriverError("stale_ref", "The element has left the page.", { nothingSent: true });
    return [reading, node];
  }
}
