// Puts to our engine the questions that Chromium answered in each file of cases/. See cases/README.md.
import { readdirSync, readFileSync } from "node:fs";
import { showDialog } from "@stillpage/dom-events";
import { filterDescendants } from "@stillpage/html-parser";
import { describe, expect, it } from "vitest";
import { computedValue, hitTest, innerText } from "../src/index.js";
import { layOut } from "./support/lay-out.js";

const FOLDER = new URL("cases/", import.meta.url);
/** Three of Chromium's 1/64 px units. */
const TOLERANCE = 0.05;

const numbers = (values) => values.map((value) => Math.round(value * 100) / 100).join(" ");
const rectangle = ({ x, y, width, height }) => numbers([x, y, width, height]);
const metrics = ({ left, top, width, height }) => numbers([left, top, width, height]);

function answerer(html) {
  const { document, styles, layout } = layOut(html);
  const elements = filterDescendants(document, () => true);
  for (const element of elements) if (element.hasAttribute("data-modal")) showDialog(element, true);
  for (const element of elements) {
    const position = element.attribute("data-scroll");
    if (position !== null) layout.scrollTo(element, ...position.split(" ").map(Number));
  }

  const label = (element) => `${elements.indexOf(element)} ${element.localName}${element.id ? `#${element.id}` : ""}`;
  const questions = {
    box: (element) => (layout.clientRects(element).length > 0 ? rectangle(layout.boundingRect(element)) : "none"),
    rects: (element) => layout.clientRects(element).map(rectangle).join(" | ") || "none",
    offset: (element) => metrics(layout.offsetMetrics(element)),
    client: (element) => metrics(layout.clientMetrics(element)),
    scroll: (element) => metrics(layout.scrollMetrics(element)),
    text: (element) => JSON.stringify(innerText(styles, element)),
    style: (element, name) => JSON.stringify(computedValue(styles, element, name, { layout })),
    hit: (_, point) => {
      const hit = hitTest(layout, ...point.split(",").map(Number));
      return hit ? label(hit.element) : "none";
    },
  };
  return (line) => {
    const [, asked, index, question, argument] = /^((\d+) \S+ (\w+) ?(\S*)): /.exec(line);
    return `${asked}: ${questions[question](elements[index], argument)}`;
  };
}

function isCloseEnough(ours, recorded) {
  const [mine, theirs] = [ours, recorded].map((line) => line.split(" "));
  if (ours.endsWith('"') || mine.length !== theirs.length) return false;
  return mine.every((word, at) => word === theirs[at] || Math.abs(word - theirs[at]) <= TOLERANCE);
}

describe.each(readdirSync(FOLDER).filter((name) => name.endsWith(".html")))("%s", (file) => {
  const [shared, ...cases] = `\n${readFileSync(new URL(file, FOLDER), "utf8")}`.split(/^(?=<!-- case: )/m);
  for (const text of cases) {
    const [, name] = /^<!-- case: (.*) -->/.exec(text);
    it(name, () => {
      const [source, answers] = text.split("<!-- chromium\n");
      expect(answers, "no recorded answers: run layout:record in apps/lab").toBeDefined();
      const recorded = answers.slice(0, answers.lastIndexOf("\n-->")).split("\n");
      const answer = answerer(`${name.endsWith("(quirks)") ? "" : "<!doctype html>"}${shared}${source.trimEnd()}`);
      const ours = recorded.map(answer).map((line, at) => (isCloseEnough(line, recorded[at]) ? recorded[at] : line));
      expect(ours).toEqual(recorded);
    });
  }
});
