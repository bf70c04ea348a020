import { PrimitiveObject, typeError, type Value } from "../runtime/index.js";

interface Primitives {
  Boolean: boolean;
  Number: number;
  BigInt: bigint;
  Symbol: symbol;
}

const TYPE_NAMES = { Boolean: "boolean", Number: "number", BigInt: "bigint", Symbol: "symbol" };

/** https://tc39.es/ecma262/#sec-thisnumbervalue, and its kin. */
export function thisPrimitive<Name extends keyof Primitives>(
  value: Value,
  className: Name,
  methodName: string,
): Primitives[Name] {
  const primitive = value instanceof PrimitiveObject ? value.primitive : value;
  const type: string = typeof primitive;
  if (type === TYPE_NAMES[className]) return primitive as Primitives[Name];
  throw typeError(`${className}.prototype.${methodName} requires that 'this' be a ${className}`);
}
