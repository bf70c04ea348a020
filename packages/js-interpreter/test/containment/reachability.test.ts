import { describe, expect, it } from "vitest";
import { createArray, DONE, evaluateScript, Interpreter, JSObject, JSPromise, ScriptThrow } from "../../src/index.js";

/** What has no path from the global object, and what a host might leak through. */
const SPECIMENS = `[
  function* () {}, async function () {}, async function* () {}, (function* () { yield 1; })(), (async function* () {})(),
  (function () { return arguments; })(1), (function () { "use strict"; return arguments; })(1),
  class { static #a; static b() {} }, ((strings) => strings)\`a\`, Math.max.bind(null),
  [1].values(), "a"[Symbol.iterator](), new Map([[1, {}]]), new Map([[1, 2]]).entries(), new Set([1]).entries(),
  "ab".matchAll(/(?<x>a)/dg), /(?<x>a)/d.exec("a"), /a/g, [1].values().map(String), Iterator.from({ next() {} }),
  new WeakMap(), new WeakSet(), new WeakRef({}), new FinalizationRegistry(() => {}), new Date(0), new Error("a"),
  new ArrayBuffer(8, { maxByteLength: 16 }), new DataView(new ArrayBuffer(8)), new Uint8Array(2), new BigInt64Array(2),
  Object(1), Object("a"), Object(true), Object(1n), Object(Symbol()), Promise.withResolvers(), Promise.any([]),
  import("nothing"), Proxy.revocable({}, {}), new DisposableStack(), new AsyncDisposableStack(),
  ...Object.getOwnPropertyNames(Intl).flatMap((name) => {
    try { return [new Intl[name]("en", { type: name === "DisplayNames" ? "region" : undefined })]; } catch { return []; }
  }),
  new Intl.Segmenter().segment("a b"),
]`;

/** Arguments that make built-ins succeed, fail, and call back. \`spy\` keeps all that it is ever handed. */
const ARGUMENT_LISTS = `(() => {
  const keep = (...values) => { handed.push(...values); };
  const spy = function (...args) { keep(this, new.target, ...args); };
  const traps = new Proxy({}, { get: (_, name) => (...args) => { keep(...args); return Reflect[name](...args); } });
  const throwing = { get length() { throw new Error(); }, toString() { throw new Error(); } };
  return [[], [1, "day"], ["a", spy], ["[{}]", spy], [spy, spy], [[spy, [2]], spy], [new Proxy(spy, traps), [1], spy],
    [-1, -1], ["%", { timeZone: "Nowhere", style: "currency" }], ["(", "("], [Symbol(), 1n], [throwing]];
})()`;

/** Follows every internal method that a script could use, and notes whatever is not the interpreter's own. */
class Walk {
  leaks = [];
  /** Each object, with the path by which it was found. */
  paths = new Map();
  pending = [];

  reach(value, path) {
    if (value instanceof JSObject) {
      if (this.paths.has(value)) return;
      this.paths.set(value, path);
      this.pending.push(value);
    } else if (Object(value) === value || value === DONE) {
      this.leaks.push(path);
    }
  }

  attempt(path, operation) {
    try {
      this.reach(operation(), path);
    } catch (caught) {
      if (caught instanceof ScriptThrow) this.reach(caught.value, `${path} threw`);
      else this.leaks.push(`${path} threw the host's ${caught}`);
    }
  }

  finish() {
    for (let object = this.pending.pop(); object !== undefined; object = this.pending.pop()) {
      const path = this.paths.get(object);
      this.attempt(`${path}.__proto__`, () => object.getPrototypeOf());
      if (object instanceof JSPromise) this.reach(object.result, `await ${path}`);
      this.attempt(`keys of ${path}`, () => {
        for (const key of object.ownKeys()) {
          const { value, get, set } = object.getOwnProperty(key) ?? {};
          for (const part of [value, get, set]) this.reach(part, `${path}.${String(key)}`);
          this.attempt(`${path}.${String(key)}`, () => object.get(key));
        }
      });
    }
  }
}

function inTask(body) {
  const interpreter = new Interpreter();
  const global = interpreter.createGlobal();
  const result = interpreter.runTask(global, () => body(global));
  expect(result.status).toBe("done");
  return { global, value: result.value };
}

function walkFromGlobal(global) {
  const walk = new Walk();
  walk.reach(global.object, "globalThis");
  walk.finish();
  walk.reach(evaluateScript(`var handed = [], specimens = ${SPECIMENS}; specimens`), "specimens");
  walk.finish();
  return walk;
}

/** The specimens that inherit or own each function. */
function receiversByFunction(specimens) {
  const receivers = new Map();
  for (const specimen of specimens) {
    for (let link = specimen; link !== null; link = link.getPrototypeOf()) {
      const parts = link.ownKeys().flatMap((key) => Object.values(link.getOwnProperty(key)));
      for (const part of parts) receivers.set(part, [...(receivers.get(part) ?? []), specimen].slice(0, 3));
    }
  }
  return receivers;
}

describe("no host object, function or error is reachable", () => {
  it("by properties, accessors and prototypes", () => {
    const { value: walk } = inTask(walkFromGlobal);
    expect(walk.leaks).toEqual([]);
    expect(walk.paths.size).toBeGreaterThan(800);
  });

  it("by what any built-in returns, throws or hands to a callback", () => {
    const { global, value: walk } = inTask((global) => {
      const walk = walkFromGlobal(global);
      const receivers = receiversByFunction(global.object.get("specimens").elements);
      const makeArguments = evaluateScript(`() => ${ARGUMENT_LISTS}`);
      for (const [callee, path] of [...walk.paths].filter(([object]) => object.isCallable())) {
        for (const { elements: args } of makeArguments.call(undefined, []).elements) {
          for (const receiver of [...(receivers.get(callee) ?? []), global.promiseConstructor, "a", undefined]) {
            walk.attempt(`${path}()`, () => callee.call(receiver, args));
          }
          if (callee.isConstructor()) walk.attempt(`new ${path}()`, () => callee.construct(args, callee));
        }
      }
      return walk;
    });
    // In a later task, so that promises have settled.
    const finished = global.interpreter.runTask(global, () => {
      walk.reach(createArray([...global.object.get("handed").elements]), "handed");
      walk.finish();
    });
    expect(finished.status).toBe("done");
    expect([...new Set(walk.leaks)]).toEqual([]);
  });

  it("and the walk would see one", () => {
    const { value: walk } = inTask((global) => {
      evaluateScript("Object.getPrototypeOf(Int8Array)").define("planted", () => {});
      return walkFromGlobal(global);
    });
    expect(walk.leaks).toContainEqual(expect.stringMatching(/Array\.__proto__\.planted$/));
  });

  it.each([
    "this.constructor.constructor",
    "(() => { try { null.x; } catch (error) { return error.constructor.constructor; } })()",
    "(() => { try { (function f() { f(); })(); } catch (error) { return error.constructor.constructor; } })()",
    "(() => { try { new Intl.Locale('?'); } catch (error) { return error.constructor.constructor; } })()",
    "new Intl.NumberFormat().formatToParts(1).constructor.constructor",
    "Symbol.iterator.constructor.constructor",
  ])("so %s compiles code in the same global", (route) => {
    const { global, value } = inTask(() => evaluateScript(`${route}("return this")()`));
    expect(value).toBe(global.thisValue);
  });
});
