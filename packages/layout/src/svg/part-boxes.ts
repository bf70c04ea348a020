import { type Element, Namespace, type Node } from "@stillpage/html-parser";
import { Box } from "../box/box.js";
import { contentArea } from "../geometry/areas.js";
import { Fragment } from "../sizing/fragment.js";
import { anonymousStyle } from "../style/anonymous.js";
import type { StyleEngine } from "../style/engine.js";
import { type SvgScene, svgScene } from "./scene.js";

interface CachedScene {
  readonly version: number;
  readonly scene: SvgScene;
}

/** The outermost `svg` around an SVG element, or null for any other node. */
export function owningSvg(node: Node): Element | null {
  let owner: Element | null = null;
  if (!node.isElement() || node.namespace !== Namespace.svg) return null;
  for (let above = node.parentElement; above?.namespace === Namespace.svg; above = above.parentElement) owner = above;
  return owner;
}

/**
 * A box for a shape or group inside `svg`, made on request and kept out of the tree, so that it can be measured and
 * scrolled to like any other. `version` must move whenever the drawing may have changed.
 */
export function svgPartBox(part: Element, svg: Box, styles: StyleEngine, version: number): Box | null {
  if (svg.fragment === null || svg.element === null || svg.replaced?.kind !== "svg") return null;
  const content = contentArea(svg.fragment);
  if ((svg.derived as CachedScene | null)?.version !== version) {
    svg.derived = { version, scene: svgScene(svg.element, content, styles) } satisfies CachedScene;
  }
  const bounds = (svg.derived as CachedScene).scene.bounds.get(part);
  if (bounds === undefined) return null;

  const box = new Box("replaced", "element", part, anonymousStyle(styles.styleOf(part), "block"), svg.tree);
  const fragment = new Fragment(box, bounds.width, bounds.height);
  fragment.x = content.x + bounds.x;
  fragment.y = content.y + bounds.y;
  fragment.container = svg;
  box.parent = svg;
  box.fragments = [fragment];
  return box;
}
