import type { Box } from "../box/box.js";
import { hasManyChildren, isInlineBox } from "../box/traits.js";
import type { AnyFragment, Fragment } from "../sizing/fragment.js";

const NO_FRAGMENTS: never[] = [];

/** Makes `fragment` the box's own, and does likewise below it wherever the layout is new. */
export function commit(fragment: Fragment, container: Box | null): void {
  fragment.container = container;
  fragment.box.fragments = [fragment];
  commitChildren(fragment);
}

function commitChildren({ box, children }: Fragment): void {
  const old = box.committed;
  if (old === children) return;
  box.committed = children;
  box.scrollableOverflow = null;
  for (const child of forgetChanged(box, old ?? NO_FRAGMENTS, children)) {
    child.container = box;
    if (child.isText) {
      if (child.box.fragments.length === 0) child.box.fragments = [child];
      else child.box.fragments.push(child);
    } else if (child.placeholder !== null) {
      child.box.staticPosition = child;
    } else if (child.box.fragments.length > 0) {
      child.box.fragments.push(child);
    } else {
      child.box.fragments = [child];
      if (!isInlineBox(child.box)) commitChildren(child);
    }
  }
}

/** Takes their fragments from the boxes that have other ones now, and returns those that they are to get. */
function forgetChanged(box: Box, old: readonly AnyFragment[], now: readonly AnyFragment[]): readonly AnyFragment[] {
  const shared = hasManyChildren(box) ? Math.min(old.length, now.length) : 0;
  let head = 0;
  while (head < shared && old[head] === now[head]) head++;
  let tail = 0;
  while (head + tail < shared && old[old.length - 1 - tail] === now[now.length - 1 - tail]) tail++;
  if (head + tail === 0) {
    forgetFragments(box);
    return now;
  }
  for (let index = head; index < now.length - tail; index++) {
    const child = now[index].box;
    // An inline box that comes from another container brings its descendants' fragments along.
    if (!child.isText && child.kind === "inline" && child.fragment !== null && child.fragment.container !== box)
      forgetFragments(child);
  }
  for (let index = head; index < old.length - tail; index++) {
    const child = old[index].box;
    if (child.fragments.at(0)?.container === box) child.fragments = NO_FRAGMENTS;
  }
  for (let index = head; index < now.length - tail; index++) now[index].box.fragments = NO_FRAGMENTS;
  return now.filter((child) => child.box.fragments.length === 0);
}

function forgetFragments(box: Box): void {
  for (const child of box.children) {
    child.fragments = NO_FRAGMENTS;
    if (!child.isText && child.kind === "inline") forgetFragments(child);
  }
}
