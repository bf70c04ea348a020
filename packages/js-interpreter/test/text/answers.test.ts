import { describe, expect, test } from "vitest";
import { answer } from "./answer.js";

// The expected values are Chromium's.
const NEW_YORK = { timeZone: () => "America/New_York" };

describe("String", () => {
  test.each([
    ['["abc".at(-1), "abc".charAt(5), "😀".codePointAt(0), [..."a😀"].length]', ["c", "", 128512, 2]],
    ['["hello".slice(-3, -1), "hello".substring(4, 1), "hello".substr(-4, 2)]', ["ll", "ell", "el"]],
    ['[" \\ufeffa\\n".trim(), "  ".trimStart(), "a ".trimEnd(), "5".padStart(4, "ab")]', ["a", "", "a", "aba5"]],
    ['"a-b-c".replaceAll("-", "[$&$$$\'$1]")', "a[-$b-c$1]b[-$c$1]c"],
    ['["a,b,".split(","), "abc".split("", 2), "".split(""), "".split("x")]', [["a", "b", ""], ["a", "b"], [], [""]]],
    ['("ab".repeat(50) + "c").indexOf("ab".repeat(20) + "c")', 60],
    ['("c" + "ab".repeat(50)).lastIndexOf("ab".repeat(20), 30)', 29],
    ['["\\ud800a".toWellFormed(), "😀".isWellFormed(), "é".normalize().length]', ["�a", true, 1]],
    ['"x".link(\'"\')', '<a href="&quot;">x</a>'],
    ['"a".repeat(-1)', "RangeError: Invalid count value: -1"],
    ['"a".repeat(2 ** 40)', "RangeError: Invalid string length"],
    [
      '"a".startsWith(/a/)',
      "TypeError: First argument to String.prototype.startsWith must not be a regular expression",
    ],
    ["String.prototype.trim.call(null)", "TypeError: String.prototype.trim called on null or undefined"],
    ["String.fromCodePoint(1.5)", "RangeError: Invalid code point 1.5"],
    ['decodeURIComponent("%")', "URIError: URI malformed"],
  ])("%s", (source, expected) => {
    expect(answer(source)).toEqual(expected);
  });
});

describe("RegExp", () => {
  test.each([
    ['"2024-05".replace(/(?<y>\\d+)-(\\d+)/, "$2/$<y>$3")', "05/2024$3"],
    ['"a1b22".replace(/\\d+/g, (match, at) => /2/.test(match) + ":" + at)', "afalse:1btrue:3"],
    [
      '["a1b".split(/(\\d)/), "a😀".split(/(?:)/u), "a b c".split(/ /y, 2)]',
      [
        ["a", "1", "b"],
        ["a", "😀"],
        ["a", "b"],
      ],
    ],
    [
      '[..."aXbX".matchAll(/x/dgi)].map((match) => match.indices[0])',
      [
        [1, 2],
        [3, 4],
      ],
    ],
    ['(/(b)(x)?/.test("abc"), [RegExp.$1, RegExp.$2, RegExp.leftContext, RegExp["$\'"]])', ["b", "", "a", "c"]],
    ['((r) => [r.test("aa"), r.test("aa"), r.test("aa"), r.lastIndex])(/a/y)', [true, true, false, 0]],
    ['"aa".replace(Object.assign(/a/, { exec: () => null }), "b")', "aa"],
    [
      '[RegExp("/[/]\\n").source, RegExp("", "yg") + "", RegExp.escape("1.a-b\\n")]',
      ["\\/[/]\\n", "/(?:)/gy", "\\x31\\.a\\x2db\\n"],
    ],
    ['new RegExp("(", "g")', "SyntaxError: Invalid regular expression: /(/g: Unterminated group"],
    ['new RegExp("a", "gg")', "SyntaxError: Invalid flags supplied to RegExp constructor 'gg'"],
    ['"a".replaceAll(/a/, "")', "TypeError: String.prototype.replaceAll called with a non-global RegExp argument"],
  ])("%s", (source, expected) => {
    expect(answer(source)).toEqual(expected);
  });
});

describe("numbers and symbols", () => {
  test.each([
    [
      '[(1.005).toFixed(2), (255).toString(16), (12345).toPrecision(2), parseInt("0x1f")]',
      ["1.00", "ff", "1.2e+4", 31],
    ],
    ["[Math.f16round(1.337), Math.f16round(65519), String(Math.f16round(65520))]", [1.3369140625, 65504, "Infinity"]],
    ["[Math.sumPrecise([1e20, 0.1, -1e20]), Math.sumPrecise([1e308, 1e308, -1e308])]", [0.1, 1e308]],
    ["[BigInt.asIntN(8, 255n).toString(), (2n ** 64n).toString(36)]", ["-1", "3w5e11264sgsg"]],
    ["(1).toFixed(101)", "RangeError: toFixed() digits argument must be between 0 and 100"],
    ["(1).toString(1)", "RangeError: toString() radix argument must be between 2 and 36"],
    ["BigInt(1.5)", "RangeError: The number 1.5 cannot be converted to a BigInt because it is not an integer"],
    ['Symbol.keyFor(Symbol.for("k")) + String(Symbol("d"))', "kSymbol(d)"],
  ])("%s", (source, expected) => {
    expect(answer(source)).toEqual(expected);
  });
});

describe("JSON", () => {
  test.each([
    [
      'JSON.stringify({ a: [1, undefined, {}], b: () => 1, 2: "\\ud800\\n" }, null, 1)',
      '{\n "2": "\\ud800\\n",\n "a": [\n  1,\n  null,\n  {}\n ]\n}',
    ],
    ['JSON.stringify({ a: 1, b: new Date(0), c: 3 }, ["b", "a"])', '{"b":"1970-01-01T00:00:00.000Z","a":1}'],
    ['JSON.stringify([JSON.rawJSON("1e1000")])', "[1e1000]"],
    ["JSON.parse('[1.0,\"a\"]', (key, value, { source }) => source ?? value)", ["1.0", '"a"']],
    ['Object.keys(JSON.parse(\'{"__proto__":1,"1":2}\'))', ["1", "__proto__"]],
    ['JSON.parse("")', "SyntaxError: Unexpected end of JSON input"],
    ['JSON.parse("{a}")', "SyntaxError: Expected property name or '}' in JSON at position 1 (line 1 column 2)"],
    [
      "JSON.parse('{\"a\":1,}')",
      "SyntaxError: Expected double-quoted property name in JSON at position 7 (line 1 column 8)",
    ],
    [
      "JSON.parse('{\"a\" 1}')",
      "SyntaxError: Expected ':' after property name in JSON at position 5 (line 1 column 6)",
    ],
    [
      'JSON.parse("[1\\n 2]")',
      "SyntaxError: Expected ',' or ']' after array element in JSON at position 4 (line 2 column 2)",
    ],
    ['JSON.parse("01")', "SyntaxError: Unexpected number in JSON at position 1 (line 1 column 2)"],
    ["JSON.parse('\"\\\\x\"')", "SyntaxError: Bad escaped character in JSON at position 2 (line 1 column 3)"],
    ["JSON.parse('\"a')", "SyntaxError: Unterminated string in JSON at position 2 (line 1 column 3)"],
    [
      'JSON.parse("1 x")',
      "SyntaxError: Unexpected non-whitespace character after JSON at position 2 (line 1 column 3)",
    ],
    ["JSON.parse(undefined)", 'SyntaxError: "undefined" is not valid JSON'],
    [
      'JSON.parse("<!doctype html><title>Not found")',
      "SyntaxError: Unexpected token '<', \"<!doctype \"... is not valid JSON",
    ],
    [
      "((a) => JSON.stringify((a.b = [{ c: a }])))({})",
      "TypeError: Converting circular structure to JSON\n    --> starting at object with constructor 'Array'\n    |     index 0 -> object with constructor 'Object'\n    |     property 'c' -> object with constructor 'Object'\n    --- property 'b' closes the circle",
    ],
    ["JSON.stringify(1n)", "TypeError: Do not know how to serialize a BigInt"],
  ])("%s", (source, expected) => {
    expect(answer(source)).toEqual(expected);
  });
});

describe("Date in New York", () => {
  test.each([
    ["new Date(1960, 6).toString()", "Fri Jul 01 1960 00:00:00 GMT-0400 (Eastern Daylight Time)"],
    ["new Date(8.64e15).toString()", "Fri Sep 12 275760 20:00:00 GMT-0400 (Eastern Daylight Time)"],
    ["new Date(0).toString()", "Wed Dec 31 1969 19:00:00 GMT-0500 (Eastern Standard Time)"],
    ["new Date(2024, 2, 10, 2, 30).toISOString()", "2024-03-10T07:30:00.000Z"],
    ["new Date(2024, 10, 3, 1, 30).toISOString()", "2024-11-03T05:30:00.000Z"],
    [
      '[Date.parse("2024-07-01"), Date.parse("2024-07-01T00:00"), Date.parse("7/1/24")]',
      [1719792000000, 1719806400000, 1719806400000],
    ],
    ['Date.parse("Tue, 2 Jan 2024 3:04:05 pm GMT+0100 (CET)")', 1704204245000],
    ['[Date.parse("2024-01-02 10:30:15.5 PST"), Date.parse("March 5")]', [1704220215500, 983768400000]],
    [
      '["2024-13-01", "2024-01-01T25:00", "soon"].map((text) => String(new Date(text)))',
      ["Invalid Date", "Invalid Date", "Invalid Date"],
    ],
    ["new Date(new Date(2024, 0, 31).setMonth(1)).toDateString()", "Sat Mar 02 2024"],
    [
      "[new Date(-1e14).toISOString(), new Date(-1e14).toUTCString()]",
      ["-001199-02-15T14:13:20.000Z", "Thu, 15 Feb -1199 14:13:20 GMT"],
    ],
    ["[new Date(2024, 6).getTimezoneOffset(), new Date(1800, 0).getTimezoneOffset()]", [240, 296.03333333333336]],
    ["new Date(NaN).toISOString()", "RangeError: Invalid time value"],
  ])("%s", (source, expected) => {
    expect(answer(source, NEW_YORK)).toEqual(expected);
  });
});

describe("Intl in New York", () => {
  test.each([
    ['[(1234.5).toLocaleString(), (10n ** 6n).toLocaleString("de")]', ["1,234.5", "1.000.000"]],
    [
      'new Intl.NumberFormat("en", { style: "currency", currency: "EUR" }).formatToParts(1)[0]',
      { type: "currency", value: "€" },
    ],
    ['[new Date(0).toLocaleString(), new Date(0).toLocaleDateString("de")]', ["12/31/1969, 7:00:00 PM", "31.12.1969"]],
    ['new Date(0).toLocaleTimeString("en-US", { timeZone: "UTC", timeStyle: "short" })', "12:00 AM"],
    ['Intl.DateTimeFormat("en", { hour: "numeric" }).formatToParts(0).map((part) => part.value)', ["7", " ", "PM"]],
    ["Intl.DateTimeFormat().resolvedOptions().timeZone", "America/New_York"],
    ['["b", "a10", "A", "a2"].sort(new Intl.Collator("en", { numeric: true }).compare)', ["A", "a2", "a10", "b"]],
    ['["ä".localeCompare("z"), "ä".localeCompare("z", "sv"), "i".toLocaleUpperCase("tr")]', [-1, 1, "İ"]],
    ['new Intl.PluralRules("en", { type: "ordinal" }).select(22)', "two"],
    ['new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(-1, "day")', "yesterday"],
    ['new Intl.ListFormat("en").format(new Set("abc"))', "a, b, and c"],
    ['new Intl.DisplayNames("en", { type: "region" }).of("DE")', "Germany"],
    ['[...new Intl.Segmenter().segment("é🇩🇪")].map(({ index }) => index)', [0, 2]],
    ['[new Intl.Locale("zh").maximize().script, Intl.getCanonicalLocales(["EN-us", "en-US"])]', ["Hans", ["en-US"]]],
    ['Intl.supportedValuesOf("unit").includes("meter")', true],
    ['new Intl.NumberFormat("en", { style: "currency" })', "TypeError: Currency code is required with currency style."],
  ])("%s", (source, expected) => {
    expect(answer(source, NEW_YORK)).toEqual(expected);
  });
});
