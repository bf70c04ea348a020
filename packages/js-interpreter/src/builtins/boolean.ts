import { type BuiltinClass, defineClass, method, PrimitiveObject, typeError, type Value } from "../runtime/index.js";

/** https://tc39.es/ecma262/#sec-thisbooleanvalue */
function thisBoolean(value: Value, methodName: string): boolean {
  const primitive = value instanceof PrimitiveObject ? value.primitive : value;
  if (typeof primitive === "boolean") return primitive;
  throw typeError(`Boolean.prototype.${methodName} requires that 'this' be a Boolean`);
}

/** https://tc39.es/ecma262/#sec-boolean-objects */
export const BooleanClass: BuiltinClass = defineClass(() => ({
  name: "Boolean",
  length: 1,
  call: (_, args) => Boolean(args[0]),
  construct: (args, newTarget) => new PrimitiveObject(BooleanClass.prototype.forNewTarget(newTarget), Boolean(args[0])),
  createPrototype: (global) => new PrimitiveObject(global.objectPrototype, false),
  members: [
    method("toString", 0, (thisValue) => `${thisBoolean(thisValue, "toString")}`),
    method("valueOf", 0, (thisValue) => thisBoolean(thisValue, "valueOf")),
  ],
}));
