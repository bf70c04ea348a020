/** What JSON leaves as it is, and a terminal or a reader might take for a line break or a change of direction. */
const UNSAFE = /[\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

export function clip(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

/** A page's text as one JSON string, so that it cannot pass for a line of ours. */
export function quote(text: string, most = Number.POSITIVE_INFINITY): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(clip(text, most)).replace(UNSAFE, escaped);
}

/** Without quotes where it is one plain word, as a URL or a field's name nearly always is. */
export function word(text: string, most = Number.POSITIVE_INFINITY): string {
  return /^[!#-~]+$/.test(text) ? clip(text, most) : quote(text, most);
}

export function collapse(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** An icon font's glyphs are private-use characters, which mean nothing without the font. */
export function withoutIcons(text: string): string {
  return collapse(text.replace(/\p{Co}/gu, " "));
}

/** A URL of the page's own origin is written from its path on. */
export function shortUrl(url: string, origin: string): string {
  return url.startsWith(`${origin}/`) && url[origin.length + 1] !== "/" ? url.slice(origin.length) : url;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
