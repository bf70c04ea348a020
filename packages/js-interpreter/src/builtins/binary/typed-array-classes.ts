import { type BuiltinClass, constant, defineClass, method, once, typeError } from "../../runtime/index.js";
import { speciesGetter } from "../receiver.js";
import { ELEMENT_TYPES, type ElementType, UINT8 } from "./element-type.js";
import { constructTypedArray, typedArrayFrom, typedArrayOf } from "./typed-array-creation.js";
import { typedArrayMembers } from "./typed-array-methods.js";
import { uint8ArrayMembers, uint8ArrayStatics } from "./uint8-array.js";

function refuse(): never {
  throw typeError("Abstract class TypedArray not directly constructable");
}

/** https://tc39.es/ecma262/#sec-%typedarray%-intrinsic-object */
const AbstractTypedArrayClass: BuiltinClass = defineClass(() => ({
  name: "TypedArray",
  length: 0,
  call: refuse,
  construct: refuse,
  statics: [method("of", 0, typedArrayOf), method("from", 1, typedArrayFrom), speciesGetter()],
  members: typedArrayMembers(),
}));

/** https://tc39.es/ecma262/#sec-typedarray-constructors */
function defineTypedArrayClass(type: ElementType): BuiltinClass {
  return defineClass(() => ({
    name: type.arrayName,
    length: 3,
    parent: AbstractTypedArrayClass,
    construct: (args, newTarget) => constructTypedArray(type, args, newTarget),
    statics: [constant("BYTES_PER_ELEMENT", type.size), ...(type === UINT8 ? uint8ArrayStatics() : [])],
    members: [constant("BYTES_PER_ELEMENT", type.size), ...(type === UINT8 ? uint8ArrayMembers() : [])],
  }));
}

const classes = once(() => ELEMENT_TYPES.map(defineTypedArrayClass));

export function typedArrayClass(type: ElementType): BuiltinClass {
  return classes()[ELEMENT_TYPES.indexOf(type)];
}
