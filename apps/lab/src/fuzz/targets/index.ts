import type { Target } from "../target.js";
import { cdp } from "./cdp.js";
import { cssBlocks, cssSheets, cssValues } from "./css.js";
import { journals } from "./journals.js";
import { layout } from "./layout.js";
import { programs } from "./programs.js";
import { regexp } from "./regexp.js";
import { selectors } from "./selectors.js";
import { state } from "./state.js";

export const TARGETS: Readonly<Record<string, Target>> = {
  "css-values": cssValues,
  "css-blocks": cssBlocks,
  "css-sheets": cssSheets,
  selectors,
  regexp,
  programs,
  layout,
  cdp,
  journals,
  state,
};
