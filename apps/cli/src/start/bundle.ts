import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";
import type { run } from "../run.js";

const BUNDLE = join(__dirname, "run.js");

/** V8 checks the version and the flags that bytecode was made for, but not the kind of machine. */
export const CODE_CACHE = join(__dirname, `run-${process.platform}-${process.arch}.cache`);

function readCodeCache(): Buffer | undefined {
  try {
    return readFileSync(CODE_CACHE);
  } catch {
    return undefined;
  }
}

/**
 * Loads the command with the bytecode that the build saved, since compiling it would take longer than reading most
 * pages. V8 ignores bytecode from another version or other flags, and the command then only starts more slowly.
 */
export function loadBundle(): { script: Script; run: typeof run } {
  // The build leaves only ASCII in it, which needs no decoding.
  const source = readFileSync(BUNDLE, "latin1");
  const script = new Script(source, { filename: BUNDLE, cachedData: readCodeCache() });
  const bundle = { exports: {} as { run: typeof run } };
  script.runInThisContext()(bundle, bundle.exports, createRequire(BUNDLE));
  return { script, run: bundle.exports.run };
}
