import { Worker } from "node:worker_threads";
import { DEFAULT_LIMITS, type RunLimits } from "@stillpage/js-interpreter";

const DEFAULT_STACK_MB = 64;
/** Node keeps part of a worker's stack for itself, which a smaller one could not spare. */
const MIN_STACK_MB = 4;
/** The interpreter counts stack in a small integer, which a larger budget would not fit. */
const MAX_STACK_MB = 512;

/** The default export of a job's module. It passes `limits` on to `renderPage`, `createRealm` or `runScript`. */
export type DeepStackJob<Input, Output> = (input: Input, limits: Partial<RunLimits>) => Output | Promise<Output>;

export interface DeepStackOptions {
  /** The size of the worker's stack: 4 to 512, and 64 if not given. Node's main thread has about 1. */
  stackMb?: number;
  /** The other limits. The stack budget follows from `stackMb`, so that it cannot outgrow the real stack. */
  limits?: Partial<Omit<RunLimits, "stack_budget_bytes">>;
}

export interface WorkOrder {
  module: string;
  input: unknown;
  limits: Partial<RunLimits>;
}

/**
 * Runs a {@link DeepStackJob} on a new worker thread with a large stack, and a `stack_budget_bytes` to match.
 * `input` and the result cross threads by structured clone, so they must be plain data.
 */
export async function runOnDeepStack<Output>(
  module: URL,
  input: unknown,
  options: DeepStackOptions = {},
): Promise<Output> {
  const { stackMb = DEFAULT_STACK_MB } = options;
  if (!(stackMb >= MIN_STACK_MB && stackMb <= MAX_STACK_MB)) {
    throw new RangeError(`stackMb must be between ${MIN_STACK_MB} and ${MAX_STACK_MB}, not ${stackMb}`);
  }
  // The default budget is what fits one megabyte, margin included.
  const limits = { ...options.limits, stack_budget_bytes: Math.floor(DEFAULT_LIMITS.stack_budget_bytes * stackMb) };
  const worker = new Worker(new URL("deep-stack-worker.js", import.meta.url), {
    workerData: { module: module.href, input, limits } satisfies WorkOrder,
    resourceLimits: { stackSizeMb: stackMb },
  });
  try {
    return await new Promise<Output>((resolve, reject) => {
      worker.once("message", resolve);
      worker.once("error", reject);
      worker.once("exit", (code) => reject(new Error(`The job ended with exit code ${code} and no result`)));
    });
  } finally {
    await worker.terminate();
  }
}
