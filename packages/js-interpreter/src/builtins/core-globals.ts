import { constant, defineFunction, expose, type Intrinsic, type Member } from "../runtime/index.js";
import { evaluateIndirectly } from "../vm/evaluate.js";
import { ERROR_KINDS, errorClass } from "./error.js";
import { FunctionClass } from "./function.js";

/** https://tc39.es/ecma262/#sec-eval-x */
export const EvalFunction: Intrinsic = defineFunction("eval", 1, (_, args) => evaluateIndirectly(args[0]));

/** The global properties that belong to the language itself. */
export function coreGlobals(): Member[] {
  return [
    constant("undefined", undefined),
    constant("NaN", Number.NaN),
    constant("Infinity", Number.POSITIVE_INFINITY),
    expose("eval", EvalFunction),
    expose("Function", FunctionClass),
    ...ERROR_KINDS.map((kind) => expose(kind, errorClass(kind))),
  ];
}
