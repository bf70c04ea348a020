import type { LimitCase } from "../case.js";
import { MARKUP_CASES } from "./markup.js";

export const CASES: readonly LimitCase[] = [MARKUP_CASES].flat();
