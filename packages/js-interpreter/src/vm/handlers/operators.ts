import { instanceOf } from "../../builtins/function.js";
import { Op, TYPE_NAMES } from "../../compiler/opcodes.js";
import {
  concatenate,
  isLooselyNull,
  toBoolean,
  toNumber,
  toObject,
  toStringValue,
  typeOf,
  type Value,
} from "../../runtime/index.js";
import { add, arithmetic, compare, looselyEqual, strictlyEqual, toChargedNumeric } from "../operators.js";
import type { Handler, Handlers } from "./index.js";

function binary(operate: (left: Value, right: Value) => Value): Handler {
  return (frame, dst, left, right) => {
    frame.regs[dst] = operate(frame.operand(left), frame.operand(right));
  };
}

function unary(operate: (value: Value) => Value): Handler {
  return ({ regs }, dst, value) => {
    regs[dst] = operate(regs[value]);
  };
}

function branch(test: (left: Value, right: Value) => boolean): Handler {
  return (frame, left, right, yes, no) => {
    frame.pc = test(frame.regs[left], frame.operand(right)) ? yes : no;
  };
}

function stepBy(value: number | bigint, delta: number): Value {
  return typeof value === "bigint" ? value + BigInt(delta) : value + delta;
}

const ARITHMETIC_OPS = [
  Op.Subtract,
  Op.Multiply,
  Op.Divide,
  Op.Remainder,
  Op.Exponentiate,
  Op.BitAnd,
  Op.BitOr,
  Op.BitXor,
  Op.ShiftLeft,
  Op.ShiftRight,
  Op.ShiftRightUnsigned,
];
const RELATIONAL_OPS = [Op.IfLess, Op.IfLessOrEqual, Op.IfGreater, Op.IfGreaterOrEqual];

export const operatorHandlers: Handlers = {
  ...Object.fromEntries(ARITHMETIC_OPS.map((op) => [op, binary((left, right) => arithmetic(op, left, right))])),
  ...Object.fromEntries(RELATIONAL_OPS.map((op) => [op, branch((left, right) => compare(op, left, right))])),
  [Op.Add](frame, dst, left, right) {
    frame.regs[dst] = add(frame.operand(left), frame.operand(right));
  },
  [Op.AppendString](frame, dst, text, value) {
    frame.regs[dst] = concatenate(frame.operand(text) as string, toStringValue(frame.operand(value)));
  },
  [Op.InstanceOf](frame, dst, value, target) {
    frame.regs[dst] = instanceOf(frame.regs[value], frame.operand(target));
  },
  [Op.IfStrictEqual]: branch((left, right) => strictlyEqual(left, right)),
  [Op.IfEqual]: branch((left, right) => looselyEqual(left, right)),
  [Op.DdaIfEqual]: branch((left, right) => looselyEqual(left, right)),
  [Op.DdaNot]: unary((value) => !toBoolean(value)),
  [Op.DdaIfTruthy](frame, value, yes, no) {
    frame.pc = toBoolean(frame.regs[value]) ? yes : no;
  },
  [Op.DdaIfLooselyNull](frame, value, yes, no) {
    frame.pc = isLooselyNull(frame.regs[value]) ? yes : no;
  },
  [Op.DdaIfTypeOf](frame, value, tag, yes, no) {
    frame.pc = typeOf(frame.regs[value]) === TYPE_NAMES[tag] ? yes : no;
  },
  [Op.Negate]: unary((value) => -toChargedNumeric(value)),
  [Op.BitNot]: unary((value) => ~toChargedNumeric(value)),
  [Op.Plus]: unary(toNumber),
  [Op.TypeOf]: unary(typeOf),
  [Op.ToObject]: unary(toObject),
  [Op.Increment]({ regs }, dst, source, delta) {
    regs[dst] = stepBy(toChargedNumeric(regs[source]), delta);
  },
  [Op.PostIncrement]({ regs }, dst, variable, delta) {
    const old = toChargedNumeric(regs[variable]);
    regs[dst] = old;
    regs[variable] = stepBy(old, delta);
  },
};
