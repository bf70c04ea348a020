// https://html.spec.whatwg.org/multipage/parsing.html#speculative-html-parsing
import { type Token, type TokenHandler, type Tokenizer, TokenizerMode } from "parse5";
import { RunTokenizer } from "./run-tokenizer.js";

export interface PreloadTag {
  readonly name: "base" | "link" | "script";
  readonly attributes: ReadonlyMap<string, string>;
}

const TEXT_MODES = new Map<string, Tokenizer["state"]>([
  ["script", TokenizerMode.SCRIPT_DATA],
  ["textarea", TokenizerMode.RCDATA],
  ["title", TokenizerMode.RCDATA],
  ["plaintext", TokenizerMode.PLAINTEXT],
  ...["style", "xmp", "iframe", "noembed", "noframes", "noscript"].map(
    (name) => [name, TokenizerMode.RAWTEXT] as const,
  ),
]);

const SPACE = String.raw`[\t\n\f\r ]`;
const NOTED_NAME = `(?:${["base", "link", "template", ...TEXT_MODES.keys()].join("|")})(?![\\w:-])`;
const ATTRIBUTE = String.raw`${SPACE}+[\w:.-]+(?:="[^"]*"|='[^']*')?`;
/** Plainly written tags of no account here, each with the text after it. The counts bound the pattern's stack. */
const PASSED_OVER = new RegExp(
  String.raw`(?:<(?!/?${NOTED_NAME})/?[a-z][\w:-]*(?:${ATTRIBUTE}){0,32}${SPACE}*/?>[^<]*){1,64}`,
  "iy",
);

/** Makes no tokens of most of a document. It loses count of the lines. */
class SkimmingTokenizer extends RunTokenizer {
  protected override _stateData(cp: number): void {
    const { preprocessor } = this;
    PASSED_OVER.lastIndex = preprocessor.pos;
    if (PASSED_OVER.test(preprocessor.html)) preprocessor.pos = PASSED_OVER.lastIndex - 1;
    else super._stateData(cp);
  }
}

/** The tags in `markup` that decide which scripts and style sheets it will ask for, found without building a tree. */
export function scanForPreloads(markup: string): PreloadTag[] {
  const tags: PreloadTag[] = [];
  let templateDepth = 0;
  const ignore = (): void => {};
  const handler: TokenHandler = {
    onStartTag({ tagName: name, attrs }: Token.TagToken): void {
      tokenizer.state = TEXT_MODES.get(name) ?? tokenizer.state;
      if (name === "template") templateDepth++;
      if (templateDepth > 0 || (name !== "base" && name !== "link" && name !== "script")) return;
      tags.push({ name, attributes: new Map(attrs.map((attribute) => [attribute.name, attribute.value])) });
    },
    onEndTag({ tagName }: Token.TagToken): void {
      if (tagName === "template" && templateDepth > 0) templateDepth--;
    },
    onComment: ignore,
    onDoctype: ignore,
    onEof: ignore,
    onCharacter: ignore,
    onNullCharacter: ignore,
    onWhitespaceCharacter: ignore,
  };
  const tokenizer: Tokenizer = new SkimmingTokenizer(handler, () => true);
  tokenizer.write(markup, true);
  return tags;
}
