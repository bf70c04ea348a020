import type { ActionInput, ElementInput, PageReader, Revealed, UploadedFile } from "@stillpage/page";
import type { Aim, Call, Measurement, PageAdapter, Point } from "../interface/adapter.js";
import type { Direction } from "../interface/commands.js";
import { DriverError } from "../interface/errors.js";
import type { Bitmap } from "../interface/host.js";
import type { NodeId, PageDocument, PageNode } from "../interface/tree.js";
import { translate } from "./errors.js";
import type { LivePage } from "./session.js";
import { treeOf } from "./tree.js";

export type ReadUpload = (path: string) => Promise<UploadedFile>;

const STEPS: Readonly<Record<Direction, readonly [across: number, down: number]>> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

function at(element: NodeId): { selector: { node: number } } {
  return { selector: { node: Number(element) } };
}

function findNode({ nodes, frames }: PageDocument, id: NodeId): PageNode | undefined {
  const pending = [...nodes];
  for (const node of pending) {
    if (node.element?.id === id) return node;
    for (const child of node.children) pending.push(child);
  }
  return frames.map(({ document }) => document && findNode(document, id)).find(Boolean) ?? undefined;
}

export function readerOf(page: LivePage): PageReader {
  try {
    return page.reader();
  } catch (error) {
    throw translate(error);
  }
}

/** One command's hold on a page of the engine. Every change that it makes is an input of the Realm. */
export class EngineAdapter implements PageAdapter {
  readonly name = "engine";
  /** For a control that only its label can reach, the label. */
  readonly #standIns = new Map<NodeId, number>();

  constructor(
    private readonly page: LivePage,
    private readonly call: Call,
    private readonly readUpload?: ReadUpload,
  ) {}

  async tree(): Promise<PageDocument> {
    return treeOf(readerOf(this.page), (origin) => this.call.mayRead(origin));
  }

  async aim(element: NodeId, { scroll }: { scroll: boolean }): Promise<Aim | null> {
    const revealed = scroll ? await this.#reveal(element) : null;
    const reader = readerOf(this.page);
    const box =
      revealed === null
        ? reader.boxes([Number(element)])[0]?.find(({ width, height }) => width * height > 0)
        : undefined;
    const point = box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : revealed;
    return (
      point && { point: { x: point.x, y: point.y }, hit: reader.hitPath(point, (origin) => this.call.mayRead(origin)) }
    );
  }

  async measure(elements: readonly NodeId[]): Promise<Measurement> {
    const reader = readerOf(this.page);
    return { viewport: reader.viewport, boxes: reader.boxes(elements.map(Number)) };
  }

  async click(element: NodeId, point: Point, count: 1 | 2): Promise<void> {
    const { pages } = this.page.progress;
    await this.#input({ type: "click", ...at(this.#standIns.get(element) ?? element) });
    for (const action of count === 2 ? (["down", "up"] as const) : [])
      if (this.page.progress.pages === pages) await this.#input({ type: "pointer", action, ...point, clickCount: 2 });
  }

  async hover(_: NodeId, point: Point): Promise<void> {
    await this.#input({ type: "pointer", action: "move", ...point }, true);
  }

  async focus(element: NodeId): Promise<void> {
    await this.#input({ type: "focus", ...at(element) });
  }

  async replaceText(element: NodeId, text: string): Promise<void> {
    await this.#input({ type: "fill", ...at(element), text }, true);
  }

  async press(key: string): Promise<void> {
    await this.#input({ type: "press", key }, true);
  }

  async select(element: NodeId, indexes: readonly number[]): Promise<void> {
    const options = findNode(await this.tree(), element)?.options ?? [];
    const values = indexes.map((index) => {
      const { value = "", label = "" } = options[index] ?? {};
      return options.findIndex((option) => option.value === value) === index ? value : label;
    });
    await this.#input({ type: "select", ...at(element), values }, true);
  }

  async scroll(element: NodeId | null, direction: Direction, fraction: number): Promise<void> {
    const [across, down] = STEPS[direction].map((step) => step * fraction);
    await this.#input({ type: "scroll", ...(element !== null && at(element)), across, down });
  }

  async upload(element: NodeId, paths: readonly string[]): Promise<void> {
    const { readUpload } = this;
    if (readUpload === undefined)
      throw new DriverError("unsupported_capability", "No files may be uploaded.", { nothingSent: true });
    const { pages } = this.page.progress;
    const files = await Promise.all(paths.map((path) => readUpload(path))).catch(({ message }: Error) => {
      throw new DriverError("invalid_params", message, {
        nothingSent: true,
        next: "Give a file inside the upload folder.",
      });
    });
    if (this.page.progress.pages !== pages)
      throw new DriverError("stale_ref", "The page has navigated.", { nothingSent: true });
    await this.#input({ type: "files", ...at(element), files }, true);
  }

  async capture(): Promise<Bitmap> {
    return readerOf(this.page).pixels();
  }

  async read(format: "markdown" | "html", omit: readonly NodeId[]): Promise<string> {
    return readerOf(this.page)[format](new Set(omit.map(Number)));
  }

  async elementsWithText(matches: (text: string) => boolean): Promise<NodeId[]> {
    return readerOf(this.page).elementsWithText(matches);
  }

  /** Null if nothing reaches it. The driver then says why, from what lies at its middle. */
  async #reveal(element: NodeId): Promise<Revealed | null> {
    try {
      const revealed = (await this.#input({ type: "reveal", ...at(element) })) as Revealed;
      this.#standIns.set(element, revealed.node);
      return revealed;
    } catch (error) {
      if (error instanceof DriverError && error.code === "element_not_interactable") return null;
      throw error;
    }
  }

  /** `refusesFirst`: the engine refuses this input, if at all, before it has changed any value. */
  async #input(input: ActionInput | ElementInput, refusesFirst = false): Promise<unknown> {
    this.call.check();
    return this.page.input(input).catch((error) => {
      throw translate(error, refusesFirst);
    });
  }
}
