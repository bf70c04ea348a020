import { cpuMilliseconds } from "../../support/cpu-time.js";
import { ENGINES } from "./engines.js";
import { digest, scriptOf, WORKLOADS } from "./workloads.js";

const WARM_UP_RUNS = 3;
const NEW_GLOBALS = 200;

/** The name under which the cost of a new global is measured, beside the workloads. */
export const NEW_GLOBAL = "new-global";

/** CPU milliseconds of the whole process, so the host's compiler and collector threads count too. */
export interface Timing {
  /** The first run in a process that has loaded the engine. */
  cold: number;
  /** The median of later runs. Each still starts from source text, in a new global. */
  warm: number;
}

export async function measure(engine: string, workload: string, runs: number): Promise<Timing> {
  const evaluate = await ENGINES[engine]();
  if (workload === NEW_GLOBAL) {
    const cold = cpuMilliseconds(() => evaluate("1 + 1"));
    const batch = (): void => {
      for (let count = 0; count < NEW_GLOBALS; count++) evaluate("1 + 1");
    };
    return { cold, warm: warmMedian(() => cpuMilliseconds(batch) / NEW_GLOBALS, runs) };
  }

  const source = scriptOf(workload);
  const checkedRun = (): number => {
    let result: unknown;
    const time = cpuMilliseconds(() => {
      result = evaluate(source);
    });
    if (digest(result) !== WORKLOADS[workload].expected) throw new Error(`wrong result (${digest(result)})`);
    return time;
  };
  return { cold: checkedRun(), warm: warmMedian(checkedRun, runs) };
}

function warmMedian(timedRun: () => number, runs: number): number {
  for (let run = 0; run < WARM_UP_RUNS; run++) timedRun();
  return Array.from({ length: runs }, timedRun).sort((a, b) => a - b)[runs >> 1];
}
