import { expect } from "vitest";
import { LOG, lines } from "./visitor.js";

export function forms(rule, can) {
  rule("click fires a pointer's events in order, trusted or not as the capability says", async (t) => {
    await t.open(`<button id="b">Go</button>${LOG}<script>
      for (const type of ["mousedown", "focus", "mouseup", "click", "dblclick"]) b.addEventListener(type, () => log(type));
      b.onclick = (event) => { document.title = event.isTrusted }</script>`);
    const { changes, title } = await t.click("Go", { double: true });
    expect(changes).toMatch(/"mousedown;(focus;)?mouseup;click;mousedown;mouseup;click;dblclick;"/);
    expect(title).toBe(String(can.input === "trusted"));
  });

  rule("hover shows what the page shows for it", async (t) => {
    await t.open(`<style>#css p { display: none } #css:hover p { display: block }</style>
      <div id="css" onmouseenter="log('enter')"><button>Menu</button><p>By style</p></div>${LOG}`);
    const { changes } = await t.ok("hover", { ref: t.ref("Menu") });
    expect([changes.includes("enter;"), changes.includes("By style")]).toEqual([true, can.input === "trusted"]);
  });

  rule("type replaces the value of every kind of text field", async (t) => {
    await t.open(`<input aria-label="Line" value="old" oninput="document.title = this.value"><textarea aria-label="Notes">old\nlines</textarea>
      <input aria-label="Count" type="number" value="4"><div contenteditable aria-label="Rich">old <b>text</b></div>
      <input aria-label="Gone" value="old">`);
    const texts = { Line: "Zoë 東京", Notes: "one\ntwo", Count: "12", Rich: "new", Gone: "" };
    const { title } = await t.ok("fill", {
      fields: Object.entries(texts).map(([name, text]) => ({ ref: t.ref(name), text })),
    });
    expect(title).toBe("Zoë 東京");
    expect(lines(await t.snapshot())).toEqual([
      '[e] textbox "Line" value="Zoë 東京"',
      '[e] textbox "Notes" value="one\\ntwo"',
      '[e] spinbutton "Count" value="12"',
      '[e] textbox "Rich" value="new"',
      '[e] textbox "Gone"',
    ]);
  });

  rule("type sets dates and times, and refuses a malformed one", async (t) => {
    await t.open(`<input aria-label="Day" type="date" value="2001-01-01"><input aria-label="At" type="time">`);
    expect((await t.type("Day", "2030-11-04")).changes).toContain('value="2030-11-04"');
    expect((await t.type("At", "13:05")).changes).toContain('value="13:05"');
    expect((await t.run("type", { ref: t.ref("Day"), text: "next week" })).code).toMatch(
      /invalid_params|element_not_interactable/,
    );
    expect(await t.snapshot()).toContain('value="2030-11-04"');
  });

  rule("type refuses what takes no text", async (t) => {
    await t.open(`<button>Go</button><input aria-label="Fixed" readonly value="kept">`);
    await t.refused("element_not_interactable", "type", { ref: t.ref("Go"), text: "x" });
    await t.refused("element_not_interactable", "type", { ref: t.ref("Fixed"), text: "x" });
  });

  rule("check clicks only if it must, and says when the page undid it", async (t) => {
    await t.open(
      `<input type="checkbox" aria-label="Free" onclick="log('click')"><input type="checkbox" aria-label="Locked" onclick="return false">${LOG}`,
    );
    const check = (name) => t.ok("check", { ref: t.ref(name), checked: true });
    expect((await check("Free")).changes).toMatch(/"Free" checked/);
    expect((await check("Free")).notes.join()).toContain("already");
    expect((await check("Locked")).notes.join()).toContain("did not become checked");
    expect(await t.snapshot()).toContain('"click;"');
  });

  rule("select chooses by label or value, in a drop-down and in a list", async (t) => {
    await t.open(`<body onchange="document.title = [...event.target.selectedOptions].map(({ value }) => value)">
      <select aria-label="Size"><option>Small<option disabled>Medium<optgroup label="Big"><option value="l">Large<option>Larger<option>Largest</optgroup><option>Vast</select>
      <select aria-label="Tags" multiple size="2"><option selected>a<option>b<option>c<option>d</select>`);
    const select = async (name, ...values) => (await t.ok("select", { ref: t.ref(name), values })).title;
    expect([await select("Size", "Larger"), await select("Size", "l"), await select("Tags", "b", "d")]).toEqual([
      "Larger",
      "l",
      "b,d",
    ]);
    await t.refused("element_not_found", "select", { ref: t.ref("Size"), values: ["Tiny"] });
    await t.refused("element_not_interactable", "select", { ref: t.ref("Size"), values: ["Medium"] });
  });

  rule("select lets the page see only the chosen option, or says otherwise", async (t) => {
    await t.open(
      `<select aria-label="Year" onchange="log(this.value)"><option>2001<option>2002<option>2003<option>2004<option>2005</select>${LOG}`,
    );
    const { changes, notes } = await t.ok("select", { ref: t.ref("Year"), values: ["2003"] });
    expect(changes).toContain(notes.join().includes("other choice") ? ';2003;"' : '"2003;"');
  });

  rule("press edits, moves the focus and activates", async (t) => {
    await t.open(`<input aria-label="Word" onkeydown="log(event.key)"><input type="checkbox" aria-label="Tick">${LOG}`);
    await t.type("Word", "cat");
    for (const key of ["Backspace", "R", "Tab", "Space", "Shift+Tab"]) await t.ok("press", { key });
    const snapshot = await t.snapshot();
    expect(snapshot).toMatch(/"Word" value="caR" focused\n.*"Tick" checked\n/);
    expect(snapshot).toMatch(/Backspace;(Shift;)?R;Tab;/);
    await t.refused("invalid_params", "press", { key: "Control+A" });
  });

  rule("scroll moves the page or an element's scroller, and says when nothing moved", async (t) => {
    await t.open(`<body style="margin: 0; height: 5000px"><div id="box" style="height: 200px; overflow: auto"><button>In</button><p style="height: 900px"></p></div>
      <button style="position: fixed; right: 0; top: 0" onclick="document.title = [box.scrollTop / 200, scrollY / innerHeight].map((share) => Math.round(share * 2) / 2)">Tell</button>`);
    expect((await t.ok("scroll", { direction: "up" })).notes.join()).toContain("Nothing");
    await t.ok("scroll", { direction: "down", amount: "half", ref: t.ref("In") });
    expect((await t.ok("scroll", { direction: "down" })).notes.join()).toContain("Scrolled");
    expect((await t.click("Tell")).title).toBe("0.5,1");
  });

  rule(
    "upload is refused where it cannot be done",
    async (t) => {
      await t.open(`<input type="file" aria-label="Photo">`);
      await t.refused("unsupported_capability", "upload", { ref: t.ref("Photo"), files: ["photo.png"] });
    },
    !can.upload,
  );
}
