import { Document, type DocumentOptions } from "../tree/document.js";
import type { Element } from "../tree/element.js";
import { Namespace } from "../tree/namespaces.js";
import { ConstructingParser, type ElementFactory } from "./custom-elements.js";
import { Adapter } from "./tree-adapter.js";

/** Markup that the tokenizer has not been given yet. */
interface PendingInput {
  text: string;
  offset: number;
}

/** parse5 holds back text until the next tag, and has no public way to let go of it. */
interface FlushableTokenizer {
  _emitCurrentCharacterToken(location: null): void;
}

/**
 * Parses a document, stopping after each script's end tag so that the caller can run it.
 *
 * Input is fed in pieces that end at `</script>`, or at SVG's `<script/>`. Scripts therefore run outside the
 * tokenizer's loop, and `document.write` is only a matter of feeding other text first.
 */
export class DocumentParser {
  private readonly parser: ConstructingParser;
  /** The network's markup, then one entry for each open insertion point. The last is consumed first. */
  private readonly inputs: PendingInput[] = [{ text: "", offset: 0 }];
  private script: Element | null = null;
  private writtenLines = 0;
  private ended = false;

  constructor(
    readonly document: Document,
    { shadowRoots = true, factory }: { readonly shadowRoots?: boolean; readonly factory?: ElementFactory } = {},
  ) {
    const treeAdapter = new Adapter(
      document,
      {
        depth: () => this.parser.openElements.depth,
        current: () => this.parser.openElements.current,
        position: () => {
          const { line, col } = this.parser.tokenizer.preprocessor;
          return { line: Math.max(1, line - this.writtenLines), column: col + 1 };
        },
        finished: (element) => {
          if (isScript(element) && !this.ended) this.script = element;
        },
      },
      shadowRoots,
    );
    this.parser = new ConstructingParser(
      { treeAdapter, scriptingEnabled: document.scripting },
      document,
      factory ?? null,
    );
  }

  /** Whether the factory is running, in the middle of a tag. Nothing may be written or parsed until it returns. */
  get isInFactory(): boolean {
    return this.parser.isInScript;
  }

  /** Adds markup at the end of the input. */
  append(markup: string): void {
    this.inputs[0].text += markup;
  }

  /** Runs `script` with the insertion point just before the next input. What it wrote and did not parse stays first in line. */
  withInsertionPoint(script: () => void): void {
    const point: PendingInput = { text: "", offset: 0 };
    const depth = this.inputs.push(point);
    try {
      script();
    } finally {
      this.inputs.length = depth - 1;
      const outer = this.inputs[depth - 2];
      const rest = point.text.slice(point.offset);
      if (rest !== "") Object.assign(outer, { text: rest + outer.text.slice(outer.offset), offset: 0 });
    }
  }

  /** The network's markup that has not been parsed yet. */
  get remaining(): string {
    return this.inputs[0].text.slice(this.inputs[0].offset);
  }

  get hasInsertionPoint(): boolean {
    return this.inputs.length > 1;
  }

  /** Adds markup at the insertion point, as `document.write` does, or at the end when there is none. */
  write(markup: string): void {
    const input = this.inputs[this.inputs.length - 1];
    // Without what has been parsed, which each write would otherwise copy again.
    input.text = input.text.slice(input.offset) + markup;
    input.offset = 0;
    if (this.hasInsertionPoint) this.writtenLines += markup.split("\n").length - 1;
  }

  /**
   * Parses on, up to the insertion point if there is one. Gives the script at whose end tag it stopped, or null
   * when the input is used up. If the factory throws, so does this, and the next call goes on after that tag.
   */
  parse(): Element | null {
    const input = this.inputs[this.inputs.length - 1];
    const scriptEnd = /<\/script[^>]{0,256}>|<script\s[^<>]*\/>/gi;
    while (input.offset < input.text.length || this.parser.isInterrupted) {
      if (this.parser.isInterrupted) {
        this.parser.resume();
      } else {
        const start = input.offset;
        scriptEnd.lastIndex = start;
        input.offset = scriptEnd.test(input.text) ? scriptEnd.lastIndex : input.text.length;
        this.parser.feed(input.text.slice(start, input.offset));
      }

      const { script } = this;
      this.script = null;
      if (script !== null) return script;
    }
    (this.parser.tokenizer as unknown as FlushableTokenizer)._emitCurrentCharacterToken(null);
    return null;
  }

  /** https://html.spec.whatwg.org/multipage/parsing.html#stop-parsing, as far as the tree is concerned. */
  end(): void {
    if (this.ended) return;
    this.ended = true;
    this.parser.tokenizer.write("", true);
    while (this.parser.openElements.stackTop >= 0) this.parser.openElements.pop();
  }
}

export function isScript({ localName, namespace }: Element): boolean {
  return localName === "script" && (namespace === Namespace.html || namespace === Namespace.svg);
}

/** Parses a whole document without running anything. */
export function parseDocument(markup: string, options?: DocumentOptions): Document {
  const document = new Document(options);
  parseInto(document, markup);
  return document;
}

/** As `parseDocument`, into an empty document that may already have observers. */
export function parseInto(document: Document, markup: string, options?: { readonly shadowRoots?: boolean }): void {
  const parser = new DocumentParser(document, options);
  parser.append(markup);
  while (parser.parse() !== null);
  parser.end();
}
