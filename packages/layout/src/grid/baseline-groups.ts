// https://drafts.csswg.org/css-grid/#algo-baseline-shims
import type { TrackRange } from "./tracks.js";

/** An item that shares a baseline, as one axis sees it. */
export interface BaselineMember extends TrackRange {
  readonly isAtEnd: boolean;
  /** To its baseline, from the edge of its area where its group gathers. */
  readonly distance: number;
}

/** Each track has a group at its start and one at its end. The largest distance in each is its shared baseline. */
export class BaselineGroups {
  private readonly largest = new Map<number, BaselineMember>();

  constructor(members: readonly BaselineMember[]) {
    for (const member of members) {
      const known = this.largest.get(keyOf(member));
      if (known === undefined || member.distance > known.distance) this.largest.set(keyOf(member), member);
    }
  }

  /** The room that brings a member's baseline to the shared one. */
  shimOf(member: BaselineMember): number {
    return (this.largest.get(keyOf(member)) ?? member).distance - member.distance;
  }

  /** A one-track member for each group that gathers in the range. */
  within(range: TrackRange): BaselineMember[] {
    return [...this.largest.values()].flatMap(({ start, end, isAtEnd, distance }) => {
      const track = isAtEnd ? end - 1 : start;
      return track >= range.start && track < range.end ? [{ start: track, end: track + 1, isAtEnd, distance }] : [];
    });
  }
}

function keyOf({ start, end, isAtEnd }: BaselineMember): number {
  return isAtEnd ? -end : start;
}
