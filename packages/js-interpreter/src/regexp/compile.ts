import { type AST, RegExpParser, RegExpSyntaxError } from "@eslint-community/regexpp";
import { compileCost } from "./cost.js";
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

function parse(source: string, flags: number): AST.Pattern {
  if (source.length > MAX_PATTERN_LENGTH || compileCost(source, flags).nesting > MAX_NESTING) {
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
