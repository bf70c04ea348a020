// https://drafts.csswg.org/css-grid/#placement-shorthands and #grid-shorthand
import { type Component, ident, isKeyword, keywordOf, splitOn, type Value } from "../components.js";
import { matchSyntax } from "../grammar.js";
import { longhand, parseLonghand } from "../properties.js";
import { serializeValue } from "../serialize.js";
import { allValid, type Shorthand } from "./shorthand.js";

const AUTO = [ident("auto")];
const NONE = [ident("none")];
const TEMPLATE = ["grid-template-rows", "grid-template-columns", "grid-template-areas"];
const IMPLICIT = ["grid-auto-flow", "grid-auto-rows", "grid-auto-columns"];

/** An omitted line copies its counterpart if that is a name. */
function impliedLine(lines: readonly Value[], index: number, count: number): Value {
  const counterpart = lines[Math.max(0, index - count / 2)];
  return counterpart.length === 1 && counterpart[0].kind === "ident" ? counterpart : AUTO;
}

export function gridLines(longhands: readonly string[]): Shorthand {
  const count = longhands.length;
  return {
    longhands,
    expand(value) {
      const given = allValid(splitOn(value, "/").map((part) => parseLonghand(longhand(longhands[0]), part)));
      if (given === null || given.length > count) return null;
      const lines = [...given];
      while (lines.length < count) lines.push(impliedLine(lines, lines.length, count));
      return lines;
    },
    serialize(values) {
      const texts = values.map(serializeValue);
      while (texts.length > 1 && texts.at(-1) === serializeValue(impliedLine(values, texts.length - 1, count)))
        texts.pop();
      return texts.join(" / ");
    },
  };
}

function parseAll(names: readonly string[], values: readonly Value[]): readonly Value[] | null {
  return allValid(values.map((value, index) => parseLonghand(longhand(names[index]), value)));
}

function expandTemplate(value: Value): readonly Value[] | null {
  if (isKeyword(value, "none")) return [NONE, NONE, NONE];
  const [before, columns, extra] = splitOn(value, "/");
  if (extra !== undefined) return null;
  if (!before.some((each) => each.kind === "string"))
    return columns ? parseAll(TEMPLATE, [before, columns, NONE]) : null;

  if (!matchSyntax("[ <line-names>? <string> <track-size>? <line-names>? ]+", before)) return null;
  if (columns && !matchSyntax("[ <line-names>? <track-size> ]+ <line-names>?", columns)) return null;
  const rows: Component[] = [];
  for (const [index, component] of before.entries()) {
    const last = rows.at(-1);
    const next = before[index + 1]?.kind ?? "block";
    if (component.kind === "string") {
      if (next === "block" || next === "string") rows.push(AUTO[0]);
    } else if (component.kind === "block" && last?.kind === "block") {
      rows[rows.length - 1] = { ...last, args: [...last.args, ...component.args] };
    } else {
      rows.push(component);
    }
  }
  return parseAll(TEMPLATE, [rows, columns ?? NONE, before.filter((each) => each.kind === "string")]);
}

function serializeTemplate([rows, columns, areas]: readonly Value[]): string {
  const hasColumns = !isKeyword(columns, "none");
  if (isKeyword(areas, "none")) {
    return hasColumns || !isKeyword(rows, "none") ? `${serializeValue(rows)} / ${serializeValue(columns)}` : "none";
  }
  const repeats = [...rows, ...columns].some((each) => each.kind === "function" && each.name === "repeat");
  if (repeats || isKeyword(rows, "none") || rows.filter((each) => each.kind !== "block").length !== areas.length)
    return "";
  let row = 0;
  const woven = rows.flatMap((each) =>
    each.kind === "block" ? [each] : keywordOf(each) === "auto" ? [areas[row++]] : [areas[row++], each],
  );
  return serializeValue(woven) + (hasColumns ? ` / ${serializeValue(columns)}` : "");
}

export function gridTemplate(): Shorthand {
  return { longhands: TEMPLATE, expand: expandTemplate, serialize: serializeTemplate };
}

function expandGrid(value: Value): readonly Value[] | null {
  const template = expandTemplate(value);
  if (template !== null) return [...template, [ident("row")], AUTO, AUTO];
  const parts = splitOn(value, "/");
  const flowing = parts.findIndex((part) => matchSyntax("[ auto-flow && dense? ] <track-size>*", part) !== null);
  if (parts.length !== 2 || flowing === -1) return null;

  const dense = parts[flowing].filter((each) => keywordOf(each) === "dense");
  const given = parts[flowing].slice(1 + dense.length);
  const sizes = given.length === 0 ? AUTO : given;
  const values =
    flowing === 0
      ? [NONE, parts[1], NONE, [ident("row"), ...dense], sizes, AUTO]
      : [parts[0], NONE, NONE, [ident("column"), ...dense], AUTO, sizes];
  return parseAll([...TEMPLATE, ...IMPLICIT], values);
}

function serializeGrid(values: readonly Value[]): string {
  const [rows, columns, areas, flow, autoRows, autoColumns] = values.map(serializeValue);
  if (flow === "row" && autoRows === "auto" && autoColumns === "auto") return serializeTemplate(values);
  const flowing = (sizes: string): string =>
    `auto-flow${flow.includes("dense") ? " dense" : ""}${sizes === "auto" ? "" : ` ${sizes}`}`;
  if (areas !== "none") return "";
  if (flow.startsWith("column"))
    return columns === "none" && autoRows === "auto" ? `${rows} / ${flowing(autoColumns)}` : "";
  return rows === "none" && autoColumns === "auto" ? `${flowing(autoRows)} / ${columns}` : "";
}

export function grid(): Shorthand {
  return { longhands: [...TEMPLATE, ...IMPLICIT], expand: expandGrid, serialize: serializeGrid };
}
