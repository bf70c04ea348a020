import { tokenize } from "css-tree/tokenizer";
import { expect, test } from "vitest";
import { CssTokenizer } from "../src/css/tokenizer.js";

const PIECES = [
  ..."aef_é😀19+-.#@/*<!>%\\\\\"'():;,[]{} \t\n\r\f\x01\x7f\ufeff~",
  ...["url(", "URL( ", "\r\n", "\\41", "\\0000411", "/*", "*/", "<!--", "-->", "--", "1e", "1.5", "\\\n"],
];

function ours(css) {
  const tokenizer = new CssTokenizer(css);
  const tokens = [];
  for (let start = tokenizer.position; start < css.length; start = tokenizer.position)
    tokens.push([tokenizer.next(), start, tokenizer.position]);
  return tokens;
}

function theirs(css) {
  const tokens = [];
  tokenize(css, (type, start, end) => tokens.push([type, start, Math.min(end, css.length)]));
  return tokens;
}

test("gives css-tree's tokens", () => {
  let seed = 1;
  const below = (bound) => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % bound;
  };
  for (let made = 0; made < 30_000; made++) {
    const css = Array.from({ length: 1 + below(10) }, () => PIECES[below(PIECES.length)]).join("");
    if (String(ours(css)) !== String(theirs(css))) expect(ours(css), JSON.stringify(css)).toEqual(theirs(css));
  }
});

test.each(["", '"', "url(", "url(a b", "/*", "1"])("reads a token of 10 million characters after %j", (start) => {
  expect(ours(start + "a".repeat(1e7))).toHaveLength(1);
});
