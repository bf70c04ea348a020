// The preludes and descriptors of at-rules. Each reader gives null for what is invalid.
import { asciiLowercase, CssTokens, Token } from "@stillpage/html-parser";
import { keywordOf, parseComponents, readComponents, splitOn } from "./components.js";
import { readCondition, significantTokens, supportsCss, wordAt } from "./conditions.js";
import { DeclarationBlock, type ParseContext } from "./declarations.js";
import { matchSyntax } from "./grammar.js";
import { parseMediaQueries } from "./media.js";
import { isCustomProperty } from "./properties.js";
import type { ContainerQuery, ImportRule, Keyframe, KeyframesRule, PropertyRule } from "./rules.js";

const MAX_LAYER_DEPTH = 32;

/** https://drafts.csswg.org/css-cascade-5/#layer-names */
export function readLayerNames(prelude: string): string[][] | null {
  const names = splitOn(parseComponents(prelude) ?? [], ",").map((name) => {
    const parts = name.flatMap((part, index) => (index % 2 === 0 && part.kind === "ident" ? [part.text] : []));
    return parts.length * 2 - 1 === name.length && parts.length <= MAX_LAYER_DEPTH ? parts : null;
  });
  return names.every((name) => name !== null) ? names : null;
}

export function readNamespace(prelude: string): [prefix: string, url: string] | null {
  const [first, second] = matchSyntax("<custom-ident>? [ <string> | <url> ]", parseComponents(prelude) ?? []) ?? [];
  const url = second ?? first;
  return url?.kind === "string" || url?.kind === "url" ? [first.kind === "ident" ? first.text : "", url.text] : null;
}

/** https://drafts.csswg.org/css-cascade-5/#at-import */
export function readImport(text: string, prelude: string): ImportRule | null {
  const tokens = new CssTokens(prelude);
  const rest = significantTokens(tokens, 0, tokens.length);
  const [target] = readComponents(tokens, 0, rest[1] ?? tokens.length) ?? [];
  if (target?.kind !== "string" && target?.kind !== "url") return null;
  rest.shift();

  const argumentOf = (name: string): string | null => {
    const at = rest[0];
    if (at === undefined || tokens.type(at) !== Token.function || asciiLowercase(tokens.value(at)) !== name)
      return null;
    rest.shift();
    return tokens.text(at + 1, tokens.closer(at));
  };
  let layer: readonly string[] | null = null;
  if (wordAt(tokens, rest[0]) === "layer") {
    rest.shift();
    layer = [];
  } else {
    layer = readLayerNames(argumentOf("layer") ?? "")?.[0] ?? null;
  }
  const condition = argumentOf("supports");
  const media = parseMediaQueries(rest.length === 0 ? "" : tokens.text(rest[0], tokens.length));
  return {
    kind: "import",
    text,
    href: target.text,
    layer,
    isSupported: condition === null || supportsCss(condition),
    media,
  };
}

/** https://drafts.csswg.org/css-conditional-5/#container-rule */
export function readContainerQueries(prelude: string): ContainerQuery[] | null {
  const tokens = new CssTokens(prelude);
  const queries = tokens.splitOnCommas(0, tokens.length).map((range) => {
    const indices = significantTokens(tokens, ...range);
    const name = /^(?:|not|and|or|none)$/.test(wordAt(tokens, indices[0])) ? null : tokens.value(indices[0]);
    const rest = name === null ? indices : indices.slice(1);
    const condition = readCondition(tokens, rest);
    return condition !== null || (name !== null && rest.length === 0) ? { name, condition } : null;
  });
  return queries.every((query) => query !== null) ? queries : null;
}

/** https://drafts.csswg.org/css-animations-1/#keyframes */
export function readKeyframes(
  text: string,
  prelude: string,
  tokens: CssTokens,
  opener: number,
  context: ParseContext,
): KeyframesRule | null {
  const [name] = matchSyntax("<name> | <string>", parseComponents(prelude) ?? []) ?? [];
  if (name?.kind !== "ident" && name?.kind !== "string") return null;
  const frames: Keyframe[] = [];
  let start = opener + 1;
  for (const index of significantTokens(tokens, start, tokens.closer(opener))) {
    if (tokens.type(index) !== Token.openCurly) continue;
    const selectors = matchSyntax("[ from | to | <percentage 0> ]#", readComponents(tokens, start, index) ?? []);
    start = tokens.closer(index) + 1;
    if (selectors === null) continue;
    const offsets = splitOn(selectors, ",").map(([each]) =>
      each.kind === "number" ? each.value : keywordOf(each) === "to" ? 100 : 0,
    );
    frames.push({ offsets, block: new DeclarationBlock(tokens.text(index + 1, start - 1), context) });
  }
  return { kind: "keyframes", text, name: name.text, frames };
}

const REGISTERED_TYPE =
  /^<(?:length|number|percentage|length-percentage|color|image|url|integer|angle|time|resolution|custom-ident|string)>[+#]?$/;

/** The text of each descriptor in the block that starts at `opener`. */
export function readDescriptors(tokens: CssTokens, opener: number): Map<string, string> {
  const descriptors = new Map<string, string>();
  const end = tokens.closer(opener);
  let start = opener + 1;
  for (const index of [
    ...significantTokens(tokens, start, end).filter((each) => tokens.type(each) === Token.semicolon),
    end,
  ]) {
    const [name, colon] = significantTokens(tokens, start, index);
    if (colon !== undefined) descriptors.set(wordAt(tokens, name), tokens.text(colon + 1, index).trim());
    start = index + 1;
  }
  return descriptors;
}

/** Only the syntaxes of one type are checked: the grammar keeps what it compiles, and must keep nothing of a page's. */
export function readProperty(text: string, prelude: string, tokens: CssTokens, opener: number): PropertyRule | null {
  const descriptors = readDescriptors(tokens, opener);
  const [quoted] = parseComponents(descriptors.get("syntax") ?? "") ?? [];
  const inherits = asciiLowercase(descriptors.get("inherits") ?? "");
  if (!isCustomProperty(prelude) || quoted?.kind !== "string" || (inherits !== "true" && inherits !== "false"))
    return null;
  const initial = descriptors.get("initial-value") ?? null;
  const written = quoted.text.trim();
  const syntax = REGISTERED_TYPE.test(written) ? written : null;
  if (
    written !== "*" &&
    (initial === null || (syntax !== null && !matchSyntax(syntax, parseComponents(initial) ?? [])))
  )
    return null;
  return { kind: "property", text, name: prelude, syntax, inherits: inherits === "true", initial };
}
