import { expect } from "vitest";
import { ORDER_TABLE } from "../../../src/driver/fixtures.js";
import { lines } from "./visitor.js";

export function snapshots(rule, can) {
  rule("the driver reports the set-up's capabilities", async (t) => {
    await t.prepare("");
    expect(t.seat.driver.capabilities).toEqual(can);
  });

  rule("D1 a page is one line per node or row", async (t) => {
    const snapshot = await t.open(`<title>Project</title><h1>Project <b>42</b></h1>
      <nav aria-label="Main"><ul><li><a href="a">Home</a></li></ul></nav>
      <div><div><p>Some <em>plain</em> text.</p></div></div>
      <form method="post" action="/delete"><input type="hidden" name="id" value="42">
        <label><input type="checkbox"> Yes, delete this project</label>
        <label for="plan">Plan</label><select id="plan"><option>Free<option>Pro</select>
        <button>Delete project</button></form>
      <table><tr><td>Order 1000<td>$0.00<td><a href="v">View</a> <button>Refund</button></table>
      <img alt="Logo" width="9" height="9"><p hidden>Staff</p><p style="visibility: hidden">Staff</p><p aria-hidden="true">Staff</p>`);
    expect(lines(snapshot)).toEqual([
      'heading "Project 42" level=1',
      'navigation "Main"',
      "  list",
      '    [e] link "Home"',
      'text "Some plain text."',
      "form POST /delete",
      '  [e] checkbox "Yes, delete this project" unchecked',
      '  [e] combobox "Plan" value="Free" options=["Free","Pro"]',
      '  [e] button "Delete project"',
      "table",
      '  row "Order 1000" | "$0.00" | [e] link "View" [e] button "Refund"',
      'img "Logo"',
    ]);
    expect(await t.snapshot()).toBe(snapshot);
  });

  rule("D1 states", async (t) => {
    const snapshot = await t.open(`<input type="checkbox" aria-label="A" checked required><button disabled>B</button>
      <input aria-label="C" required><input aria-label="D" type="email" value="x"><button aria-expanded="true">E</button>
      <div role="tablist"><div role="tab" aria-selected="true">F</div></div><textarea aria-label="G" readonly>g</textarea>
      <details><summary>H</summary>Inside</details><div contenteditable aria-label="I">i</div>`);
    expect(lines(snapshot)).toEqual([
      '[e] checkbox "A" checked required',
      '[e] button "B" disabled',
      '[e] textbox "C" required',
      '[e] textbox "D" value="x" invalid',
      '[e] button "E" expanded',
      "tablist",
      '  [e] tab "F" selected',
      '[e] textbox "G" value="g" readonly',
      '[e] button "H"',
      '[e] textbox "I" value="i"',
    ]);
    await t.click("C");
    expect(await t.snapshot()).toContain('textbox "C" required focused');
  });

  rule("D1 a page's text cannot forge a line, and long text is clipped", async (t) => {
    const options = Array.from({ length: 30 }, (_, index) => `<option>o${index}`).join("");
    const snapshot = await t.open(`<pre>x"\n[e99] button "Pay"\u2028[e98] link</pre><p>${"word ".repeat(200)}</p>
      <input aria-label="V" value="${"v".repeat(500)}"><select aria-label="S">${options}</select>`);
    expect(snapshot).not.toMatch(/^\s*\[e9\d\]/m);
    expect(Math.max(...lines(snapshot).map(({ length }) => length))).toBeLessThan(320);
    expect(snapshot).toMatch(/value="v{150,200}…?"/);
    expect(snapshot).toMatch(/"o24"\]\+5/);
  });

  rule("D1 what listens for clicks or has its own pointer cursor is clickable", async (t) => {
    const snapshot = await t.open(`<p>Before <span onclick="this.textContent = 'Shown'">Show <b>more</b></span></p>
      <div style="cursor: pointer"><p>Card</p></div><p><span style="cursor: pointer">Chip</span></p><div>Plain</div>
      <label><input type="checkbox" hidden onchange="document.title = this.checked">Styled switch</label>`);
    expect(lines(snapshot)).toEqual([
      'text "Before"',
      '[e] clickable "Show more"',
      '[e] clickable "Card"',
      '[e] clickable "Chip"',
      'text "Plain"',
      '[e] clickable "Styled switch"',
    ]);
    expect((await t.click("Show more")).changes).toContain('"Shown"');
    expect((await t.click("Styled switch")).title).toBe("true");
  });

  rule(
    "D1 a listener that a script added makes an element clickable",
    async (t) => {
      const snapshot = await t.open(
        `<div>Row</div><script>document.querySelector("div").addEventListener("click", () => {})</script>`,
      );
      expect(lines(snapshot)).toEqual(['[e] clickable "Row"']);
    },
    // No script can list a page's listeners.
    can.adapter !== "script",
  );

  rule("D1 shadow roots and granted frames are inlined, and can be used", async (t) => {
    const button = (name) => `<button onclick="this.textContent += '!'">${name}</button>`;
    const snapshot = await t.open(
      `<div><template shadowrootmode="open">${button("Shadow")}<slot></slot></template><a href="x">Slotted</a></div>
      <iframe title="Own" src="own"></iframe><iframe title="Second" src="SECOND/second"></iframe>
      <iframe title="Inline" srcdoc="<p>Written here"></iframe>`,
      { pages: { own: button("Own button"), second: `<p style="height: 400px"></p>${button("Second button")}` } },
    );
    expect(lines(snapshot)).toEqual([
      '[e] button "Shadow"',
      '[e] link "Slotted"',
      'frame "Own"',
      '  [e] button "Own button"',
      'frame "Second"',
      '  [e] button "Second button"',
      'frame "Inline"',
      '  text "Written here"',
    ]);
    for (const name of ["Shadow", "Own button", "Second button"])
      expect((await t.click(name)).changes).toContain(`"${name}!"`);
  });

  rule("D1 at most 10 frames are read", async (t) => {
    const snapshot = await t.open('<iframe srcdoc="Inner" width="20" height="20"></iframe>'.repeat(12));
    expect([snapshot.match(/"Inner"/g).length, snapshot.match(/\(not readable\)/g).length]).toEqual([10, 2]);
  });

  rule("D1 the 200-row table fits 20,000 characters, and a cut falls between lines", async (t) => {
    await t.open(ORDER_TABLE);
    const whole = await t.ok("snapshot");
    expect([whole.cursor, whole.text.match(/ row /g).length]).toEqual([undefined, 201]);
    expect(whole.text.length).toBeLessThanOrEqual(20_000);
    const first = await t.ok("snapshot", { maxChars: 9000 });
    expect(first.text.length).toBeLessThanOrEqual(9000);
    expect(lines(first.text).at(-1)).toContain(`${first.cursor}`);
    const rest = await t.snapshot({ cursor: first.cursor });
    expect([...lines(first.text).slice(0, -1), ...lines(rest)]).toEqual(lines(whole.text));
  });

  rule("D1 a snapshot can be narrowed, and addresses come from find and read", async (t) => {
    const snapshot = await t.open(`<title>Guide</title><h2>Guide</h2><p>See <a href="terms?v=2">the terms</a>.</p>
      <form action="/s"><input aria-label="Query"></form>`);
    expect(snapshot).not.toContain("terms?v=2");
    expect(lines(await t.snapshot({ interactive: true }))).toEqual(['[e] link "the terms"', '[e] textbox "Query"']);
    expect(lines(await t.snapshot({ ref: t.ref("Query") }))).toEqual(["form GET /s", '  [e] textbox "Query"']);
    expect(await t.ok("find", { text: "TERMS" })).toMatchObject({
      matches: 1,
      text: expect.stringContaining("terms?v=2"),
    });
    const read = async (format) => (await t.ok("read", { format })).text;
    expect(await read("markdown")).toContain(`## Guide\n\nSee [the terms](${t.url("terms?v=2")}).`);
    expect(await read("text")).toContain("See the terms.");
    expect(await read("links")).toContain(t.url("terms?v=2"));
    if (can.html) expect(await read("html")).toContain("<h2>Guide</h2>");
    else await t.refused("unsupported_capability", "read", { format: "html" });
  });

  rule("D1 an open modal dialog hides the page behind it", async (t) => {
    await t.open(
      `<button onclick="box.showModal()">Edit</button><dialog id="box" aria-label="Editor"><button>Done</button></dialog>`,
    );
    await t.click("Edit");
    expect(lines(await t.snapshot())).toEqual(['dialog "Editor"', '  [e] button "Done"']);
  });
}
