import {
  callerGlobal,
  currentGlobal,
  type Global,
  isObject,
  type JSObject,
  ScriptThrow,
  type Tracer,
  type Value,
} from "@stillpage/js-interpreter";
import type { GlobalScope } from "../window/global-scope.js";
import type { Window } from "../window/window.js";

/** One set of wrappers over a Realm's trees. Pages live in the main world; any other is isolated from them. */
export class World {
  /** The main world keeps a node's wrapper on the node, which is faster. */
  readonly wrappers = new WeakMap<object, JSObject>();

  constructor(readonly isMain: boolean) {}
}

/** What a global knows of its place: the `hostData` of every global that the platform makes. */
export class Environment {
  /** In a worker, the window that it works for. */
  readonly window: Window;

  constructor(
    readonly scope: GlobalScope,
    readonly world: World,
  ) {
    this.window = scope.window;
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.scope);
  }
}

export function environmentOf(global: Global = currentGlobal()): Environment {
  return global.hostData as Environment;
}

/** The window or the worker of the running function. */
export function currentScope(): GlobalScope {
  return environmentOf().scope;
}

/** The window of the script that called: https://html.spec.whatwg.org/multipage/webappapis.html#incumbent */
export function incumbentWindow(): Window {
  return environmentOf(callerGlobal() ?? currentGlobal()).window;
}

/** The window of the script or callback that the engine last started: https://html.spec.whatwg.org/multipage/webappapis.html#entry */
export function entryWindow(): Window {
  return currentWindow().group.entry?.window ?? incumbentWindow();
}

/** The window of the running function. What a worker can call uses `currentScope`. */
export function currentWindow(): Window {
  return environmentOf().window;
}

/** The global that a callback was made in. An object that is no function, or a revoked proxy, counts as the running function's. */
export function homeOfCallback(callback: Value): Global {
  try {
    return isObject(callback) ? callback.functionRealm() : currentGlobal();
  } catch (caught) {
    if (!(caught instanceof ScriptThrow)) throw caught;
    return currentGlobal();
  }
}
