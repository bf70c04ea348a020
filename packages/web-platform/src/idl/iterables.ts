// https://webidl.spec.whatwg.org/#js-iterable
import {
  ArrayClass,
  Attr,
  call,
  createArray,
  DONE,
  defineObject,
  IteratorClass,
  isCallable,
  type JSObject,
  lazy,
  type Member,
  method,
  NativeIterator,
  nextMethod,
  type Tracer,
  toStringTag,
  typeError,
  type Value,
} from "@stillpage/js-interpreter";
import type { HostValue, InterfaceSpec } from "./definition.js";
import type { Interface } from "./interface.js";
import { receiverOf } from "./invocation.js";
import { toScript } from "./to-script.js";
import type { Wrapper } from "./wrapper.js";

type Pairs = NonNullable<InterfaceSpec<object>["pairs"]>;
type Pair = readonly [key: HostValue, value: HostValue];
/** Starts a walk that sees the changes made during it. */
type Walk = (impl: object) => IterableIterator<Pair>;
const KINDS = ["entries", "keys", "values"] as const;

/** Anything with indexed properties borrows the methods of arrays. */
export function valueIterableRows(withMethods: boolean): Member[] {
  const borrow = (key: string | symbol, name: string, flags: number): Member =>
    lazy(key, (global) => ArrayClass.prototype.of(global).get(name), flags);
  const methods = withMethods ? [...KINDS, "forEach"] : [];
  return [borrow(Symbol.iterator, "values", Attr.Hidden), ...methods.map((name) => borrow(name, name, Attr.All))];
}

class PairIterator extends NativeIterator {
  constructor(
    prototype: JSObject,
    private readonly source: Wrapper,
    private readonly walk: Iterator<Pair>,
    private readonly kind: (typeof KINDS)[number],
  ) {
    super(prototype);
  }

  step(): Value {
    const next = this.walk.next();
    if (next.done) return DONE;
    const [key, value] = next.value;
    if (this.kind === "entries") return createArray([toScript(key), toScript(value)]);
    return toScript(this.kind === "keys" ? key : value);
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.source);
  }
}

export function pairIterableRows(iface: Interface, pairs: Pairs): Member[] {
  return iterationRows(iface, "entries", function* (impl) {
    for (let index = 0; index < pairs(impl).length; index++) yield pairs(impl)[index];
  });
}

/** https://webidl.spec.whatwg.org/#js-setlike */
export function setlikeRows(iface: Interface, entries: (impl: object) => ReadonlySet<HostValue>): Member[] {
  return iterationRows(iface, "values", (impl) => entries(impl).entries());
}

function iterationRows(iface: Interface, defaultKind: (typeof KINDS)[number], walk: Walk): Member[] {
  const tag = `${iface.name} Iterator`;
  const iteratorPrototype = defineObject(
    () => [nextMethod(PairIterator, tag, Attr.All), toStringTag(tag)],
    (global) => IteratorClass.prototype.of(global),
  );
  const forEach = (thisValue: Value, [callback, thisArgument]: Value[]): undefined => {
    const { impl } = receiverOf(thisValue, iface);
    if (!isCallable(callback))
      throw typeError(`Failed to execute 'forEach' on '${iface.name}': parameter 1 is not a function.`);
    for (const [key, value] of walk(impl)) call(callback, thisArgument, [toScript(value), toScript(key), thisValue]);
  };
  const iterate = (kind: (typeof KINDS)[number], thisValue: Value): JSObject => {
    const source = receiverOf(thisValue, iface);
    return new PairIterator(iteratorPrototype.of(), source, walk(source.impl), kind);
  };
  return [
    ...KINDS.map((kind) => method(kind, 0, (thisValue) => iterate(kind, thisValue), Attr.All)),
    method("forEach", 1, forEach, Attr.All),
    lazy(Symbol.iterator, (_, prototype) => prototype.get(defaultKind)),
  ];
}
