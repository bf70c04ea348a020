import type { Box } from "../box/box.js";
import { flexContext } from "../flex/flex-context.js";
import { flowContext } from "../flow/flow-context.js";
import { gridContext } from "../grid/grid-context.js";
import { replacedContext } from "../replaced/replaced-context.js";
import { tableContext } from "../table/table-context.js";
import { isTurned } from "../writing-mode/turn-box.js";
import { turnedContext } from "../writing-mode/turned-context.js";
import type { FormattingContext } from "./formatting-context.js";

export function contextOf(box: Box): FormattingContext {
  if (isTurned(box)) return turnedContext;
  switch (box.kind) {
    case "replaced":
      return replacedContext;
    case "flex":
      return flexContext;
    case "grid":
      return gridContext;
    case "table":
      return tableContext;
    default:
      return flowContext;
  }
}
