import type { Box } from "../box/box.js";
import type { ComputedStyle } from "../style/computed-style.js";

/** The max-content widths of floats that stand side by side. */
export class FloatWidths {
  left = 0;
  right = 0;

  total(): number {
    return this.left + this.right;
  }

  add({ style }: Box, width: number): void {
    this.clear(style.clear);
    if (style.float === "left") this.left += Math.max(0, width);
    else this.right += Math.max(0, width);
  }

  clear(side: ComputedStyle["clear"]): void {
    if (side === "left" || side === "both") this.left = 0;
    if (side === "right" || side === "both") this.right = 0;
  }
}
