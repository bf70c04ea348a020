import { ABSENT, LENGTH_SHIFT, OPCODE_MASK, Op, Register } from "../compiler/opcodes.js";
import { type Access, AccessKind } from "../runtime/access.js";
import { agent, JSArray, type JSObject, PlainObject, Size, type Slot, type Value } from "../runtime/index.js";
import type { Shape } from "../runtime/shape.js";
import { Closure, instantiate } from "./closure.js";
import { stepSlowly } from "./execute.js";
import { Frame, gather, type ScopeArray } from "./frame.js";
import { hasType } from "./operators.js";

/**
 * The heap walk starts from `agent.frame`, which only the slow path keeps current. So an instruction allocates on the
 * fast path only while the allowance is certain to cover it.
 */
const ALLOWANCE_MARGIN = 4096;
/** Longer strings are charged by their length when joined or compared. */
const SHORT_STRING = 1024;
const CALL_STEPS = 4;

/**
 * The dispatch loop. Each case is only a fast path, which throws nothing and runs no script: `continue` means done,
 * and `break` hands the instruction to its handler. V8 stops optimising a function that grows too large, and
 * deoptimises it whenever a case first meets something new, so all that is rare stays out.
 */
export function dispatch(): Value {
  let frame = agent.frame as Frame;
  let fuel = agent.fuel;
  frames: for (;;) {
    const { routine, regs } = frame;
    const { words, constants, caches } = routine;
    let pc = frame.pc;
    for (;;) {
      const word = words[pc];
      const a = words[pc + 1];
      const b = words[pc + 2];
      fuel--;
      if (fuel >= 0) {
        switch ((word & OPCODE_MASK) as Op) {
          case Op.Move:
            regs[a] = regs[b];
            pc += 3;
            continue;
          case Op.Load:
            regs[a] = constants[b];
            pc += 3;
            continue;
          case Op.GetScoped: {
            const value = (regs[b] as unknown as ScopeArray)[words[pc + 3]];
            if (value === undefined && words[pc + 4] !== ABSENT) break;
            regs[a] = value;
            pc += 5;
            continue;
          }
          case Op.SetScoped: {
            const scope = regs[b] as unknown as ScopeArray;
            const slot = words[pc + 3];
            if (words[pc + 4] !== ABSENT && scope[slot] === undefined) break;
            scope[slot] = a < 0 ? constants[~a] : regs[a];
            pc += 5;
            continue;
          }
          case Op.GetOuter:
          case Op.SetOuter: {
            let scope = regs[Register.Outer] as unknown as ScopeArray;
            for (let depth = b; depth > 0; depth--) scope = scope[0] as unknown as ScopeArray;
            const slot = words[pc + 3];
            const value = scope[slot];
            if (value === undefined && words[pc + 4] !== ABSENT) break;
            if ((word & OPCODE_MASK) === Op.GetOuter) regs[a] = value;
            else scope[slot] = a < 0 ? constants[~a] : regs[a];
            pc += 5;
            continue;
          }
          case Op.NewScope: {
            const size = words[pc + 3];
            if (agent.allowance < size * Size.Word + ALLOWANCE_MARGIN) break;
            const scope = new Array<Value>(size);
            scope[0] = regs[b];
            regs[a] = scope as unknown as Value;
            agent.allowance -= Size.List + size * Size.Word;
            fuel -= size >> 2;
            pc += 4;
            continue;
          }
          case Op.GetGlobal: {
            const access = caches[words[pc + 3]];
            if (access.kind !== AccessKind.Inherited || access.guard.valid !== true) break;
            const value = access.slots[access.index] as Value;
            if (value === undefined) break;
            regs[a] = value;
            pc += 5;
            continue;
          }
          case Op.GetNamed:
          case Op.GetLength: {
            const object = regs[b];
            let shape: Shape;
            let slots: Slot[];
            // One load for each common host class keeps V8's own caches monomorphic.
            if (object instanceof PlainObject) {
              shape = object.shape;
              slots = object.slots;
            } else if (typeof object === "string") {
              if ((word & OPCODE_MASK) === Op.GetLength) {
                regs[a] = object.length;
                pc += 5;
                continue;
              }
              shape = routine.global.stringShape;
              slots = regs;
            } else if ((object as unknown) instanceof JSArray) {
              const array = object as unknown as JSArray;
              if ((word & OPCODE_MASK) === Op.GetLength) {
                if (array.sparseLength >= 0) break;
                regs[a] = array.elements.length;
                pc += 5;
                continue;
              }
              shape = array.shape;
              slots = array.slots;
            } else if (typeof object === "object" && object !== null) {
              shape = (object as JSObject).shape;
              slots = (object as JSObject).slots;
            } else {
              break;
            }
            const site = words[pc + 4];
            let access: Access | undefined = caches[site];
            if (access.shape !== shape) {
              access = caches[site + 1];
              if (access.shape !== shape) {
                if (access.shape === null || shape.reads === null) break;
                access = shape.reads.get(constants[words[pc + 3]] as string);
                if (access === undefined) break;
                caches[site + 1] = access;
              }
            }
            if (access.kind !== AccessKind.Own) {
              if (access.kind !== AccessKind.Inherited || access.guard.valid !== true) break;
              slots = access.slots;
            }
            regs[a] = slots[access.index] as Value;
            pc += 5;
            continue;
          }
          case Op.SetNamed: {
            const object = regs[b];
            if (!(object instanceof PlainObject)) break;
            const { shape } = object;
            const site = words[pc + 4];
            let access = caches[site];
            if (access.shape !== shape) {
              access = caches[site + 1];
              if (access.shape !== shape) break;
            }
            if (access.kind !== AccessKind.Own) {
              if (access.kind !== AccessKind.Add || access.guard.valid !== true) break;
              object.shape = access.next as Shape;
            }
            object.slots[access.index] = a < 0 ? constants[~a] : regs[a];
            pc += 5;
            continue;
          }
          case Op.GetKeyed: {
            const object = regs[b];
            const c = words[pc + 3];
            const key = c < 0 ? constants[~c] : regs[c];
            if (typeof key !== "number") break;
            const index = key | 0;
            if (index !== key || index < 0) break;
            if (object instanceof JSArray) {
              const { elements } = object;
              if (index >= elements.length) break;
              const value = elements[index];
              if (value === undefined) break;
              regs[a] = value;
            } else if (typeof object === "string" && index < object.length) {
              regs[a] = object[index];
            } else {
              break;
            }
            pc += 4;
            continue;
          }
          case Op.SetKeyed: {
            const object = regs[b];
            const c = words[pc + 3];
            const key = c < 0 ? constants[~c] : regs[c];
            if (typeof key !== "number" || !(object instanceof JSArray)) break;
            const index = key | 0;
            const { elements } = object;
            if (index !== key || index < 0 || index >= elements.length) break;
            if (object.shape.lineage.guard.indexFree !== true) break;
            elements[index] = a < 0 ? constants[~a] : regs[a];
            pc += 4;
            continue;
          }
          case Op.Add: {
            const c = words[pc + 3];
            const left = b < 0 ? constants[~b] : regs[b];
            const right = c < 0 ? constants[~c] : regs[c];
            if (typeof left === "number" && typeof right === "number") {
              regs[a] = left + right;
            } else if (typeof left === "string" && typeof right === "string") {
              const length = left.length + right.length;
              if (length > SHORT_STRING || agent.allowance < ALLOWANCE_MARGIN) break;
              agent.allowance -= Size.String + length;
              regs[a] = left + right;
              fuel -= 2;
            } else {
              break;
            }
            pc += 4;
            continue;
          }
          case Op.Subtract:
          case Op.Multiply:
          case Op.Divide:
          case Op.BitAnd:
          case Op.BitOr:
          case Op.BitXor:
          case Op.ShiftLeft:
          case Op.ShiftRight:
          case Op.ShiftRightUnsigned: {
            const c = words[pc + 3];
            const left = regs[b];
            const right = c < 0 ? constants[~c] : regs[c];
            if (typeof left !== "number" || typeof right !== "number") break;
            pc += 4;
            switch ((word & OPCODE_MASK) as Op) {
              case Op.Subtract:
                regs[a] = left - right;
                continue;
              case Op.Multiply:
                regs[a] = left * right;
                continue;
              case Op.Divide:
                regs[a] = left / right;
                continue;
              case Op.BitAnd:
                regs[a] = left & right;
                continue;
              case Op.BitOr:
                regs[a] = left | right;
                continue;
              case Op.BitXor:
                regs[a] = left ^ right;
                continue;
              case Op.ShiftLeft:
                regs[a] = left << right;
                continue;
              case Op.ShiftRight:
                regs[a] = left >> right;
                continue;
              default:
                regs[a] = left >>> right;
                continue;
            }
          }
          case Op.Increment:
          case Op.PostIncrement: {
            const value = regs[b];
            if (typeof value !== "number") break;
            regs[a] = value;
            regs[(word & OPCODE_MASK) === Op.Increment ? a : b] = value + words[pc + 3];
            pc += 4;
            continue;
          }
          case Op.Not:
            regs[a] = !regs[b];
            pc += 3;
            continue;
          case Op.Jump:
            pc = a;
            continue;
          case Op.IfTruthy:
            pc = regs[a] ? b : words[pc + 3];
            continue;
          case Op.IfUndefined:
            pc = regs[a] === undefined ? b : words[pc + 3];
            continue;
          case Op.IfNull:
            pc = regs[a] === null ? b : words[pc + 3];
            continue;
          case Op.IfNullish: {
            const value = regs[a];
            pc = value === undefined || value === null ? b : words[pc + 3];
            continue;
          }
          case Op.IfStrictEqual:
          case Op.IfEqual: {
            const left = regs[a];
            const right = b < 0 ? constants[~b] : regs[b];
            let isEqual: boolean;
            if (typeof left === "number" && typeof right === "number") {
              isEqual = left === right;
            } else if (typeof left === "string" && typeof right === "string") {
              if (right.length > SHORT_STRING) break;
              isEqual = left === right;
            } else if ((word & OPCODE_MASK) === Op.IfEqual || typeof left === "bigint") {
              break;
            } else {
              isEqual = left === right;
            }
            pc = words[isEqual ? pc + 3 : pc + 4];
            continue;
          }
          case Op.IfLess: {
            const left = regs[a];
            const right = b < 0 ? constants[~b] : regs[b];
            if (typeof left !== "number" || typeof right !== "number") break;
            pc = words[left < right ? pc + 3 : pc + 4];
            continue;
          }
          case Op.IfLessOrEqual: {
            const left = regs[a];
            const right = b < 0 ? constants[~b] : regs[b];
            if (typeof left !== "number" || typeof right !== "number") break;
            pc = words[left <= right ? pc + 3 : pc + 4];
            continue;
          }
          case Op.IfGreater: {
            const left = regs[a];
            const right = b < 0 ? constants[~b] : regs[b];
            if (typeof left !== "number" || typeof right !== "number") break;
            pc = words[left > right ? pc + 3 : pc + 4];
            continue;
          }
          case Op.IfGreaterOrEqual: {
            const left = regs[a];
            const right = b < 0 ? constants[~b] : regs[b];
            if (typeof left !== "number" || typeof right !== "number") break;
            pc = words[left >= right ? pc + 3 : pc + 4];
            continue;
          }
          case Op.IfTypeOf:
            pc = words[hasType(regs[a], b) ? pc + 3 : pc + 4];
            continue;
          case Op.Switch:
            pc = (constants[b] as unknown as Map<Value, number>).get(regs[a]) ?? words[pc + 3];
            fuel -= 2;
            continue;
          case Op.Closure: {
            const child = routine.children[b];
            if (child === undefined || agent.allowance < ALLOWANCE_MARGIN) break;
            regs[a] = new Closure(child, regs[words[pc + 3]] as unknown as ScopeArray);
            fuel -= CALL_STEPS;
            pc += 4;
            continue;
          }
          case Op.CoerceThis: {
            const receiver = regs[Register.This];
            if (typeof receiver !== "object" || receiver === null) break;
            pc += 1;
            continue;
          }
          case Op.Call:
          case Op.Construct: {
            const callee = regs[b];
            if (!(callee instanceof Closure)) break;
            const target = callee.routine;
            if (agent.stack < target.frameBytes) break;
            const c = words[pc + 3];
            let receiver = c < 0 ? constants[~c] : regs[c];
            let newTarget: JSObject | undefined;
            if ((word & OPCODE_MASK) === Op.Call) {
              if (target.callableFrom !== routine.global) break;
            } else {
              if (target.constructibleFrom !== routine.global || !(receiver instanceof Closure)) break;
              const shape = receiver.knownInstanceShape();
              if (shape === null || agent.allowance < ALLOWANCE_MARGIN) break;
              newTarget = receiver;
              receiver = target.isDerived === true ? undefined : instantiate(shape);
            }
            const count = words[pc + 4];
            const passed = count < target.parameterCount ? count : target.parameterCount;
            const locals = new Array<Value>(target.registerCount);
            locals[Register.Outer] = callee.scope as Value;
            locals[Register.This] = receiver;
            for (let index = 0; index < passed; index++) {
              const operand = words[pc + 5 + index];
              locals[Register.FirstParameter + index] = operand < 0 ? constants[~operand] : regs[operand];
            }
            frame.pc = pc + (word >> LENGTH_SHIFT);
            frame = new Frame(target, locals, callee, newTarget, frame, a);
            if (target.keepsArguments === true) frame.args = gather(regs, constants, words, pc + 5, count);
            agent.stack -= target.frameBytes;
            fuel -= CALL_STEPS + (target.registerCount >> 3);
            continue frames;
          }
          case Op.Return: {
            let value = a < 0 ? constants[~a] : regs[a];
            if (frame.newTarget !== undefined && (typeof value !== "object" || value === null))
              value = regs[Register.This];
            const { caller, result } = frame;
            frame.pc = pc + 2;
            frame.caller = null;
            if (result === ABSENT) {
              agent.fuel = fuel;
              return value;
            }
            agent.stack += routine.frameBytes;
            frame = caller as Frame;
            frame.regs[result] = value;
            continue frames;
          }
        }
      }
      agent.fuel = fuel;
      stepSlowly(frame, pc);
      fuel = agent.fuel;
      if (agent.frame !== frame) {
        frame = agent.frame as Frame;
        continue frames;
      }
      pc = frame.pc;
    }
  }
}
