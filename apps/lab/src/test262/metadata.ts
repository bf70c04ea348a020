/** https://github.com/tc39/test262/blob/main/INTERPRETING.md#metadata */
export interface Metadata {
  flags: string[];
  features: string[];
  includes: string[];
  /** The error that the test must end with. */
  negative: { phase: string; type: string } | null;
}

/** Reads the few keys that we need from the YAML comment that opens every test. */
export function readMetadata(source: string): Metadata {
  const yaml = source.slice(source.indexOf("/*---"), source.indexOf("---*/")).replace(/\r\n?/g, "\n");
  const negative = entryOf(yaml, "negative");
  const phase = /phase:\s*(\w+)/.exec(negative)?.[1];
  const type = /type:\s*(\w+)/.exec(negative)?.[1];
  return {
    flags: listOf(yaml, "flags"),
    features: listOf(yaml, "features"),
    includes: listOf(yaml, "includes"),
    negative: phase !== undefined && type !== undefined ? { phase, type } : null,
  };
}

/** The rest of the key's line and the indented lines after it. */
function entryOf(yaml: string, key: string): string {
  return new RegExp(`^${key}:(.*(?:\\n[ -].*)*)`, "m").exec(yaml)?.[1] ?? "";
}

/** A list in either spelling: `[a, b]`, or one `- a` to a line. */
function listOf(yaml: string, key: string): string[] {
  return entryOf(yaml, key).match(/\w[\w.-]*/g) ?? [];
}
