export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.split(/\s+/));
}

/** In lower case, split at separators and at changes of case, with one space between words and at each end. */
export function spacedWords(text: string): string {
  // Most attributes that are asked about are absent.
  if (text === "") return "  ";
  const split = text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/(?<=[\p{Ll}\p{N}])(?<!\b2)(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})|(?<=\p{L})(?=\p{N})/gu, " ");
  return ` ${split
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()} `;
}
