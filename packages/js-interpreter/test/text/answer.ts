import { evaluateScript, Interpreter } from "../../src/index.js";

/** The value of an expression as JSON data, the error that it throws as text, or the name of the limit that it hits. */
export function answer(expression, hooks = {}, limits = {}) {
  const interpreter = new Interpreter({ hooks, limits });
  const source = `try { JSON.stringify(${expression}) } catch (error) { JSON.stringify(String(error)) }`;
  const result = interpreter.runTask(interpreter.createGlobal(), () => evaluateScript(source));
  return result.status === "limit" ? result.limit.limit : JSON.parse(result.value);
}
