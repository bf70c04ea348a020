import type { Element } from "@stillpage/html-parser";
import { agreement, type Box, type Measured } from "./compare.js";
import { HIT_POINTS } from "./pages.js";

function describe(element: Element): string {
  const classes = element.classes.map((name) => `.${name}`).join("");
  return `${element.localName}${element.id ? `#${element.id}` : ""}${classes}`.slice(0, 70);
}

function show(box: Box | null): string {
  return box?.map((value) => Math.round(value * 100) / 100).join(" ") ?? "no box";
}

/**
 * The elements where a difference starts, in document order. Widths come from above, so a wrong x or width counts
 * if the parent's is right. Heights come from below, so a wrong height counts if every child's is right.
 */
export function divergences(
  elements: readonly Element[],
  ours: readonly Measured[],
  theirs: readonly Measured[],
  tolerance: number,
): string[] {
  const wrongWidth = new Set<Element | null>();
  const wrongHeight = new Set<Element>();
  const holdsWrongHeight = new Set<Element | null>();
  elements.forEach((element, index) => {
    if (ours[index].box === null && theirs[index].box === null) return;
    const { xAndWidth, height } = agreement(ours[index].box, theirs[index].box, tolerance);
    if (!xAndWidth) wrongWidth.add(element);
    if (height) return;
    wrongHeight.add(element);
    holdsWrongHeight.add(element.parentElement);
  });
  return elements.flatMap((element, index) => {
    const startsWidth = wrongWidth.has(element) && !wrongWidth.has(element.parentElement);
    const startsHeight = wrongHeight.has(element) && !wrongWidth.has(element) && !holdsWrongHeight.has(element);
    if (!startsWidth && !startsHeight) return [];
    const place = `${element.parentElement ? `${describe(element.parentElement)} > ` : ""}${describe(element)}`;
    return [`  ${index} ${place}\n      ours ${show(ours[index].box)}, Chromium ${show(theirs[index].box)}`];
  });
}

export function wrongHits(elements: readonly Element[], ours: readonly number[], theirs: readonly number[]): string[] {
  const name = (index: number): string => (index < 0 ? "nothing" : `${index} ${describe(elements[index])}`);
  return HIT_POINTS.flatMap((point, at) =>
    ours[at] === theirs[at] ? [] : [`  at ${point} ours ${name(ours[at])}, Chromium ${name(theirs[at])}`],
  );
}
