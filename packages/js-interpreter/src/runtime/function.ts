import type { Global } from "../global.js";
import { agent, chargeSteps, enterStack, leaveStack, NATIVE_FRAME_BYTES } from "./agent.js";
import { JSObject } from "./object.js";
import { chargeReading } from "./ropes.js";
import { typeError } from "./throw.js";
import type { Tracer } from "./tracer.js";
import type { Value } from "./value.js";

/** `args` may be shorter than the function's length. It may be kept, but not changed. */
export type NativeCall = (thisValue: Value, args: Value[]) => Value;
export type NativeConstruct = (args: Value[], newTarget: JSObject) => JSObject;

const CREATE_FUNCTION_STEPS = 40;
const NATIVE_CALL_STEPS = 6;

/** https://tc39.es/ecma262/#sec-built-in-function-objects */
export class NativeFunction extends JSObject {
  /** What the host closure refers to, for the heap walk: anything that `Tracer.visit` takes. */
  captures: unknown = undefined;

  constructor(
    readonly global: Global,
    readonly initialName: string,
    length: number,
    readonly behaviour: NativeCall,
    readonly constructBehaviour: NativeConstruct | null = null,
  ) {
    super(global.functionShape, [length, initialName]);
  }

  override get className(): string {
    return "Function";
  }

  override isCallable(): boolean {
    return true;
  }

  override isConstructor(): boolean {
    return this.constructBehaviour !== null;
  }

  override functionRealm(): Global {
    return this.global;
  }

  override call(thisValue: Value, args: Value[]): Value {
    const outer = agent.global;
    chargeSteps(NATIVE_CALL_STEPS);
    chargeReading(thisValue);
    for (let index = 0; index < args.length && index < 2; index++) chargeReading(args[index]);
    enterStack(NATIVE_FRAME_BYTES);
    agent.global = this.global;
    try {
      return this.behaviour(thisValue, args);
    } finally {
      agent.global = outer;
      leaveStack(NATIVE_FRAME_BYTES);
    }
  }

  override construct(args: Value[], newTarget: JSObject): JSObject {
    if (this.constructBehaviour === null) throw typeError(`${this.initialName} is not a constructor`);
    const outer = agent.global;
    chargeSteps(NATIVE_CALL_STEPS * 4);
    enterStack(NATIVE_FRAME_BYTES);
    agent.global = this.global;
    try {
      return this.constructBehaviour(args, newTarget);
    } finally {
      agent.global = outer;
      leaveStack(NATIVE_FRAME_BYTES);
    }
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.global);
    tracer.visit(this.captures);
  }
}

/** https://tc39.es/ecma262/#sec-createbuiltinfunction, in the current global. */
export function createFunction(
  name: string,
  length: number,
  behaviour: NativeCall,
  captures?: unknown,
): NativeFunction {
  chargeSteps(CREATE_FUNCTION_STEPS);
  const created = new NativeFunction(agent.global, name, length, behaviour);
  created.captures = captures;
  return created;
}
