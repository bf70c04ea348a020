import { parentPort, workerData } from "node:worker_threads";
import type { WorkOrder } from "./run-on-deep-stack.js";

const { module, input, limits }: WorkOrder = workerData;
const { default: job } = await import(module);
if (typeof job !== "function") throw new TypeError(`${module} has no function as its default export`);
parentPort?.postMessage(await job(input, limits));
