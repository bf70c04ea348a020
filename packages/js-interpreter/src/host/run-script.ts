import type { CodeCache } from "../code-cache.js";
import { type HostHooks, Interpreter, type TaskResult } from "../interpreter.js";
import type { RunLimits } from "../limits.js";
import {
  Attr,
  chargeBytes,
  createFunction,
  createObject,
  ErrorObject,
  type JSObject,
  JSPromise,
  Size,
  type Value,
} from "../runtime/index.js";
import { evaluateScript } from "../vm/evaluate.js";
import { errorSummary, formatLog } from "./inspect.js";
import { toPlain } from "./plain-data.js";

export interface RunOptions {
  limits?: Partial<RunLimits>;
  codeCache?: CodeCache;
}

export interface RunError {
  name: string;
  message: string;
  /** The budget that ran out, if that is what happened. */
  limit?: keyof RunLimits;
}

export interface RunResult {
  ok: boolean;
  /** The value of the last statement, as `toPlain` copies it. For a promise, what it was fulfilled with. */
  value?: unknown;
  /** What `console` printed, a line for each call. */
  logs: string[];
  error?: RunError;
  /** Present if promises were rejected and never handled. That does not make the run fail. */
  unhandledRejections?: RunError[];
}

const CONSOLE_METHODS = ["log", "info", "warn", "error", "debug"];

function createConsole(logs: string[]): JSObject {
  const print = (_: Value, args: Value[]): undefined => {
    chargeBytes(Size.String);
    logs.push(formatLog(args));
  };
  const created = createObject();
  for (const name of CONSOLE_METHODS) created.define(name, createFunction(name, 0, print));
  return created;
}

function describeError(thrown: Value): RunError {
  const { name, message } = errorSummary(thrown);
  return thrown instanceof ErrorObject && thrown.isStackOverflow
    ? { name, message, limit: "stack_budget_bytes" }
    : { name, message };
}

/** Runs a script and its promise jobs in a new global, and returns plain data. The script cannot make it throw. */
export function runScript(source: string, { limits, codeCache }: RunOptions = {}): RunResult {
  if (typeof source !== "string")
    throw new TypeError(`runScript needs source text, not ${source === null ? "null" : typeof source}`);
  const logs: string[] = [];
  const rejections = new Map<JSPromise, RunError>();
  const hooks: Partial<HostHooks> = {
    unhandledRejection: (promise) => rejections.set(promise, describeError(promise.result)),
    rejectionHandled: (promise) => rejections.delete(promise),
    traceRoots: (tracer) => tracer.visit([logs, [...rejections.keys()]]),
  };
  const interpreter = new Interpreter({ limits, hooks, codeCache });
  const global = interpreter.createGlobal();
  const outcome: TaskResult<unknown> = interpreter.runTask(global, () => {
    global.object.define("console", createConsole(logs), Attr.Hidden);
    const value = evaluateScript(source);
    interpreter.runMicrotasks();
    return toPlain(value instanceof JSPromise && value.state === "fulfilled" ? value.result : value);
  });

  const reported = rejections.size === 0 ? { logs } : { logs, unhandledRejections: [...rejections.values()] };
  if (outcome.status === "done") return { ok: true, value: outcome.value, ...reported };
  if (outcome.status === "threw")
    return { ok: false, error: global.enter(() => describeError(outcome.thrown.value)), ...reported };
  const { limit, message } = outcome.limit;
  return { ok: false, error: { name: "LimitExceeded", message, limit }, ...reported };
}
