// https://drafts.csswg.org/css-flexbox/#layout-algorithm
import type { Box } from "../box/box.js";
import {
  alignmentOffset,
  autoMarginShares,
  distribute,
  gapSize,
  startsAtFarSide,
  staticAlignment,
  stretches,
} from "../sizing/alignment.js";
import { baselineDistance, baselineOf } from "../sizing/baselines.js";
import type { Content, Frame } from "../sizing/formatting-context.js";
import { type Fragment, staticPosition } from "../sizing/fragment.js";
import { clamp, snap, snapNearest } from "../sizing/units.js";
import type { Side } from "../writing-mode/axes.js";
import { isOrthogonal } from "../writing-mode/turn-box.js";
import { FlexContainer } from "./container.js";
import { FlexItem } from "./item.js";
import { breakLines, type FlexLine, resolveFlexibleLengths } from "./lines.js";

const MARGIN_FIELDS = { top: "marginTop", right: "marginRight", bottom: "marginBottom", left: "marginLeft" } as const;

function isAutoMargin({ box, hasAutoMargin }: FlexItem, side: Side): boolean {
  return hasAutoMargin && box.style[MARGIN_FIELDS[side]] === "auto";
}

/** The sides at the start and at the end of an axis. */
function sidesOf(isHorizontal: boolean, isFlipped: boolean): [Side, Side] {
  const [near, far]: Side[] = isHorizontal ? ["left", "right"] : ["top", "bottom"];
  return isFlipped ? [far, near] : [near, far];
}

export class FlexLayout {
  private readonly container: FlexContainer;
  private readonly mainGap: number;
  private readonly crossGap: number;
  private readonly mainSides: [Side, Side];
  private readonly crossSides: [Side, Side];
  private mainSize = 0;
  private crossSize = 0;

  constructor(
    box: Box,
    private readonly frame: Frame,
  ) {
    this.container = new FlexContainer(box);
    const { isRow, main, cross } = this.container;
    const [columnGap, rowGap] = [
      gapSize(box.style.columnGap, frame.width),
      gapSize(box.style.rowGap, frame.percentHeight),
    ];
    [this.mainGap, this.crossGap] = isRow ? [columnGap, rowGap] : [rowGap, columnGap];
    this.mainSides = sidesOf(isRow, startsAtFarSide(main));
    this.crossSides = sidesOf(!isRow, startsAtFarSide(cross));
  }

  run(): Content {
    const { container, frame } = this;
    const { isRow } = container;
    const space = { width: frame.width, height: frame.percentHeight };
    const items = container.children
      .filter((child) => !child.isOutOfFlow)
      .map((child) => FlexItem.of(child, container, space));
    const limit = !container.wraps
      ? Number.POSITIVE_INFINITY
      : isRow
        ? frame.width
        : (frame.height ?? Math.max(frame.minHeight, frame.maxHeight));
    const lines = breakLines(items, limit, this.mainGap);

    let contentHeight = lines.reduce((longest, line) => Math.max(longest, line.hypothetical), 0);
    this.mainSize = isRow ? frame.width : this.usedHeight(contentHeight);
    for (const line of lines) {
      resolveFlexibleLengths(line, this.mainSize, this.mainGap);
      this.measureLine(line);
    }
    const linesSize = lines.reduce((sum, line, index) => sum + line.crossSize + (index > 0 ? this.crossGap : 0), 0);
    if (isRow) contentHeight = linesSize;
    this.crossSize = isRow ? this.usedHeight(contentHeight) : frame.width;
    this.placeLines(lines, this.crossSize - linesSize);
    for (const line of lines) this.placeItems(line);

    let next = 0;
    const children = container.children.map((child) =>
      child.isOutOfFlow ? this.placeholder(child) : (items[next++].fragment as Fragment),
    );
    return {
      height: contentHeight,
      children,
      firstBaseline: this.baseline(lines, "first"),
      lastBaseline: this.baseline(lines, "last"),
    };
  }

  /** An aspect ratio gives a height that content may still exceed, so the limits are what counts. */
  private usedHeight(contentHeight: number): number {
    return clamp(contentHeight, this.frame.minHeight, this.frame.maxHeight);
  }

  /** https://drafts.csswg.org/css-flexbox/#algo-cross-line */
  private measureLine(line: FlexLine): void {
    const { container, frame } = this;
    const hasFixedLine = !container.wraps && frame.minHeight === frame.maxHeight;
    // How far each group reaches past its baseline.
    const beyond = { startBaseline: -Infinity, endBaseline: -Infinity };
    for (const item of line.items) {
      if (container.isRow) {
        if (item.stretches && hasFixedLine) continue;
        item.fragment = item.measure(frame.measuring || item.stretches);
      } else if (item.sizes.width === null && (container.wraps || !item.stretches)) {
        if (item.sizes.ratio !== null || isOrthogonal(item.box)) item.width = item.fitContentWidth(item.target);
      }
      const outer = (container.isRow ? (item.fragment as Fragment).height : item.width) + item.crossMargins;
      line.crossSize = Math.max(line.crossSize, outer);
      if (item.baseline === null) continue;
      const fragment = container.isRow ? (item.fragment as Fragment) : item.measureInColumn();
      const distance = baselineDistance(fragment, item.baseline, container.box.style);
      const group = item.baseline.isAtEnd ? "endBaseline" : "startBaseline";
      line[group] = Math.max(line[group], distance);
      beyond[group] = Math.max(beyond[group], outer - distance);
      line.crossSize = Math.max(line.crossSize, line[group] + beyond[group]);
    }
  }

  /** https://drafts.csswg.org/css-flexbox/#algo-line-stretch and #algo-line-align */
  private placeLines(lines: readonly FlexLine[], free: number): void {
    const { container } = this;
    const { alignContent } = container.box.style;
    const fills = !container.wraps || (free > 0 && stretches(alignContent));
    const { offset, between } = distribute(alignContent, fills ? 0 : free, lines.length, container.cross);
    let position = offset;
    for (const [index, line] of lines.entries()) {
      if (fills) line.crossSize += snap((free * (index + 1)) / lines.length) - snap((free * index) / lines.length);
      line.crossOffset = snap(position);
      position += line.crossSize + this.crossGap + between;
    }
  }

  /** A measuring pass keeps the fragment that it has: laying each level out once more is what makes nesting costly. */
  private finalFragment(item: FlexItem, line: FlexLine): Fragment {
    const { measuring } = this.frame;
    const { isRow } = this.container;
    const stretched = item.stretches ? item.stretchedSize(line.crossSize) : null;
    const measured = item.fragment;
    if (isRow && measured !== null && stretched === null) return measured.copy();
    const refits =
      !isRow &&
      this.container.wraps &&
      item.box.style.width === "auto" &&
      item.sizes.ratio === null &&
      !isOrthogonal(item.box);
    const width = isRow ? item.target : (stretched ?? (refits ? item.refittedWidth(line.crossSize) : item.width));
    const height = isRow ? (stretched as number) : item.target;
    if (
      measuring &&
      measured !== null &&
      measured.width === width &&
      (measured.height === height || !movesBaseline(item.box))
    ) {
      const resized = measured.copy();
      resized.height = height;
      return resized;
    }
    return item.finish(width, height, measuring);
  }

  /** https://drafts.csswg.org/css-flexbox/#main-alignment */
  private placeItems(line: FlexLine): void {
    const { container, mainGap } = this;
    const [start, end] = this.mainSides;
    let free = this.mainSize - mainGap * (line.items.length - 1);
    let autoMargins = 0;
    for (const item of line.items) {
      free -= item.target + item.mainMargins;
      autoMargins += Number(isAutoMargin(item, start)) + Number(isAutoMargin(item, end));
    }
    const fillsMargins = free > 0 && autoMargins > 0;
    const { offset, between } = distribute(
      container.justifyContent,
      fillsMargins ? 0 : free,
      line.items.length,
      container.main,
    );

    let position = offset;
    for (const item of line.items) {
      const fragment = this.finalFragment(item, line);
      item.fragment = fragment;
      for (const side of this.mainSides) {
        if (!fillsMargins || !isAutoMargin(item, side)) continue;
        // Each share is taken from what is left, so that the last item ends at the edge.
        const share = snapNearest(free / autoMargins--);
        free -= share;
        fragment.margin = { ...fragment.margin, [side]: share };
      }
      position += fragment.margin[start];
      this.moveTo(fragment, snap(position), line.crossOffset + this.crossOffset(item, fragment, line));
      position += item.target + fragment.margin[end] + mainGap + between;
    }
  }

  /** Of the border box, from the start of its line. https://drafts.csswg.org/css-flexbox/#cross-alignment */
  private crossOffset(item: FlexItem, fragment: Fragment, line: FlexLine): number {
    const { cross, isRow } = this.container;
    const [start, end] = this.crossSides;
    const free = line.crossSize - (isRow ? fragment.height : fragment.width) - item.crossMargins;
    if (item.hasAutoCrossMargin) {
      const [before, after] = autoMarginShares(free, isAutoMargin(item, start), isAutoMargin(item, end));
      fragment.margin = {
        ...fragment.margin,
        [start]: fragment.margin[start] + before,
        [end]: fragment.margin[end] + after,
      };
      return fragment.margin[start] + (cross.isReversed ? Math.min(0, free) : 0);
    }
    const { baseline } = item;
    if (baseline === null) return fragment.margin[start] + alignmentOffset(item.alignment, free, cross, item.box.style);
    const distance = baselineDistance(fragment, baseline, this.container.box.style);
    return (
      fragment.margin[start] + (baseline.isAtEnd ? free - line.endBaseline + distance : line.startBaseline - distance)
    );
  }

  private moveTo(fragment: Fragment, main: number, cross: number): void {
    const { container, frame } = this;
    const { isRow } = container;
    const along = startsAtFarSide(container.main)
      ? this.mainSize - main - (isRow ? fragment.width : fragment.height)
      : main;
    const across = startsAtFarSide(container.cross)
      ? this.crossSize - cross - (isRow ? fragment.height : fragment.width)
      : cross;
    fragment.x = frame.inset.left + (isRow ? along : across);
    fragment.y = frame.inset.top + (isRow ? across : along);
  }

  /** https://drafts.csswg.org/css-flexbox/#abspos-items */
  private placeholder(child: Box): Fragment {
    const { container, frame } = this;
    const along = staticAlignment(container.justifyContent, container.main);
    const across = staticAlignment(container.alignSelf(child), container.cross, child.style);
    const rect = {
      x: frame.inset.left,
      y: frame.inset.top,
      width: frame.width,
      height: container.isRow ? this.crossSize : this.mainSize,
    };
    return container.isRow ? staticPosition(child, rect, along, across) : staticPosition(child, rect, across, along);
  }

  /** https://drafts.csswg.org/css-flexbox/#flex-baselines */
  private baseline(lines: readonly FlexLine[], which: "first" | "last"): number | null {
    const { main, cross, isRow, box } = this.container;
    const line = lines.at((which === "first") === cross.isReversed ? -1 : 0);
    if (line === undefined) return null;
    const sharers = isRow ? line.items.filter((item) => item.baseline !== null) : [];
    const shared = sharers.find((item) => item.baseline?.isAtEnd === (which === "last")) ?? sharers.at(0);
    const item = shared ?? (line.items.at((which === "first") === main.isReversed ? -1 : 0) as FlexItem);
    const fragment = item.fragment as Fragment;
    return fragment.y + baselineOf(fragment, shared?.baseline?.which ?? which, box.style);
  }
}

/** Whether a box's baseline can depend on its height. */
function movesBaseline({ kind, control, style }: Box): boolean {
  if (kind === "flex")
    return !stretches(style.flexDirection.startsWith("row") ? style.alignItems : style.justifyContent);
  return control !== null || kind === "table" || style.alignContent.keyword !== "normal";
}
