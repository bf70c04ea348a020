import { type AST, RegExpParser, RegExpSyntaxError } from "@eslint-community/regexpp";
import { Emitter } from "./emit.js";
import { PatternError } from "./errors.js";
import { Flag } from "./flags.js";
import { Lowering } from "./lower.js";
import { ANYTHING, NOTHING } from "./next-mask.js";
import { Op, type Program } from "./program.js";
import { findLandmark, findLeadingRun, isAnchored } from "./start-analysis.js";
import { startMask } from "./terms.js";

const MAX_PATTERN_LENGTH = 1 << 20;
export const MAX_NESTING = 250;
const MAX_GROUPS = 32767;

/** What compiling a pattern takes, as far as can be told without parsing it. */
export interface PatternSize {
  /** The depth of groups and classes, to which the parser and the compiler recurse. */
  readonly nesting: number;
  /** How many pairs of a group and a name the parser may compare. */
  readonly nameComparisons: number;
}

export function measurePattern(source: string, flags: number): PatternSize {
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
  return { nesting, nameComparisons: groups * names };
}

function parse(source: string, flags: number): AST.Pattern {
  if (source.length > MAX_PATTERN_LENGTH || measurePattern(source, flags).nesting > MAX_NESTING) {
    throw new PatternError("Regular expression too large");
  }
  const mode = { unicode: (flags & Flag.Unicode) !== 0, unicodeSets: (flags & Flag.UnicodeSets) !== 0 };
  try {
    return new RegExpParser().parsePattern(source, 0, source.length, mode);
  } catch (error) {
    if (!(error instanceof RegExpSyntaxError)) throw error;
    throw new PatternError(error.message.slice(error.message.lastIndexOf(": ") + 2));
  }
}

/** Throws a `PatternError` if the pattern is invalid. */
export function compilePattern(source: string, flags: number): Program {
  const unicode = (flags & Flag.EitherUnicode) !== 0;
  const lowering = new Lowering();
  const root = lowering.disjunction(parse(source, flags).alternatives, flags);
  const { groupCount, groupNames } = lowering;
  if (groupCount > MAX_GROUPS) throw new PatternError("Too many captures");

  const emitter = new Emitter(unicode, lowering.groupAtOffset, groupCount * 2);
  emitter.term(root, ANYTHING);
  emitter.code.push(Op.Match);
  const startTable = emitter.table(startMask(root, ANYTHING), NOTHING);

  return {
    code: new Int32Array(emitter.code),
    tables: emitter.buildTables(),
    sets: emitter.sets,
    stringSets: emitter.stringSets,
    unicode,
    groupCount,
    groupNames: groupNames.size > 0 ? groupNames : null,
    registerCount: emitter.registerCount,
    stackMargin: emitter.code.length + emitter.largestClear,
    anchored: isAnchored(root),
    landmark: findLandmark(root, unicode),
    startTable,
    leadingRun: lowering.hasBackreference ? -1 : findLeadingRun(root, 0),
  };
}
