import { errorSummary, evaluateScript, Interpreter, toPlain } from "../../src/index.js";

/** An interpreter with one global. `run` gives a script's value as plain data, or its error as one line. */
export function setUp(options = {}, globalOptions = {}) {
  const interpreter = new Interpreter(options);
  const global = interpreter.createGlobal(globalOptions);
  const task = (body) => interpreter.runTask(global, body);
  const run = (source, origin = {}) => {
    const result = task(() => toPlain(evaluateScript(source, origin)));
    if (result.status === "done") return result.value;
    if (result.status === "limit") return result.limit.limit;
    const { name, message } = errorSummary(result.thrown.value);
    return `${name}: ${message}`;
  };
  const provide = (name, create) => global.enter(() => global.object.define(name, create()));
  return { interpreter, global, task, run, provide };
}
