// A script must not learn when the host collects garbage, or a run could not be replayed. So no target is ever
// cleared and no cleanup callback ever runs, which the specification allows.
import {
  type BuiltinClass,
  defineClass,
  describe,
  isCallable,
  JSObject,
  type Tracer,
  toStringTag,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { brandedRows } from "../receiver.js";
import { canBeHeldWeakly, WeakTable } from "./weak-table.js";

class JSWeakRef extends JSObject {
  constructor(
    prototype: JSObject,
    readonly target: Value,
  ) {
    super(prototype);
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.target);
  }
}

class JSFinalizationRegistry extends JSObject {
  /** With no cleanups, all that a script can observe is which tokens are registered. */
  readonly tokens = new WeakTable();

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.tokens);
  }
}

/** https://tc39.es/ecma262/#sec-weak-ref-objects */
export const WeakRefClass: BuiltinClass = defineClass(() => ({
  name: "WeakRef",
  length: 1,
  construct: ([target], newTarget) => {
    if (!canBeHeldWeakly(target)) throw typeError(`Invalid WeakRef constructor: invalid target ${describe(target)}`);
    return new JSWeakRef(WeakRefClass.prototype.forNewTarget(newTarget), target);
  },
  members: [brandedRows(JSWeakRef, "WeakRef").method("deref", 0, ({ target }) => target), toStringTag("WeakRef")],
}));

function requireToken(token: Value): Value {
  if (canBeHeldWeakly(token)) return token;
  throw typeError(`Invalid unregisterToken ('${describe(token)}')`);
}

/** https://tc39.es/ecma262/#sec-finalization-registry.prototype.register */
function register({ tokens }: JSFinalizationRegistry, [target, heldValue, token]: Value[]): undefined {
  const name = "FinalizationRegistry.prototype.register";
  if (!canBeHeldWeakly(target)) throw typeError(`${name}: invalid target`);
  if (target === heldValue) throw typeError(`${name}: target and holdings must not be same`);
  if (token !== undefined) tokens.set(requireToken(token), true);
}

/** https://tc39.es/ecma262/#sec-finalization-registry-objects */
export const FinalizationRegistryClass: BuiltinClass = defineClass(() => {
  const rows = brandedRows(JSFinalizationRegistry, "FinalizationRegistry");
  return {
    name: "FinalizationRegistry",
    length: 1,
    construct: ([cleanup], newTarget) => {
      if (!isCallable(cleanup)) throw typeError("FinalizationRegistry: cleanup must be callable");
      return new JSFinalizationRegistry(FinalizationRegistryClass.prototype.forNewTarget(newTarget));
    },
    members: [
      rows.method("register", 2, register),
      rows.method("unregister", 1, ({ tokens }, args) => tokens.delete(requireToken(args[0]))),
      toStringTag("FinalizationRegistry"),
    ],
  };
});
