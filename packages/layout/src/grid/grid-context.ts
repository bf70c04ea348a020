import type { Box } from "../box/box.js";
import { serializeIdentifier, serializeNumber } from "../css/serialize.js";
import { fixedRoom } from "../sizing/fixed-room.js";
import type { FormattingContext } from "../sizing/formatting-context.js";
import type { Fragment } from "../sizing/fragment.js";
import type { MinMax } from "../sizing/units.js";
import { GridDetails, GridLayout } from "./grid-layout.js";
import { GridSizer } from "./grid-sizer.js";

export const gridContext: FormattingContext = {
  layout: (box, frame) => new GridLayout(box, frame).run(),
  contentWidths: gridContentWidths,
};

/** https://drafts.csswg.org/css-grid/#intrinsic-sizes */
function gridContentWidths(box: Box): MinMax {
  const sizer = new GridSizer(box, { ...fixedRoom(box, "width"), size: null }, fixedRoom(box, "height"));
  const [min, max] = [true, false].map(
    (isMinContent) => (sizer.needsRows ? sizer.size(isMinContent).columns : sizer.sizeColumns(isMinContent)).total,
  );
  return { min, max: Math.max(min, max) };
}

/** https://drafts.csswg.org/css-grid/#resolved-track-list. Null for a box that is no grid. */
export function resolvedTrackList({ details }: Fragment, axis: "columns" | "rows"): string | null {
  if (!(details instanceof GridDetails)) return null;
  const [{ explicit, leading }, { tracks }] = details[axis];
  const namesAt = (line: number): string[] => {
    const names = explicit.lineNames[line - leading] ?? [];
    return names.length === 0 ? [] : [`[${names.map(serializeIdentifier).join(" ")}]`];
  };
  const parts = tracks.flatMap((track, index) => [...namesAt(index), `${serializeNumber(track.base)}px`]);
  return tracks.length === 0 ? "none" : [...parts, ...namesAt(tracks.length)].join(" ");
}
