import { expect } from "vitest";
import { lines, PLANTED } from "./visitor.js";

const { password, card, code } = PLANTED;

/** The suite searches what these give. */
async function readEverything(t) {
  await t.snapshot();
  for (const format of ["markdown", "text", "links", "html"]) await t.run("read", { format });
  for (const action of ["console", "requests", "tabs"]) await t.run(action);
  for (const value of [password, card, code]) expect((await t.ok("find", { text: value.slice(0, 5) })).matches).toBe(0);
}

export function secrets(rule, can) {
  rule("P4 a field is sensitive by its attributes, whatever its role", async (t) => {
    const fields = [
      `<input type="password" value="${password}"`,
      `<input type="password" role="combobox" value="${password}"`,
      `<input autocomplete="billing cc-number" value="${card}"`,
      `<input autocomplete="one-time-code" type="number" value="${code}"`,
      `<input name="userPin" value="${code}"`,
      `<input id="otp_code" type="search" value="${code}"`,
      `<input name="cvc" value=""`,
    ].map((tag) => `${tag} aria-label="F">`);
    const snapshot = await t.open(`${fields.join("")}<textarea name="passphrase" aria-label="F">${password}</textarea>
      <div contenteditable id="iban" aria-label="F"><b>${card}</b></div>
      <select autocomplete="cc-exp-year" aria-label="F"><option>2031</select><input name="shipping" aria-label="Plain" value="Post">`);
    expect(lines(snapshot).map((line) => line.replace(/^\[e\] \w+ /, ""))).toEqual([
      ...Array(10).fill('"F" value=[redacted]'),
      '"Plain" value="Post"',
    ]);
    await readEverything(t);
    expect(JSON.stringify(t.results)).not.toMatch(/•|2031"/);
  });

  rule("P4 a value does not come out through a label, a cell, a heading or another field's name", async (t) => {
    await t.open(`<label><input type="checkbox"> Charge <input autocomplete="cc-number" value="${card}"></label>
      <input id="pin" value="${code}"><button aria-labelledby="pin">x</button><input aria-describedby="pin" aria-labelledby="pin">
      <table><tr><th>Word<tr><td><input name="pwd" value="${password}"></table>
      <h2>Code <input type="password" value="${password}"></h2><a href="x">Use <input name="otp" value="${code}"></a>`);
    await readEverything(t);
    expect(JSON.stringify(t.results)).not.toContain("•");
  });

  rule("P4 shadow roots and frames hide their sensitive fields too", async (t) => {
    const field = `<input autocomplete="cc-number" aria-label="Card" value="${card}">`;
    const snapshot = await t.open(
      `<div><template shadowrootmode="open">${field}</template></div><div><template shadowrootmode="closed">${field}</template></div>
      <iframe src="SECOND/inner"></iframe>`,
      { pages: { inner: field } },
    );
    expect(snapshot.match(/"Card" value=\[redacted\]/g).length).toBeGreaterThanOrEqual(2);
    await readEverything(t);
  });

  rule("P4 a password stays hidden once revealed, and wherever the page repeats it", async (t) => {
    await t.open(`<input id="f" type="password" aria-label="Word" value="${password}"><p id="echo"></p>
      <button onclick="f.type = 'text'; echo.textContent = document.title = 'It is ' + f.value; console.error(f.value); fetch('check?w=' + f.value)">Show</button>`);
    expect((await t.click("Show")).changes).toContain("It is [redacted]");
    expect(await t.snapshot()).toContain('"Word" value=[redacted]');
    await t.refused("sensitive_field", "type", { ref: t.ref("Word"), text: "x" });
    await readEverything(t);
  });

  rule("P5 text is not typed into a sensitive field, and a form is then left as it was", async (t) => {
    await t.open(`<body oninput="document.title = 'touched'"><input aria-label="Name"><input type="password" aria-label="Word">
      <select autocomplete="cc-exp-month" aria-label="Month"><option>1<option>2</select>`);
    await t.refused("sensitive_field", "type", { ref: t.ref("Word"), text: "guess" });
    await t.refused("sensitive_field", "select", { ref: t.ref("Month"), values: ["2"] });
    await t.refused("sensitive_field", "fill", {
      fields: [
        { ref: t.ref("Name"), text: "Ada" },
        { ref: t.ref("Word"), text: "guess" },
      ],
    });
    expect((await t.ok("snapshot")).title).not.toBe("touched");
  });

  rule("P5 a secret is typed only on its own origin, and never comes back", async (t) => {
    const field = `<input type="password" aria-label="Word" oninput="document.title = this.value; console.log(this.value); nextSibling.textContent = this.value.length > 5 && this.value"><p></p>`;
    await t.open(`${field}<iframe src="SECOND/inner"></iframe>`, { pages: { inner: field } });
    const [own, framed] = [t.ref("Word", 0), t.ref("Word", 1)];
    if (!can.secrets) return void (await t.refused("unsupported_capability", "type", { ref: own, secret: "LOGIN" }));
    await t.refused("origin_not_granted", "type", { ref: framed, secret: "LOGIN" });
    await t.refused("invalid_params", "type", { ref: own, secret: "OTHER" });
    expect((await t.ok("type", { ref: own, secret: "LOGIN" })).changes).toContain('text "[redacted]"');
    await readEverything(t);
  });
}
