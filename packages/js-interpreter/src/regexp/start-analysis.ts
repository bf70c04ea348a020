import { soleUnit } from "./emit.js";
import { type Landmark, UNBOUNDED } from "./program.js";
import type { Term } from "./terms.js";

/** The host searches for a short text in linear time. */
const MAX_LANDMARK_LENGTH = 16;
const MAX_LANDMARK_OFFSET = 8;

export function isAnchored(term: Term): boolean {
  switch (term.kind) {
    case "edge":
      return term.edge === "inputStart";
    case "sequence":
      return term.terms.length > 0 && isAnchored(term.terms[0]);
    case "choice":
      return term.terms.every(isAnchored);
    case "capture":
      return isAnchored(term.body);
    default:
      return false;
  }
}

/** The most code units that a term can consume. */
function maxWidth(term: Term, unicode: boolean): number {
  switch (term.kind) {
    case "set":
      return unicode ? 2 : 1;
    case "sequence":
      return term.terms.reduce((sum, part) => sum + maxWidth(part, unicode), 0);
    case "choice":
      return term.terms.reduce((widest, part) => Math.max(widest, maxWidth(part, unicode)), 0);
    case "capture":
      return maxWidth(term.body, unicode);
    case "repeat":
      return Math.min(term.max * maxWidth(term.body, unicode), UNBOUNDED);
    case "backreference":
    case "string":
      return UNBOUNDED;
    default:
      return 0;
  }
}

/** The first literal text that every match holds near its start, or null. */
export function findLandmark(root: Term, unicode: boolean): Landmark | null {
  let text = "";
  let maxOffset = 0;
  // Returns whether what follows the term could add to the landmark.
  const visit = (term: Term): boolean => {
    if (term.kind === "sequence") return term.terms.every(visit);
    if (term.kind === "capture") return visit(term.body);
    const required = term.kind === "repeat" && term.min > 0 ? term.body : term;
    const unit = required.kind === "set" ? soleUnit(required.set, unicode) : -1;
    if (unit >= 0) {
      text += String.fromCharCode(unit);
      return required === term && text.length < MAX_LANDMARK_LENGTH;
    }
    const width = maxWidth(term, unicode);
    if (text !== "") return width === 0;
    maxOffset += width;
    return maxOffset <= MAX_LANDMARK_OFFSET;
  };
  visit(root);
  return text === "" ? null : { text, maxOffset };
}

/** The address of the unbounded run that every match starts with, or -1. */
export function findLeadingRun(term: Term, address: number): number {
  if (term.kind === "capture") return findLeadingRun(term.body, address + 2);
  if (term.kind === "sequence" && term.terms.length > 0) return findLeadingRun(term.terms[0], address);
  return term.kind === "repeat" && term.body.kind === "set" && term.greedy && term.max === UNBOUNDED ? address : -1;
}
