// A few characters can ask for a thousand tracks, and a page can repeat them in every element. What all boxes ask for
// together decides whether any is cut short. That follows from the boxes alone, and not from the order of layout.
import { noteLimit, parseInteger } from "@stillpage/html-parser";
import { MAX_LINES } from "../grid/explicit-grid.js";
import type { GridLine, TrackList } from "../style/values.js";
import type { Box } from "./box.js";

/** What any box may have. It counts for nothing in the totals. */
export const FREE_SPAN = 24;
const MAX_TABLE_SLOTS = 1_000_000;
const MAX_GRID_TRACKS = 300_000;
/** How many tracks `auto-fill` makes is known only in layout. */
const AUTO_REPETITIONS = 250;
const LONGEST_SPAN = 1000;

function tableSlots({ kind, element }: Box): number {
  if (element === null || element.attributes.length === 0) return 1;
  const stated = (name: string): number => Math.min(parseInteger(element.attribute(name)) ?? 1, LONGEST_SPAN);
  if (kind !== "cell") return stated("span");
  return Math.max(1, stated("colspan")) * Math.max(1, stated("rowspan") || LONGEST_SPAN);
}

function trackCount(list: TrackList | null): number {
  let count = 0;
  for (const entry of list?.tracks ?? []) {
    count +=
      "count" in entry
        ? (typeof entry.count === "number" ? entry.count : AUTO_REPETITIONS) * trackCount(entry.list)
        : 1;
  }
  return Math.min(count, MAX_LINES);
}

function explicitTracks({ style }: Box): number {
  const areas = style.gridTemplateAreas;
  const columns = Math.max(trackCount(style.gridTemplateColumns), areas?.[0].length ?? 0);
  return columns + Math.max(trackCount(style.gridTemplateRows), areas?.length ?? 0);
}

function farthestLine({ style }: Box): number {
  const { gridColumnStart, gridColumnEnd, gridRowStart, gridRowEnd } = style;
  const reach = Math.max(
    Math.abs(gridColumnStart.index),
    Math.abs(gridColumnEnd.index),
    Math.abs(gridRowStart.index),
    Math.abs(gridRowEnd.index),
  );
  return Math.min(reach, MAX_LINES);
}

/** At most how many tracks lie between two lines, in a grid with this many explicit ones. */
function spanOf(start: GridLine, end: GridLine, explicit: number): number {
  const place = ({ index, name }: GridLine): number =>
    index < 0 ? explicit + index : name === null ? index : explicit;
  const isAuto = ({ index, name }: GridLine): boolean => index === 0 && name === null;
  if (start.span || end.span) return Math.min(place(start.span ? start : end), MAX_LINES);
  if (isAuto(start) || isAuto(end)) return 1;
  return start.name !== null || end.name !== null ? explicit : Math.min(Math.abs(place(end) - place(start)), MAX_LINES);
}

/** Each level of subgrids sizes the tracks of those inside it again. */
function subgridLevels(item: Box): number {
  const isSubgrid = ({ kind, style }: Box): boolean =>
    kind === "grid" && Boolean(style.gridTemplateColumns?.subgrid || style.gridTemplateRows?.subgrid);
  return isSubgrid(item) ? (item.children as Box[]).reduce((sum, child) => sum + subgridLevels(child), 1) : 0;
}

function gridTracks(grid: Box): number {
  const explicit = explicitTracks(grid);
  let farthest = 0;
  let spanned = 0;
  for (const item of grid.children as Box[]) {
    const { gridColumnStart, gridColumnEnd, gridRowStart, gridRowEnd } = item.style;
    const span = spanOf(gridColumnStart, gridColumnEnd, explicit) + spanOf(gridRowStart, gridRowEnd, explicit);
    if (span > FREE_SPAN) spanned += span * (1 + subgridLevels(item));
    farthest = Math.max(farthest, farthestLine(item));
  }
  return explicit + farthest + spanned;
}

/** Follows the few boxes that ask for more than `FREE_SPAN`. */
export class SpanDemand {
  cutsTables = false;
  cutsGrids = false;
  private readonly slots = new Map<Box, number>();
  private totalSlots = 0;
  /** Grids with many tracks, and boxes that name a far line. */
  private readonly wide = new Set<Box>();

  /** Call for a new box, and when its style has changed. */
  weigh(box: Box): void {
    const { kind } = box;
    this.forget(box);
    if (farthestLine(box) > FREE_SPAN || (kind === "grid" && explicitTracks(box) > FREE_SPAN)) this.wide.add(box);
    const slots = kind === "cell" || kind === "column" || kind === "column-group" ? tableSlots(box) : 1;
    if (slots <= FREE_SPAN) return;
    this.slots.set(box, slots);
    this.totalSlots += slots;
  }

  forget(box: Box): void {
    if (this.wide.size > 0) this.wide.delete(box);
    if (this.slots.size === 0) return;
    this.totalSlots -= this.slots.get(box) ?? 0;
    this.slots.delete(box);
  }

  /** Call when the boxes are up to date. True if the verdict has changed, which undoes every layout. */
  settle(): boolean {
    const grids = new Set<Box>();
    for (const box of this.wide) for (const each of [box, box.parent]) if (each?.kind === "grid") grids.add(each);
    let tracks = 0;
    for (const grid of grids) if (tracks <= MAX_GRID_TRACKS) tracks += gridTracks(grid);
    const { cutsTables, cutsGrids } = this;
    this.cutsTables = this.totalSlots > MAX_TABLE_SLOTS;
    this.cutsGrids = tracks > MAX_GRID_TRACKS;
    return cutsTables !== this.cutsTables || cutsGrids !== this.cutsGrids;
  }
}

const MESSAGES = {
  table_spans: "Table cells span more slots than are laid out; some spans are shortened",
  grid_tracks: "Grids have more tracks than are laid out; some templates, lines and spans are shortened",
};

export function noteShortened({ tree }: Box, limit: keyof typeof MESSAGES): void {
  noteLimit(tree.document, limit, MESSAGES[limit]);
}
