// A window's global object, and the object behind it that answers for the names of elements and frames.
import type { Element } from "@stillpage/html-parser";
import {
  Attr,
  type Descriptor,
  dataDescriptor,
  type Global,
  installMembers,
  type JSObject,
  type Key,
  oweSteps,
  toStringTag,
} from "@stillpage/js-interpreter";
import { ElementCollection } from "../dom/collections.js";
import { inTreeOrder } from "../dom/named-elements.js";
import { type HostValue, toScript } from "../idl/index.js";
import { Environment, type World } from "../idl/world.js";
import { absentGlobals, reportUndeclared } from "./absent-globals.js";
import { MissWatcher } from "./absent-members.js";
import type { Window } from "./window.js";

const NAMED_TAGS = new Set(["embed", "form", "img", "object"]);
/** With the document and all else that a window is made with. */
const GLOBAL_STEPS = 150_000;

/** https://html.spec.whatwg.org/multipage/nav-history-apis.html#named-access-on-the-window-object */
function namedValue(window: Window, name: string): HostValue {
  const { document } = window;
  const child = window.frame.childNamed(name);
  if (child !== undefined) return child;
  if (!document.ids.has(name) && !document.names.has(name)) return undefined;
  const find = (): Element[] =>
    inTreeOrder(
      document.ids.all(name),
      document.names.all(name).filter((element) => NAMED_TAGS.has(element.htmlTag)),
    );
  const elements = find();
  return elements.length > 1 ? new ElementCollection(document, find) : elements[0];
}

/** https://webidl.spec.whatwg.org/#named-properties-object */
class WindowProperties extends MissWatcher {
  constructor(
    prototype: JSObject,
    private readonly window: Window,
    private readonly world: World,
  ) {
    super(prototype);
  }

  override intercepts(key: Key): boolean {
    return typeof key === "string";
  }

  override getOwnProperty(key: Key): Descriptor | undefined {
    if (typeof key !== "string") return super.getOwnProperty(key);
    const value = namedValue(this.window, key);
    return value === undefined || this.getPrototypeOf()?.has(key)
      ? undefined
      : dataDescriptor(toScript(value), Attr.Hidden);
  }

  override defineOwnProperty(): boolean {
    return false;
  }

  override delete(): boolean {
    return false;
  }

  /** A search for a global comes this far only if the window lacks it. */
  protected noteMiss(key: string): void {
    if (this.world.isMain && absentGlobals().has(key)) this.window.group.reporter.unsupported(key);
  }
}

export function createGlobalFor(window: Window, world: World): Global {
  const { bindings, interpreter } = window.group;
  oweSteps(GLOBAL_STEPS);
  const iface = bindings.get("Window");
  return interpreter.createGlobal({
    createGlobalObject(global) {
      global.hostData = new Environment(window, world);
      if (world.isMain) global.onUndeclared = (name) => reportUndeclared(window, name);
      const properties = new WindowProperties(bindings.get("EventTarget").prototype.of(global), window, world);
      const prototype = iface.prototype.of(global);
      prototype.setPrototypeOf(installMembers(properties, [toStringTag("WindowProperties")], global));
      const object = iface.createWrapper(window, prototype);
      installMembers(object, iface.rows(), global);
      installMembers(object, bindings.globalRows(), global);
      world.wrappers.set(window, window.frame.representation(world));
      return object;
    },
    createGlobalThis: () => window.frame.representation(world),
  });
}
