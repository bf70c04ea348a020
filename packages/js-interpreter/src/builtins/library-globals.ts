import { expose, type Member } from "../runtime/index.js";
import { ArrayClass } from "./array/array.js";
import { ArrayBufferClass } from "./binary/array-buffer.js";
import { DataViewClass } from "./binary/data-view.js";
import { ELEMENT_TYPES } from "./binary/element-type.js";
import { typedArrayClass } from "./binary/typed-array-classes.js";
import { MapClass } from "./collections/map.js";
import { SetClass } from "./collections/set.js";
import { WeakMapClass, WeakSetClass } from "./collections/weak-collections.js";
import { FinalizationRegistryClass, WeakRefClass } from "./collections/weak-references.js";
import { AsyncDisposableStackClass, DisposableStackClass } from "./disposable-stack.js";
import { IteratorClass } from "./iterator/iterator.js";
import { ObjectClass } from "./object/object.js";
import { PromiseClass } from "./promise/promise.js";
import { ProxyConstructor } from "./reflection/proxy.js";
import { ReflectObject } from "./reflection/reflect.js";

export { ArrayValues } from "./array/array.js";
export { ArrayIteratorPrototype } from "./array/array-iterator.js";
export { ArrayClass, IteratorClass, ObjectClass, PromiseClass };

/** The global's objects, collections, binary data, promises and reflection. */
export function libraryGlobals(): Member[] {
  return [
    expose("Object", ObjectClass),
    expose("Array", ArrayClass),
    expose("Promise", PromiseClass),
    expose("Iterator", IteratorClass),
    expose("Map", MapClass),
    expose("Set", SetClass),
    expose("WeakMap", WeakMapClass),
    expose("WeakSet", WeakSetClass),
    expose("WeakRef", WeakRefClass),
    expose("FinalizationRegistry", FinalizationRegistryClass),
    expose("DisposableStack", DisposableStackClass),
    expose("AsyncDisposableStack", AsyncDisposableStackClass),
    expose("Proxy", ProxyConstructor),
    expose("Reflect", ReflectObject),
    expose("ArrayBuffer", ArrayBufferClass),
    expose("DataView", DataViewClass),
    ...ELEMENT_TYPES.map((type) => expose(type.arrayName, typedArrayClass(type))),
  ];
}
