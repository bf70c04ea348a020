import { setFlagsFromString } from "node:v8";

/** By default the heap may grow to four times what was live before V8 looks for the pages that have been closed. */
const HEAP_FLAGS = ["--heap-growing-percent=50"];

/**
 * A page runs a great deal of the engine a few times each. Node 20 has no tier between its baseline compiler and its
 * slowest, and by default spends a third of the CPU time on optimising. Later versions have one, and other flags.
 */
const NODE_20_FLAGS = ["--interrupt-budget=250000", "--max-inlined-bytecode-size-cumulative=150"];

/** Call it after the bundle has loaded, since V8 refuses bytecode that was saved under other flags. */
export function tuneV8ForServing(): void {
  const flags = process.versions.v8.startsWith("11.") ? [...HEAP_FLAGS, ...NODE_20_FLAGS] : HEAP_FLAGS;
  // One that was given to `node` stands.
  const given = process.execArgv.map((argument) => argument.split("=")[0].replaceAll("_", "-"));
  for (const flag of flags) if (!given.includes(flag.split("=")[0])) setFlagsFromString(flag);
}
