import { currentGlobal, type Global, type JSObject, type Tracer } from "@stillpage/js-interpreter";
import type { Window } from "../window/window.js";

/** One set of wrappers over a Realm's trees. Pages live in the main world; any other is isolated from them. */
export class World {
  /** The main world keeps a node's wrapper on the node, which is faster. */
  readonly wrappers = new WeakMap<object, JSObject>();

  constructor(readonly isMain: boolean) {}
}

/** What a global knows of its place: the `hostData` of every global that the platform makes. */
export class Environment {
  constructor(
    readonly window: Window,
    readonly world: World,
  ) {}

  trace(tracer: Tracer): void {
    tracer.visit(this.window);
  }
}

export function environmentOf(global: Global = currentGlobal()): Environment {
  return global.hostData as Environment;
}

/** The window of the running function. */
export function currentWindow(): Window {
  return environmentOf().window;
}
