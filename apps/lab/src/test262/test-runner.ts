import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import {
  CodeCache,
  constructorName,
  describe,
  evaluateScript,
  type Global,
  type HostHooks,
  Interpreter,
  importModule,
  isObject,
  type JSPromise,
  peek,
  type Value,
} from "@stillpage/js-interpreter";
import { addHtmlDda, createTestGlobal } from "./host.js";
import { type Metadata, readMetadata } from "./metadata.js";
import type { Outcome } from "./outcome.js";
import { featuresLeftOut } from "./suite.js";

const ASYNC_PASSED = "Test262:AsyncTestComplete";
const MAX_REASON_LENGTH = 200;
/** A few tests loop over every code point. The other limits are the defaults. */
const STEP_BUDGET = 3_000_000_000;
/** The harness is what is worth keeping in the cache. Starting afresh now and then drops the tests themselves. */
const TESTS_PER_CACHE = 500;

type Mode = "sloppy" | "strict" | "module";

interface Test extends Metadata {
  path: string;
  source: string;
}

/** How a run ended, if not normally. */
interface Ending {
  name: string;
  message: string;
}

function modesOf({ flags }: Metadata): Mode[] {
  if (flags.includes("module")) return ["module"];
  if (flags.includes("onlyStrict")) return ["strict"];
  return flags.includes("noStrict") || flags.includes("raw") ? ["sloppy"] : ["sloppy", "strict"];
}

function harnessOf({ flags, includes }: Metadata): string[] {
  if (flags.includes("raw")) return [];
  return ["assert.js", "sta.js", ...(flags.includes("async") ? ["doneprintHandle.js"] : []), ...includes];
}

function endingOf(global: Global, thrown: Value): Ending {
  return global.enter(() =>
    isObject(thrown)
      ? { name: constructorName(thrown), message: describe(peek(thrown, "message")) }
      : { name: "Threw", message: describe(thrown) },
  );
}

/** Why the test failed, or null if it passed. */
function judge({ negative, flags }: Metadata, ending: Ending | null, printed: string[]): string | null {
  const ended = ending === null ? "no error" : `${ending.name}: ${ending.message}`;
  if (negative !== null) return ending?.name === negative.type ? null : `expected ${negative.type}, got ${ended}`;
  if (ending !== null) return ended;
  if (!flags.includes("async")) return null;
  const reports = printed.filter((line) => line.startsWith("Test262:Async"));
  if (reports.length === 0) return "$DONE was never called";
  return reports.find((line) => line !== ASYNC_PASSED) ?? null;
}

/** https://github.com/tc39/test262/blob/main/INTERPRETING.md */
export class TestRunner {
  private readonly leftOut: Set<string>;
  private readonly harness = new Map<string, string>();
  private codeCache = new CodeCache();
  private testsRun = 0;

  constructor(private readonly checkout: string) {
    this.leftOut = featuresLeftOut(checkout);
  }

  run(path: string): Outcome {
    const source = readFileSync(join(this.checkout, "test", path), "utf8");
    const test = { ...readMetadata(source), path, source };
    if (test.features.some((feature) => this.leftOut.has(feature))) return { path, status: "left out" };
    if (++this.testsRun % TESTS_PER_CACHE === 0) this.codeCache = new CodeCache();
    for (const mode of modesOf(test)) {
      const failure = this.failureIn(mode, test);
      if (failure === null) continue;
      return { path, status: "failed", reason: `${mode}: ${failure.replace(/\s+/g, " ").slice(0, MAX_REASON_LENGTH)}` };
    }
    return { path, status: "passed" };
  }

  private failureIn(mode: Mode, test: Test): string | null {
    const printed: string[] = [];
    try {
      const limits = { step_budget: STEP_BUDGET };
      const interpreter = new Interpreter({ limits, hooks: this.moduleHooks(), codeCache: this.codeCache });
      const global = createTestGlobal(interpreter, printed);
      // Only on request, so that all other tests run on the fast paths that pages use.
      if (test.features.includes("IsHTMLDDA")) addHtmlDda(global);
      const prepared = this.runTask(global, () => {
        for (const name of harnessOf(test)) evaluateScript(this.harnessSource(name), { url: name });
      });
      if (prepared !== null) return `in the harness: ${prepared.name}: ${prepared.message}`;
      return judge(test, this.evaluate(global, mode, test), printed);
    } catch (fault) {
      return `fault in the interpreter: ${fault instanceof Error ? fault.stack : fault}`;
    }
  }

  private evaluate(global: Global, mode: Mode, { source, path }: Test): Ending | null {
    if (mode !== "module") {
      const text = mode === "strict" ? `"use strict";\n${source}` : source;
      return this.runTask(global, () => evaluateScript(text, { url: path }));
    }
    // Imported by its path, because some tests import themselves.
    const evaluation: JSPromise[] = [];
    const ending = this.runTask(global, () => evaluation.push(importModule(posix.basename(path), path)));
    if (ending !== null) return ending;
    const [{ state, result }] = evaluation;
    if (state === "pending") return { name: "Pending", message: "the module never finished" };
    return state === "rejected" ? endingOf(global, result) : null;
  }

  private runTask(global: Global, body: () => void): Ending | null {
    const result = global.interpreter.runTask(global, body);
    if (result.status === "done") return null;
    if (result.status === "threw") return endingOf(global, result.thrown.value);
    return { name: "Limit", message: result.limit.message };
  }

  private moduleHooks(): Partial<HostHooks> {
    return {
      resolveModule: (specifier, referrer) => posix.join(posix.dirname(referrer), specifier),
      loadModule: ({ url }, done) => {
        const file = join(this.checkout, "test", url);
        done(
          url.includes(".js") && existsSync(file) ? { source: readFileSync(file, "utf8") } : { error: "No such file" },
        );
      },
    };
  }

  private harnessSource(name: string): string {
    const source = this.harness.get(name) ?? readFileSync(join(this.checkout, "harness", name), "utf8");
    this.harness.set(name, source);
    return source;
  }
}
