import {
  accessor,
  type BuiltinClass,
  call,
  createDataPropertyOrThrow,
  createIterResult,
  createObject,
  defineClass,
  defineObject,
  getMethod,
  type Intrinsic,
  type IteratorRecord,
  JSObject,
  type Key,
  keyToFunctionName,
  type Member,
  method,
  SYMBOL_DISPOSE,
  setOrThrow,
  type Tracer,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { requireTarget } from "../object/object.js";
import { isInChainOf } from "../object/prototype.js";
import { brandedRows } from "../receiver.js";
import { concat, zip, zipKeyed } from "./combining.js";
import { getFlattenable } from "./helper.js";
import { iteratorMethods } from "./methods.js";

/** https://tc39.es/ecma262/#sec-%wrapforvaliditeratorprototype%-object */
class WrappedIterator extends JSObject {
  constructor(readonly record: IteratorRecord) {
    super(WrappedIteratorPrototype.of());
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.record);
  }
}

const WrappedIteratorPrototype: Intrinsic = defineObject(
  () => {
    const rows = brandedRows(WrappedIterator, "%WrapForValidIterator%");
    return [
      rows.method("next", 0, ({ record }) => call(record.next, record.iterator)),
      rows.method("return", 0, ({ record: { iterator } }) => {
        const close = getMethod(iterator, "return");
        return close === undefined ? createIterResult(undefined, true) : close.call(iterator, []);
      }),
    ];
  },
  (global) => IteratorClass.prototype.of(global),
);

/** https://tc39.es/ecma262/#sec-iterator.from */
function from(_: Value, args: Value[]): JSObject {
  const record = getFlattenable(args[0], true);
  return isInChainOf(IteratorClass.prototype.of(), [record.iterator]) ? record.iterator : new WrappedIterator(record);
}

/** https://tc39.es/ecma262/#sec-SetterThatIgnoresPrototypeProperties */
function overridable(key: Key, read: () => Value): Member {
  return accessor(key, read, (thisValue, [value]): undefined => {
    const name = keyToFunctionName(key);
    const receiver = requireTarget(thisValue, `set Iterator.prototype.${name}`);
    if (receiver === IteratorClass.prototype.of()) {
      throw typeError(`Cannot assign to read only property '${name}' of object '#<Iterator>'`);
    }
    if (receiver.hasOwn(key)) setOrThrow(receiver, key, value);
    else createDataPropertyOrThrow(receiver, key, value);
  });
}

/** https://tc39.es/ecma262/#sec-iterator-objects */
export const IteratorClass: BuiltinClass = defineClass(() => ({
  name: "Iterator",
  length: 0,
  construct: (_, newTarget) => {
    if (newTarget === IteratorClass.of()) throw typeError("Abstract class Iterator not directly constructable");
    return createObject(IteratorClass.prototype.forNewTarget(newTarget));
  },
  statics: [
    method("from", 1, from),
    method("concat", 0, concat),
    method("zip", 1, zip),
    method("zipKeyed", 1, zipKeyed),
  ],
  members: [
    overridable("constructor", () => IteratorClass.of()),
    ...iteratorMethods(),
    method(Symbol.iterator, 0, (thisValue) => thisValue),
    method(SYMBOL_DISPOSE, 0, (thisValue) => void getMethod(thisValue, "return")?.call(thisValue, [])),
    overridable(Symbol.toStringTag, () => "Iterator"),
  ],
}));
