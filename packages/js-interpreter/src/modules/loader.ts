import { parseJson } from "../builtins/json/json.js";
import type { ModuleRequest } from "../compiler/module-entries.js";
import { UnitKind } from "../compiler/scope.js";
import type { Source, SourceOrigin } from "../compiler/source.js";
import type { Global } from "../global.js";
import {
  agent,
  asScriptThrow,
  chargeBytes,
  createFunction,
  createObject,
  createPromise,
  enumerableOwnKeys,
  Intrinsic,
  isObject,
  type JSObject,
  type JSPromise,
  type ScriptThrow,
  Size,
  syntaxError,
  type Traceable,
  type Tracer,
  toStringValue,
  typeError,
  type Value,
} from "../runtime/index.js";
import { loadProgram, programFrame } from "../vm/evaluate.js";
import { execute } from "../vm/execute.js";
import type { ScopeArray } from "../vm/frame.js";
import { evaluate, link } from "./evaluation.js";
import { type ExportTables, Module } from "./module.js";
import { namespaceOf } from "./namespace.js";

export interface ModuleFetch {
  readonly url: string;
  readonly type: "javascript" | "json" | "css";
  readonly global: Global;
}

/** `url` is where the source came from, if that is not where it was asked for. The host makes a CSS module's `value`. */
export type ModuleFetchResult =
  { readonly source: string; readonly url?: string } | { readonly value: Value } | { readonly error: string };

type Outcome = Module | ScriptThrow;

/** https://html.spec.whatwg.org/multipage/webappapis.html#module-map */
class ModuleMap implements Traceable {
  readonly settled = new Map<string, Outcome>();
  readonly waiting = new Map<string, ((outcome: Outcome) => void)[]>();
  readonly fetchFailures = new Set<Outcome>();
  readonly metas = new Map<Source, JSObject>();

  trace(tracer: Tracer): void {
    tracer.bytes((this.settled.size + this.waiting.size) * Size.Shape * 2);
    tracer.visit([...this.settled.values(), ...this.metas.values()]);
  }
}

const Modules = new Intrinsic(() => new ModuleMap());

function attempt(create: () => Module): Outcome {
  try {
    return create();
  } catch (caught) {
    return asScriptThrow(caught);
  }
}

function parseModule(text: string, origin: SourceOrigin): Module {
  const program = loadProgram(text, origin, UnitKind.Module);
  const frame = programFrame(program, undefined);
  const scope = execute(frame) as unknown as ScopeArray | null;
  return new Module(program.code.source.url, program.entries as ExportTables, scope ?? [], frame);
}

function moduleOfValue(value: Value, url: string): Module {
  const entries = {
    requests: [],
    imports: new Map(),
    localExports: new Map([["default", 0]]),
    indirectExports: new Map(),
    starExports: [],
  };
  return new Module(url, entries, [value], null);
}

function moduleType({ attributes }: ModuleRequest): ModuleFetch["type"] {
  for (const key of attributes.keys()) if (key !== "type") throw syntaxError(`Invalid attribute key "${key}".`);
  const type = attributes.get("type");
  if (type !== undefined && type !== "json" && type !== "css") throw typeError(`"${type}" is not a valid module type.`);
  return type ?? "javascript";
}

/** https://tc39.es/ecma262/#sec-HostLoadImportedModule */
function fetchModule(request: ModuleRequest, referrerUrl: string, done: (outcome: Outcome) => void): void {
  const type = moduleType(request);
  fetchUrl(agent.interpreter.hooks.resolveModule(request.specifier, referrerUrl, agent.global), type, done);
}

function fetchUrl(url: string, type: ModuleFetch["type"], done: (outcome: Outcome) => void): void {
  const { global, interpreter } = agent;
  const { settled, waiting, fetchFailures } = Modules.of();
  const key = `${type} ${url}`;
  const known = settled.get(key);
  const waiters = waiting.get(key);
  if (known !== undefined) {
    done(known);
  } else if (waiters !== undefined) {
    waiters.push(done);
  } else {
    chargeBytes(Size.Shape * 2 + key.length);
    waiting.set(key, [done]);
    const receive = (result: ModuleFetchResult): void => {
      const outcome = attempt(() => {
        if ("error" in result) throw typeError(result.error);
        if ("value" in result) return moduleOfValue(result.value, url);
        return type === "json"
          ? moduleOfValue(parseJson(result.source), url)
          : parseModule(result.source, { url: result.url ?? url });
      });
      if ("error" in result) fetchFailures.add(outcome);
      const answered = waiting.get(key) ?? [];
      settled.set(key, outcome);
      waiting.delete(key);
      for (const waiter of answered) waiter(outcome);
    };
    interpreter.hooks.loadModule({ url, type, global }, (result) => global.enter(() => receive(result)));
  }
}

/** A module with all that it imports, ready to run; or why not. */
export type ModuleGraph =
  | { /** Links and evaluates it. The promise is of undefined. */ run(): JSPromise }
  | { readonly error: Value /** The host could not supply a module. */; readonly fetchFailed: boolean };

/** https://tc39.es/ecma262/#sec-LoadRequestedModules. Answers may come at once, so it queues rather than recurses. */
function loadDependencies(root: Outcome, done: (outcome: Outcome) => void): void {
  const reached = new Set<Module>();
  const queue: Module[] = [];
  let pending = 1;
  let isBusy = false;
  let failure: ScriptThrow | null = null;
  let isDone = false;

  const fetchImports = (module: Module): Module => {
    module.entries.requests.forEach((request, index) => {
      pending++;
      fetchModule(request, module.url, (outcome) => {
        if (outcome instanceof Module) module.dependencies[index] = outcome;
        receive(outcome);
      });
    });
    return module;
  };
  const receive = (outcome: Outcome): void => {
    pending--;
    if (!(outcome instanceof Module)) failure ??= outcome;
    else if (outcome.status === "unlinked" && !reached.has(outcome)) queue.push(outcome);
    if (outcome instanceof Module) reached.add(outcome);
    if (isBusy || isDone) return;
    isBusy = true;
    for (const module of queue) {
      const fetched = failure ?? attempt(() => fetchImports(module));
      if (!(fetched instanceof Module)) failure ??= fetched;
    }
    queue.length = 0;
    isBusy = false;
    isDone = failure !== null || pending === 0;
    if (isDone) done(failure ?? root);
  };
  receive(root);
}

function rejectOnThrow(promise: JSPromise, body: () => void): JSPromise {
  try {
    body();
  } catch (caught) {
    promise.reject(asScriptThrow(caught).value);
  }
  return promise;
}

/** Settles `promise` with the namespace. It takes a job, so that no module runs in the middle of another. */
function loadAndRun(root: Outcome, promise: JSPromise): void {
  loadDependencies(root, (module) => {
    if (!(module instanceof Module)) return promise.reject(module.value);
    const run = (): void => {
      link(module);
      evaluate(module).react(
        () => promise.resolve(namespaceOf(module)),
        (reason) => promise.reject(reason),
        [module, promise],
      );
    };
    agent.interpreter.enqueueMicrotask(() => rejectOnThrow(promise, run), [module, promise]);
  });
}

function importRequest(request: () => ModuleRequest, referrerUrl: string): JSPromise {
  const promise = createPromise();
  return rejectOnThrow(promise, () => fetchModule(request(), referrerUrl, (outcome) => loadAndRun(outcome, promise)));
}

/** Loads, links and evaluates a module in the current global. The promise is of its namespace. */
export function importModule(specifier: string, referrerUrl: string): JSPromise {
  return importRequest(() => ({ specifier, attributes: new Map() }), referrerUrl);
}

/** As `importModule`, for source text that no other module can import. A syntax error in it is thrown. */
export function evaluateModule(text: string, origin: SourceOrigin = {}): JSPromise {
  const promise = createPromise();
  loadAndRun(parseModule(text, origin), promise);
  return promise;
}

/** Loads a module and its imports without running them, so that the host can choose when. */
export function loadModuleGraph(
  entry: { url: string } | (SourceOrigin & { source: string }),
  done: (graph: ModuleGraph) => void,
): void {
  const { fetchFailures } = Modules.of();
  const report = (module: Outcome): void => {
    if (!(module instanceof Module)) {
      done({ error: module.value, fetchFailed: fetchFailures.has(module) });
      return;
    }
    const run = (): JSPromise => {
      link(module);
      return evaluate(module);
    };
    done({ run });
  };
  if ("source" in entry)
    loadDependencies(
      attempt(() => parseModule(entry.source, entry)),
      report,
    );
  else fetchUrl(entry.url, "javascript", (root) => loadDependencies(root, report));
}

/** https://tc39.es/ecma262/#sec-evaluate-import-call */
export function importDynamically(specifier: Value, options: Value, referrerUrl: string): JSPromise {
  return importRequest(
    () => ({ specifier: toStringValue(specifier), attributes: readAttributes(options) }),
    referrerUrl,
  );
}

function readAttributes(options: Value): Map<string, string> {
  if (options !== undefined && !isObject(options)) throw typeError("The second argument of import() must be an object");
  const given = options?.get("with");
  if (given === undefined) return new Map();
  if (!isObject(given)) throw typeError("The 'with' option must be an object");
  const entries = enumerableOwnKeys(given).map((key): [string, Value] => [`${key}`, given.get(key)]);
  if (entries.some(([, value]) => typeof value !== "string"))
    throw typeError("Import attribute value must be a string");
  return new Map(entries as [string, string][]);
}

/** https://html.spec.whatwg.org/multipage/webappapis.html#hostgetimportmetaproperties */
export function importMeta(source: Source): JSObject {
  const { metas } = Modules.of();
  let meta = metas.get(source);
  if (meta === undefined) {
    const resolve = (_: Value, args: Value[]): string =>
      agent.interpreter.hooks.resolveModule(toStringValue(args[0]), source.url, agent.global);
    meta = createObject(null);
    meta.define("url", source.url);
    meta.define("resolve", createFunction("resolve", 1, resolve));
    metas.set(source, meta);
  }
  return meta;
}
