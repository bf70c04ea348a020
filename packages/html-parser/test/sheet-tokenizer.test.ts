import { describe, expect, it } from "vitest";
import { CssTokens, Token } from "../src/index.js";

const listed = (tokens) => Array.from({ length: tokens.length }, (_, at) => [tokens.type(at), tokens.text(at)]);
const skipping = (css) => listed(new CssTokens(css, { skipsDeclarations: true }));
const unread = (css) => skipping(css).flatMap(([type, text]) => (type === Token.unread ? [text] : []));

describe("skipping declarations", () => {
  it("leaves the inside of a plain style rule unread", () => {
    expect(unread('a{b:c(d(1/2));e:"f"} @media x{g{h:i}}')).toEqual(['b:c(d(1/2));e:"f"', "h:i"]);
  });

  it("goes on after a stray bracket", () => {
    expect(unread("<![CDATA[ a{b:c} @media x{d{e:f}}")).toEqual(["b:c", "e:f"]);
    expect(unread("a) {b:c} @property --d{e:f} g{h:i}")).toEqual(["b:c", "h:i"]);
  });

  it.each(["@font-face{a:b}", 'a{b:"}"}', "a{b:(}", "a{/*}*/}", "a{b:\\}}", 'a{b:url(c")"}', '"{a}"'])(
    "reads all of %s",
    (css) => expect(unread(css)).toEqual([]),
  );

  it("gives the same tokens as a full reading", () => {
    const parts = ["{", "a{", "}", "b:c}", "(", ")", "url(", '"', "/*", "*/", "\\", "\n", "@m", "\ufeff"];
    const pairs = parts.flatMap((first) => parts.map((second) => first + second));
    for (const css of pairs.flatMap((head) => pairs.map((tail) => `${head}{${tail}}`))) {
      const expanded = skipping(css).flatMap(([type, text]) =>
        type === Token.unread ? listed(new CssTokens(`{${text}`)).slice(1) : [[type, text]],
      );
      if (String(expanded) !== String(listed(new CssTokens(css)))) expect.fail(JSON.stringify(css));
    }
  });
});
