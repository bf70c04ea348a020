import type { LimitCase } from "../case.js";
import { DEEP_TREE_CASES } from "./deep-trees.js";
import { IMAGE_CASES } from "./images.js";
import { MARKUP_CASES } from "./markup.js";
import { RUNAWAY_CASES } from "./runaways.js";
import { SIZE_CASES } from "./sizes.js";
import { STYLE_CASES } from "./styles.js";

export const CASES: readonly LimitCase[] = [
  MARKUP_CASES,
  DEEP_TREE_CASES,
  STYLE_CASES,
  SIZE_CASES,
  IMAGE_CASES,
  RUNAWAY_CASES,
].flat();
