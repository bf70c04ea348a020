import type { Bytecode } from "../compiler/code.js";
import { Op, Word } from "../compiler/opcodes.js";
import { type Access, EMPTY_ACCESS } from "../runtime/access.js";
import type { Value } from "../runtime/index.js";
import type { Shape } from "../runtime/shape.js";

/** Memory for an instruction and its share of the address table. */
export const INSTRUCTION_BYTES = 176;

/** One of the values that end a call or a literal. */
export class Item {
  /** @param register Negative when the item is the constant `value`. */
  constructor(
    readonly register: number,
    readonly value: Value,
    readonly next: Item | null,
  ) {}
}

/**
 * A decoded instruction, with its inline cache. The loop follows `next` instead of indexing the bytecode, because
 * V8 reads a field with no bounds check and no arithmetic.
 */
export class Instruction {
  /** For a two-way branch, where "yes" goes. */
  next: Instruction = this;
  /** For a two-way branch, where "no" goes. */
  other: Instruction = this;
  /** The constants that `value?` or `left?`, and `key?`, `right?` or `$name`, stand for. */
  first: Value = undefined;
  second: Value = undefined;
  items: Item | null = null;
  /** The shape that has the property in its own slot `slot`, or that a literal has. */
  shape: Shape | null = null;
  slot = 0;
  /** What it costs to run from here to the next branch. */
  runSteps = 0;
  access: Access = EMPTY_ACCESS;
  laterAccess: Access = EMPTY_ACCESS;

  /** @param end The address after it. */
  constructor(
    public op: Op,
    readonly a: number,
    readonly b: number,
    readonly c: number,
    readonly d: number,
    readonly end: number,
  ) {}
}

/** A function's instructions by address. */
export function decode({ words, constants }: Bytecode): Instruction[] {
  const table = new Array<Instruction>(words.length);
  const list: Instruction[] = [];
  for (let pc = 0; words[pc] !== 0; ) {
    const end = pc + (words[pc] >> Word.LengthShift);
    table[pc] = new Instruction(
      words[pc] & Word.OpcodeMask,
      words[pc + 1],
      words[pc + 2],
      words[pc + 3],
      words[pc + 4],
      end,
    );
    list.push(table[pc]);
    pc = end;
  }
  // Backwards, so that each forward jump is linked before the instructions that skip over it.
  for (let index = list.length - 1; index >= 0; index--) {
    const instruction = list[index];
    link(instruction, words, constants as Value[], table);
    instruction.runSteps = endsRun(instruction.op) ? 1 : 1 + instruction.next.runSteps;
  }
  return table;
}

const DDA_OPS: ReadonlyMap<Op, Op> = new Map([
  [Op.Not, Op.DdaNot],
  [Op.IfTruthy, Op.DdaIfTruthy],
  [Op.IfLooselyNull, Op.DdaIfLooselyNull],
  [Op.IfEqual, Op.DdaIfEqual],
  [Op.IfTypeOf, Op.DdaIfTypeOf],
]);

/** Takes the tests that [[IsHTMLDDA]] changes off the fast paths, so that other interpreters pay nothing for it. */
export function heedHtmlDda(instructions: Instruction[]): void {
  for (const instruction of instructions) {
    if (instruction !== undefined) instruction.op = DDA_OPS.get(instruction.op) ?? instruction.op;
  }
}

export function endsRun(op: Op): boolean {
  return isBranch(op) || op === Op.Jump || op === Op.Switch || op === Op.Return || op >= Op.DdaIfTruthy;
}

function isBranch(op: Op): boolean {
  return (op >= Op.IfTruthy && op <= Op.IfTypeOf) || op === Op.IteratorStep;
}

/** Where `from` gets to at `address`, past any jump forwards. */
function follow(from: Instruction, address: number, table: readonly Instruction[]): Instruction {
  const target = table[address] ?? from;
  return target.op === Op.Jump && address >= from.end && target.a > address ? target.next : target;
}

function link(instruction: Instruction, words: Int32Array, constants: Value[], table: readonly Instruction[]): void {
  const { op, a, b, c, d, end } = instruction;
  let next = end;
  switch (op) {
    case Op.Load:
    case Op.Switch:
      instruction.first = constants[b];
      break;
    case Op.GetNamed:
    case Op.GetLength:
    case Op.SetNamed:
      instruction.first = constantOf(constants, a);
      instruction.second = constants[c];
      break;
    case Op.SetScoped:
    case Op.SetOuter:
    case Op.Return:
      instruction.first = constantOf(constants, a);
      break;
    case Op.Jump:
      next = a;
      break;
    case Op.Call:
    case Op.Construct:
    case Op.NewArray:
    case Op.NewObject:
      for (let pc = end - 1, count = op === Op.NewArray ? b : op === Op.NewObject ? c : d; count > 0; pc--, count--) {
        instruction.items = new Item(words[pc], constantOf(constants, words[pc]), instruction.items);
      }
      break;
    default:
      if (op >= Op.GetKeyed && op <= Op.ShiftRightUnsigned) {
        instruction.first = constantOf(constants, op === Op.SetKeyed ? a : b);
        instruction.second = constantOf(constants, c);
      } else if (isBranch(op)) {
        instruction.second = constantOf(constants, b);
        instruction.other = follow(instruction, words[end - 1], table);
        next = words[end - 2];
      }
  }
  instruction.next = follow(instruction, next, table);
}

function constantOf(constants: Value[], operand: number): Value {
  return operand < 0 ? constants[~operand] : undefined;
}

/** The values of a list of items. Literals, because an array that is pushed to reserves room for 17. */
export function gather(regs: Value[], items: Item | null): Value[] {
  if (items === null) return [];
  const first = items.register < 0 ? items.value : regs[items.register];
  let item = items.next;
  if (item === null) return [first];
  const second = item.register < 0 ? item.value : regs[item.register];
  item = item.next;
  if (item === null) return [first, second];
  const list = [first, second, item.register < 0 ? item.value : regs[item.register]];
  for (item = item.next; item !== null; item = item.next)
    list.push(item.register < 0 ? item.value : regs[item.register]);
  return list;
}
