// Turns a binding's members into rows of the interpreter's lazy tables: https://webidl.spec.whatwg.org/#js-interfaces
import {
  Accessor,
  Attr,
  accessor,
  constant,
  createDataProperty,
  createObject,
  currentGlobal,
  Intrinsic,
  isObject,
  type JSObject,
  lazy,
  listFromArrayLike,
  type Member,
  method,
  type NativeCall,
  NativeFunction,
  setIntegrityLevel,
  typeError,
  type Value,
} from "@stillpage/js-interpreter";
import type { AttributeSpec, Getter, MemberSpec, Operation } from "./definition.js";
import type { Interface } from "./interface.js";
import { asPromise, createInvoker, receiverOf, requiredCount, translate, withReactions } from "./invocation.js";
import { toScript } from "./to-script.js";

export function prototypeRows(iface: Interface, spec: MemberSpec<object>): Member[] {
  const self = (thisValue: Value): object => receiverOf(thisValue, iface).impl;
  return [
    ...Object.entries(spec.attributes ?? {}).map(([name, attribute]) => attributeRow(iface, name, attribute)),
    ...Object.entries(spec.operations ?? {}).map(([name, operation]) =>
      operationRow(iface.name, name, operation, self),
    ),
    ...constantRows(spec),
    ...(spec.members ?? []),
  ];
}

export function staticRows(owner: string, spec: MemberSpec<object>): Member[] {
  const operations = Object.entries(spec.statics ?? {});
  return [
    ...constantRows(spec),
    ...operations.map(([name, operation]) => operationRow(owner, name, operation, () => {})),
    ...(spec.staticMembers ?? []),
  ];
}

export function unscopablesRow(names: readonly string[]): Member {
  const build = (): Value => {
    const object = createObject(null);
    for (const name of names) object.define(name, true);
    return object;
  };
  return lazy(Symbol.unscopables, build, Attr.Configurable);
}

/** Gives the way to define the attribute on an instance. All in one global share a getter, and so a shape. */
export function unforgeableDefiner(iface: Interface, name: string, get: Getter<object>): (instance: JSObject) => void {
  const read = getterOf(iface, name, { get });
  const slot = new Intrinsic((global) => new Accessor(new NativeFunction(global, `get ${name}`, 0, read), undefined));
  return (instance) => instance.define(name, slot.of(), Attr.Enumerable | Attr.Accessor);
}

function constantRows(spec: MemberSpec<object>): Member[] {
  return Object.entries(spec.constants ?? {}).map(([name, value]) => constant(name, value, Attr.Enumerable));
}

function operationRow<Self>(
  owner: string,
  name: string,
  operation: Operation<Self>,
  selfOf: (thisValue: Value) => Self,
): Member {
  let invoke: ((self: Self, args: Value[]) => unknown) | undefined;
  const call: NativeCall = (thisValue, args) => {
    invoke ??= createInvoker(operation, `Failed to execute '${name}' on '${owner}': `);
    return toScript(withReactions(invoke, selfOf(thisValue), args));
  };
  const behaviour: NativeCall = operation.returnsPromise
    ? (thisValue, args) => asPromise(() => call(thisValue, args))
    : call;
  return method(name, requiredCount(operation), behaviour, Attr.All);
}

function attributeRow(iface: Interface, name: string, given: Getter<object> | AttributeSpec<object>): Member {
  const spec = typeof given === "function" ? { get: given } : given;
  return accessor(name, getterOf(iface, name, spec), setterOf(iface, name, spec), Attr.Enumerable | Attr.Configurable);
}

function keptOrFrozen(kept: Value, fresh: Value): Value {
  if (!isObject(fresh)) return fresh;
  const [old, items] = [isObject(kept) ? listFromArrayLike(kept) : null, listFromArrayLike(fresh)];
  if (old?.length === items.length && items.every((item, index) => item === old[index])) return kept;
  setIntegrityLevel(fresh, "frozen");
  return fresh;
}

function getterOf(iface: Interface, name: string, { get, sameObject, frozenArray }: AttributeSpec<object>): NativeCall {
  const read: NativeCall = (thisValue) => {
    try {
      return toScript(get(receiverOf(thisValue, iface).impl));
    } catch (caught) {
      throw translate(caught, `Failed to read the '${name}' property from '${iface.name}': `);
    }
  };
  if (!sameObject && !frozenArray) return read;
  return (thisValue, args) => {
    const wrapper = receiverOf(thisValue, iface);
    wrapper.kept ??= new Map();
    const kept = wrapper.kept.get(name);
    const value = frozenArray ? keptOrFrozen(kept, read(thisValue, args)) : (kept ?? read(thisValue, args));
    wrapper.kept.set(name, value);
    return value;
  };
}

function setterOf(
  iface: Interface,
  name: string,
  { set, putForwards, replaceable }: AttributeSpec<object>,
): NativeCall | null {
  if (set !== undefined) {
    return (thisValue, [value]): undefined => {
      try {
        withReactions(set, receiverOf(thisValue, iface).impl, value);
      } catch (caught) {
        throw translate(caught, `Failed to set the '${name}' property on '${iface.name}': `);
      }
    };
  }
  if (putForwards !== undefined) {
    return (thisValue, [value]): undefined => {
      const target = (isObject(thisValue) ? thisValue : receiverOf(thisValue, iface)).get(name);
      if (!isObject(target)) throw typeError(`The '${name}' property is not an object`);
      target.set(putForwards, value);
    };
  }
  if (!replaceable) return null;
  return (thisValue, [value]): undefined => {
    receiverOf(thisValue, iface);
    createDataProperty(isObject(thisValue) ? thisValue : currentGlobal().object, name, value);
  };
}
