import { type BuiltinClass, defineClass, method, PrimitiveObject, toBoolean } from "../runtime/index.js";
import { thisPrimitive } from "./this-primitive.js";

/** https://tc39.es/ecma262/#sec-boolean-objects */
export const BooleanClass: BuiltinClass = defineClass(() => ({
  name: "Boolean",
  length: 1,
  call: (_, args) => toBoolean(args[0]),
  construct: (args, newTarget) =>
    new PrimitiveObject(BooleanClass.prototype.forNewTarget(newTarget), toBoolean(args[0])),
  createPrototype: (global) => new PrimitiveObject(global.objectPrototype, false),
  members: [
    method("toString", 0, (thisValue) => `${thisPrimitive(thisValue, "Boolean", "toString")}`),
    method("valueOf", 0, (thisValue) => thisPrimitive(thisValue, "Boolean", "valueOf")),
  ],
}));
