// D4: what changed between two snapshots.
import type { NodeId } from "../interface/tree.js";
import { plural } from "../text/quote.js";
import { type Line, targetsOf } from "./lines.js";
import { countFitting } from "./paging.js";

const MAX_CHARS = 2000;
const FOOTER_CHARS = 60;

interface Change {
  readonly mark: "+" | "-" | "~";
  readonly line: Line;
}

interface Match {
  readonly before: number;
  readonly after: number;
  readonly previous: Match | undefined;
}

/** Pairs equal lines, those of the same element first, and keeps the longest run of pairs that is in order on both sides. */
function unchanged(before: readonly Line[], after: readonly Line[]): Match[] {
  const partners = new Map<number, number>();
  const taken = new Set<number>();
  for (const keyOf of [(line: Line) => `${line.items[0].id}\0${line.content}`, (line: Line) => line.content]) {
    const places = new Map<string, number[]>();
    for (let index = before.length - 1; index >= 0; index--) {
      if (taken.has(index)) continue;
      const key = keyOf(before[index]);
      if (places.get(key)?.push(index) === undefined) places.set(key, [index]);
    }
    for (const [index, line] of after.entries()) {
      const partner = partners.has(index) ? undefined : places.get(keyOf(line))?.pop();
      if (partner === undefined) continue;
      partners.set(index, partner);
      taken.add(partner);
    }
  }

  // https://en.wikipedia.org/wiki/Longest_increasing_subsequence
  const ends: Match[] = [];
  for (const [index, partner] of [...partners].sort(([a], [b]) => a - b)) {
    let low = 0;
    for (let high = ends.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (ends[middle].before < partner) low = middle + 1;
      else high = middle;
    }
    ends[low] = { before: partner, after: index, previous: ends[low - 1] };
  }
  const run: Match[] = [];
  for (let match = ends.at(-1); match !== undefined; match = match.previous) run.push(match);
  return run.reverse();
}

function elementKey({ items: [{ id, role }] }: Line): string | undefined {
  return id === undefined ? undefined : `${role} ${id}`;
}

function changesIn(removed: readonly Line[], added: readonly Line[]): Change[] {
  const gone = new Set(removed);
  const byElement = new Map(removed.map((line) => [elementKey(line), line]));
  byElement.delete(undefined);
  const fresh = added.map((line): Change => {
    const old = byElement.get(elementKey(line));
    return { mark: old !== undefined && gone.delete(old) ? "~" : "+", line };
  });
  return [...[...gone].map((line): Change => ({ mark: "-", line })), ...fresh];
}

/** The line of `focusedAnew` counts as changed. Gives the text, and the lines of `after` that it shows. */
export function diffLines(
  before: readonly Line[],
  after: readonly Line[],
  focusedAnew?: NodeId,
): { text: string; shown: Line[] } {
  let changes: Change[] = [];
  let [from, to] = [0, 0];
  for (const match of [...unchanged(before, after), { before: before.length, after: after.length }]) {
    for (const change of changesIn(before.slice(from, match.before), after.slice(to, match.after)))
      changes.push(change);
    const line: Line | undefined = after[match.after];
    if (focusedAnew !== undefined && line && targetsOf(line).some(({ element }) => element.id === focusedAnew))
      changes.push({ mark: "~", line });
    [from, to] = [match.before + 1, match.after + 1];
  }

  const write = (): string[] => changes.map(({ mark, line }) => `${mark} ${line.text}`);
  const total = changes.length;
  if (countFitting(write(), MAX_CHARS) < total) {
    // What is there now matters more than what has gone.
    changes = [...changes.filter(({ mark }) => mark !== "-"), ...changes.filter(({ mark }) => mark === "-")];
    changes = changes.slice(0, countFitting(write(), MAX_CHARS - FOOTER_CHARS));
  }
  const footer = changes.length < total ? [`… ${plural(total - changes.length, "more change")}: take a snapshot`] : [];
  const shown = changes.filter(({ mark }) => mark !== "-").map(({ line }) => line);
  return { text: [...write(), ...footer].join("\n"), shown };
}
