import fc from "fast-check";
import { expect, test } from "vitest";
import { ImportMap } from "../src/loading/import-map.js";
import { decodeBase64, encodeBase64 } from "../src/network/base64.js";
import { parseDataUrl } from "../src/network/data-url.js";

test("base64 agrees with the host's", () => {
  const property = fc.property(fc.uint8Array(), (bytes) => {
    expect(encodeBase64(bytes)).toBe(Buffer.from(bytes).toString("base64"));
    expect(decodeBase64(encodeBase64(bytes))).toEqual(bytes);
  });
  fc.assert(property, { seed: 1 });
  expect(["a", "a===", "ab=c", "ab-_"].map(decodeBase64)).toEqual([null, null, null, null]);
});

test.each([
  ["data:,a%20b#c", ["text/plain;charset=US-ASCII", "a b"]],
  ["data:text/html;base64,PG I+", ["text/html", "<b>"]],
  ["data:;charset=utf-8,é", ["text/plain;charset=utf-8", "é"]],
  ["data:;base64,!", null],
  ["data:text/plain", null],
])("%s", (url, expected) => {
  const content = parseDataUrl(url);
  expect(content && [content.type, new TextDecoder().decode(content.bytes)]).toEqual(expected);
});

test.each([
  ["lib", "/main.js", "https://app.test/v2/lib.js"],
  ["lib", "/old/main.js", "https://app.test/v1/lib.js"],
  ["parts/a.js", "/main.js", "https://app.test/v2/parts/a.js"],
  ["parts/../../escape.js", "/main.js", null],
  ["./near.js", "/old/main.js", "https://app.test/old/near.js"],
  ["unmapped", "/main.js", null],
])("an import map resolves %s from %s", (specifier, referrer, expected) => {
  const map = new ImportMap();
  map.add(
    '{ "imports": { "lib": "/v2/lib.js", "parts/": "/v2/parts/" }, "scopes": { "/old/": { "lib": "/v1/lib.js" } } }',
    "https://app.test/",
  );
  expect(map.resolve(specifier, `https://app.test${referrer}`)).toBe(expected);
});
