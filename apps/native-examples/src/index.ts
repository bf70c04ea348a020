export { type DeepStackJob, type DeepStackOptions, runOnDeepStack } from "./deep-stack/run-on-deep-stack.js";
