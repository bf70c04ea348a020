import { EvalFunction } from "../../builtins/core-globals.js";
import { BoundFunction, functionApply, functionCall } from "../../builtins/function.js";
import { Op } from "../../compiler/opcodes.js";
import type { Scope } from "../../compiler/scope.js";
import { importDynamically, importMeta } from "../../modules/loader.js";
import {
  chargeSteps,
  describeQuoted,
  isCallable,
  isConstructor,
  isNullish,
  type JSArray,
  type JSObject,
  listFromArrayLike,
  MAX_ARGUMENTS,
  NativeFunction,
  rangeError,
  type ScriptThrow,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { Closure } from "../closure.js";
import { directEvalFrame } from "../evaluate.js";
import { pushFrame } from "../execute.js";
import type { Frame } from "../frame.js";
import { gather, type Instruction } from "../instruction.js";
import type { Handlers } from "./index.js";

function notA(frame: Frame, value: Value, what: string): ScriptThrow {
  return typeError(`${frame.routine.subjectAt(frame.pc) ?? describeQuoted(value)} is not a ${what}`);
}

/** Calls with the result going to the first operand of `site`. `call`, `apply` and bound functions are seen through, to spare the host's stack. */
export function callInto(frame: Frame, site: Instruction, target: Value, receiver: Value, passed: Value[]): void {
  const { global } = frame.routine;
  let callee = target;
  let thisValue = receiver;
  let args = passed;
  for (;;) {
    if (callee instanceof NativeFunction) {
      const { behaviour } = callee;
      if (
        (behaviour !== functionCall && behaviour !== functionApply) ||
        callee.global !== global ||
        !isCallable(thisValue)
      ) {
        frame.regs[site.a] = callee.call(thisValue, args);
        return;
      }
      callee = thisValue;
      thisValue = args[0];
      if (behaviour === functionCall) args = args.slice(1);
      else args = isNullish(args[1]) ? [] : listFromArrayLike(args[1]);
    } else if (callee instanceof Closure && callee.routine.global === global) {
      pushFrame(frame, callee.callFrame(thisValue, args), site);
      return;
    } else if (callee instanceof BoundFunction) {
      thisValue = callee.boundThis;
      args = callee.withBoundArguments(args);
      callee = callee.target;
    } else {
      if (!isCallable(callee)) throw notA(frame, callee, "function");
      frame.regs[site.a] = callee.call(thisValue, args);
      return;
    }
    chargeSteps(8 + args.length);
  }
}

function constructInto(frame: Frame, site: Instruction, callee: Value, newTarget: JSObject, args: Value[]): void {
  if (!isConstructor(callee)) throw notA(frame, callee, "constructor");
  if (callee instanceof Closure && callee.routine.global === frame.routine.global)
    pushFrame(frame, callee.constructFrame(args, newTarget), site);
  else frame.regs[site.a] = callee.construct(args, newTarget);
}

function spreadArguments(frame: Frame, register: number): Value[] {
  const { elements } = frame.read<JSArray>(register);
  if (elements.length > MAX_ARGUMENTS) throw rangeError("Maximum call stack size exceeded");
  return elements;
}

export const callHandlers: Handlers = {
  [Op.Call](frame, _dst, callee, receiver, _count, site) {
    callInto(frame, site, frame.regs[callee], frame.operand(receiver), gather(frame.regs, site.items));
  },
  [Op.CallSpread](frame, _dst, callee, receiver, array, site) {
    callInto(frame, site, frame.regs[callee], frame.operand(receiver), spreadArguments(frame, array));
  },
  [Op.Construct](frame, _dst, callee, newTarget, _count, site) {
    constructInto(frame, site, frame.regs[callee], frame.read(newTarget), gather(frame.regs, site.items));
  },
  [Op.ConstructSpread](frame, _dst, callee, newTarget, array, site) {
    constructInto(frame, site, frame.regs[callee], frame.read(newTarget), spreadArguments(frame, array));
  },
  [Op.CallEval](frame, dst, callee, scope, staticScope, site) {
    const { regs } = frame;
    const args = spreadArguments(frame, callee + 2);
    if (regs[callee] !== EvalFunction.of()) callInto(frame, site, regs[callee], regs[callee + 1], args);
    else if (typeof args[0] !== "string") regs[dst] = args[0];
    else pushFrame(frame, directEvalFrame(args[0], frame.constant<Scope>(staticScope), frame.read(scope)), site);
  },
  [Op.Import](frame, dst, specifier, options) {
    frame.regs[dst] = importDynamically(frame.regs[specifier], frame.operand(options), referrerOf(frame));
  },
  [Op.ImportMeta](frame, dst) {
    frame.regs[dst] = importMeta(frame.routine.code.source);
  },
};

/** Code made by eval has no URL, so it imports relative to its caller. */
function referrerOf(start: Frame): string {
  let frame = start;
  while (frame.routine.code.source.url === "<anonymous>" && frame.caller !== null) frame = frame.caller;
  return frame.routine.code.source.url;
}
