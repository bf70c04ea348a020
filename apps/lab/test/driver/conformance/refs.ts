import { expect } from "vitest";
import { LOG } from "./visitor.js";

export function refs(rule, { adapter }) {
  rule("D2 an element keeps its ref through unrelated changes, and no number is given twice", async (t) => {
    await t.open(`<button onclick="list.innerHTML = '<button>Fresh</button>'">Add</button><div id="list"></div>
      <button onclick="log('kept')">Keep</button>${LOG}`);
    const kept = t.ref("Keep");
    await t.click("Add");
    const first = t.ref("Fresh");
    await t.click("Add");
    await t.snapshot();
    expect(new Set([kept, first, t.ref("Fresh"), t.ref("Add")]).size).toBe(4);
    expect(t.ref("Keep")).toBe(kept);
    await t.refused("stale_ref", "click", { ref: first });
    expect((await t.ok("click", { ref: kept })).changes).toContain("kept;");
    await t.refused("element_not_found", "click", { ref: "e999" });
  });

  rule("D2 every new document begins a generation, whoever caused it", async (t) => {
    await t.open(`<button onclick="location.reload()">Again</button><a href="#end">Down</a>`);
    const { generation } = await t.ok("snapshot");
    const old = t.ref("Again");
    expect(await t.click("Down")).toMatchObject({ generation, navigated: false, url: t.url("#end") });
    expect(await t.click("Again")).toMatchObject({ generation: generation + 1, navigated: true });
    expect(t.ref("Again")).not.toBe(old);
    await t.refused("stale_ref", "click", { ref: old });
    const reloaded = t.ref("Again");
    await t.ok("navigate", { url: t.url("next") });
    expect(await t.ok("back")).toMatchObject({ generation: generation + 3, changes: expect.stringContaining("Again") });
    await t.refused("stale_ref", "click", { ref: reloaded });
  });

  rule("D2 a ref whose name or row has changed unseen is stale, and the message shows it as it is", async (t) => {
    const filler = Array.from(
      { length: 60 },
      (_, index) => `<p>A line of filler that makes the changes too long, number ${index}</p>`,
    );
    await t.open(`<button onclick="news.hidden = false; named.textContent = 'Unfollow'; who.textContent = 'Grace'">Shuffle</button>
      <div id="news" hidden>${filler.join("")}</div><button id="named" onclick="log('named')">Follow</button>
      <table><tr><td id="who">Ada<td><button onclick="log('row')">Open</button></table>${LOG}`);
    const [named, inRow] = [t.ref("Follow"), t.ref("Open")];
    expect((await t.click("Shuffle")).changes).not.toMatch(/Unfollow|Grace/);
    expect(await t.refused("stale_ref", "click", { ref: named })).toContain('button "Unfollow"');
    expect(await t.refused("stale_ref", "click", { ref: inRow })).toContain("Grace");
    expect(await t.snapshot()).not.toMatch(/named;|row;/);
  });

  rule("D2 a ref in a frame that has navigated is stale", async (t) => {
    await t.open(`<iframe src="inner"></iframe>`, { pages: { inner: `<a href="inner?2">Onward</a>` } });
    const old = t.ref("Onward");
    expect(await t.click("Onward")).toMatchObject({ navigated: false });
    await t.refused("stale_ref", "click", { ref: old });
  });

  rule("D2 a ref implies its tab", async (t) => {
    await t.open(`<button onclick="this.textContent = 'Done'">First</button>`);
    const ref = t.ref("First");
    const { tab } = await t.ok("open", { url: t.url("other") });
    await t.refused("stale_ref", "click", { ref, tab });
    const outcome = await t.ok("click", { ref });
    expect([outcome.tab === tab, outcome.changes]).toEqual([false, expect.stringContaining("Done")]);
    await t.ok("close", { tab: outcome.tab });
    await t.refused("tab_closed", "click", { ref });
    expect((await t.ok("tabs")).tabs).toMatchObject([{ tab, title: "other", current: true }]);
  });

  rule("D3 a covered, disabled or sizeless target gets no input, and the cover is named", async (t) => {
    await t.open(`<body onmousedown="log('down')"><button>Under</button>
      <div id="banner" style="position: absolute; top: 0; width: 300px; height: 60px; background: #eee">Cookies</div>
      <p style="margin-top: 80px"><button disabled>Off</button><input aria-label="Ghost" style="pointer-events: none">
      <button aria-label="Flat" style="width: 0; height: 0; padding: 0; border: 0"></button>
      <button style="position: fixed; left: -500px">Away</button></p>${LOG}`);
    const why = (name, action = "click", more = {}) =>
      t.refused("element_not_interactable", action, { ref: t.ref(name), ...more });
    expect(await why("Under")).toMatch(/covered by <div id="banner">.*Cookies/);
    expect(await why("Under", "hover")).toContain("covered");
    expect(await why("Off")).toContain("disabled");
    expect(await why("Ghost", "type", { text: "x" })).toContain("covered");
    expect(await why("Flat")).toContain("not visible");
    await why("Away");
    expect(await t.snapshot()).not.toContain("down;");
  });

  rule("D3 a frame that covers the target gets no click, and nothing in it is named", async (t) => {
    await t.open(
      `<button>Under</button><iframe src="FOREIGN/outside" style="position: absolute; left: 0; top: 0"></iframe>`,
    );
    expect(await t.refused("element_not_interactable", "click", { ref: t.ref("Under") })).toContain(
      "covered by <iframe>",
    );
  });

  rule("D3 a target is scrolled to, and may be hit through a descendant or its label", async (t) => {
    await t.open(`<body style="margin: 0" onclick="event.target.id && log(event.target.id)">
      <header style="position: fixed; top: 0; width: 100%; height: 80px; background: #eee"></header><p style="height: 2000px"></p>
      <div style="height: 60px; overflow: auto"><p style="height: 500px"></p><button id="deep">Deep</button></div>
      <button><b id="inner">Bold</b></button>
      <label style="position: relative"><input id="box" type="checkbox" aria-label="Styled"><i style="position: absolute; inset: 0"></i></label>
      <p style="width: 70px">some <a id="wrapped" href="javascript:;">a wrapped link</a></p>
      <a href="javascript:;"><b id="float" style="float: left">Floated</b></a><p style="height: 2000px"></p>${LOG}`);
    for (const name of ["Deep", "Bold", "Styled", "a wrapped link", "Floated"]) await t.click(name);
    expect(await t.snapshot()).toContain('"deep;inner;box;wrapped;float;"');
  });

  rule(
    "D3 a link of an image map is clicked on the engine, and refused where it has no box",
    async (t) => {
      await t.open(`<img usemap="#m" alt="Plan" width="200" height="3000" src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>">
      <map name="m"><area href="#hall" alt="Hall" coords="10,1000,50,1040"></map>`);
      if (adapter === "engine") expect((await t.click("Hall")).url).toBe(t.url("#hall"));
      else await t.refused("element_not_interactable", "click", { ref: t.ref("Hall") });
    },
    adapter !== "script",
  );

  rule("D3 a target that lies under a sticky header is brought out", async (t) => {
    await t.open(`<header style="position: fixed; top: 0; width: 100%; height: 80px; background: #eee"></header>
      <p style="height: 1000px"></p><button id="b" onclick="log('hit')">Low</button><p style="height: 2000px"></p>${LOG}
      <script>b.scrollIntoView()</script>`);
    expect((await t.click("Low")).changes).toContain("hit;");
  });
}
