import type { Box } from "../box/box.js";
import { containsFixed } from "../box/traits.js";
import { alignmentOffset, autoMarginShares, selfAlignment, staticAlignment } from "../sizing/alignment.js";
import { type BaselineShare, baselineOf } from "../sizing/baselines.js";
import type { Content, Frame } from "../sizing/formatting-context.js";
import { type Fragment, staticPosition } from "../sizing/fragment.js";
import { horizontal, vertical } from "../sizing/units.js";
import { GridGeometry } from "./geometry.js";
import { GridSizer } from "./grid-sizer.js";
import type { GridItem } from "./item.js";

function baselineOffset(share: BaselineShare | null, shim: number, free: number): number | null {
  return share === null ? null : share.isAtEnd ? free - shim : shim;
}

export class GridLayout {
  private readonly sizer: GridSizer;
  private readonly geometry: GridGeometry;

  constructor(
    private readonly box: Box,
    private readonly frame: Frame,
  ) {
    const { width, minHeight, maxHeight } = frame;
    this.sizer = new GridSizer(
      box,
      { size: width, min: width, max: width },
      { size: minHeight === maxHeight ? frame.height : null, min: minHeight, max: maxHeight },
      frame.subgrid,
    );
    const { columns, rows } = this.sizer.size();
    this.geometry = new GridGeometry(
      frame,
      this.sizer.usedHeight,
      this.sizer.across.isRightToLeft,
      columns,
      rows,
      this.sizer.structure.items,
    );
  }

  run(): Content {
    const { items, contentHeight } = this.sizer;
    const fragments = items.map((item) => item.finish(this.frame.measuring));
    if (items.some((item) => item.columnBaseline ?? item.rowBaseline)) {
      const finished = new Map(items.map((item, index) => [item, fragments[index]]));
      for (const direction of ["columns", "rows"] as const)
        this.sizer.shimBaselines(direction, (item) => finished.get(item) as Fragment);
    }
    for (const [index, item] of items.entries()) this.place(item, fragments[index]);
    let next = 0;
    return {
      height: contentHeight,
      children: (this.box.children as Box[]).map((child) =>
        child.isOutOfFlow ? this.placeholder(child) : fragments[next++],
      ),
      firstBaseline: this.baseline(fragments, "first"),
      lastBaseline: this.baseline(fragments, "last"),
      details: this.geometry,
    };
  }

  /** https://drafts.csswg.org/css-grid/#alignment */
  private place(item: GridItem, fragment: Fragment): void {
    const { across, down } = this.sizer;
    const { style } = item.box;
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
    const inlineOffset = hasAutoAcross
      ? 0
      : (baselineOffset(item.columnBaseline, item.columnShim, freeWidth) ??
        alignmentOffset(item.justify, freeWidth, across, style));
    fragment.x = this.geometry.leftOf(
      this.geometry.columns.tracks[item.columns.start].offset + startMargin + inlineOffset,
      fragment.width,
    );
    const aligned = hasAutoDown ? 0 : alignmentOffset(item.align, freeHeight, down, style);
    const blockOffset = baselineOffset(item.rowBaseline, item.rowShim, freeHeight) ?? aligned;
    fragment.y =
      this.frame.inset.top + this.geometry.rows.tracks[item.rows.start].offset + fragment.margin.top + blockOffset;
  }

  /** https://drafts.csswg.org/css-grid/#grid-baselines */
  private baseline(fragments: readonly Fragment[], which: "first" | "last"): number | null {
    const { items } = this.sizer;
    // An item that spans rows shares its baseline in the one where its group gathers.
    const sharesBaseline = ({ rowBaseline, rows }: GridItem): boolean =>
      rowBaseline !== null && (rowBaseline.isAtEnd === (which === "last") || rows.end === rows.start + 1);
    const keyOf = (item: GridItem): number[] => {
      const shares = !sharesBaseline(item) ? 2 : Number(item.rowBaseline?.isAtEnd !== (which === "last"));
      return [shares, which === "first" ? item.columns.start : -item.columns.end];
    };
    const rowOf = ({ rows }: GridItem): number => (which === "first" ? rows.start : -rows.end);
    const row = items.reduce((least, item) => Math.min(least, rowOf(item)), Infinity);
    let best = items.findIndex((item) => rowOf(item) === row);
    for (let index = best + 1; index < items.length; index++) {
      if (rowOf(items[index]) !== row) continue;
      const [key, bestKey] = [keyOf(items[index]), keyOf(items[best])];
      const order = key[0] - bestKey[0] || key[1] - bestKey[1];
      if (order < 0 || (order === 0 && which === "last")) best = index;
    }
    if (items.length === 0) return null;
    const shared = sharesBaseline(items[best]) ? items[best].rowBaseline?.which : undefined;
    return fragments[best].y + baselineOf(fragments[best], shared ?? which, this.box.style);
  }

  /** https://drafts.csswg.org/css-grid/#abspos */
  private placeholder(child: Box): Fragment {
    const { box, frame, sizer } = this;
    const { style } = child;
    const isContainingBlock = containsFixed(box) || (style.position === "absolute" && box.style.position !== "static");
    const area = isContainingBlock ? this.geometry.areaFor(child) : null;
    const alignX = staticAlignment(selfAlignment(style.justifySelf, box.style.justifyItems), sizer.across, style);
    const alignY = staticAlignment(selfAlignment(style.alignSelf, box.style.alignItems), sizer.down, style);
    const content = { x: frame.inset.left, y: frame.inset.top, width: frame.width, height: sizer.usedHeight };
    return staticPosition(child, area ?? content, alignX, alignY);
  }
}
