import { describe, expect, it } from "vitest";
import { errorSummary, importModule, loadModuleGraph, toPlain } from "../../src/index.js";
import { setUp } from "./set-up.js";

const BASE = "https://a.test/";

/** Each module arrives in a later task, the last asked for first. */
function serve(files) {
  const requests = [];
  const host = setUp({ hooks: { loadModule: ({ url }, done) => requests.push([url.slice(BASE.length), done]) } });
  const answerAll = () => {
    while (requests.length > 0) {
      const [name, done] = requests.pop();
      host.task(() => done(name in files ? { source: files[name] } : { error: `No ${name}` }));
    }
  };
  return { ...host, answerAll };
}

function importMain(files) {
  const { task, answerAll } = serve(files);
  const promise = task(() => importModule("./main.js", BASE)).value;
  answerAll();
  return promise.state === "fulfilled"
    ? task(() => toPlain(promise.result.get("default"))).value
    : errorSummary(promise.result).message;
}

describe("modules", () => {
  it("bind live names through a cycle", () => {
    const files = {
      "main.js":
        "import { n, bump } from './b.js'; export function one() { return 1; } const first = n; bump(); export default [first, n];",
      "b.js": "import { one } from './main.js'; export let n = one(); export const bump = () => n++;",
    };
    expect(importMain(files)).toEqual([1, 2]);
  });

  it("wait for top-level await without holding up siblings", () => {
    const files = {
      "main.js": "import './slow.js'; import './quick.js'; export default order;",
      "slow.js": "globalThis.order = []; await 0; order.push('slow');",
      "quick.js": "order.push('quick');",
    };
    expect(importMain(files)).toEqual(["quick", "slow"]);
  });

  it("offer import(), import.meta and JSON", () => {
    const files = {
      "main.js":
        "import data from './d.json' with { type: 'json' }; export default [data, (await import('./b.js')).url];",
      "b.js": "export const { url } = import.meta;",
      "d.json": '{ "a": 1 }',
    };
    expect(importMain(files)).toEqual([{ a: 1 }, "https://a.test/b.js"]);
  });

  it.each([
    [
      { "main.js": "import { x } from './b.js';", "b.js": "" },
      "The requested module './b.js' does not provide an export named 'x'",
    ],
    [{ "main.js": "import './gone.js';" }, "No gone.js"],
    [{ "main.js": "import './b.js';", "b.js": "await 0; throw new Error('late');" }, "late"],
  ])("say why they failed", (files, message) => {
    expect(importMain(files)).toBe(message);
  });

  it("can be loaded now and run later", () => {
    const { task, run, answerAll } = serve({ "b.js": "globalThis.ran = true;" });
    const graphs = [];
    task(() => loadModuleGraph({ source: "import './b.js';", url: BASE }, (graph) => graphs.push(graph)));
    task(() => loadModuleGraph({ url: `${BASE}gone.js` }, (graph) => graphs.push(graph)));
    answerAll();
    expect([graphs[0].fetchFailed, run("typeof ran")]).toEqual([true, "undefined"]);
    task(() => graphs[1].run());
    expect(run("ran")).toBe(true);
  });
});
