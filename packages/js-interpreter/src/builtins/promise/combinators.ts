import {
  Attr,
  agent,
  asScriptThrow,
  type Capability,
  chargeBytes,
  chargeSteps,
  createArray,
  createFunction,
  createObject,
  holding,
  invoke,
  isCallable,
  isObject,
  iterate,
  type JSObject,
  type Member,
  method,
  newCapability,
  ScriptThrow,
  type Traceable,
  type Tracer,
  typeError,
  type Value,
} from "../../runtime/index.js";

const PLACE_STEPS = 120;
/** The host's closures for one promise. */
const PLACE_BYTES = 256;

/** Collects one outcome for each promise, and finishes when the last has come and the iterable has ended. */
class Gathering implements Traceable {
  private readonly outcomes: Value[] = [];
  private remaining = 1;

  constructor(
    readonly capability: Capability,
    private readonly finish: (outcomes: JSObject) => Value,
  ) {}

  /** Reserves the next place. The result makes functions that fill it, of which only the first call counts. */
  reserve(): (toOutcome: (value: Value) => Value) => JSObject {
    chargeSteps(PLACE_STEPS);
    chargeBytes(PLACE_BYTES);
    const index = this.outcomes.push(undefined) - 1;
    let filled = false;
    this.remaining++;
    return (toOutcome) => {
      const fill = (_: Value, args: Value[]): Value => {
        if (filled) return undefined;
        filled = true;
        this.outcomes[index] = toOutcome(args[0]);
        const outcomes = this.countDown();
        return outcomes === null ? undefined : this.finish(outcomes);
      };
      return createFunction("", 1, fill, this);
    };
  }

  /** The outcomes, if nothing more is awaited. */
  countDown(): JSObject | null {
    return --this.remaining === 0 ? createArray(this.outcomes) : null;
  }

  trace(tracer: Tracer): void {
    tracer.bytes(this.remaining * PLACE_BYTES);
    tracer.visit(this.outcomes);
    tracer.visit(this.capability);
  }
}

type ForEachPromise = (subscribe: (promise: Value) => void) => void;

/** The steps that the four combinators share, such as https://tc39.es/ecma262/#sec-promise.all */
function combinator(name: string, perform: (capability: Capability, forEach: ForEachPromise) => void): Member {
  return method(name, 1, (maker, args) => {
    if (!isObject(maker)) throw typeError(`Promise.${name} called on non-object`);
    const capability = newCapability(maker);
    try {
      const resolve = maker.get("resolve");
      if (!isCallable(resolve)) throw typeError("Promise resolve or reject function is not callable");
      perform(capability, (subscribe) => iterate(args[0], (item) => subscribe(resolve.call(maker, [item]))));
    } catch (caught) {
      capability.reject(asScriptThrow(caught).value);
    }
    return capability.promise;
  });
}

/** Subscribes to every promise, and returns the outcomes if all of them came meanwhile. */
function gather(gathering: Gathering, forEach: ForEachPromise, handlers: () => Value[]): JSObject | null {
  holding(gathering, () => forEach((promise) => invoke(promise, "then", handlers())));
  return gathering.countDown();
}

function gatherAndResolve(
  capability: Capability,
  forEach: ForEachPromise,
  handlers: (from: Gathering) => Value[],
): void {
  const gathering = new Gathering(capability, (outcomes) => capability.resolveFunction.call(undefined, [outcomes]));
  const outcomes = gather(gathering, forEach, () => handlers(gathering));
  if (outcomes !== null) capability.resolve(outcomes);
}

function asItIs(value: Value): Value {
  return value;
}

function settlement(status: string, key: string): (value: Value) => JSObject {
  return (value) => {
    const record = createObject();
    record.define("status", status);
    record.define(key, value);
    return record;
  };
}

function allRejected(errors: JSObject): JSObject {
  const error = agent.global.createError("AggregateError", "All promises were rejected");
  error.define("errors", errors, Attr.Hidden);
  return error;
}

/** https://tc39.es/ecma262/#sec-performpromiseany */
function performAny(capability: Capability, forEach: ForEachPromise): void {
  const gathering = new Gathering(capability, (errors) =>
    capability.rejectFunction.call(undefined, [allRejected(errors)]),
  );
  const errors = gather(gathering, forEach, () => [capability.resolveFunction, gathering.reserve()(asItIs)]);
  if (errors !== null) throw new ScriptThrow(allRejected(errors));
}

export function combinatorMembers(): Member[] {
  return [
    combinator("all", (capability, forEach) =>
      gatherAndResolve(capability, forEach, (gathering) => [gathering.reserve()(asItIs), capability.rejectFunction]),
    ),
    combinator("allSettled", (capability, forEach) =>
      gatherAndResolve(capability, forEach, (gathering) => {
        const filler = gathering.reserve();
        return [filler(settlement("fulfilled", "value")), filler(settlement("rejected", "reason"))];
      }),
    ),
    combinator("any", performAny),
    combinator("race", ({ resolveFunction, rejectFunction }, forEach) =>
      forEach((promise) => invoke(promise, "then", [resolveFunction, rejectFunction])),
    ),
  ];
}
