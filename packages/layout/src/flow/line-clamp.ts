import type { Box } from "../box/box.js";
import type { Content, Frame } from "../sizing/formatting-context.js";
import type { AnyFragment } from "../sizing/fragment.js";
import type { ComputedStyle } from "../style/computed-style.js";

/** https://drafts.csswg.org/css-overflow-4/#webkit-line-clamp. Such a box is a block container, not a flex one. */
export function clampsLines({ display, webkitBoxOrient, webkitLineClamp }: ComputedStyle): boolean {
  const isLegacyBox = display === "-webkit-box" || display === "-webkit-inline-box";
  return isLegacyBox && webkitBoxOrient === "vertical" && webkitLineClamp !== "none";
}

/** Ends the box after its last allowed line. The other lines overflow. */
export function clampLines({ style }: Box, frame: Frame, content: Content): Content {
  if (style.webkitLineClamp === "none" || !clampsLines(style)) return content;
  const bottoms: number[] = [];
  collectLineBottoms(content.flow?.lines ?? [], content.children, 0, bottoms);
  if (bottoms.length <= style.webkitLineClamp) return content;
  const bottom = bottoms.sort((a, b) => a - b)[style.webkitLineClamp - 1];
  // The last line that shows is taken to have the descent of the last of all.
  const lastBaseline =
    content.lastBaseline === null ? null : content.lastBaseline + bottom - bottoms[bottoms.length - 1];
  return { ...content, height: bottom - frame.inset.top, lastBaseline };
}

function collectLineBottoms(
  lines: readonly number[],
  children: readonly AnyFragment[],
  y: number,
  out: number[],
): void {
  for (let index = 1; index < lines.length; index += 2) out.push(y + lines[index]);
  for (const child of children) {
    if (
      child.isText ||
      child.flow === null ||
      child.box.isInlineLevel ||
      child.box.isFloat ||
      child.box.role === "marker"
    )
      continue;
    collectLineBottoms(child.flow.lines, child.children, y + child.y, out);
  }
}
