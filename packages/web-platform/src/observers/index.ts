import { intersectionBindings } from "./intersection.js";
import { resizeBindings } from "./resize.js";

export const observerBindings = [...intersectionBindings, ...resizeBindings];
