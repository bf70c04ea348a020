// https://console.spec.whatwg.org/
import { chargeSteps, formatLog, Intrinsic, inspect, type Value } from "@stillpage/js-interpreter";
import { chargingText } from "../dom/metering.js";
import { currentScope, definePartial, idl, namespaceRow, type Operation, staticOperation } from "../idl/index.js";
import type { ConsoleMessage } from "../protocol/outputs.js";

type Level = ConsoleMessage["level"];

const LEVELS: Readonly<Record<string, Level>> = {
  debug: "debug",
  error: "error",
  info: "info",
  log: "log",
  warn: "warn",
  dir: "log",
  dirxml: "log",
  table: "log",
  trace: "log",
  group: "log",
  groupCollapsed: "log",
};

/** These only arrange a developer's tools, and the messages here are a flat list. */
const SILENT = ["groupEnd", "clear", "profile", "profileEnd", "timeStamp"];

/** A label is kept as long as its global, out of the heap walk's sight, so steps must bound them. */
const LABEL_STEPS = 1000;
const STEPS_PER_LABEL_CHARACTER = 8;

const ConsoleState = new Intrinsic(() => ({ counts: new Map<string, number>(), timers: new Map<string, number>() }));

/** `method` and `args` are for a debugger, which shows the values themselves. */
function print(level: Level, text: string, method: string = level, args: readonly Value[] = [text]): void {
  const scope = currentScope();
  const { reporter, embedder } = scope.group;
  if (reporter.console(level, chargingText(text), scope.group.sourceOf(scope)))
    embedder.observer?.consoleCalled(method, args);
}

function remember(labels: Map<string, number>, label: string, value: number): void {
  if (!labels.has(label)) chargeSteps(LABEL_STEPS + label.length * STEPS_PER_LABEL_CHARACTER);
  labels.set(label, value);
}

function count(label: string): void {
  const { counts } = ConsoleState.of();
  remember(counts, label, (counts.get(label) ?? 0) + 1);
  print("log", `${label}: ${counts.get(label)}`);
}

function printElapsed(label: string, extra: Value[]): void {
  const start = ConsoleState.of().timers.get(label);
  if (start === undefined) print("warn", `Timer '${label}' does not exist`);
  else print("log", [`${label}: ${currentScope().now - start} ms`, ...extra.map((value) => inspect(value))].join(" "));
}

function consoleOperations(): Record<string, Operation<void>> {
  const values = idl.variadic(idl.any);
  const label = idl.optional(idl.DOMString, "default");
  const logger = (name: string, level: Level): Operation<void> =>
    staticOperation([values], (args) => print(level, formatLog(args), name, args));
  return {
    ...Object.fromEntries(Object.entries(LEVELS).map(([name, level]) => [name, logger(name, level)])),
    ...Object.fromEntries(SILENT.map((name) => [name, staticOperation([], () => {})])),
    assert: staticOperation([idl.optional(idl.boolean, false), values], (holds, args) => {
      if (!holds) print("error", args.length === 0 ? "Assertion failed" : `Assertion failed: ${formatLog(args)}`);
    }),
    count: staticOperation([label], count),
    countReset: staticOperation([label], (name) => void ConsoleState.of().counts.delete(name)),
    time: staticOperation([label], (name) => remember(ConsoleState.of().timers, name, currentScope().now)),
    timeLog: staticOperation([label, values], printElapsed),
    timeEnd: staticOperation([label], (name) => {
      printElapsed(name, []);
      ConsoleState.of().timers.delete(name);
    }),
  };
}

export const consoleBinding = definePartial(["Window", "DedicatedWorkerGlobalScope"], () => ({
  members: [namespaceRow("console", consoleOperations)],
}));
