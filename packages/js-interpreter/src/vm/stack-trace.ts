import { Register } from "../compiler/opcodes.js";
import { UnitKind } from "../compiler/scope.js";
import {
  Attr,
  agent,
  chargeBytes,
  chargeSteps,
  constructorName,
  isNullish,
  isObject,
  type JSObject,
  LazyValue,
  peek,
  Size,
  type Value,
} from "../runtime/index.js";
import type { Frame } from "./frame.js";
import type { Routine } from "./routine.js";

const FRAME_STEPS = 40;

interface CallSite {
  readonly routine: Routine;
  readonly pc: number;
  /** Such as `new Foo` or `Object.run`. */
  readonly label: string;
}

function labelOf({ routine, regs, newTarget, callee }: Frame): string {
  const { kind } = routine.code;
  if (callee === undefined) return kind === UnitKind.DirectEval || kind === UnitKind.IndirectEval ? "eval" : "";
  const ownName = peek(callee, "name");
  const name = typeof ownName === "string" ? ownName : "";
  if (newTarget !== undefined) return `new ${name || "<anonymous>"}`;
  if (name.startsWith("get ") || name.startsWith("set ")) return name;
  const receiver = regs[Register.This];
  if (kind === UnitKind.Arrow || isNullish(receiver) || receiver === routine.global.thisValue) return name;
  const typeName = isObject(receiver) && receiver.isCallable() ? peek(receiver, "name") : typeNameOf(receiver);
  return `${typeof typeName === "string" && typeName !== "" ? typeName : "Function"}.${name || "<anonymous>"}`;
}

function typeNameOf(receiver: NonNullable<Value>): string {
  return constructorName(isObject(receiver) ? receiver : agent.global.prototypeOfPrimitive(receiver));
}

function formatSite({ routine, pc, label }: CallSite): string {
  const { url, line, column } = routine.positionAt(pc);
  return label === "" ? `\n    at ${url}:${line}:${column}` : `\n    at ${label} (${url}:${line}:${column})`;
}

/** "Name: message", from data properties alone. */
export function errorHeader(error: JSObject): string {
  const [name, message] = [peek(error, "name") ?? "Error", peek(error, "message") ?? ""].map((part) =>
    isObject(part) ? "" : String(part),
  );
  return name === "" || message === "" ? name + message : `${name}: ${message}`;
}

/**
 * Gives `target` a `stack` in V8's format. The text is made when it is first read.
 *
 * @param above Frames down to the latest call of this function are left out.
 */
export function recordStack(target: JSObject, limit: number, above: Value, header: string): void {
  let { frame } = agent;
  if (above !== undefined) {
    while (frame !== null && frame.callee !== above) {
      chargeSteps(1);
      frame = frame.caller;
    }
    frame = frame?.caller ?? null;
  }
  const sites: CallSite[] = [];
  for (; frame !== null && sites.length < limit; frame = frame.caller) {
    chargeSteps(FRAME_STEPS);
    chargeBytes(Size.Object);
    sites.push({ routine: frame.routine, pc: frame.pc, label: labelOf(frame) });
  }
  const text = new LazyValue(() => {
    chargeSteps(sites.length * FRAME_STEPS);
    return header + sites.map(formatSite).join("");
  });
  target.define("stack", text, Attr.Hidden | Attr.Lazy);
}
