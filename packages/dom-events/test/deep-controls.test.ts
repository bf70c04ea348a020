// Long walks to an ancestor are remembered, so each answer is asked for before and after what changes it.
import { appendChild } from "@stillpage/html-parser";
import { expect, test } from "vitest";
import { formOwner, isInert, showDialog, willValidate } from "../src/index.js";
import { label, open } from "./fixture.js";

const deep = (inner) => `<div id=top>${"<div>".repeat(200)}${inner}${"</div>".repeat(201)}`;

test("deep controls follow their tree into a form and a datalist, and out again", () => {
  const { $ } = open(
    `<form id=f></form><datalist></datalist><input id=near form=f>${deep("<input id=a><input id=b>")}`,
  );
  const controls = [$("#a"), $("#b"), $("#near")];
  const facts = () => controls.map((control) => `${label(formOwner(control))} ${willValidate(control)}`);
  expect(facts()).toEqual(["null true", "null true", "f true"]);
  appendChild($("form"), $("#top"));
  expect(facts()).toEqual(["f true", "f true", "f true"]);
  appendChild($("datalist"), $("#top"));
  expect(facts()).toEqual(["null false", "null false", "f true"]);
  appendChild($("body"), $("#b"));
  expect(facts()).toEqual(["null false", "null true", "f true"]);
});

test("deep elements are inert under the attribute, and outside the dialog that blocks", () => {
  const inner = "<input id=a><dialog id=inner open><input id=b></dialog>";
  const { $ } = open(`<main><input id=out><dialog id=outer>${deep(inner)}</dialog></main>`);
  const controls = [$("#a"), $("#b"), $("#out")];
  const inertness = () => controls.map(isInert);
  expect(inertness()).toEqual([false, false, false]);
  $("main").setAttribute("inert", "");
  expect(inertness()).toEqual([true, true, true]);
  showDialog($("#outer"), true);
  expect(inertness()).toEqual([false, false, true]);
  $("#top").setAttribute("inert", "");
  expect(inertness()).toEqual([true, true, true]);
});
