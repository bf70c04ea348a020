import type { Box } from "../box/box.js";
import { isInlineBox } from "../box/traits.js";
import type { Fragment } from "../sizing/fragment.js";

const NO_FRAGMENTS: never[] = [];

/** Makes `fragment` the box's own, and does likewise below it wherever the layout is new. */
export function commit(fragment: Fragment, container: Box | null): void {
  fragment.container = container;
  fragment.box.fragments = [fragment];
  commitChildren(fragment);
}

function commitChildren({ box, children }: Fragment): void {
  if (box.committed === children) return;
  box.committed = children;
  box.scrollableOverflow = null;
  forgetFragments(box);
  for (const child of children) {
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

function forgetFragments(box: Box): void {
  for (const child of box.children) {
    child.fragments = NO_FRAGMENTS;
    if (!child.isText && child.kind === "inline") forgetFragments(child);
  }
}
