import { Flag } from "./flags.js";

const BASE_OPERATIONS = 8000;
const OPERATIONS_PER_CHARACTER = 250;
const OPERATIONS_PER_NAME_COMPARISON = 4;

/** What compiling a pattern takes, as far as can be told without parsing it. */
export interface CompileCost {
  /** The depth of groups and classes, to which the parser and the compiler recurse. */
  readonly nesting: number;
  readonly operations: number;
}

export function compileCost(source: string, flags: number): CompileCost {
  let groupDepth = 0;
  let classDepth = 0;
  let nesting = 0;
  let groups = 0;
  let names = 0;
  for (let index = 0; index < source.length; index++) {
    const character = source[index];
    if (character === "\\") {
      if (source[++index] === "k") names++;
    } else if (character === "[") {
      if (classDepth === 0 || flags & Flag.UnicodeSets) classDepth++;
    } else if (classDepth > 0) {
      if (character === "]") classDepth--;
    } else if (character === "(") {
      groupDepth++;
      groups++;
      if (source.startsWith("?<", index + 1)) names++;
    } else if (character === ")" && groupDepth > 0) {
      groupDepth--;
    }
    nesting = Math.max(nesting, groupDepth + classDepth);
  }
  // The parser compares each name with every group.
  const naming = groups * names * OPERATIONS_PER_NAME_COMPARISON;
  return { nesting, operations: BASE_OPERATIONS + source.length * OPERATIONS_PER_CHARACTER + naming };
}
