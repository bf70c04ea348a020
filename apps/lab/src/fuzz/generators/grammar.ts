import fc from "fast-check";

/** Alternatives, in which `<name>` stands for a rule. Cases shrink towards the first, which must not recurse. */
export type Rule = readonly string[] | fc.Arbitrary<string>;

export const words = (text: string): string[] => text.trim().split(/\s+/);

/** One alternative for each line, or between two `¦`. */
export const choices = (text: string): string[] => text.trim().split(/\s*[\n¦]\s*/);

/** Text for each rule. Below `maxDepth` rules that recurse, only first alternatives are taken. */
export function grammar<Name extends string>(
  rules: Readonly<Record<Name, Rule>>,
  maxDepth: number,
): Record<Name, fc.Arbitrary<string>> {
  const reference = new RegExp(`<(${Object.keys(rules).join("|")})>`);
  const piecesOf = (alternative: string): string[] => alternative.split(reference);
  const namedBy = (rule: Rule): Name[] =>
    rule instanceof fc.Arbitrary ? [] : (rule.flatMap((each) => piecesOf(each).filter((_, at) => at % 2)) as Name[]);
  const recurses = (name: Name): boolean => {
    const reached = new Set(namedBy(rules[name]));
    for (const each of reached) for (const next of namedBy(rules[each])) reached.add(next);
    return reached.has(name);
  };
  const depth = { depthIdentifier: fc.createDepthIdentifier(), maxDepth, depthSize: "max" } as const;

  return fc.letrec<Record<string, string>>((tie) => {
    const expand = (alternative: string): fc.Arbitrary<string> => {
      const pieces = piecesOf(alternative);
      return fc
        .tuple(...pieces.filter((_, at) => at % 2).map((name) => tie(name)))
        .map((texts) => pieces.map((piece, at) => (at % 2 ? texts[at >> 1] : piece)).join(""));
    };
    const build = (name: Name, rule: Rule): fc.Arbitrary<string> => {
      if (rule instanceof fc.Arbitrary) return rule;
      if (namedBy(rule).length === 0) return fc.constantFrom(...rule);
      return fc.oneof({ withCrossShrink: true, ...(recurses(name) && depth) }, ...rule.map(expand));
    };
    return Object.fromEntries((Object.keys(rules) as Name[]).map((name) => [name, build(name, rules[name])]));
  }) as Record<Name, fc.Arbitrary<string>>;
}

export function joined(item: fc.Arbitrary<string>, separator: string, most: number): fc.Arbitrary<string> {
  return fc.array(item, { minLength: 1, maxLength: most, size: "max" }).map((items) => items.join(separator));
}

/** `text` with a few characters cut out and `splinters` put in. */
export function damaged(text: fc.Arbitrary<string>, splinters: readonly string[]): fc.Arbitrary<string> {
  const edit = fc.tuple(fc.nat(9999), fc.nat(3), fc.constantFrom("", ...splinters));
  return fc.tuple(text, fc.array(edit, { maxLength: 3 })).map(([whole, edits]) =>
    edits.reduce((result, [place, cut, splinter]) => {
      const at = place % (result.length + 1);
      return result.slice(0, at) + splinter + result.slice(at + cut);
    }, whole),
  );
}
