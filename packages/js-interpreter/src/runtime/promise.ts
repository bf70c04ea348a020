import type { Global } from "../global.js";
import { agent, chargeBytes } from "./agent.js";
import { describe } from "./describe.js";
import { createFunction } from "./function.js";
import { JSObject } from "./object.js";
import { asScriptThrow, typeError } from "./throw.js";
import { Size, type Traceable, type Tracer } from "./tracer.js";
import { isCallable, isConstructor, isObject, type Value } from "./value.js";

/** A microtask. It runs with `global` current. */
export interface Job extends Traceable {
  readonly global: Global;
  run(): void;
}

/** What waits on a promise. It is its own job once the promise settles. */
export abstract class Reaction implements Job {
  readonly global: Global = agent.global;
  fulfilled = false;
  argument: Value = undefined;

  abstract run(): void;

  trace(tracer: Tracer): void {
    tracer.bytes(Size.Object);
    tracer.visit(this.argument);
  }
}

/** https://tc39.es/ecma262/#sec-properties-of-promise-instances */
export class JSPromise extends JSObject {
  state: "pending" | "fulfilled" | "rejected" = "pending";
  result: Value = undefined;
  handled = false;
  private reactions: Reaction[] | null = null;

  /** https://tc39.es/ecma262/#sec-promise-resolve-functions. Call it, or `reject`, once. */
  resolve(resolution: Value): void {
    if (!isObject(resolution)) {
      this.settle("fulfilled", resolution);
      return;
    }
    let then: Value;
    try {
      if (resolution === this) throw typeError("Chaining cycle detected for promise #<Promise>");
      then = resolution.get("then");
    } catch (caught) {
      this.reject(asScriptThrow(caught).value);
      return;
    }
    if (isCallable(then)) agent.interpreter.enqueueJob(new ThenableJob(this, resolution, then));
    else this.settle("fulfilled", resolution);
  }

  /** https://tc39.es/ecma262/#sec-rejectpromise */
  reject(reason: Value): void {
    if (this.state === "pending" && !this.handled) agent.interpreter.trackRejection(this);
    this.settle("rejected", reason);
  }

  /** The core of https://tc39.es/ecma262/#sec-performpromisethen */
  subscribe(reaction: Reaction): void {
    chargeBytes(Size.Object);
    if (this.state !== "pending") this.schedule(reaction);
    else if (this.reactions === null) this.reactions = [reaction];
    else this.reactions.push(reaction);
    if (this.state === "rejected" && !this.handled) agent.interpreter.trackHandled(this);
    this.handled = true;
  }

  /** Runs a host callback as a microtask once this settles. `captures` is for the heap walk. */
  react(onFulfilled: (value: Value) => void, onRejected: (reason: Value) => void, captures?: unknown): void {
    this.subscribe(new HostReaction(onFulfilled, onRejected, captures));
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.result);
    tracer.visit(this.reactions);
  }

  private settle(state: "fulfilled" | "rejected", result: Value): void {
    if (this.state !== "pending") return;
    const { reactions } = this;
    this.state = state;
    this.result = result;
    this.reactions = null;
    if (reactions !== null) for (const reaction of reactions) this.schedule(reaction);
  }

  private schedule(reaction: Reaction): void {
    reaction.fulfilled = this.state === "fulfilled";
    reaction.argument = this.result;
    agent.interpreter.enqueueJob(reaction);
  }
}

class HostReaction extends Reaction {
  constructor(
    private readonly onFulfilled: (value: Value) => void,
    private readonly onRejected: (reason: Value) => void,
    private readonly captures: unknown,
  ) {
    super();
  }

  run(): void {
    if (this.fulfilled) this.onFulfilled(this.argument);
    else this.onRejected(this.argument);
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.captures);
  }
}

/** https://tc39.es/ecma262/#sec-newpromisereactionjob */
class ThenReaction extends Reaction {
  constructor(
    private readonly onFulfilled: Value,
    private readonly onRejected: Value,
    private readonly derived: JSPromise | Capability | undefined,
  ) {
    super();
  }

  run(): void {
    const handler = this.fulfilled ? this.onFulfilled : this.onRejected;
    let { fulfilled, argument: outcome } = this;
    if (isCallable(handler)) {
      try {
        outcome = handler.call(undefined, [outcome]);
        fulfilled = true;
      } catch (caught) {
        outcome = asScriptThrow(caught).value;
        fulfilled = false;
      }
    }
    if (fulfilled) this.derived?.resolve(outcome);
    else this.derived?.reject(outcome);
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit([this.onFulfilled, this.onRejected, this.derived]);
  }
}

/** https://tc39.es/ecma262/#sec-newpromiseresolvethenablejob */
class ThenableJob implements Job {
  readonly global: Global = agent.global;

  constructor(
    private readonly promise: JSPromise,
    private readonly thenable: JSObject,
    private readonly subscribe: JSObject,
  ) {}

  run(): void {
    const capability = createResolvingFunctions(this.promise);
    try {
      this.subscribe.call(this.thenable, [capability.resolveFunction, capability.rejectFunction]);
    } catch (caught) {
      capability.reject(asScriptThrow(caught).value);
    }
  }

  trace(tracer: Tracer): void {
    tracer.visit([this.promise, this.thenable, this.subscribe]);
  }
}

/** https://tc39.es/ecma262/#sec-promisecapability-records */
export class Capability implements Traceable {
  constructor(
    readonly promise: JSObject,
    readonly resolveFunction: JSObject,
    readonly rejectFunction: JSObject,
  ) {}

  resolve(value: Value): void {
    this.resolveFunction.call(undefined, [value]);
  }

  reject(reason: Value): void {
    this.rejectFunction.call(undefined, [reason]);
  }

  trace(tracer: Tracer): void {
    tracer.visit([this.promise, this.resolveFunction, this.rejectFunction]);
  }
}

/** A pending promise of the current global. */
export function createPromise(): JSPromise {
  return new JSPromise(agent.global.promisePrototype);
}

/** https://tc39.es/ecma262/#sec-createresolvingfunctions */
export function createResolvingFunctions(promise: JSPromise): Capability {
  let resolved = false;
  const settler = (outcome: "resolve" | "reject"): JSObject => {
    const settle = (_: Value, args: Value[]): undefined => {
      if (resolved) return;
      resolved = true;
      promise[outcome](args[0]);
    };
    return createFunction("", 1, settle, promise);
  };
  return new Capability(promise, settler("resolve"), settler("reject"));
}

/** https://tc39.es/ecma262/#sec-newpromisecapability */
export function newCapability(maker: Value): Capability {
  if (maker === agent.global.promiseConstructor) return createResolvingFunctions(createPromise());
  if (!isConstructor(maker)) throw typeError(`${describe(maker)} is not a constructor`);
  let resolve: Value;
  let reject: Value;
  const executor = createFunction("", 2, (_, args): undefined => {
    if (resolve !== undefined || reject !== undefined) {
      throw typeError("Promise executor has already been invoked with non-undefined arguments");
    }
    [resolve, reject] = args;
  });
  const promise = maker.construct([executor], maker);
  if (!isCallable(resolve) || !isCallable(reject))
    throw typeError("Promise resolve or reject function is not callable");
  return new Capability(promise, resolve, reject);
}

/** https://tc39.es/ecma262/#sec-performpromisethen. A bare promise as `derived` saves two functions. */
export function performThen(
  promise: JSPromise,
  onFulfilled: Value,
  onRejected: Value,
  derived?: JSPromise | Capability,
): void {
  promise.subscribe(new ThenReaction(onFulfilled, onRejected, derived));
}

/** https://tc39.es/ecma262/#sec-promise-resolve with the current global's Promise. */
export function toPromise(value: Value): JSPromise {
  if (value instanceof JSPromise && value.get("constructor") === agent.global.promiseConstructor) return value;
  const promise = createPromise();
  promise.resolve(value);
  return promise;
}

/** https://tc39.es/ecma262/#sec-promise-resolve */
export function promiseResolve(maker: JSObject, value: Value): JSObject {
  if (maker === agent.global.promiseConstructor) return toPromise(value);
  if (value instanceof JSPromise && value.get("constructor") === maker) return value;
  const capability = newCapability(maker);
  capability.resolve(value);
  return capability.promise;
}
