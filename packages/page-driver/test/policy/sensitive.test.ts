import { expect, test } from "vitest";
import { Scrubber } from "../../src/policy/scrubber.js";
import { isSensitiveField } from "../../src/policy/sensitive.js";
import { documentOf, faked, node } from "../support/fake-browser.js";

const field = (attributes, tag = "input") => isSensitiveField({ id: 1, tag, attributes });

test("P4: attributes decide which fields are sensitive", () => {
  const names =
    "userPin otp_code PIN user[password] newPassword2 passphrase pwd MFACode 2fa code_2FA cardNumber cc-num cvv2 card_expiry IBAN verificationCode";
  for (const name of names.split(" ")) expect([field({ name }), field({ id: name })], name).toEqual([true, true]);
  for (const name of "shipping spinner opinion hotpot passenger compass card discard_number email zip_code".split(" "))
    expect(field({ name }), name).toBe(false);
  for (const autocomplete of ["cc-name", "billing cc-csc", "one-time-code", "Current-Password", "new-password"])
    expect(field({ autocomplete }), autocomplete).toBe(true);
  expect([
    field({ type: "PASSWORD", role: "button" }),
    field({ placeholder: "Card number" }),
    field({ id: "otp", contenteditable: "" }, "div"),
  ]).toEqual([true, true, true]);
  expect([field({ id: "password-help" }, "div"), field({ id: "show-password", type: "checkbox" })]).toEqual([
    false,
    false,
  ]);
});

test("P4: a field with no DOM record is sensitive, and a sensitive field's child text is dropped", async () => {
  const text = (name) => ({ role: "StaticText", name, children: [] });
  const { snapshot, ok } = await faked([
    { role: "textbox", name: "Unknown", value: "planted-one", children: [text("planted-one")] },
    node("textbox", "Card", { autocomplete: "cc-number" }, { children: [text("planted-two")] }),
  ]);
  expect(await snapshot()).toBe('textbox "Unknown" value=[redacted]\n[e1] textbox "Card" value=[redacted]');
  expect((await ok("read")).text).toBe("");
});

test("P5: a value is found however it is spelt, and a short one only as a word", () => {
  const secret = 'p@ss "wörd"<&>_x';
  const scrubber = new Scrubber([secret]);
  scrubber.learnValue("737");
  const html = secret.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  const spellings = [
    secret,
    secret.toUpperCase(),
    encodeURIComponent(secret),
    new URLSearchParams({ "": secret }).toString().slice(1),
    JSON.stringify(secret).slice(1, -1),
    html,
  ];
  expect(spellings.map(scrubber.text)).toEqual(spellings.map(() => "[redacted]"));
  expect(scrubber.text(`took ${secret.slice(0, 9)}… and 737, not 17370`)).toBe(
    "took [redacted]… and [redacted], not 17370",
  );
});

function framed(inner, more = {}) {
  return { id: "F", tag: "iframe", attributes: {}, document: inner, ...more };
}

test("K1: a key needs the focus in a granted document, and no more than 10 frames", async () => {
  const { browser, run } = await faked([]);
  const input = node("textbox", "In");
  const code = async (frames) => {
    Object.assign(browser.page, { frames, focus: frames[0] });
    return (await run("press", { key: "a" })).code;
  };
  const focused = documentOf([input], { focus: input.element });
  expect(await code([framed(focused)])).toBeUndefined();
  expect(await code([framed({ ...focused, origin: "https://other.test" })])).toBe("origin_not_granted");
  expect(await code([framed(null)])).toBe("origin_not_granted");
  expect(await code([framed(documentOf([], { focus: null }))])).toBe("origin_not_granted");
  expect(await code(Array.from({ length: 11 }, (_, id) => framed(focused, { id })))).toBe("origin_not_granted");
  expect(await code([framed(documentOf([], { focus: node("textbox", "P", { type: "password" }).element }))])).toBe(
    "sensitive_field",
  );
  expect(browser.log).toEqual(["press a"]);
});

test("K2: with no focus shown, keys go only to a page whose every frame is readable and of its own origin", async () => {
  const { browser, run, on } = await faked([node("textbox", "T")]);
  Object.assign(browser.page, { focus: null, frames: [framed(documentOf([]))] });
  expect(await on("type", "T", { text: "x" })).toMatchObject({ ok: true });
  for (const frame of [
    framed(null, { tag: "embed" }),
    framed(documentOf([], { frames: [framed(null, { id: "G" })] })),
  ]) {
    browser.page.frames = [frame];
    expect(await run("press", { key: "a" })).toMatchObject({
      code: "origin_not_granted",
      message: expect.stringContaining("shows no focus"),
    });
  }
  expect(browser.log).toEqual(["type T x"]);
});
