import type { Box } from "../box/box.js";
import { fixedRoom } from "../sizing/fixed-room.js";
import type { FormattingContext } from "../sizing/formatting-context.js";
import type { MinMax } from "../sizing/units.js";
import { GridLayout } from "./grid-layout.js";
import { GridSizer } from "./grid-sizer.js";

export const gridContext: FormattingContext = {
  layout: (box, frame) => new GridLayout(box, frame).run(),
  contentWidths: gridContentWidths,
};

/** https://drafts.csswg.org/css-grid/#intrinsic-sizes */
function gridContentWidths(box: Box): MinMax {
  const sizer = new GridSizer(
    box,
    { ...fixedRoom(box, "width"), size: null },
    { ...fixedRoom(box, "height"), size: box.heightBasis },
  );
  // Found here, not deep in the track sizing, so that nested grids take little stack.
  for (const item of sizer.items) item.contributions();
  const [min, max] = [true, false].map(
    (isMinContent) => (sizer.needsRows ? sizer.size(isMinContent).columns : sizer.sizeColumns(isMinContent)).total,
  );
  return { min, max: Math.max(min, max) };
}
