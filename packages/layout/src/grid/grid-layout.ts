import type { Box } from "../box/box.js";
import { containsFixed } from "../box/traits.js";
import { alignmentOffset, autoMarginShares, baselineOf, selfAlignment, staticAlignment } from "../sizing/alignment.js";
import type { Content, Frame } from "../sizing/formatting-context.js";
import { type Fragment, staticPosition } from "../sizing/fragment.js";
import { horizontal, type Rect, vertical } from "../sizing/units.js";
import type { GridLine } from "../style/values.js";
import { GridSizer } from "./grid-sizer.js";
import type { GridItem } from "./item.js";
import { isAutoLine, resolveLines } from "./line-resolution.js";
import type { GridAxis, TrackSet } from "./tracks.js";

/** What a grid's fragment keeps as `details`. */
export class GridDetails {
  constructor(
    readonly columns: readonly [GridAxis, TrackSet],
    readonly rows: readonly [GridAxis, TrackSet],
  ) {}
}

export class GridLayout {
  private readonly sizer: GridSizer;
  private readonly columns: TrackSet;
  private readonly rows: TrackSet;

  constructor(
    private readonly box: Box,
    private readonly frame: Frame,
  ) {
    const { width, minHeight, maxHeight } = frame;
    this.sizer = new GridSizer(
      box,
      { size: width, min: width, max: width },
      { size: frame.height, min: minHeight, max: maxHeight },
    );
    ({ columns: this.columns, rows: this.rows } = this.sizer.size());
  }

  run(): Content {
    const { items, structure, contentHeight } = this.sizer;
    const fragments = items.map((item) => this.place(item));
    let next = 0;
    return {
      height: contentHeight,
      children: (this.box.children as Box[]).map((child) =>
        child.isOutOfFlow ? this.placeholder(child) : fragments[next++],
      ),
      firstBaseline: this.baseline(fragments, "first"),
      lastBaseline: this.baseline(fragments, "last"),
      details: new GridDetails([structure.columns, this.columns], [structure.rows, this.rows]),
    };
  }

  /** The left edge of a stretch that is given from the start of the inline axis. */
  private leftOf(start: number, width: number): number {
    const { frame } = this;
    return frame.inset.left + (this.sizer.across.isRightToLeft ? frame.width - start - width : start);
  }

  /** https://drafts.csswg.org/css-grid/#alignment */
  private place(item: GridItem): Fragment {
    const { across, down } = this.sizer;
    const { style } = item.box;
    const fragment = item.finish(this.frame.measuring);
    const { margin } = fragment;
    const freeWidth = item.areaWidth - fragment.width - horizontal(margin);
    const freeHeight = (item.areaHeight ?? 0) - fragment.height - vertical(margin);
    const hasAutoAcross = style.marginLeft === "auto" || style.marginRight === "auto";
    const hasAutoDown = style.marginTop === "auto" || style.marginBottom === "auto";
    if (hasAutoAcross || hasAutoDown) {
      const [left, right] = autoMarginShares(freeWidth, style.marginLeft === "auto", style.marginRight === "auto");
      const [top, bottom] = autoMarginShares(freeHeight, style.marginTop === "auto", style.marginBottom === "auto");
      fragment.margin = {
        top: margin.top + top,
        right: margin.right + right,
        bottom: margin.bottom + bottom,
        left: margin.left + left,
      };
    }

    const startMargin = across.isRightToLeft ? fragment.margin.right : fragment.margin.left;
    const inlineOffset = hasAutoAcross ? 0 : alignmentOffset(item.justify, freeWidth, across, style);
    fragment.x = this.leftOf(
      this.columns.tracks[item.columns.start].offset + startMargin + inlineOffset,
      fragment.width,
    );
    const group = item.baselineGroup;
    const aligned = hasAutoDown ? 0 : alignmentOffset(item.align, freeHeight, down, style);
    const blockOffset = group === "first" ? item.shim : group === "last" ? freeHeight - item.shim : aligned;
    fragment.y = this.frame.inset.top + this.rows.tracks[item.rows.start].offset + fragment.margin.top + blockOffset;
    return fragment;
  }

  /** https://drafts.csswg.org/css-grid/#grid-baselines */
  private baseline(fragments: readonly Fragment[], which: "first" | "last"): number | null {
    const { items } = this.sizer;
    const keyOf = (item: GridItem): number[] => {
      const shares = item.baselineGroup === which ? 0 : 1;
      return which === "first"
        ? [item.rows.start, shares, item.columns.start]
        : [-item.rows.end, shares, -item.columns.end];
    };
    let best = 0;
    for (let index = 1; index < items.length; index++) {
      const [key, bestKey] = [keyOf(items[index]), keyOf(items[best])];
      const order = key[0] - bestKey[0] || key[1] - bestKey[1] || key[2] - bestKey[2];
      if (order < 0 || (order === 0 && which === "last")) best = index;
    }
    return items.length === 0 ? null : fragments[best].y + baselineOf(fragments[best], which);
  }

  /** https://drafts.csswg.org/css-grid/#abspos */
  private placeholder(child: Box): Fragment {
    const { box, frame, sizer } = this;
    const { style } = child;
    const isContainingBlock = containsFixed(box) || (style.position === "absolute" && box.style.position !== "static");
    const area = isContainingBlock ? this.areaOf(child) : null;
    const alignX = staticAlignment(selfAlignment(style.justifySelf, box.style.justifyItems), sizer.across, style);
    const alignY = staticAlignment(selfAlignment(style.alignSelf, box.style.alignItems), sizer.down, style);
    const content = { x: frame.inset.left, y: frame.inset.top, width: frame.width, height: sizer.usedHeight };
    return staticPosition(child, area ?? content, alignX, alignY, area);
  }

  private areaOf({ style }: Box): Rect {
    const { frame, sizer } = this;
    const { padding } = frame;
    const [before, after] = sizer.across.isRightToLeft ? [padding.right, padding.left] : [padding.left, padding.right];
    const [start = -before, end = frame.width + after] = edgesOf(
      sizer.structure.columns,
      this.columns,
      style.gridColumnStart,
      style.gridColumnEnd,
    );
    const [top = -padding.top, bottom = sizer.usedHeight + padding.bottom] = edgesOf(
      sizer.structure.rows,
      this.rows,
      style.gridRowStart,
      style.gridRowEnd,
    );
    const width = Math.max(0, end - start);
    return { x: this.leftOf(start, width), y: frame.inset.top + top, width, height: Math.max(0, bottom - top) };
  }
}

/** Where the lines of an out-of-flow box are. Undefined for `auto` and for a line that the grid does not have. */
function edgesOf(
  axis: GridAxis,
  { tracks, start: origin }: TrackSet,
  startLine: GridLine,
  endLine: GridLine,
): (number | undefined)[] {
  const { start, span } = resolveLines(axis.explicit, startLine, endLine);
  if (start === null) return [];
  const endOf = (count: number): number => (count === 0 ? origin : tracks[count - 1].offset + tracks[count - 1].base);
  const [first, last] = [start + axis.leading, start + axis.leading + span];
  const exists = (line: number, written: GridLine): boolean =>
    !isAutoLine(written) && line >= 0 && line <= tracks.length;
  const startOf = (line: number): number =>
    tracks.find((track, index) => index >= line && track.size !== null)?.offset ?? endOf(line);
  return [exists(first, startLine) ? startOf(first) : undefined, exists(last, endLine) ? endOf(last) : undefined];
}
