import type { ImportedName } from "../compiler/module-entries.js";
import { ResumeMode } from "../compiler/opcodes.js";
import {
  asScriptThrow,
  createPromise,
  Intrinsic,
  type JSPromise,
  nested,
  ScriptThrow,
  syntaxError,
  type Value,
} from "../runtime/index.js";
import { resumeAfterYield } from "../vm/coroutines.js";
import type { ImportCell } from "../vm/handlers/variables.js";
import { AMBIGUOUS, type Module, type Resolution } from "./module.js";
import { namespaceOf } from "./namespace.js";

const AsyncOrder = new Intrinsic(() => ({ next: 0 }));

function requireExport(module: Module, imported: ImportedName): Resolution {
  const resolution = module.resolveImport(imported);
  if (resolution !== null && resolution !== AMBIGUOUS) return resolution;
  const problem =
    resolution === null ? "does not provide an export named" : "contains conflicting star exports for name";
  throw syntaxError(
    `The requested module '${module.entries.requests[imported.request].specifier}' ${problem} '${imported.name}'`,
  );
}

/** https://tc39.es/ecma262/#sec-moduledeclarationlinking. Scopes exist already, so the order does not matter. */
export function link(root: Module): void {
  const unlinked = new Set(root.status === "unlinked" ? [root] : []);
  for (const module of unlinked) {
    for (const dependency of module.dependencies) if (dependency.status === "unlinked") unlinked.add(dependency);
  }
  for (const module of [...unlinked].reverse()) {
    for (const imported of module.entries.indirectExports.values()) requireExport(module, imported);
    for (const [local, imported] of module.entries.imports) {
      const { module: exporter, slot } = requireExport(module, imported);
      const cell: ImportCell = slot === null ? [[namespaceOf(exporter)], 0] : [exporter.scope, slot];
      module.scope[local] = imported.name === null ? cell[0][0] : (cell as unknown as Value);
    }
  }
  for (const module of unlinked) module.status = "linked";
}

/** https://tc39.es/ecma262/#sec-moduleevaluation */
export function evaluate(start: Module): JSPromise {
  const module = start.cycleRoot;
  if (module.completion !== null) return module.completion;
  const completion = createPromise();
  const stack: Module[] = [];
  module.completion = completion;
  try {
    evaluateGraph(module, stack, 0);
    if (module.status === "evaluated") completion.resolve(undefined);
  } catch (caught) {
    const thrown = asScriptThrow(caught);
    for (const member of stack) {
      member.status = "evaluated";
      member.failure = thrown;
    }
    completion.reject(thrown.value);
  }
  return completion;
}

/** https://tc39.es/ecma262/#sec-innermoduleevaluation */
function evaluateGraph(module: Module, stack: Module[], firstIndex: number): number {
  if (module.failure !== null) throw module.failure;
  if (module.status !== "linked") return firstIndex;
  let index = firstIndex + 1;
  module.status = "evaluating";
  module.ancestorIndex = firstIndex;
  stack.push(module);
  for (let dependency of new Set(module.dependencies)) {
    index = nested(() => evaluateGraph(dependency, stack, index));
    if (dependency.status === "evaluating") {
      module.ancestorIndex = Math.min(module.ancestorIndex, dependency.ancestorIndex);
    } else {
      dependency = dependency.cycleRoot;
      if (dependency.failure !== null) throw dependency.failure;
    }
    if (dependency.asyncOrder === null) continue;
    module.pendingDependencies++;
    dependency.asyncParents.push(module);
  }
  if (module.pendingDependencies > 0 || module.hasTopLevelAwait) module.asyncOrder = AsyncOrder.of().next++;
  if (module.pendingDependencies === 0) run(module);
  if (module.ancestorIndex === firstIndex) {
    for (const member of stack.splice(stack.lastIndexOf(module))) {
      member.status = member.asyncOrder === null ? "evaluated" : "evaluating-async";
      member.cycleRoot = module;
    }
  }
  return index;
}

function run(module: Module): void {
  if (module.frame === null) return;
  const result = resumeAfterYield(module.frame, undefined, ResumeMode.Next);
  if (!module.hasTopLevelAwait) return;
  (result as JSPromise).react(
    () => fulfil(module),
    (reason) => reject(module, new ScriptThrow(reason)),
    module,
  );
}

function complete(module: Module): void {
  module.asyncOrder = null;
  module.status = "evaluated";
  module.completion?.resolve(undefined);
}

/** https://tc39.es/ecma262/#sec-async-module-execution-fulfilled */
function fulfil(module: Module): void {
  if (module.status === "evaluated") return;
  complete(module);
  const ready: Module[] = [];
  const unblocked = [module];
  for (const finished of unblocked) {
    for (const parent of finished.asyncParents) {
      if (parent.cycleRoot.failure !== null || parent.failure !== null || --parent.pendingDependencies > 0) continue;
      ready.push(parent);
      if (!parent.hasTopLevelAwait) unblocked.push(parent);
    }
  }
  for (const parent of ready.sort((a, b) => (a.asyncOrder ?? 0) - (b.asyncOrder ?? 0))) {
    if (parent.status === "evaluated") continue;
    try {
      run(parent);
      if (!parent.hasTopLevelAwait) complete(parent);
    } catch (caught) {
      reject(parent, asScriptThrow(caught));
    }
  }
}

/** https://tc39.es/ecma262/#sec-async-module-execution-rejected */
function reject(module: Module, thrown: ScriptThrow): void {
  if (module.status === "evaluated") return;
  module.failure = thrown;
  module.status = "evaluated";
  module.asyncOrder = null;
  module.completion?.reject(thrown.value);
  for (const parent of module.asyncParents) nested(() => reject(parent, thrown));
}
