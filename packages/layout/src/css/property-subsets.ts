// Some questions need only a few properties. A rule that sets none of them need be neither matched nor parsed.

export class PropertySubset {
  private readonly longhands: ReadonlySet<string>;
  private readonly names: ReadonlySet<string>;
  private readonly mention: RegExp;

  /** `shorthands` are all that set one of the longhands. */
  constructor(longhands: readonly string[], shorthands: readonly string[]) {
    const names = [...longhands, ...shorthands];
    this.longhands = new Set(longhands);
    this.names = new Set(names);
    // An escape could spell any name.
    this.mention = new RegExp(String.raw`(?:^|[^\w-])(?:-webkit-)?(?:${names.join("|")})(?![\w-])|\\`);
  }

  has(longhand: string): boolean {
    return this.longhands.has(longhand);
  }

  /** `name` is canonical, and may be a shorthand's. */
  isSetBy(name: string): boolean {
    return this.names.has(name);
  }

  /** False only if these declarations surely set none of the properties. */
  mayBeSetIn(text: string): boolean {
    // With the `i` flag instead, the pattern would take a millisecond longer to compile.
    return this.mention.test(text.toLowerCase());
  }
}

/** What decides the fields of `TextStyle`. A finished animation can hold any of them at its last keyframe. */
export const TEXT_PROPERTIES = new PropertySubset(
  [
    ...["display", "position", "float", "appearance", "direction", "writing-mode"],
    ...["visibility", "content-visibility", "white-space-collapse", "text-transform"],
    ...["name", "fill-mode", "iteration-count", "direction", "play-state"].map((part) => `animation-${part}`),
  ],
  ["all", "white-space", "animation"],
);

/** Without it, `::before` and `::after` make no box. */
export const CONTENT_PROPERTY = new PropertySubset(["content"], ["all"]);
