import type { Op } from "../../compiler/opcodes.js";
import type { Frame } from "../frame.js";
import type { Instruction } from "../instruction.js";
import { callHandlers } from "./calls.js";
import { classHandlers } from "./classes.js";
import { controlHandlers } from "./control.js";
import { iterationHandlers } from "./iteration.js";
import { literalHandlers } from "./literals.js";
import { operatorHandlers } from "./operators.js";
import { propertyHandlers } from "./properties.js";
import { variableHandlers } from "./variables.js";

/** Runs one instruction, given its first four operands. `frame.pc` is already past it. */
export type Handler = (frame: Frame, a: number, b: number, c: number, d: number, site: Instruction) => void;

export type Handlers = { readonly [op in Op]?: Handler };

/** By opcode. One that the loop always completes has none. */
export function collectHandlers(): Handler[] {
  const groups = [
    variableHandlers,
    propertyHandlers,
    operatorHandlers,
    callHandlers,
    literalHandlers,
    classHandlers,
    controlHandlers,
    iterationHandlers,
  ];
  return Object.assign([], ...groups);
}
