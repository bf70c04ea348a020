import { anonymousStyle, overrideStyle } from "../style/anonymous.js";
import { percentage } from "../style/values.js";
import { adopt, fixUp, isInFlowBlock } from "./anonymous.js";
import { Box, type BoxChild } from "./box.js";
import { atomicKind } from "./create-box.js";

const PASSED_ON = [
  "alignContent",
  "alignItems",
  "justifyContent",
  "justifyItems",
  "rowGap",
  "columnGap",
  "flexDirection",
  "flexWrap",
  "gridTemplateColumns",
  "gridTemplateRows",
  "gridTemplateAreas",
  "gridAutoColumns",
  "gridAutoRows",
  "gridAutoFlow",
] as const;

/**
 * A flex or grid fieldset lays out all but its legend in a box of that kind.
 * https://html.spec.whatwg.org/multipage/rendering.html#anonymous-fieldset-content-box
 */
export function fieldsetContent(fieldset: Box, children: BoxChild[]): BoxChild[] {
  const kind = atomicKind(fieldset.style);
  if (kind !== "flex" && kind !== "grid") return fixUp(fieldset, children);
  const passedOn = Object.fromEntries(PASSED_ON.map((name) => [name, fieldset.style[name]]));
  const style = overrideStyle(anonymousStyle(fieldset.style, kind), { ...passedOn, height: percentage(100) });
  const content = new Box(kind, "anonymous", null, style, fieldset.tree);
  const legend = children.find((child) => !child.isText && child.tag === "legend" && isInFlowBlock(child));
  adopt(
    content,
    fixUp(
      content,
      children.filter((child) => child !== legend),
    ),
  );
  return legend === undefined ? [content] : [legend, content];
}
