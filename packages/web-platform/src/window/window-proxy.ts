// https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-windowproxy-exotic-object
import { DomError } from "@stillpage/html-parser";
import {
  Attr,
  createFunction,
  type Descriptor,
  dataDescriptor,
  type JSObject,
  type Key,
  ScriptThrow,
  type Tracer,
  type Value,
} from "@stillpage/js-interpreter";
import { currentWindow, domErrorValue, idl, toScript, withDomErrors } from "../idl/index.js";
import type { World } from "../idl/world.js";
import { ForwardingObject, type Wrapper } from "../idl/wrapper.js";
import type { Frame } from "../navigation/frame.js";
import { crossOriginLocation, navigateByScript } from "../navigation/location.js";
import { postMessage } from "./messaging.js";
import type { Window } from "./window.js";

/** Read by `await` and `Object.prototype.toString`, so another origin sees them as undefined and not as an error. */
const HARMLESS_KEYS = new Set<Key>(["then", Symbol.toStringTag, Symbol.hasInstance, Symbol.isConcatSpreadable]);

/** What scripts hold of a frame. It stays the same while the frame's documents come and go. */
export class WindowProxy extends ForwardingObject {
  constructor(
    private readonly frame: Frame,
    private readonly world: World,
  ) {
    super(null);
  }

  /** Throws for a script of another origin, so no binding can be called on a foreign window. */
  get target(): Wrapper {
    if (!this.isSameOrigin) throw blocked();
    return this.frame.window.globalIn(this.world).object as Wrapper;
  }

  private targetOfWrite(key: Key): Wrapper {
    const { target } = this;
    if (this.world.isMain) this.frame.first?.noteWrite(key);
    return target;
  }

  private get isSameOrigin(): boolean {
    return this.frame.window.origin.equals(currentWindow().origin);
  }

  override get className(): string {
    return "Window";
  }

  override getFor(key: Key, receiver: Value): Value {
    return typeof key !== "number" && this.isSameOrigin
      ? this.target.getFor(key, receiver)
      : super.getFor(key, receiver);
  }

  override setFor(key: Key, value: Value, receiver: Value): boolean {
    if (key !== "location" || this.isSameOrigin) {
      return (
        typeof key !== "number" &&
        this.targetOfWrite(key).setFor(key, value, receiver === this ? this.target : receiver)
      );
    }
    withDomErrors(() => navigateByScript(this.frame, idl.USVString.convert(value), "push"));
    return true;
  }

  override getOwnProperty(key: Key): Descriptor | undefined {
    const child = typeof key === "number" ? this.frame.childFrames()[key] : undefined;
    if (child !== undefined) return dataDescriptor(toScript(child), Attr.Enumerable | Attr.Configurable);
    if (this.isSameOrigin) return this.target.getOwnProperty(key);
    return dataDescriptor(crossOriginValue(this.frame.window, key), Attr.Configurable);
  }

  override defineOwnProperty(key: Key, descriptor: Descriptor): boolean {
    return typeof key !== "number" && this.targetOfWrite(key).defineOwnProperty(key, descriptor);
  }

  override delete(key: Key): boolean {
    return this.target.delete(key);
  }

  override ownKeys(): Key[] {
    return [...this.frame.childFrames().keys(), ...(this.isSameOrigin ? this.target.ownKeys() : [])];
  }

  override getPrototypeOf(): JSObject | null {
    return this.isSameOrigin ? this.target.getPrototypeOf() : null;
  }

  override setPrototypeOf(prototype: JSObject | null): boolean {
    return prototype === this.getPrototypeOf();
  }

  override preventExtensions(): boolean {
    return false;
  }

  override trace(tracer: Tracer): void {
    tracer.visit(this.frame.window);
  }
}

function blocked(): ScriptThrow {
  const message = `Blocked a frame with origin "${currentWindow().origin.serialized}" from accessing a cross-origin frame.`;
  return new ScriptThrow(domErrorValue(new DomError("SecurityError", message)));
}

/** https://html.spec.whatwg.org/multipage/nav-history-apis.html#crossoriginproperties-(-o-) */
function crossOriginValue(window: Window, key: Key): Value {
  const { frame } = window;
  switch (key) {
    case "window":
    case "self":
    case "frames":
      return toScript(frame);
    case "parent":
      return toScript(frame.parent ?? frame);
    case "top":
      return toScript(frame.top);
    case "length":
      return frame.childFrames().length;
    case "closed":
      return !window.isActive;
    case "opener":
      return toScript(frame.parent === null ? frame.tab.opener : null);
    case "location":
      return crossOriginLocation(frame);
    case "postMessage":
      return createFunction(key, 1, (_, args): undefined => withDomErrors(() => postMessage(frame.window, args)));
    default: {
      const child = typeof key === "string" ? frame.childNamed(key) : undefined;
      if (child === undefined && !HARMLESS_KEYS.has(key)) throw blocked();
      return toScript(child);
    }
  }
}
