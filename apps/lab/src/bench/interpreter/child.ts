// One measurement in a process of its own, so that cold is cold and no workload trains the host for another.
import { measure } from "./measure.js";

const [engine, workload, runs] = process.argv.slice(2);
try {
  console.log(JSON.stringify(await measure(engine, workload, Number(runs))));
} catch (error) {
  console.error(`${workload} failed on ${engine}:`, error);
  process.exitCode = 1;
}
