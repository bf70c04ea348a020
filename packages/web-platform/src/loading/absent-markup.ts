// Markup that a browser acts on or lays out, and Stillpage does not.
import { type Element, Namespace } from "@stillpage/html-parser";

const SVG_ANIMATIONS = new Set(["animate", "animateMotion", "animateTransform", "set"]);
/** Their meaning is in where their children stand: as plain text, a half reads "12". */
const MATH_STRUCTURES = new Set(
  "mfrac msqrt mroot msub msup msubsup munder mover munderover mmultiscripts mtable".split(" "),
);

/** The entry for a report's `unsupported`, if a new element calls for one. */
export function absentFeatureOf(element: Element): string | null {
  const { htmlTag, namespace, localName } = element;
  if (htmlTag !== "") {
    return (htmlTag === "a" || htmlTag === "button") && element.hasAttribute("interestfor") ? "interestfor" : null;
  }
  if (namespace === Namespace.mathml) return MATH_STRUCTURES.has(localName) ? "MathML layout" : null;
  if (namespace !== Namespace.svg) return null;
  if (localName === "foreignObject") return "SVG foreignObject";
  return SVG_ANIMATIONS.has(localName) ? "SVG animation" : null;
}
