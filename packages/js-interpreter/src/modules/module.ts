import type { ImportedName, ModuleEntries } from "../compiler/module-entries.js";
import {
  chargeSteps,
  type JSObject,
  type JSPromise,
  nested,
  type ScriptThrow,
  Size,
  type Traceable,
  type Tracer,
} from "../runtime/index.js";
import type { Frame, ScopeArray } from "../vm/frame.js";

export type ExportTables = Pick<
  ModuleEntries,
  "requests" | "imports" | "localExports" | "indirectExports" | "starExports"
>;

/** Where an export lives: a slot of a module's scope or, when `slot` is null, the module's namespace. */
export interface Resolution {
  readonly module: Module;
  readonly slot: number | null;
}

export const AMBIGUOUS = "ambiguous";

/** https://tc39.es/ecma262/#sec-cyclic-module-records. A JSON module is one with no frame. */
export class Module implements Traceable {
  /** What each request loaded. */
  readonly dependencies: Module[] = [];
  status: "unlinked" | "linked" | "evaluating" | "evaluating-async" | "evaluated" = "unlinked";
  namespace: JSObject | null = null;
  failure: ScriptThrow | null = null;
  ancestorIndex = 0;
  cycleRoot: Module = this;
  /** Its place in line while it waits on top-level await, its own or a dependency's. */
  asyncOrder: number | null = null;
  pendingDependencies = 0;
  readonly asyncParents: Module[] = [];
  completion: JSPromise | null = null;

  /** @param frame Suspended after hoisting, with `scope` already made. */
  constructor(
    readonly url: string,
    readonly entries: ExportTables,
    readonly scope: ScopeArray,
    readonly frame: Frame | null,
  ) {}

  get hasTopLevelAwait(): boolean {
    return this.frame?.routine.code.isAsync === true;
  }

  /** https://tc39.es/ecma262/#sec-getexportednames. It may list names that do not resolve. */
  exportedNames(): Set<string> {
    const names = new Set<string>();
    const reached = new Set<Module>([this]);
    for (const module of reached) {
      const { localExports, indirectExports, starExports } = module.entries;
      for (const name of [...localExports.keys(), ...indirectExports.keys()]) names.add(name);
      for (const request of starExports) reached.add(module.dependencies[request]);
    }
    return names;
  }

  resolveImport(
    { request, name }: ImportedName,
    visited = new Map<Module, Set<string>>(),
  ): Resolution | typeof AMBIGUOUS | null {
    const module = this.dependencies[request];
    return name === null ? { module, slot: null } : nested(() => module.resolveExport(name, visited));
  }

  /** https://tc39.es/ecma262/#sec-resolveexport */
  resolveExport(name: string, visited = new Map<Module, Set<string>>()): Resolution | typeof AMBIGUOUS | null {
    chargeSteps(32);
    const asked = visited.get(this) ?? new Set();
    if (asked.has(name)) return null;
    visited.set(this, asked.add(name));
    const slot = this.entries.localExports.get(name);
    if (slot !== undefined) return { module: this, slot };
    const indirect = this.entries.indirectExports.get(name);
    if (indirect !== undefined) return this.resolveImport(indirect, visited);
    if (name === "default") return null;

    let found: Resolution | null = null;
    for (const request of this.entries.starExports) {
      const resolution = this.resolveImport({ request, name }, visited);
      if (resolution === AMBIGUOUS) return AMBIGUOUS;
      if (resolution === null) continue;
      if (found !== null && (found.module !== resolution.module || found.slot !== resolution.slot)) return AMBIGUOUS;
      found = resolution;
    }
    return found;
  }

  trace(tracer: Tracer): void {
    tracer.bytes(Size.Shape);
    tracer.visit([this.scope, this.frame, this.namespace, this.failure, this.completion, this.dependencies]);
  }
}
