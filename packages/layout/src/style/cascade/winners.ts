// https://drafts.csswg.org/css-cascade-5/#cascading
import type { Declaration } from "../../css/declarations.js";
import { physicalLonghand } from "../../css/properties.js";
import type { PropertySubset } from "../../css/property-subsets.js";
import { importantRank, type RuleNode, Tier, tierOf } from "./rule-tree.js";

export interface Candidate {
  readonly declaration: Declaration;
  readonly rank: number;
}

/** The declarations on the path to `node`, the strongest first. */
export function candidatesOf(node: RuleNode, subset: PropertySubset | null): Candidate[] {
  const normal: Candidate[] = [];
  const important: Candidate[] = [];
  for (let step: RuleNode | null = node; step !== null; step = step.parent) {
    const { block, rank } = step;
    const declarations = block?.declarationsOf(subset) ?? [];
    for (let index = declarations.length - 1; index >= 0; index--) {
      const declaration = declarations[index];
      if (!declaration.isImportant) normal.push({ declaration, rank });
      else if (tierOf(rank) !== Tier.animation) important.push({ declaration, rank });
    }
  }
  if (important.length === 0) return normal;
  return important.sort((a, b) => importantRank(a.rank) - importantRank(b.rank)).concat(normal);
}

/** The winning declaration of each physical longhand and custom property. */
export function pickWinners(
  candidates: readonly Candidate[],
  writingMode: string,
  direction: string,
): Map<string, Candidate> {
  const winners = new Map<string, Candidate>();
  for (const candidate of candidates) {
    const { property, name } = candidate.declaration;
    const key = property === null ? name : physicalLonghand(property, writingMode, direction).name;
    const stronger = winners.get(key);
    if (stronger === undefined || rollsBackTo(stronger, candidate)) winners.set(key, candidate);
  }
  return winners;
}

/** https://drafts.csswg.org/css-cascade-5/#default */
function rollsBackTo({ declaration, rank }: Candidate, weaker: Candidate): boolean {
  if (declaration.keyword === "revert-layer") return weaker.rank < rank;
  return declaration.keyword === "revert" && tierOf(weaker.rank) === Tier.userAgent;
}
