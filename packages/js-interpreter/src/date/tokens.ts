export interface DateToken {
  readonly kind: "number" | "word" | "symbol" | "space" | "comment" | "end";
  /** In lower case. */
  readonly text: string;
}

const END: DateToken = { kind: "end", text: "" };

function kindOf(character: string): DateToken["kind"] {
  if (character >= "0" && character <= "9") return "number";
  if (character.trim() === "" && character !== "\u2028" && character !== "\u2029") return "space";
  return character >= "A" ? "word" : "symbol";
}

/** Splits a date's spelling into runs of digits, words, single symbols and parenthesised comments. */
export class DateTokens {
  /** The token that `take` will return. */
  next: DateToken;
  private position = 0;

  constructor(private readonly source: string) {
    this.next = this.scan();
  }

  take(): DateToken {
    const token = this.next;
    this.next = this.scan();
    return token;
  }

  skip(text: string): boolean {
    if (this.next.text !== text) return false;
    this.take();
    return true;
  }

  is(kind: DateToken["kind"]): boolean {
    return this.next.kind === kind;
  }

  /** Takes a number of exactly `width` digits between the bounds. Otherwise takes nothing and returns -1. */
  takeDigits(width: number, min: number, max: number): number {
    const value = this.is("number") && this.next.text.length === width ? Number(this.next.text) : -1;
    if (value < min || value > max) return -1;
    this.take();
    return value;
  }

  private scan(): DateToken {
    const { source } = this;
    const start = this.position;
    if (start >= source.length || source[start] === "\0") return END;
    if (source[start] === "(") return this.scanComment();
    const kind = kindOf(source[this.position++]);
    while (kind !== "symbol" && this.position < source.length && kindOf(source[this.position]) === kind)
      this.position++;
    return { kind, text: source.slice(start, this.position).toLowerCase() };
  }

  private scanComment(): DateToken {
    let depth = 0;
    do {
      const character = this.source[this.position++];
      if (character === "(") depth++;
      else if (character === ")") depth--;
    } while (depth > 0 && this.position < this.source.length);
    return { kind: "comment", text: "(" };
  }
}
