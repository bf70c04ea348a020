import { functionApply, functionCall } from "../builtins/function.js";
import { Op, Register, Sentinel } from "../compiler/opcodes.js";
import { type Access, AccessKind } from "../runtime/access.js";
import {
  agent,
  JSArray,
  type JSObject,
  NativeFunction,
  PlainObject,
  Size,
  type Slot,
  type Value,
} from "../runtime/index.js";
import type { Shape } from "../runtime/shape.js";
import { Closure, instantiate } from "./closure.js";
import { callNative, stepSlowly } from "./execute.js";
import { allocateRegisters, Frame, type ScopeArray } from "./frame.js";
import { gather, type Instruction } from "./instruction.js";
import { hasType } from "./operators.js";

/** An enum, so that the bundler writes the numbers into the loop. */
const enum Fast {
  /**
   * The heap walk starts from `agent.frame`, which only the slow path keeps current. So an instruction allocates on
   * the fast path only while the allowance is certain to cover it.
   */
  AllowanceMargin = 4096,
  /** Longer strings are charged by their length when joined or compared. */
  ShortString = 1024,
  CallSteps = 4,
}

/**
 * The dispatch loop. Each case is only a fast path: `continue` means done,
 * and `break fast` hands the instruction to its handler. V8 takes long to optimise a large function, and deoptimises it
 * whenever a case first meets something new, so all that is rare stays out and `warm-up.ts` shows it the rest.
 *
 * Fuel is charged for a whole run of instructions on the jump to it, and looked at only by those that can jump back.
 *
 * It is a tree of comparisons, not a `switch`: a jump table is one indirect branch, which virtual machines with
 * Spectre mitigations mispredict nearly every time.
 */
export function dispatch(): Value {
  let frame = agent.frame as Frame;
  let { regs } = frame;
  let at = frame.routine.instructions[frame.pc];
  let fuel = (agent.fuel - at.runSteps) | 0;
  for (;;) {
    const { op } = at;
    // biome-ignore lint/suspicious/noConfusingLabels: a jump to the one call site of the handlers, from any depth.
    fast: {
      if (op <= Op.GetOuter) {
        if (op <= Op.GetLength) {
          const object: unknown = regs[at.b];
          let shape: Shape;
          let slots: Slot[];
          // One load for each common host class keeps V8's own caches monomorphic.
          if (object instanceof PlainObject) {
            shape = object.shape;
            slots = object.slots;
            if (shape === at.shape) {
              regs[at.a] = slots[at.slot] as Value;
              at = at.next;
              continue;
            }
          } else if (typeof object === "string") {
            if (op === Op.GetLength) {
              regs[at.a] = object.length;
              at = at.next;
              continue;
            }
            const { knownStringShape } = frame.routine.global;
            if (knownStringShape === null) break fast;
            shape = knownStringShape;
            slots = regs;
          } else if (object instanceof JSArray) {
            if (op === Op.GetLength) {
              if (object.sparseLength >= 0) break fast;
              regs[at.a] = object.elements.length;
              at = at.next;
              continue;
            }
            shape = object.shape;
            slots = object.slots;
          } else if (object instanceof Closure) {
            shape = object.shape;
            slots = object.slots;
          } else if (typeof object === "object" && object !== null) {
            shape = (object as JSObject).shape;
            slots = (object as JSObject).slots;
          } else {
            break fast;
          }
          let access: Access | undefined = at.access;
          if (access.shape !== shape) {
            access = at.laterAccess;
            if (access.shape !== shape) {
              if (access.shape === null || shape.reads === null) break fast;
              access = shape.reads.get(at.second as string);
              if (access === undefined) break fast;
              at.laterAccess = access;
            }
          }
          if (access.kind !== AccessKind.Own) {
            if (access.kind !== AccessKind.Inherited || access.guard.valid !== true) break fast;
            slots = access.slots;
          }
          regs[at.a] = slots[access.index] as Value;
          at = at.next;
          continue;
        }
        if (op <= Op.Load) {
          regs[at.a] = op === Op.Move ? regs[at.b] : at.first;
          at = at.next;
          continue;
        }
        if (op === Op.GetScoped) {
          const value = (regs[at.b] as unknown as ScopeArray)[at.c];
          if (value === undefined && at.d !== Sentinel.Absent) break fast;
          regs[at.a] = value;
          at = at.next;
          continue;
        }
        if (op === Op.GetGlobal) {
          const { access } = at;
          if (access.kind !== AccessKind.Inherited || access.guard.valid !== true || at.slot === 0) break fast;
          regs[at.a] = access.slots[access.index] as Value;
          at = at.next;
          continue;
        }
        let scope = regs[Register.Outer] as unknown as ScopeArray;
        for (let depth = at.b; depth > 0; depth--) scope = scope[0] as unknown as ScopeArray;
        const value = scope[at.c];
        if (value === undefined && at.d !== Sentinel.Absent) break fast;
        regs[at.a] = value;
        at = at.next;
        continue;
      }
      if (op <= Op.IfTypeOf) {
        if (fuel < 0) break fast;
        const left = regs[at.a];
        let holds: boolean;
        if (op === Op.IfTruthy) {
          holds = !!left;
        } else if (op <= Op.IfNullish) {
          holds = left === undefined ? op !== Op.IfNull : left === null && op !== Op.IfUndefined;
        } else if (op === Op.IfTypeOf) {
          holds = hasType(left, at.b);
        } else {
          const right = at.b < 0 ? at.second : regs[at.b];
          if (typeof left === "number" && typeof right === "number") {
            if (op <= Op.IfEqual) holds = left === right;
            else if (op === Op.IfLess) holds = left < right;
            else if (op === Op.IfGreater) holds = left > right;
            else holds = op === Op.IfLessOrEqual ? left <= right : left >= right;
          } else if (op > Op.IfEqual) {
            break fast;
          } else if (typeof left === "string" && typeof right === "string") {
            if (right.length > Fast.ShortString) break fast;
            holds = left === right;
          } else if (typeof left === "object" && typeof right === "object") {
            holds = left === right;
          } else {
            if (op === Op.IfEqual || typeof left === "bigint") break fast;
            holds = left === right;
          }
        }
        at = holds ? at.next : at.other;
        fuel = (fuel - at.runSteps) | 0;
        continue;
      }
      if (op <= Op.Construct) {
        let callee: unknown = regs[at.b];
        let receiver = at.c < 0 ? undefined : regs[at.c];
        let { items } = at;
        if (fuel < 0) break fast;
        if (!(callee instanceof Closure)) {
          if (!(callee instanceof NativeFunction) || op !== Op.Call) break fast;
          if (callee.behaviour === functionCall && items !== null) {
            callee = receiver;
            receiver = items.register < 0 ? items.value : regs[items.register];
            items = items.next;
          }
          if (callee instanceof NativeFunction) {
            if (callee.behaviour === functionApply) break fast;
            agent.fuel = fuel;
            callNative(frame, at, callee, receiver, items);
            fuel = agent.fuel | 0;
            at = at.next;
            continue;
          }
          if (!(callee instanceof Closure)) break fast;
        }
        const { routine } = callee;
        const stack = agent.stack - routine.frameBytes;
        if (stack < 0) break fast;
        let newTarget: JSObject | undefined;
        if (op === Op.Call) {
          if (routine.callableFrom !== frame.routine.global) break fast;
        } else {
          if (routine.constructibleFrom !== frame.routine.global || !(receiver instanceof Closure)) break fast;
          const shape = receiver.knownInstanceShape();
          if (shape === null || agent.allowance < Fast.AllowanceMargin) break fast;
          newTarget = receiver;
          receiver = routine.isDerived === true ? undefined : instantiate(shape);
        }
        const locals = allocateRegisters(routine, receiver, callee.scope);
        const end = Register.FirstParameter + routine.parameterCount;
        for (let index = Register.FirstParameter, item = items; item !== null && index < end; item = item.next) {
          locals[index++] = item.register < 0 ? item.value : regs[item.register];
        }
        frame.pc = at.end;
        frame = new Frame(routine, locals, callee, newTarget, frame, at);
        if (routine.keepsArguments === true) frame.args = gather(regs, items);
        agent.stack = stack;
        fuel = (fuel - routine.callSteps) | 0;
        regs = locals;
        at = routine.entry as Instruction;
        continue;
      }
      if (op === Op.Return) {
        let value = at.a < 0 ? at.first : regs[at.a];
        if (frame.newTarget !== undefined && (typeof value !== "object" || value === null)) value = regs[Register.This];
        const { caller, site } = frame;
        frame.pc = at.end;
        frame.caller = null;
        if (site === null) {
          agent.fuel = fuel;
          return value;
        }
        agent.stack += frame.routine.frameBytes;
        frame = caller as Frame;
        regs = frame.regs;
        regs[site.a] = value;
        at = site.next;
        continue;
      }
      if (op <= Op.PostIncrement) {
        if (op <= Op.SetKeyed) {
          if (op === Op.SetNamed) {
            const object = regs[at.b];
            if (!(object instanceof PlainObject)) break fast;
            const { shape, slots } = object;
            let { access } = at;
            if (access.shape !== shape) {
              access = at.laterAccess;
              if (access.shape !== shape) break fast;
            }
            if (access.kind !== AccessKind.Own) {
              if (access.kind !== AccessKind.Add || access.guard.valid !== true || access.index >= slots.length)
                break fast;
              object.shape = access.next as Shape;
            }
            slots[access.index] = at.a < 0 ? at.first : regs[at.a];
            at = at.next;
            continue;
          }
          if (op === Op.GetKeyed) {
            const object = regs[at.b];
            const key = at.c < 0 ? at.second : regs[at.c];
            if (typeof key !== "number" || !(object instanceof JSArray)) break fast;
            const index = key | 0;
            const { elements } = object;
            if (index !== key || index < 0 || index >= elements.length) break fast;
            const value = elements[index];
            if (value === undefined) break fast;
            regs[at.a] = value;
            at = at.next;
            continue;
          }
          const object = regs[at.b];
          const key = at.c < 0 ? at.second : regs[at.c];
          if (typeof key !== "number" || !(object instanceof JSArray)) break fast;
          const index = key | 0;
          const { elements } = object;
          if (index !== key || index < 0 || index >= elements.length) break fast;
          if (object.shape.lineage.guard.indexFree !== true) break fast;
          elements[index] = at.a < 0 ? at.first : regs[at.a];
          at = at.next;
          continue;
        }
        if (op === Op.Add) {
          const left = at.b < 0 ? at.first : regs[at.b];
          const right = at.c < 0 ? at.second : regs[at.c];
          if (typeof left === "number" && typeof right === "number") {
            regs[at.a] = left + right;
          } else if (typeof left === "string" && typeof right === "string") {
            const length = left.length + right.length;
            if (length > Fast.ShortString || agent.allowance < Fast.AllowanceMargin) break fast;
            agent.allowance -= Size.String + length;
            regs[at.a] = left + right;
            fuel = (fuel - Fast.CallSteps) | 0;
          } else {
            break fast;
          }
          at = at.next;
          continue;
        }
        if (op >= Op.Increment) {
          const value = regs[at.b];
          if (typeof value !== "number") break fast;
          if (op === Op.PostIncrement) regs[at.a] = value;
          regs[at.b] = value + at.c;
          at = at.next;
          continue;
        }
        const left = regs[at.b];
        const right = at.c < 0 ? at.second : regs[at.c];
        if (typeof left !== "number" || typeof right !== "number") break fast;
        const { a } = at;
        if (op === Op.Subtract) regs[a] = left - right;
        else if (op === Op.BitAnd) regs[a] = left & right;
        else if (op === Op.BitOr) regs[a] = left | right;
        else if (op === Op.Multiply) regs[a] = left * right;
        else if (op === Op.ShiftLeft) regs[a] = left << right;
        else if (op === Op.ShiftRight) regs[a] = left >> right;
        else if (op === Op.BitXor) regs[a] = left ^ right;
        else if (op === Op.Divide) regs[a] = left / right;
        else regs[a] = left >>> right;
        at = at.next;
        continue;
      }
      if (op <= Op.SetOuter) {
        if (op <= Op.RequireCoercible) {
          const value = regs[at.a];
          if (typeof value !== "object" || value === null) break fast;
          at = at.next;
          continue;
        }
        let scope = regs[op === Op.SetScoped ? at.b : Register.Outer] as unknown as ScopeArray;
        for (let depth = op === Op.SetScoped ? 0 : at.b; depth > 0; depth--) scope = scope[0] as unknown as ScopeArray;
        if (at.d !== Sentinel.Absent && scope[at.c] === undefined) break fast;
        scope[at.c] = at.a < 0 ? at.first : regs[at.a];
        at = at.next;
        continue;
      }
      if (op <= Op.IteratorStep) {
        if (op === Op.NewScope) {
          const size = at.c;
          if (agent.allowance < size * Size.Word + Fast.AllowanceMargin) break fast;
          const scope = new Array<Value>(size);
          scope[0] = regs[at.b];
          regs[at.a] = scope as unknown as Value;
          agent.allowance -= Size.List + size * Size.Word;
          fuel = (fuel - (size >> 2)) | 0;
          at = at.next;
          continue;
        }
        if (op === Op.Not) {
          regs[at.a] = !regs[at.b];
          at = at.next;
          continue;
        }
        const array = regs[at.b];
        if (!(array instanceof JSArray)) break fast;
        const index = regs[at.b + 1] as number;
        const { elements } = array;
        if (index < 0 || index >= elements.length || fuel < 0) break fast;
        const value = elements[index];
        if (value === undefined) break fast;
        regs[at.b + 1] = index + 1;
        regs[at.a] = value;
        at = at.next;
        fuel = (fuel - at.runSteps) | 0;
        continue;
      }
      if (op === Op.GetCallee) {
        regs[at.a] = frame.callee;
        at = at.next;
        continue;
      }
      if (op <= Op.Jump && fuel >= 0) {
        if (op === Op.Jump) {
          at = at.next;
        } else {
          const value = regs[at.a];
          if (typeof value === "string" && value.length > Fast.ShortString) break fast;
          at = frame.routine.instructions[(at.first as unknown as Map<Value, number>).get(value) ?? at.c];
        }
        fuel = (fuel - at.runSteps) | 0;
        continue;
      }
    }
    agent.fuel = fuel;
    at = stepSlowly(frame, at);
    fuel = agent.fuel | 0;
    frame = agent.frame as Frame;
    regs = frame.regs;
  }
}
