import { compilePattern } from "./compile.js";
import type { Program } from "./program.js";

const MAX_CHARACTERS = 500_000;
/** What a program takes however short its source is. */
const ENTRY_CHARACTERS = 50;
/** V8 hashes a longer string by its length alone. */
const MAX_SOURCE_LENGTH = 16_000;

/** Compiled patterns for many interpreters to share. It starts afresh when it is full. */
export class ProgramCache {
  private readonly programs = new Map<string, Program>();
  private characters = 0;

  obtain(source: string, flags: number): Program {
    if (source.length > MAX_SOURCE_LENGTH) return compilePattern(source, flags);
    const key = `${flags} ${source}`;
    const known = this.programs.get(key);
    if (known !== undefined) return known;
    const program = compilePattern(source, flags);
    if (this.characters > MAX_CHARACTERS) {
      this.programs.clear();
      this.characters = 0;
    }
    this.characters += ENTRY_CHARACTERS + source.length;
    this.programs.set(key, program);
    return program;
  }
}
