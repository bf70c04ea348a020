import type { Box } from "../box/box.js";
import { type AlignmentAxis, selfAlignment } from "../sizing/alignment.js";
import type { Alignment, AlignmentKeyword } from "../style/values.js";

const LEGACY_KEYWORDS: Readonly<Record<string, AlignmentKeyword>> = {
  start: "flex-start",
  end: "flex-end",
  justify: "space-between",
};

function legacyAlignment(name: string): Alignment {
  return { keyword: LEGACY_KEYWORDS[name] ?? name, modifier: null };
}

/** A flex container's properties. `display: -webkit-box` spells them its own way. */
export class FlexContainer {
  readonly isLegacy: boolean;
  readonly isRow: boolean;
  readonly wraps: boolean;
  readonly main: AlignmentAxis;
  readonly cross: AlignmentAxis;
  readonly justifyContent: Alignment;
  private readonly alignItems: Alignment;

  constructor(readonly box: Box) {
    const { style } = box;
    const isLegacy = style.display.startsWith("-webkit-");
    const isRightToLeft = style.direction === "rtl";
    this.isLegacy = isLegacy;
    this.isRow = isLegacy ? style.webkitBoxOrient === "horizontal" : style.flexDirection.startsWith("row");
    this.wraps = !isLegacy && style.flexWrap !== "nowrap";
    this.main = {
      writingMode: style.writingMode,
      isHorizontal: this.isRow,
      isRightToLeft,
      isReversed: !isLegacy && style.flexDirection.endsWith("reverse"),
    };
    this.cross = {
      writingMode: style.writingMode,
      isHorizontal: !this.isRow,
      isRightToLeft,
      isReversed: this.wraps && style.flexWrap === "wrap-reverse",
    };
    this.justifyContent = isLegacy ? legacyAlignment(style.webkitBoxPack) : style.justifyContent;
    this.alignItems = isLegacy ? legacyAlignment(style.webkitBoxAlign) : style.alignItems;
  }

  /** The children of a flex container are all boxes. */
  get children(): readonly Box[] {
    return this.box.children as Box[];
  }

  alignSelf(child: Box): Alignment {
    return this.isLegacy ? this.alignItems : selfAlignment(child.style.alignSelf, this.alignItems);
  }
}
