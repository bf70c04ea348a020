import { describe, expect, it } from "vitest";
import {
  CodeCache,
  compileFunction,
  createFunction,
  createObject,
  dataDescriptor,
  ExoticObject,
  evaluateScript,
  fromPlain,
  installMembers,
  lazy,
  runScript,
} from "../../src/index.js";
import { setUp } from "./set-up.js";

describe("globals", () => {
  it("keeps declarations from one script to the next", () => {
    const { run } = setUp();
    run("var a = 1; globalThis.b = 2; function read() { return b; } read(); read();");
    expect(run("let b = 3; [a, read(), globalThis.b]")).toEqual([1, 3, 2]);
    expect(run("var b")).toBe("SyntaxError: Identifier 'b' has already been declared");
  });

  it("changes no other global's built-ins, though they share their tables", () => {
    const describeAll = `JSON.stringify([globalThis, Math, Array.prototype, Object].map((object) =>
      Reflect.ownKeys(object).map((key) => {
        const { value, ...attributes } = Object.getOwnPropertyDescriptor(object, key);
        return [String(key), typeof value === "function" ? value.name : typeof value, attributes];
      })))`;
    const [bystander, changed] = [setUp(), setUp()];
    const before = setUp().run(describeAll);
    expect(
      changed.run(`var added = 1;
        for (const key of Object.getOwnPropertyNames(Math)) if (key !== "trunc") delete Math[key];
        Object.defineProperty(Array.prototype, "map", { get: () => 2, enumerable: true });
        Object.freeze(Object);
        [Math.trunc(1.5), "abs" in Math, [].map, Object.isFrozen(Object)]`),
    ).toEqual([1, false, 2, true]);
    expect(before).toContain('["abs","abs",');
    expect([bystander.run(describeAll), setUp().run(describeAll)]).toEqual([before, before]);
  });

  it("shares objects between globals, but not intrinsics", () => {
    const { interpreter, run, provide } = setUp();
    provide("other", () => interpreter.createGlobal().object);
    expect(
      run("const list = other.eval('[]'); [Array.isArray(list), list instanceof Array, list instanceof other.Array]"),
    ).toEqual([true, false, true]);
  });

  it("finds names on an exotic prototype of the global object, as they are now", () => {
    const names = new Map([["form", 1]]);
    class Named extends ExoticObject {
      getOwnProperty(key) {
        return names.has(key) ? dataDescriptor(names.get(key)) : undefined;
      }
    }
    const { run } = setUp({}, { createGlobalObject: (global) => createObject(new Named(global.objectPrototype)) });
    expect(run("function read() { return form; } read() + read()")).toBe(2);
    names.clear();
    expect(run("read()")).toBe("ReferenceError: form is not defined");
  });

  it("builds a lazy property once, when it is first read", () => {
    const { global, run } = setUp();
    let builds = 0;
    global.enter(() => installMembers(global.object, [lazy("costly", () => ++builds)], global));
    expect([run("'costly' in globalThis"), builds]).toEqual([true, 0]);
    expect(run("[costly, costly]")).toEqual([1, 1]);
  });
});

describe("exceptions", () => {
  it("gives a stack in V8's format, offset by where the script starts", () => {
    const source =
      "class Shop { constructor() { o.buy(); } }\nconst o = { buy() { null.x; } };\ntry { new Shop(); } catch (e) { e.stack }";
    expect(setUp().run(source, { url: "https://a.test/", line: 10, column: 9 }).split("\n")).toEqual([
      "TypeError: Cannot read properties of null (reading 'x')",
      "    at Object.buy (https://a.test/:11:26)",
      "    at new Shop (https://a.test/:10:40)",
      "    at https://a.test/:12:7",
    ]);
  });

  it("names an accessor's frame without its class", () => {
    const source = "class A { get size() { return new Error().stack; } }\nnew A().size";
    expect(setUp().run(source, { url: "a.js" })).toContain("\n    at get size (a.js:1:31)\n");
  });

  it("leaves out the frames that captureStackTrace is told to", () => {
    const source =
      "function make() { const e = { name: 'E' }; Error.captureStackTrace(e, make); return e; }\nmake().stack";
    expect(setUp().run(source, { url: "a.js" })).toBe("E\n    at a.js:2:1");
  });

  it.each([
    ["\n  throw 1", { url: "a.js", line: 2, column: 3 }],
    ["try {\nthrow 1 } finally {}", { url: "a.js", line: 2, column: 1 }],
    ["1 +\n  )", { url: "a.js", line: 2, column: 3 }],
  ])("knows where %j went wrong", (source, position) => {
    expect(setUp().task(() => evaluateScript(source, { url: "a.js" })).thrown.position).toEqual(position);
  });

  it("passes a fault of the host by every catch and finally", () => {
    const { run, provide } = setUp();
    provide("broken", () =>
      createFunction("broken", 0, () => {
        throw new TypeError("host fault");
      }),
    );
    expect(() => run("var seen = []; try { broken(); } catch (e) { seen.push(e); } finally { seen.push(1); }")).toThrow(
      "host fault",
    );
    expect(run("seen")).toEqual([]);
  });
});

describe("compileFunction", () => {
  it("searches its scopes from the last to the first", () => {
    const { run, provide } = setUp();
    const parts = { name: "onclick", parameters: ["event"], body: "return [a, b, event, typeof onclick]" };
    provide("handler", () => compileFunction({ ...parts, scopes: [fromPlain({ a: 1, b: 1 }), fromPlain({ b: 2 })] }));
    expect(run("handler(3)")).toEqual([1, 2, 3, "undefined"]);
  });

  it("refuses a body that closes the function", () => {
    const result = setUp().task(() => compileFunction({ name: "f", parameters: [], body: "}; {" }));
    expect(result.status).toBe("threw");
  });
});

describe("budgets", () => {
  it("leave the code cache a bounded number of small scripts", () => {
    const codeCache = new CodeCache();
    const { run } = setUp({ codeCache });
    for (let n = 0; n < 2100; n++) run(String(n));
    expect(codeCache.size).toBe(2000);
  });

  it("count a script's address towards the size of the code cache", () => {
    const codeCache = new CodeCache(1000);
    const { run } = setUp({ codeCache });
    for (let n = 0; n < 20; n++) run("1", { url: `https://app.test/#${String(n).padStart(400, "0")}` });
    expect(codeCache.size).toBe(2);
  });

  it("are charged the same with the code cache cold or warm, and the cache carries no state", () => {
    const codeCache = new CodeCache();
    const source =
      "const tag = (s) => s; const site = () => tag`a`; globalThis.n = (globalThis.n ?? 0) + 1; [n, site() === site(), site() instanceof Array]";
    const runs = [{}, { codeCache }, { codeCache }].map((options) => {
      const { interpreter, run } = setUp(options);
      return [run(source), interpreter.stepsUsed];
    });
    expect(codeCache.size).toBe(1);
    expect(runs[0][0]).toEqual([1, true, true]);
    expect(runs).toEqual([runs[0], runs[0], runs[0]]);
  });

  it("cap all the tasks of one command", () => {
    const { interpreter, run } = setUp();
    const work = () => run("for (var i = 0; i < 1000; i++); 'done'");
    work();
    const results = interpreter.withTotalSteps(interpreter.stepsUsed * 1.5, () => [work(), work()]);
    expect([...results, work()]).toEqual(["done", "step_budget", "done"]);
  });

  it("charge for reading a joined string, not for building one", () => {
    const { run } = setUp({ limits: { step_budget: 20_000_000 } });
    expect(run("var s = ''; for (var i = 0; i < 1e5; i++) s += '0123456789'; s.charAt(5)")).toBe("5");
    expect(run("for (var i = 0; i < 1000; i++) (s + 'x').charCodeAt(0)")).toBe("step_budget");
  });

  it("refuse a limit that is not a positive number", () => {
    expect(() => runScript("1", { limits: { step_budget: Number.NaN } })).toThrow(
      "The limit step_budget must be a positive number, not NaN",
    );
  });
});

describe("an object marked as document.all", () => {
  it.each([
    ["[!all, !{}, all ? 1 : 2, all || 3, Boolean(all)]", [true, false, 2, 3, false]],
    ["[typeof all, typeof all === 'undefined', typeof all === 'function']", ["undefined", true, false]],
    ["const no = null; [all == null, all != undefined, no == all, all === undefined]", [true, false, true, false]],
    ["[(all ?? 1) === all, all?.(), (([a = 1]) => a === all)([all])]", [true, "called", true]],
    ["[[all].filter((v) => v).length, [all].some((v) => v), [all].findIndex((v) => v)]", [0, false, -1]],
    ["Reflect.has(new Proxy({}, { has: () => all }), 'x')", false],
  ])("%s", (source, expected) => {
    const { interpreter, provide, run } = setUp();
    provide("all", () => {
      const all = createFunction("all", 0, () => "called");
      interpreter.markHtmlDda(all);
      return all;
    });
    expect(run(source)).toEqual(expected);
  });

  it("is refused once code has been linked without it", () => {
    const { interpreter, global, run } = setUp();
    run("1");
    expect(() => interpreter.markHtmlDda(global.object)).toThrow("before any script has run");
  });
});

describe("runScript", () => {
  it("returns plain data, after the promise jobs", () => {
    const { value } = runScript(
      "const o = { list: [], map: new Map([[1, 2]]), f() {} }; o.self = o; Promise.resolve(1).then((n) => o.list.push(n)); o",
    );
    expect(value).toEqual({ list: [1], map: [[1, 2]], f: undefined, self: value });
  });

  it("keeps a key named __proto__ as data", () => {
    const { value } = runScript(`JSON.parse('{"__proto__": {"admin": true}}')`);
    expect([Object.keys(value), value.admin]).toEqual([["__proto__"], undefined]);
  });

  it("reports an unhandled rejection without failing", () => {
    expect(runScript("Promise.reject(new RangeError('late')); Promise.reject(1).catch(() => {}); 2")).toEqual({
      ok: true,
      value: 2,
      logs: [],
      unhandledRejections: [{ name: "RangeError", message: "late" }],
    });
  });

  it.each([
    ["'%s has %d', 'cart', 2.5, 'x'", "cart has 2 x"],
    ["[1, 'a', { b: null }], -0, 1n", "[ 1, 'a', { b: null } ] -0 1n"],
    ["new Map([[1, new Set('a')]]), class A {}, /a/g", "Map(1) { 1 => Set(1) { 'a' } } [class A] /a/g"],
    ["{ get g() { throw 1; } }, new Proxy({}, { get() { throw 1; } })", "{ g: [Getter] } Proxy { {} }"],
  ])("logs %s", (args, line) => {
    expect(runScript(`console.log(${args})`).logs).toEqual([line]);
  });
});
