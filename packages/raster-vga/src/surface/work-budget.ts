import { MAX_BITMAP_PIXELS } from "../bitmap.js";

/** Enough to blend the largest buffer over sixteen times, which takes some seconds. */
const MAX_WORK = 16 * MAX_BITMAP_PIXELS;

/** Bounds one screenshot's time. Running out is an error, since a picture without its front items would mislead. */
export class WorkBudget {
  private remaining = MAX_WORK;

  /** The unit is one blended pixel. */
  spend(work: number): void {
    this.remaining -= work;
    if (this.remaining < 0)
      throw new RangeError("the page has too many overlapping layers to paint: try a smaller area or scale");
  }
}
