import { TestRunner } from "./test-runner.js";

const runner = new TestRunner(process.argv[2]);
process.on("message", (path: string) => process.send?.(runner.run(path)));
process.send?.("ready");
