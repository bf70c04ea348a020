import { rangeInterfaces } from "./range.js";
import { selectionBindings } from "./selection.js";

export const rangeBindings = [...rangeInterfaces, ...selectionBindings];
