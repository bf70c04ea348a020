import { isSensitiveName } from "./sensitive.js";

export const REDACTED = "[redacted]";
export const HIDDEN = "[hidden]";

/** A shorter value says too little, and is in too much ordinary text, to be searched for everywhere. */
const MIN_LENGTH = 3;
/** A value shorter than this is taken out only where it stands as a word. */
export const DISTINCTIVE_LENGTH = 6;
const PIECE_LENGTH = 128;
const MAX_REMEMBERED = 256;
const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const SPACE = "(?:\\s|\\+|%20|%0D|%0A|&nbsp;)";

/** Tags, and Markdown's marks, with which a page may part a value that it shows. */
const MARKUP = "(?:<[^<>]{1,200}>|[*~`]){0,8}";

function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/** One character as it is, or as a URL, JSON, Markdown or HTML spells it. */
function spellings(character: string): string {
  if (/[a-z\d]/i.test(character)) return character;
  if (character === " ") return `${SPACE}+`;
  const percent = [...new TextEncoder().encode(character)].map((byte) => `%${byte.toString(16).padStart(2, "0")}`);
  return `(?:${[`\\\\?${literal(character)}`, percent.join(""), ENTITIES[character] ?? []].flat().join("|")})`;
}

function patternOf(value: string, between: string): string {
  const digits = value.replace(/[ -]/g, "");
  // A page regroups a card's digits as it likes.
  if (/^\d{8,}$/.test(digits)) return [...digits].join(`${between}(?:(?:${SPACE}|-)${between})?`);
  const pattern = [...value].map(spellings).join(between);
  return value.length < DISTINCTIVE_LENGTH ? `(?<![\\p{L}\\p{N}])${pattern}(?![\\p{L}\\p{N}])` : pattern;
}

function anyOf(values: Iterable<string>, between = ""): RegExp | null {
  const patterns = [...values].sort((a, b) => b.length - a.length).map((value) => patternOf(value, between));
  return patterns.length === 0 ? null : new RegExp(patterns.join("|"), "giu");
}

/** A long value is searched for in overlapping pieces, which bounds the size of a pattern. */
function piecesOf(value: string): string[] {
  const characters = [...value.trim().replace(/\s+/g, " ")];
  const pieces = [characters.slice(-PIECE_LENGTH)];
  for (let at = 0; at + PIECE_LENGTH < characters.length; at += PIECE_LENGTH)
    pieces.push(characters.slice(at, at + PIECE_LENGTH));
  return pieces.map((piece) => piece.join("")).filter((piece) => piece !== "");
}

/** Sign-in scripts often send a password so, of its Latin-1 or its UTF-8 bytes. */
function inBase64(value: string): string[] {
  if (value.length < DISTINCTIVE_LENGTH) return [];
  const utf8 = Array.from(new TextEncoder().encode(value), (byte) => String.fromCharCode(byte)).join("");
  const spelt = new Set([utf8, ...(/[\u0100-\uffff]/.test(value) ? [] : [value])]);
  return [...spelt].flatMap((bytes) => [btoa(bytes), btoa(bytes).replace(/=+$/, "")]);
}

function addBounded(set: Set<string>, item: string): void {
  set.add(item);
  if (set.size > MAX_REMEMBERED) set.delete(set.values().next().value as string);
}

/** For a name that may be made of these fields' values, however short, or of a password's bullets. */
export function embeddedValueScrubber(values: readonly string[]): (name: string) => string {
  const pattern = anyOf(values.flatMap(piecesOf).slice(0, MAX_REMEMBERED));
  return (name) => (pattern === null ? name : name.replace(pattern, REDACTED)).replace(/[•●]+/g, REDACTED);
}

/** P4 and P5: takes secrets, and the values that sensitive fields were seen to hold, out of whatever a page wrote. */
export class Scrubber {
  readonly #secrets: readonly string[];
  readonly #seen = new Set<string>();
  readonly #fieldNames = new Set<string>();
  #pattern: RegExp | null | undefined;

  constructor(secrets: readonly string[] = []) {
    this.#secrets = [...secrets, ...secrets.flatMap(inBase64)].flatMap(piecesOf);
  }

  learnValue(value: string): void {
    if (/^[•●*]*$/.test(value)) return;
    for (const piece of piecesOf(value)) {
      if (piece.length < MIN_LENGTH || this.#seen.has(piece)) continue;
      addBounded(this.#seen, piece);
      this.#pattern = undefined;
    }
  }

  learnFieldName(name: string): void {
    addBounded(this.#fieldNames, name);
  }

  isSensitiveName(name: string): boolean {
    return this.#fieldNames.has(name) || isSensitiveName(name);
  }

  readonly text = (text: string): string => {
    if (this.#pattern === undefined) this.#pattern = anyOf([...this.#secrets, ...this.#seen]);
    if (this.#pattern === null) return text;
    const scrubbed = text.replace(this.#pattern, REDACTED);
    return scrubbed.includes("…") ? scrubbed.split(/(?=…)/).map(this.#withoutCutValue).join("") : scrubbed;
  };

  /** The origin stays, so that a page cannot hide where a request goes by putting that into a password field. */
  url(address: string, isHidden: (name: string, value: string) => boolean = () => false): string {
    const [, scheme = "", host = "", rest = address] =
      /^([a-z]+:\/\/)(?:[^/?#]*@)?([^/?#]*)(.*)$/is.exec(address) ?? [];
    const masked = rest.replace(/(?<=[?&#])([^=&#?]+)=[^&#]*/g, (whole, written: string) => {
      const [[name, value]] = new URLSearchParams(whole);
      if (this.isSensitiveName(name)) return `${written}=${REDACTED}`;
      return isHidden(name, value) ? `${written}=${HIDDEN}` : whole;
    });
    return scheme + host + this.text(masked);
  }

  /** For Markdown and HTML, whose links may carry a sensitive field as a parameter. */
  prose(text: string): string {
    const masked = text.replace(/(?<=[?&]|&amp;)([\w%.-]{1,100})=[^&#\s"')<>]+/g, (whole, name: string) =>
      this.isSensitiveName(name) ? `${name}=${REDACTED}` : whole,
    );
    const parted = anyOf(
      [...this.#secrets, ...this.#seen].filter(({ length }) => length >= DISTINCTIVE_LENGTH),
      MARKUP,
    );
    return this.text(parted === null ? masked : masked.replace(parted, REDACTED));
  }

  /** A browser clips what it quotes, which may leave the start of a value before the ellipsis. */
  readonly #withoutCutValue = (part: string, index: number, parts: readonly string[]): string => {
    if (index === parts.length - 1) return part;
    for (const value of [...this.#secrets, ...this.#seen]) {
      for (let length = value.length - 1; length >= DISTINCTIVE_LENGTH; length--)
        if (part.endsWith(value.slice(0, length))) return part.slice(0, -length) + REDACTED;
    }
    return part;
  };
}
