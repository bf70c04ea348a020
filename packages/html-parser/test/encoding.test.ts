import { describe, expect, test } from "vitest";
import { decodeDocument, encodeText, parseDocument, resolveUrl } from "../src/index.js";

const latin1 = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
const utf16le = (text) => new Uint8Array(Buffer.from(text, "utf16le"));
const utf16be = (text) => new Uint8Array(Buffer.from(text, "utf16le").swap16());

describe("decodeDocument", () => {
  test.each([
    ["a UTF-8 mark, over the header", latin1("\xef\xbb\xbf<p>\xc3\xa9"), "koi8-r", "<p>é", "UTF-8"],
    ["a UTF-16LE mark", utf16le("\ufeff<p>é"), undefined, "<p>é", "UTF-16LE"],
    ["a UTF-16BE mark", utf16be("\ufeff<p>é"), undefined, "<p>é", "UTF-16BE"],
    ["UTF-16 with no mark", utf16le("<p>é"), undefined, "<p>é", "UTF-16LE"],
    ["the header, over a meta", latin1("<meta charset=utf-8>\x80"), "latin1", "<meta charset=utf-8>€", "windows-1252"],
    ["a meta", latin1("<meta charset=sjis>\x93\xfa\x96\x7b"), undefined, "<meta charset=sjis>日本", "Shift_JIS"],
    [
      "a meta, past an unknown header",
      latin1("<META CHARSET=euc-kr>\xb0\xa1"),
      "nope",
      "<META CHARSET=euc-kr>가",
      "EUC-KR",
    ],
    ["undeclared UTF-8", latin1("<p>\xe2\x82\xac"), undefined, "<p>€", "UTF-8"],
    ["undeclared windows-1252", latin1("<p>\x93caf\xe9\x94"), undefined, "<p>“café”", "windows-1252"],
  ])("follows %s", (_, bytes, charset, text, encoding) => {
    expect(decodeDocument(bytes, charset)).toEqual({ text, encoding });
  });

  test("finds a meta late in the head, and none in a comment or a script", () => {
    const padding = `<style>${" ".repeat(2000)}</style>`;
    expect(decodeDocument(latin1(`${padding}<meta charset=koi8-r>\xc1`)).encoding).toBe("KOI8-R");
    expect(decodeDocument(latin1(`${padding}<!-- <meta charset=koi8-r> -->`)).encoding).toBe("UTF-8");
    expect(decodeDocument(latin1(`${padding}<script>"<meta charset=koi8-r>"</script>`)).encoding).toBe("UTF-8");
  });
});

test("encodeText spells a missing character as a reference", () => {
  expect(encodeText("é% 日", "windows-1252")).toEqual(latin1("\xe9% &#26085;"));
  expect(encodeText("é", "UTF-16LE")).toEqual(latin1("\xc3\xa9"));
});

test("a URL's query is in the document's encoding, and the rest in UTF-8", () => {
  const document = parseDocument("<base href=/a/>", { url: "https://app.test/", encoding: "windows-1252" });
  expect(resolveUrl(document, "é?q=é#é").href).toBe("https://app.test/a/%C3%A9?q=%E9#%C3%A9");
  expect(resolveUrl(document, "http://[")).toBeNull();
});
