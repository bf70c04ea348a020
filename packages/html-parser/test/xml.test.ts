import { expect, test } from "vitest";
import { Document, parseXmlInto } from "../src/index.js";

const faultOf = (source) => parseXmlInto(new Document({ type: "xml" }), source);

test("a fault names its place, and leaves the document empty", () => {
  const document = new Document({ type: "xml" });
  expect(parseXmlInto(document, "<a>\n <b></c>")).toBe(
    "error on line 2 at column 8: </c> does not match the open element",
  );
  expect(document.firstChild).toBe(null);
});

test("nesting and the growth of entities are capped", () => {
  const entities = Array.from({ length: 30 }, (_, level) => `<!ENTITY e${level + 1} "&e${level};&e${level};">`);
  expect(faultOf(`<!DOCTYPE a [<!ENTITY e0 "text">${entities.join("")}]><a>&e30;</a>`)).toMatch("too much text");
  expect(faultOf("<a>".repeat(100_000))).toMatch("nested more than 5000 deep");
});

test("an external entity is not read", () => {
  expect(faultOf(`<!DOCTYPE a [<!ENTITY e SYSTEM "other.xml">]><a>&e;</a>`)).toMatch("'e' is not defined as text");
});
