import { expect, test } from "vitest";
import { addListener, requestSubmit, setFilesByUser, submitForm } from "../src/index.js";
import { label, open } from "./fixture.js";

const latin1 = (bytes) => String.fromCharCode(...bytes);

test("a ticked box and a click make one record", () => {
  const { click, forms } = open(
    `<form action="/projects/42/delete" method=post><label><input type=checkbox name=confirm></label><button id=go></button>`,
  );
  click("label");
  click("button");
  expect(
    forms.map((form) => ({ ...form, form: 0, submitter: label(form.submitter), body: latin1(form.body) })),
  ).toEqual([
    {
      form: 0,
      submitter: "go",
      method: "POST",
      url: "https://shop.test/projects/42/delete",
      enctype: "application/x-www-form-urlencoded",
      contentType: "application/x-www-form-urlencoded",
      encoding: "UTF-8",
      fields: [["confirm", "on"]],
      body: "confirm=on",
      target: "",
      noopener: false,
      noreferrer: false,
    },
  ]);
});

test("multipart carries a file's bytes, and names cannot break out of their header", () => {
  const { $, forms } = open(`<form method=post enctype=multipart/form-data><input type=file name='a"&#10;b'>`);
  setFilesByUser($("input"), [{ name: "x\r\n.bin", type: "", bytes: Uint8Array.of(0, 255) }]);
  submitForm($("form"));
  const boundary = "----WebKitFormBoundaryAAAAAAAAAAAAAAAA";
  expect(forms[0].contentType).toBe(`multipart/form-data; boundary=${boundary}`);
  expect(latin1(forms[0].body)).toBe(
    `--${boundary}\r\nContent-Disposition: form-data; name="a%22%0D%0Ab"; filename="x%0D%0A.bin"\r\n` +
      `Content-Type: application/octet-stream\r\n\r\n\x00\xff\r\n--${boundary}--\r\n`,
  );
});

test("accept-charset chooses the encoding", () => {
  const { $, forms } = open(`<form accept-charset="nonsense Shift_JIS"><input name=q value="世é">`);
  submitForm($("form"));
  expect(forms[0].url).toBe("https://shop.test/cart?q=%90%A2%26%23233%3B");
});

test("a form that the parser closed early still owns the controls that follow", () => {
  const { click, forms } = open(
    `<table><form action=/a><tr><td><input name=a value=1><button></button></td></tr></form></table>`,
  );
  click("button");
  expect(forms.map((form) => form.url)).toEqual(["https://shop.test/a?a=1"]);
});

test("an image button sends the point that was clicked", () => {
  const { click, forms } = open(`<form><input type=image name=p>`);
  click("input", {}, { offset: { x: 3.4, y: 9 } });
  expect(forms[0].url).toBe("https://shop.test/cart?p.x=3&p.y=9");
});

test("a submit listener that asks to submit again makes no second record", () => {
  const { $, forms } = open("<form>");
  addListener($("form"), "submit", () => requestSubmit($("form")));
  requestSubmit($("form"));
  expect(forms).toHaveLength(1);
});

test.each([
  [
    `<form id=f><input name=a required><button id=go></button>`,
    `form-invalid: <form id="f"> was not submitted: <input name="a"> is invalid: "Please fill out this field."`,
  ],
  [
    `<form id=f action="http://["><button id=go></button>`,
    `submit-skipped: <form id="f"> was not submitted: its action "http://[" is not a URL that can be resolved.`,
  ],
  [
    `<form><button id=go disabled></button>`,
    `control-disabled: <button id="go"> is disabled, so the click did nothing.`,
  ],
])("the host is told why %s is not sent", (html, notice) => {
  const { click, forms, notices } = open(html);
  click("#go");
  expect([forms, notices]).toEqual([[], [notice]]);
});

test.each([
  ["submit", `submit-cancelled: A listener cancelled the submit event of <form>.`],
  ["click", `click-cancelled: A listener cancelled the click on <button>, so it did not act.`],
])("the host is told of a cancelled %s", (type, notice) => {
  const { click, document, forms, notices } = open("<form><button>");
  addListener(document, type, (event) => event.preventDefault());
  click("button");
  expect([forms, notices]).toEqual([[], [notice]]);
});

test("Enter in a form with two fields and no button is explained", () => {
  const { click, press, notices } = open("<form><input><input>");
  click("input");
  press("Enter");
  expect(notices).toEqual(["submit-skipped: <form> was not submitted: it has several fields and no submit button."]);
});
