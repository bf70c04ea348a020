import { runScript } from "../../src/index.js";

/** A script's value, or its error as one line. */
export function evaluate(source) {
  const { value, error } = runScript(source);
  return error === undefined ? value : `${error.name}: ${error.message}`;
}

/** What an async function body returns or throws. */
export function evaluateAsync(body) {
  const { logs } = runScript(`(async () => { ${body} })().then(JSON.stringify, String).then(console.log)`);
  return logs.join("\n");
}
