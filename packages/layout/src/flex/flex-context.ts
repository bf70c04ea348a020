import type { Box } from "../box/box.js";
import { gapSize } from "../sizing/alignment.js";
import { widthContributions } from "../sizing/contributions.js";
import { fixedRoom } from "../sizing/fixed-room.js";
import type { FormattingContext } from "../sizing/formatting-context.js";
import type { MinMax } from "../sizing/units.js";
import { FlexContainer } from "./container.js";
import { FlexLayout } from "./flex-layout.js";
import { FlexItem, type FlexSpace } from "./item.js";
import { breakLines } from "./lines.js";

export const flexContext: FormattingContext = {
  layout: (box, frame) => new FlexLayout(box, frame).run(),
  contentWidths: flexContentWidths,
};

/** https://drafts.csswg.org/css-flexbox/#intrinsic-sizes */
function flexContentWidths(box: Box): MinMax {
  const container = new FlexContainer(box);
  const children = container.children.filter((child) => !child.isOutOfFlow);
  const room = fixedRoom(box, "height");
  const limit = box.heightBasis ?? Math.max(room.min, room.max);
  const space: FlexSpace = { width: null, height: box.heightBasis };
  const gap = gapSize(box.style.columnGap, null);
  const contributions = children.map((child) =>
    container.isRow ? rowContributions(child, container, space) : widthContributions(child, space.height),
  );
  const largest = (key: keyof MinMax): number => contributions.reduce((most, each) => Math.max(most, each[key]), 0);
  const total = (key: keyof MinMax): number =>
    Math.max(
      0,
      contributions.reduce((sum, each) => sum + each[key] + gap, -gap),
    );
  if (container.isRow) {
    const min = container.wraps ? largest("min") : total("min");
    return { min, max: Math.max(min, total("max")) };
  }
  if (!container.wraps || limit === Number.POSITIVE_INFINITY) return { min: largest("min"), max: largest("max") };

  const lines = breakLines(
    children.map((child) => new FlexItem(child, container, space)),
    limit,
    gapSize(box.style.rowGap, space.height),
  );
  const widths = lines.map((line) =>
    line.items.reduce((most, item) => Math.max(most, item.width + item.crossMargins), 0),
  );
  return {
    min: largest("min"),
    max: Math.max(
      largest("min"),
      widths.reduce((sum, width) => sum + width + gap, -gap),
    ),
  };
}

/** An item that cannot flex towards its content's width counts with its flex basis. */
function rowContributions(child: Box, container: FlexContainer, space: FlexSpace): MinMax {
  const item = new FlexItem(child, container, space);

  const outer = item.hypothetical + item.mainMargins;
  const { min, max } = widthContributions(child, space.height, item.stretchedHeight);
  const settle = (size: number): number => {
    const base = item.base + item.mainMargins;
    return item.hasDefiniteBasis && (base > size ? item.shrink : item.grow) === 0 ? outer : size;
  };
  return { min: container.wraps ? min : settle(min), max: settle(max) };
}
