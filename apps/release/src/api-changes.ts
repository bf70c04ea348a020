const REQUIRED_MEMBER =
  /^(interface \w+) \{ (?!(?:readonly )?(?:[\w$]+|"[^"]*")\?)|^(class \w+) \{ (?:protected )?abstract /;

export interface ApiChanges {
  /** `-` for a line that is gone or altered, and `+` for a member that whoever implements the type must now supply. */
  readonly breaking: readonly string[];
  readonly added: readonly string[];
}

/** It errs on the side of caution: a signature that has changed in any way is breaking. */
export function apiChanges(committed: string, current: string): ApiChanges {
  const [before, after] = [committed, current].map((report) => new Set(report.split(/\r?\n/).filter(Boolean)));
  const knownTypes = new Set([...before].map((line) => /(?:interface|class) \w+/.exec(line)?.[0]));
  const isDemand = (line: string): boolean => {
    const [, type, abstractClass] = REQUIRED_MEMBER.exec(line) ?? [];
    return (type ?? abstractClass) !== undefined && knownTypes.has(type ?? abstractClass);
  };
  const fresh = [...after].filter((line) => !before.has(line));
  const gone = [...before].filter((line) => !after.has(line));
  return {
    breaking: [...gone.map((line) => `- ${line}`), ...fresh.filter(isDemand).map((line) => `+ ${line}`)],
    added: fresh.filter((line) => !isDemand(line)),
  };
}
