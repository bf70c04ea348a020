// Run by the build. V8 saves the bytecode of the functions that have run, so the command first reads a sample page.
import { writeFileSync } from "node:fs";
import { CODE_CACHE, loadBundle } from "./bundle.js";

const { script, run } = loadBundle();

run(process.argv.slice(2)).then(() => {
  writeFileSync(CODE_CACHE, script.createCachedData());
  process.exitCode = 0;
});
