import { readableBindings } from "./readable-bindings.js";
import { strategyBindings } from "./strategy.js";
import { writableBindings } from "./writable-bindings.js";

export const streamBindings = [...readableBindings, ...writableBindings, ...strategyBindings];
