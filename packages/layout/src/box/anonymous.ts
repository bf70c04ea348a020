import { collapsesSpaces, isAllWhiteSpace } from "../inline/white-space.js";
import { trimmed } from "../sizing/fragment.js";
import { anonymousStyle } from "../style/anonymous.js";
import type { Display } from "../style/values.js";
import { turnToParent } from "../writing-mode/turn-box.js";
import { Box, type BoxChild, type BoxKind } from "./box.js";
import { isFlexOrGrid } from "./traits.js";

export function adopt(parent: Box, children: BoxChild[]): Box {
  parent.children = trimmed(children);
  for (const child of children) {
    child.parent = parent;
    if (!child.isText) turnToParent(child, parent);
  }
  return parent;
}

export function anonymousBox(parent: Box, kind: BoxKind, display: Display): Box {
  const box = new Box(kind, "anonymous", null, anonymousStyle(parent.style, display), parent.tree);
  box.isInlineLevel = display.startsWith("inline");
  return box;
}

/** Adds the anonymous boxes that `parent` needs around `children`, and drops the children that it cannot hold. */
export function fixUp(parent: Box, children: BoxChild[]): BoxChild[] {
  if (isFlexOrGrid(parent)) return asItems(parent, children);
  if (parent.kind === "inline" && parent.style.display === "ruby") return asRubyPairs(parent, children);
  switch (parent.kind) {
    case "table":
      return wrapRuns(parent, children, (child) => !isTableChild(child), "row-group", "table-row-group");
    case "row-group":
      return wrapRuns(parent, children, (child) => kindOf(child) !== "row", "row", "table-row");
    case "row":
      return wrapRuns(parent, children, (child) => kindOf(child) !== "cell", "cell", "table-cell");
    case "column-group":
      return children.filter((child) => kindOf(child) === "column");
    case "column":
      return [];
    default:
      if (!children.some(isTablePart)) return children;
      return wrapRuns(parent, children, isTablePart, "table", parent.kind === "inline" ? "inline-table" : "table");
  }
}

function kindOf(child: BoxChild): BoxKind | null {
  return child.isText ? null : child.kind;
}

function isTableChild(child: BoxChild): boolean {
  const kind = kindOf(child);
  return kind === "row-group" || kind === "caption" || kind === "column" || kind === "column-group";
}

function isTablePart(child: BoxChild): boolean {
  return isTableChild(child) || kindOf(child) === "row" || kindOf(child) === "cell";
}

function isBlank(child: BoxChild): boolean {
  return child.isText && child.template === null && isAllWhiteSpace(child.text);
}

/** https://drafts.csswg.org/css-tables/#fixup-algorithm. White space joins a run, but never starts one. */
function wrapRuns(
  parent: Box,
  children: BoxChild[],
  belongs: (child: BoxChild) => boolean,
  kind: BoxKind,
  display: Display,
): BoxChild[] {
  const result: BoxChild[] = [];
  for (let index = 0; index < children.length; ) {
    const child = children[index];
    if (!belongs(child) || isBlank(child)) {
      if (!belongs(child)) result.push(child);
      index++;
      continue;
    }
    let end = index + 1;
    for (let next = end; next < children.length && (belongs(children[next]) || isBlank(children[next])); next++) {
      if (!isBlank(children[next])) end = next + 1;
    }
    const wrapper = anonymousBox(parent, kind, display);
    result.push(adopt(wrapper, fixUp(wrapper, children.slice(index, end))));
    index = end;
  }
  return result;
}

/** https://drafts.csswg.org/css-flexbox/#flex-items. The old `-webkit-box` wraps inline boxes along with text. */
function asItems(parent: Box, children: BoxChild[]): BoxChild[] {
  const items = wrapRuns(parent, children, (child) => child.isText || child.isInlineLevel, "block", "block");
  const orderOf = (item: BoxChild): number => (item.isText || item.isOutOfFlow ? 0 : item.style.order);
  return items.some((item) => orderOf(item) !== 0) ? items.sort((a, b) => orderOf(a) - orderOf(b)) : items;
}

/** https://drafts.csswg.org/css-ruby/#ruby-layout. A base and its annotation become an inline block of two lines. */
function asRubyPairs(ruby: Box, children: BoxChild[]): BoxChild[] {
  const result: BoxChild[] = [];
  let base: BoxChild[] = [];
  for (const child of children) {
    if (child.isText || child.style.display !== "ruby-text") {
      base.push(child);
      continue;
    }
    const pair = anonymousBox(ruby, "block", "ruby-text");
    pair.isInlineLevel = true;
    child.isInlineLevel = false;
    result.push(adopt(pair, fixUp(pair, [child, ...base])));
    base = [];
  }
  return result.concat(fixUp(anonymousBox(ruby, "inline", "inline"), base));
}

/** Whether text that is only white space could show nothing after `previous`, and so needs no box. */
export function isIdleSpace(text: string, style: Box["style"], parent: Box, previous: BoxChild | undefined): boolean {
  if (!collapsesSpaces(style) || style.whiteSpaceCollapse === "preserve-breaks") return text === "";
  const atLineStart =
    previous === undefined ? parent.kind !== "inline" : isInFlowBlock(previous) && !isTablePart(previous);
  return text === "" || (atLineStart && isAllWhiteSpace(text));
}

export function isInFlowBlock(child: BoxChild): boolean {
  return !child.isText && !child.isInlineLevel && !child.isFloat && !child.isOutOfFlow && child.role !== "marker";
}
