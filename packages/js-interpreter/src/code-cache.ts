import type { Program } from "./compiler/programs.js";
import { ProgramCache } from "./regexp/program-cache.js";

const DEFAULT_MAX_CHARACTERS = 8_000_000;
/** A script of one line still takes kilobytes, and many pages have one that no other shares. */
const MAX_PROGRAMS = 2000;

/**
 * Compiled scripts and modules, for any number of interpreters to share. It holds no script's objects, and budgets
 * are charged the same whether or not it hits. The least recently used go first.
 */
export class CodeCache {
  /** Compiled regular expressions. */
  readonly patterns = new ProgramCache();
  private readonly programs = new Map<string, Program>();
  private characters = 0;

  /** @param maxCharacters The most source text to keep code for. Addresses count too: a page can make them any length. */
  constructor(private readonly maxCharacters: number = DEFAULT_MAX_CHARACTERS) {}

  get size(): number {
    return this.programs.size;
  }

  /** @param place Everything besides the text that the code depends on. */
  obtain(place: string, text: string, parse: () => Program): Program {
    const key = `${place} ${fingerprint(text)}`;
    const known = this.programs.get(key);
    const program = known?.code.source.text === text ? known : parse();
    this.evict(key);
    this.programs.set(key, program);
    this.characters += key.length + text.length;
    for (const oldest of this.programs.keys()) {
      if (this.characters <= this.maxCharacters && this.programs.size <= MAX_PROGRAMS) break;
      this.evict(oldest);
    }
    return program;
  }

  private evict(key: string): void {
    const program = this.programs.get(key);
    if (program !== undefined) this.characters -= key.length + program.code.source.text.length;
    this.programs.delete(key);
  }
}

/** A sample of the text. A collision costs only a parse. */
function fingerprint(text: string): string {
  const stride = 1 + (text.length >> 10);
  let hash = 0;
  for (let index = 0; index < text.length; index += stride) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return `${text.length} ${hash}`;
}
