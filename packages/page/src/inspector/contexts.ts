import type { Node } from "@stillpage/html-parser";
import type { Global, Tracer, Value } from "@stillpage/js-interpreter";
import { type Window, World } from "@stillpage/web-platform";

/** A command that cannot be done. Clients match on the message, so each is worded as Chromium words it. */
export class InspectFailure extends Error {}

/** One world of one document. */
export class Context {
  readonly handles = new Set<number>();
  private made: Global | null = null;

  constructor(
    readonly id: number,
    readonly window: Window,
    readonly worldName: string,
    readonly world: World,
  ) {}

  /** Clients ask for a world in every document and use few of them, so each global waits until it is needed. */
  get global(): Global {
    this.made ??= this.window.globalIn(this.world);
    return this.made;
  }
}

export interface Handle {
  readonly value: Value;
  readonly context: Context;
  readonly group: string | undefined;
}

/** The contexts that are alive, and the values that a debugger holds in each. */
export class ContextTable {
  private readonly contexts = new Map<number, Context>();
  private readonly worlds = new Map<string, World>();
  private readonly handles = new Map<number, Handle>();
  /** Nodes that have had a handle. They can be named by number even when they are in no document. */
  readonly knownNodes = new Map<number, Node>();
  /** The nodes of the shown documents, as of the last search for one. */
  readonly shortcuts = new Map<number, Node>();
  private nextContext = 1;
  private nextHandle = 1;

  create(window: Window, worldName: string): Context {
    const world = worldName === "" ? window.group.mainWorld : (this.worlds.get(worldName) ?? new World(false));
    const context = new Context(this.nextContext++, window, worldName, world);
    this.worlds.set(worldName, world);
    this.contexts.set(context.id, context);
    return context;
  }

  get(id: number): Context {
    const context = this.contexts.get(id);
    if (context === undefined) throw new InspectFailure("Cannot find context with specified id");
    return context;
  }

  find(window: Window, accepts: (context: Context) => boolean): Context | undefined {
    for (const context of this.contexts.values()) if (context.window === window && accepts(context)) return context;
    return undefined;
  }

  /** Lets go of all that belonged to documents which have been left. */
  prune(): void {
    const count = this.contexts.size;
    for (const context of this.contexts.values()) {
      if (context.window.isActive) continue;
      this.contexts.delete(context.id);
      for (const handle of context.handles) this.handles.delete(handle);
    }
    if (this.contexts.size === count) return;
    this.shortcuts.clear();
    const documents = new Set([...this.contexts.values()].map(({ window }) => window.document));
    for (const [serial, node] of this.knownNodes) if (!documents.has(node.document)) this.knownNodes.delete(serial);
  }

  hold(value: Value, context: Context, group: string | undefined): number {
    this.handles.set(this.nextHandle, { value, context, group });
    context.handles.add(this.nextHandle);
    return this.nextHandle++;
  }

  handle(id: number): Handle {
    const handle = this.handles.get(id);
    if (handle === undefined) throw new InspectFailure("Could not find object with given id");
    return handle;
  }

  release(id: number): void {
    this.handle(id).context.handles.delete(id);
    this.handles.delete(id);
  }

  releaseGroup(name: string): void {
    for (const [id, { group }] of this.handles) if (group === name) this.release(id);
  }

  trace(tracer: Tracer): void {
    for (const { value } of this.handles.values()) tracer.visit(value);
  }
}
