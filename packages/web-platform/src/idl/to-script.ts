import { DomError, Node } from "@stillpage/html-parser";
import {
  chargeSteps,
  createArray,
  createObject,
  currentGlobal,
  JSObject,
  oweSteps,
  stringKey,
  type Value,
} from "@stillpage/js-interpreter";
import { nodeData, windowOf } from "../dom/node-data.js";
import { domErrorValue } from "./invocation.js";
import { environmentOf, type World } from "./world.js";

/** An entry in a `WeakMap` is slow to make, and slow for the host to collect. */
const WEAK_ENTRY_STEPS = 500;

/** An object that is not wrapped, and says itself what scripts see in its place. */
export abstract class Represented {
  abstract representation(world: World): JSObject;
}

/** https://webidl.spec.whatwg.org/#js-type-mapping, from the engine to the current global. */
export function toScript(value: unknown): Value {
  if (typeof value !== "object" || value === null) {
    if (typeof value === "function") throw new Error("A binding tried to hand a host function to a script");
    return value as Value;
  }
  if (value instanceof Node) return wrapNode(value);
  if (value instanceof JSObject) return value;
  if (Array.isArray(value)) {
    chargeSteps(value.length);
    return createArray(value.map(toScript));
  }
  if (value instanceof DomError) return domErrorValue(value);
  if (Object.getPrototypeOf(value) !== Object.prototype) return wrap(value);

  const dictionary = createObject();
  for (const [key, member] of Object.entries(value)) dictionary.define(stringKey(key), toScript(member));
  return dictionary;
}

/** The one script object for `impl` in the current world. */
export function wrap(impl: object): JSObject {
  if (impl instanceof Node) return wrapNode(impl);
  const { window, world } = environmentOf();
  const known = world.wrappers.get(impl);
  if (known !== undefined) return known;
  if (impl instanceof Represented) return impl.representation(world);
  const iface = window.group.bindings.interfaceFor(impl);
  return associate(impl, iface.createWrapper(impl, iface.prototype.of()));
}

function wrapNode(node: Node): JSObject {
  const global = currentGlobal();
  const { window, world } = environmentOf(global);
  const data = world.isMain ? nodeData(node) : null;
  const known = data === null ? world.wrappers.get(node) : data.wrapper;
  if (known !== undefined) return known;
  const iface = window.group.bindings.interfaceFor(node);
  const wrapper = iface.createWrapper(
    node,
    iface.prototype.of(data === null ? global : (windowOf(node)?.global ?? global)),
  );
  if (data === null) world.wrappers.set(node, wrapper);
  else data.wrapper = wrapper;
  return wrapper;
}

export function associate(impl: object, wrapper: JSObject): JSObject {
  const { world } = environmentOf();
  if (world.isMain && impl instanceof Node) {
    nodeData(impl).wrapper = wrapper;
  } else {
    oweSteps(WEAK_ENTRY_STEPS);
    world.wrappers.set(impl, wrapper);
  }
  return wrapper;
}
