/** The flags of a regular expression as bits, in the order of `FLAG_LETTERS`. */
export const enum Flag {
  HasIndices = 1,
  Global = 2,
  IgnoreCase = 4,
  Multiline = 8,
  DotAll = 16,
  Unicode = 32,
  UnicodeSets = 64,
  Sticky = 128,
  EitherUnicode = Unicode | UnicodeSets,
}

const FLAG_LETTERS = "dgimsuvy";

/** Returns null for an unknown or repeated letter, or for both `u` and `v`. */
export function parseFlags(text: string): number | null {
  let flags = 0;
  for (let index = 0; index < text.length; index++) {
    const bit = FLAG_LETTERS.indexOf(text[index]);
    if (bit < 0 || flags & (1 << bit)) return null;
    flags |= 1 << bit;
  }
  return (flags & Flag.EitherUnicode) === Flag.EitherUnicode ? null : flags;
}

export function formatFlags(flags: number): string {
  let text = "";
  for (let bit = 0; bit < FLAG_LETTERS.length; bit++) {
    if (flags & (1 << bit)) text += FLAG_LETTERS[bit];
  }
  return text;
}
