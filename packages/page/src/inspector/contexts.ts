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
  readonly node: Node | null;
}

/** The handles of console arguments and of uncaught exceptions, under the name that clients release them by. */
export const CONSOLE_GROUP = "console";
/** No client asked for these, and none may be there to release them, so the oldest give way. */
const MAX_CONSOLE_HANDLES = 2000;

/** The contexts that are alive, and the values that a debugger holds in each. */
export class ContextTable {
  private readonly contexts = new Map<number, Context>();
  private readonly worlds = new Map<string, World>();
  private readonly handles = new Map<number, Handle>();
  private readonly consoleHandles = new Set<number>();
  /** Nodes that have a handle. They can be named by number even when they are in no document. */
  readonly heldNodes = new Map<number, { readonly node: Node; count: number }>();
  /** The nodes of the shown documents, as of the last search for one. */
  readonly shortcuts = new Map<number, Node>();
  /** The latest input to ask for files. Pages often make one for the purpose, and never insert it. */
  fileInput: Node | undefined;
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
      for (const handle of context.handles) this.release(handle);
    }
    if (this.contexts.size !== count) this.shortcuts.clear();
  }

  hold(handle: Handle): number {
    const { context, group, node } = handle;
    const id = this.nextHandle++;
    this.handles.set(id, handle);
    context.handles.add(id);
    if (node !== null)
      this.heldNodes.set(node.serial, { node, count: (this.heldNodes.get(node.serial)?.count ?? 0) + 1 });
    if (group === CONSOLE_GROUP && this.consoleHandles.add(id).size > MAX_CONSOLE_HANDLES)
      this.release(this.consoleHandles.values().next().value as number);
    return id;
  }

  handle(id: number): Handle {
    const handle = this.handles.get(id);
    if (handle === undefined) throw new InspectFailure("Could not find object with given id");
    return handle;
  }

  release(id: number): void {
    const { context, node } = this.handle(id);
    context.handles.delete(id);
    this.handles.delete(id);
    this.consoleHandles.delete(id);
    const held = this.heldNodes.get(node?.serial ?? -1);
    if (held !== undefined && --held.count === 0) this.heldNodes.delete(held.node.serial);
  }

  releaseGroup(name: string): void {
    for (const [id, { group }] of this.handles) if (group === name) this.release(id);
  }

  trace(tracer: Tracer): void {
    for (const { value } of this.handles.values()) tracer.visit(value);
  }
}
