// https://drafts.csswg.org/css-grid/#algo-track-sizing

import type { AxisRoom } from "../sizing/fixed-room.js";
import { snap } from "../sizing/units.js";
import type { Track, TrackRange, TrackSet } from "./tracks.js";

/** An item as one axis sees it. Sizes are of the margin box, and are worked out only if a track needs them. */
export interface Contributor extends TrackRange {
  minContent(): number;
  maxContent(): number;
  /** `hasAutomatic` allows a minimum from the content, which must then stay within `limit`. */
  minimum(hasAutomatic: boolean, limit: number): number;
}

export interface SizingOptions {
  readonly room: AxisRoom;
  /** Set when finding the container's min-content width. */
  readonly isMinContent?: boolean;
  readonly stretches: boolean;
}

interface Spanner {
  readonly item: Contributor;
  readonly tracks: Track[];
  readonly gaps: number;
  readonly isFlexible: boolean;
}

/** One of the five passes over a group of items. */
interface Pass {
  readonly growsLimit: boolean;
  affects(track: Track): boolean;
  /** Which tracks go on growing once all have reached their limits. */
  overflows(track: Track): boolean;
  size(spanner: Spanner): number;
}

const INFINITY = Number.POSITIVE_INFINITY;

const hasIntrinsicMax = (track: Track): boolean => track.max !== null;
const hasMaxContentMax = (track: Track): boolean => track.max === "max-content" || track.max === "auto";
const minContent = ({ item }: Spanner): number => item.minContent();
const maxContent = ({ item }: Spanner): number => item.maxContent();

/** https://drafts.csswg.org/css-grid/#min-size-auto */
function minimum({ item, tracks, gaps, isFlexible }: Spanner): number {
  const hasAutomatic = tracks.some((track) => track.min === "auto") && !(isFlexible && tracks.length > 1);
  return item.minimum(
    hasAutomatic,
    tracks.reduce((sum, track) => sum + (track.fixedMax ?? INFINITY), gaps),
  );
}

const PASSES: readonly Pass[] = [
  { growsLimit: false, affects: (track) => track.min !== null, overflows: hasIntrinsicMax, size: minimum },
  {
    growsLimit: false,
    affects: (track) => track.min === "min-content" || track.min === "max-content",
    overflows: hasIntrinsicMax,
    size: minContent,
  },
  { growsLimit: false, affects: (track) => track.min === "max-content", overflows: hasMaxContentMax, size: maxContent },
  { growsLimit: true, affects: hasIntrinsicMax, overflows: hasIntrinsicMax, size: minContent },
  { growsLimit: true, affects: hasMaxContentMax, overflows: hasIntrinsicMax, size: maxContent },
];

/** Sets the `base` of each track to its final size. */
export function sizeTracks(set: TrackSet, items: readonly Contributor[], options: SizingOptions): void {
  const alone = set.tracks.map((track) => [track]);
  const spanners = items.map((item): Spanner => {
    if (item.end === item.start + 1 && item.start < alone.length) {
      return { item, tracks: alone[item.start], gaps: 0, isFlexible: set.tracks[item.start].flex !== null };
    }
    const tracks = set.tracks.slice(item.start, item.end);
    return {
      item,
      tracks,
      gaps: set.gap * (tracks.length - 1),
      isFlexible: tracks.some((track) => track.flex !== null),
    };
  });
  resolveIntrinsicSizes(spanners.filter(({ tracks }) => tracks.some((track) => track.isIntrinsic)));
  for (const track of set.tracks) if (track.limit === INFINITY) track.limit = track.base;

  const { size } = options.room;
  if (!options.isMinContent) {
    maximize(set, size === null ? INFINITY : size - set.total);
    expandFlexible(set, spanners, size);
  }
  const free = (size ?? options.room.min) - set.total;
  const stretchable = set.tracks.filter((track) => track.max === "auto");
  if (options.stretches && free > 0)
    for (const [track, share] of shareOut(free, stretchable, () => INFINITY)) track.base += share;
}

/** https://drafts.csswg.org/css-grid/#algo-content */
function resolveIntrinsicSizes(spanners: readonly Spanner[]): void {
  const groups = new Map<number, Spanner[]>();
  for (const spanner of spanners) {
    if (spanner.tracks.length === 1) {
      fitSingle(spanner);
      continue;
    }
    const key = spanner.isFlexible ? INFINITY : spanner.tracks.length;
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(spanner);
  }
  for (const [, group] of [...groups].sort(([a], [b]) => a - b)) for (const pass of PASSES) accommodate(group, pass);
}

/** https://drafts.csswg.org/css-grid/#algo-single-span-items */
function fitSingle(spanner: Spanner): void {
  const [track] = spanner.tracks;
  if (track.min !== null) {
    const size = track.min === "auto" ? minimum : track.min === "min-content" ? minContent : maxContent;
    track.base = Math.max(track.base, size(spanner));
  }
  if (track.max !== null) {
    const size = Math.min(track.max === "min-content" ? minContent(spanner) : maxContent(spanner), track.cap);
    track.limit = track.limit === INFINITY ? size : Math.max(track.limit, size);
  }
  track.limit = Math.max(track.limit, track.base);
}

function affectedSize(track: Track, { growsLimit }: Pass): number {
  return growsLimit && track.limit !== INFINITY ? track.limit : track.base;
}

function roomToGrow(track: Track, pass: Pass): number {
  if (!pass.growsLimit) return Math.max(0, track.limit - track.base);
  return track.limit === INFINITY || track.isInfinitelyGrowable
    ? Math.max(0, track.cap - affectedSize(track, pass))
    : 0;
}

/** https://drafts.csswg.org/css-grid/#extra-space */
function accommodate(group: readonly Spanner[], pass: Pass): void {
  const touched = new Set<Track>();
  for (const spanner of group) {
    const growing = spanner.tracks.filter(
      (track) => pass.affects(track) && (!spanner.isFlexible || track.flex !== null),
    );
    if (growing.length === 0) continue;
    const extra = spanner.tracks.reduce(
      (left, track) => left - affectedSize(track, pass),
      pass.size(spanner) - spanner.gaps,
    );
    incur(Math.max(0, extra), growing, pass);
    for (const track of growing) {
      track.planned = Math.max(track.planned, track.incurred);
      touched.add(track);
    }
  }
  for (const track of touched) {
    if (pass.growsLimit) {
      const wasInfinite = track.limit === INFINITY;
      track.limit = affectedSize(track, pass) + track.planned;
      track.isInfinitelyGrowable = wasInfinite && pass.size === minContent;
    } else {
      track.base += track.planned;
      track.limit = Math.max(track.limit, track.base);
    }
    track.planned = -1;
  }
}

function incur(extra: number, growing: readonly Track[], pass: Pass): void {
  const flexSum = growing.reduce((sum, track) => sum + (track.flex ?? 0), 0);
  if (flexSum > 0) {
    for (const track of growing) track.incurred = snap((extra * (track.flex ?? 0)) / flexSum);
    return;
  }
  let left = extra;
  for (const [track, share] of shareOut(extra, growing, (each) => roomToGrow(each, pass))) {
    track.incurred = share;
    left -= share;
  }
  if (left <= 0) return;
  const preferred = growing.filter(pass.overflows);
  const beyond = (track: Track): number =>
    pass.growsLimit ? Math.max(0, track.cap - affectedSize(track, pass) - track.incurred) : INFINITY;
  for (const [track, share] of shareOut(left, preferred.length > 0 ? preferred : growing, beyond))
    track.incurred += share;
}

/** Equal shares, with what a track has no room for going to the others. */
function shareOut(space: number, tracks: readonly Track[], roomOf: (track: Track) => number): [Track, number][] {
  const rooms = tracks
    .map((track): [Track, number] => [track, roomOf(track)])
    .sort(([, a], [, b]) => (a === b ? 0 : a - b));
  let left = space;
  return rooms.map(([track, room], index) => {
    const share = Math.min(room, snap(left / (rooms.length - index)));
    left -= share;
    return [track, share];
  });
}

/** https://drafts.csswg.org/css-grid/#algo-grow-tracks */
function maximize({ tracks }: TrackSet, free: number): void {
  const growable = free > 0 ? tracks.filter((track) => track.limit > track.base) : [];
  if (free === INFINITY) for (const track of growable) track.base = track.limit;
  else for (const [track, share] of shareOut(free, growable, (each) => each.limit - each.base)) track.base += share;
}

/** https://drafts.csswg.org/css-grid/#algo-flex-tracks */
function expandFlexible(set: TrackSet, spanners: readonly Spanner[], size: number | null): void {
  const flexible = set.tracks.filter((track) => track.flex !== null);
  if (flexible.length === 0) return;
  let fraction = 0;
  if (size !== null) {
    fraction = fractionFor(set.tracks, size - set.gap * (set.shown.length - 1));
  } else {
    for (const { base, flex } of flexible) fraction = Math.max(fraction, base / Math.max(1, flex ?? 0));
    for (const { item, tracks, gaps, isFlexible } of spanners) {
      if (isFlexible) fraction = Math.max(fraction, fractionFor(tracks, item.maxContent() - gaps));
    }
  }
  // The part of a layout unit that one track cannot take goes to the next.
  let carry = 0;
  for (const track of flexible) {
    const exact = fraction * (track.flex ?? 0) + carry;
    const share = snap(exact + 1e-6);
    if (share < track.base) continue;
    track.base = share;
    carry = Math.max(0, Math.min(exact - share, 1));
  }
}

/** https://drafts.csswg.org/css-grid/#algo-find-fr-size */
function fractionFor(tracks: readonly Track[], space: number): number {
  const flexible = tracks.filter((track) => track.flex).sort((a, b) => b.base * (a.flex ?? 0) - a.base * (b.flex ?? 0));
  let left = tracks.reduce((rest, track) => (track.flex ? rest : rest - track.base), space);
  let factors = flexible.reduce((sum, track) => sum + (track.flex ?? 0), 0);
  for (const { base, flex } of flexible) {
    const fraction = left / Math.max(1, factors);
    if (fraction * (flex ?? 0) >= base) return fraction;
    left -= base;
    factors -= flex ?? 0;
  }
  return 0;
}
