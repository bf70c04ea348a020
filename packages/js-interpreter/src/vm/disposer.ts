import { createSuppressedError } from "../builtins/error.js";
import {
  asScriptThrow,
  chargeBytes,
  createPromise,
  getMethod,
  isNullish,
  isObject,
  type JSObject,
  ScriptThrow,
  Size,
  SYMBOL_ASYNC_DISPOSE,
  SYMBOL_DISPOSE,
  type Traceable,
  type Tracer,
  typeError,
  type Value,
} from "../runtime/index.js";

interface Resource {
  readonly value: Value;
  readonly dispose: JSObject | undefined;
  readonly isAsync: boolean;
  /** `await using` of something with only a synchronous method. */
  readonly isAdapted: boolean;
}

/** The resources of one block's `using` declarations. */
export class Disposer implements Traceable {
  /** What to await before the next `step`. */
  pending: Value = undefined;
  private readonly resources: Resource[] = [];
  private failure: ScriptThrow | null = null;
  private needsAwait = false;
  private hasAwaited = false;

  /** https://tc39.es/ecma262/#sec-adddisposableresource */
  add(value: Value, isAsync: boolean): void {
    chargeBytes(Size.Object);
    if (isNullish(value)) {
      if (isAsync) this.resources.push({ value, dispose: undefined, isAsync, isAdapted: false });
      return;
    }
    if (!isObject(value)) throw typeError("An object is expected with `using` declarations");
    const preferred = isAsync ? getMethod(value, SYMBOL_ASYNC_DISPOSE) : undefined;
    const dispose = preferred ?? getMethod(value, SYMBOL_DISPOSE);
    if (dispose === undefined)
      throw typeError(`Symbol(Symbol.${isAsync ? "asyncDispose" : "dispose"}) is not a function`);
    this.resources.push({ value, dispose, isAsync, isAdapted: isAsync && preferred === undefined });
  }

  fail(thrown: ScriptThrow): void {
    this.failure =
      this.failure === null ? thrown : new ScriptThrow(createSuppressedError(thrown.value, this.failure.value));
  }

  /** https://tc39.es/ecma262/#sec-disposeresources, up to its next await. False once it has ended. */
  step(): boolean {
    for (let resource = this.resources.at(-1); resource !== undefined; resource = this.resources.at(-1)) {
      if (!resource.isAsync && this.owesAwait()) return true;
      this.resources.pop();
      if (resource.dispose === undefined) this.needsAwait = true;
      else if (this.dispose(resource, resource.dispose)) return true;
    }
    if (this.owesAwait()) return true;
    if (this.failure !== null) throw this.failure;
    return false;
  }

  trace(tracer: Tracer): void {
    for (const { value, dispose } of this.resources) tracer.visit([value, dispose]);
    tracer.visit(this.failure);
  }

  private owesAwait(): boolean {
    const owes = this.needsAwait && !this.hasAwaited;
    this.needsAwait = false;
    this.pending = undefined;
    return owes;
  }

  /** True if the result must be awaited. */
  private dispose({ value, isAsync, isAdapted }: Resource, method: JSObject): boolean {
    try {
      const result = method.call(value, []);
      this.pending = isAdapted ? undefined : result;
    } catch (caught) {
      const thrown = asScriptThrow(caught);
      if (!isAdapted) {
        this.fail(thrown);
        return false;
      }
      const rejected = createPromise();
      rejected.reject(thrown.value);
      this.pending = rejected;
    }
    this.hasAwaited ||= isAsync;
    return isAsync;
  }
}
