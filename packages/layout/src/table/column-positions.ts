import type { Box } from "../box/box.js";
import type { Frame } from "../sizing/formatting-context.js";
import { distributeAuto, distributeFixed } from "./distribute.js";
import type { TableModel } from "./model.js";

/** Where the columns are in one layout of a table, and all else about that layout that a row depends on. */
export class ColumnPositions {
  readonly rowWidth: number;
  readonly measuring: boolean;
  readonly tableHasHeight: boolean;
  /** Equal for positions that give a row the same layout. */
  readonly key: string;
  /** From the start side of a row. */
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private readonly rightToLeft: boolean;

  constructor({ style }: Box, { columns, isFixed, totalSpacing, spacingX }: TableModel, frame: Frame) {
    const room = Math.max(0, frame.width - totalSpacing);
    let end = -spacingX;
    (isFixed ? distributeFixed(columns, room) : distributeAuto(columns, room)).forEach((width, index) => {
      const start = columns[index].merged ? Math.max(0, end) : end + spacingX;
      if (!columns[index].merged) end = start + width;
      this.starts.push(start);
      this.ends.push(start + width);
    });
    this.rowWidth = totalSpacing > 0 ? frame.width - 2 * spacingX : frame.width;
    this.measuring = frame.measuring;
    this.tableHasHeight = style.height !== "auto" && frame.height !== null;
    this.rightToLeft = style.direction === "rtl";
    this.key = [this.rowWidth, this.measuring, this.tableHasHeight, this.rightToLeft, this.starts, this.ends].join();
  }

  /** The left edge, within a row, and the width of a run of columns. */
  extent(start: number, end: number): [x: number, width: number] {
    const width = this.ends[end - 1] - this.starts[start];
    return [this.rightToLeft ? this.rowWidth - this.ends[end - 1] : this.starts[start], width];
  }
}
