import { nested } from "../../runtime/index.js";

/** Whether `later` must come before `earlier`. It may throw, and may contradict itself. */
export type Precedes<T> = (later: T, earlier: T) => boolean;

/**
 * Lists shorter than this take the same comparisons, in the same order, as in V8. That shows when a page's
 * comparator is inconsistent.
 */
const MIN_MERGED_LENGTH = 64;
const SORT_STACK_BYTES = 1024;
const HALVING_STACK_BYTES = 200;

/** A stable sort in place. The host's own would make the order of comparisons depend on the host. */
export function mergeSort<T>(items: T[], precedes: Precedes<T>): void {
  const halvings = 32 - Math.clz32(items.length / MIN_MERGED_LENGTH);
  nested(() => sortRange(items, 0, items.length, precedes), SORT_STACK_BYTES + halvings * HALVING_STACK_BYTES);
}

function sortRange<T>(items: T[], start: number, end: number, precedes: Precedes<T>): void {
  if (end - start < 2) return;
  if (end - start < MIN_MERGED_LENGTH) {
    insertSorted(items, start, orderLeadingRun(items, start, end, precedes), end, precedes);
    return;
  }
  const middle = (start + end) >>> 1;
  sortRange(items, start, middle, precedes);
  sortRange(items, middle, end, precedes);
  if (precedes(items[middle], items[middle - 1])) merge(items, start, middle, end, precedes);
}

/** Finds the ascending or strictly descending run at `start`, makes it ascend, and returns its end. */
function orderLeadingRun<T>(items: T[], start: number, end: number, precedes: Precedes<T>): number {
  const descending = precedes(items[start + 1], items[start]);
  let runEnd = start + 2;
  while (runEnd < end && precedes(items[runEnd], items[runEnd - 1]) === descending) runEnd++;
  for (let low = start, high = runEnd - 1; descending && low < high; low++, high--) {
    const item = items[low];
    items[low] = items[high];
    items[high] = item;
  }
  return runEnd;
}

function insertSorted<T>(items: T[], start: number, sortedEnd: number, end: number, precedes: Precedes<T>): void {
  for (let next = sortedEnd; next < end; next++) {
    const item = items[next];
    let low = start;
    let high = next;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (precedes(item, items[middle])) high = middle;
      else low = middle + 1;
    }
    for (let index = next; index > low; index--) items[index] = items[index - 1];
    items[low] = item;
  }
}

function merge<T>(items: T[], start: number, middle: number, end: number, precedes: Precedes<T>): void {
  const left = items.slice(start, middle);
  let right = middle;
  let output = start;
  for (const item of left) {
    while (right < end && precedes(items[right], item)) items[output++] = items[right++];
    items[output++] = item;
  }
}
