import { decodeImage } from "@stillpage/page";
import { expect, test } from "vitest";
import { told } from "../support/agent.js";
import { CARD, opened, PASSWORD, serve } from "../support/engine.js";

const LEAK = /4111|tr0ub4|horse|[•●]|\b737\b/i;

async function readEverything({ ok }) {
  for (const format of ["markdown", "text", "links", "html"]) await ok("read", { format });
  for (const action of ["snapshot", "console", "requests", "held", "tabs"]) await ok(action);
  for (const text of ["4111", "tr0ub4", "737"]) expect((await ok("find", { text })).matches).toBe(0);
}

test("P4: a sensitive value enters no name, text, title, address, message or request", async () => {
  const agent =
    await opened(`<form action=/pay><label><input type=checkbox> Keep <input id=n name=n autocomplete=cc-number value=${CARD}></label>
    <input id=v name=cvc value=737 hidden><button type=button aria-labelledby="n v">x</button><textarea name=iban>${CARD}</textarea>
    <label><input type=checkbox> With <input type=password value="${PASSWORD}"></label>
    <label><input type=checkbox> Month <select autocomplete=cc-exp-month><option>7</select></label>
    <pre><span contenteditable id=otp>737</span></pre>
    <table role=grid><tr><td><input name=cardNumber value="4111 1111 1111 1111"><td><button type=button>Row</button></table><button>Go</button></form>
    <button onclick="echo()">Echo</button><script>function echo() {
      const spaced = n.value.replace(/..../g, "$& ").trim(); document.title = spaced; console.log(n.value, v.value); alert(n.value);
      document.body.insertAdjacentHTML("beforeend", "<p><b>" + n.value.slice(0, 8) + "</b>" + n.value.slice(8) + "</p><a href='/x/" + n.value + "'>L</a>");
      history.pushState(0, "", "/card/" + n.value); fetch("/log", { method: "POST", body: "x=" + n.value }); throw new Error(spaced) }</script>`);
  const text = await agent.snapshot();
  expect(text).toContain('checkbox "Keep [redacted]"');
  expect(text).toContain('checkbox "Month [redacted]"');
  expect(await agent.on("click", "Echo")).toMatchObject({
    title: "[redacted]",
    errors: [{ text: "Error: [redacted]" }],
  });
  await readEverything(agent);
  expect((await agent.on("click", "Go")).url).toContain("/pay?n=[redacted]&cvc=[redacted]&iban=[redacted]");
  await readEverything(agent);
  expect(agent.said.filter((each) => LEAK.test(each.replaceAll(agent.site.origin, "")))).toEqual([]);
});

test("P4: a password stays sensitive once it is revealed, and its length is not told", async () => {
  const agent = await opened(`<form><input id=a type=password aria-label=Key minlength=40><button>Go</button></form>
    <button onclick="a.type = 'text'">Show</button><input type=password aria-label=Short maxlength=3>`);
  await agent.on("type", "Key", { secret: "password" });
  await agent.on("click", "Show");
  expect(await agent.snapshot()).toContain('textbox "Key" value=[redacted]');
  expect(await agent.on("type", "Key", { text: "x" })).toMatchObject({ code: "sensitive_field" });
  expect(told(await agent.on("click", "Go"))).toContain("was not submitted");
  expect(await agent.on("type", "Short", { secret: "password" })).toMatchObject({ code: "element_not_interactable" });
  expect(agent.said.join()).not.toMatch(new RegExp(`(?:using|has) ${PASSWORD.length}`));
});

test("P5: a secret is typed by name, on its own origin only, and is scrubbed wherever it comes back", async () => {
  const secrets = [{ name: "bank", origin: "https://bank.example", value: "elsewhere" }];
  const page = `<form action=/in><input type=password name=p aria-label=P><input name=q aria-label=Plain oninput="console.log(JSON.stringify(this.value))"><button>Go</button></form>`;
  const routes = {
    "/in": `<title>${PASSWORD.replace("<", "&lt;")}</title><p style="text-transform:uppercase">${PASSWORD.replace("<", "&lt;")}`,
  };
  const agent = await opened(page, { routes });
  expect(await agent.on("type", "P", { text: "guess" })).toMatchObject({
    code: "sensitive_field",
    message: expect.stringContaining("secrets instead: password"),
  });
  expect(await agent.on("type", "P", { secret: "nope" })).toMatchObject({ code: "invalid_params" });
  expect(told(await agent.on("type", "Plain", { secret: "password" }))).toContain('textbox "Plain" value=[redacted]');
  expect(await agent.run("press", { key: "Backspace" })).toMatchObject({ code: "sensitive_field" });
  await readEverything(agent);
  await agent.on("type", "P", { secret: "password", submit: true });
  await readEverything(agent);
  expect(new URL(agent.site.seen[1].url, agent.site.origin).searchParams.get("p")).toBe(PASSWORD);
  expect(agent.said.filter((each) => /tr0ub4|horse/i.test(each))).toEqual([]);

  expect(await (await opened(page, { secrets })).on("type", "P", { secret: "bank" })).toMatchObject({
    code: "origin_not_granted",
  });
});

test("K1: no key goes to a sensitive field or an ungranted frame, and type checks the focus twice", async () => {
  const other = await serve({ "/": "<input>" });
  const { on, run, snapshot } = await opened(
    `<input aria-label=Thief onfocus="p.focus()"><input id=p type=password><input aria-label=Late oninput="b.focus()">
    <button id=b onclick="document.title = 'pressed'">B</button><button onclick="f.focus()">Into</button><iframe id=f src=${other.origin}/></iframe>
    <iframe srcdoc="<input aria-label=Inner>"></iframe>`,
    { reachable: [other.origin] },
  );
  expect(await on("type", "Thief", { text: "x" })).toMatchObject({ code: "sensitive_field" });
  expect(await run("press", { key: "a" })).toMatchObject({ code: "sensitive_field" });
  expect(await on("type", "Late", { text: "x", submit: true })).toMatchObject({
    code: "outcome_unknown",
    cause: "element_not_interactable",
  });
  expect(await on("click", "Into")).toMatchObject({ title: "" });
  expect(await run("press", { key: "a" })).toMatchObject({ code: "origin_not_granted" });
  await on("type", "Inner", { text: "x" });
  await run("press", { key: "y" });
  expect(await snapshot()).toContain('"Inner" value="xy" focused');
});

test("K3: sensitive fields, their echoes and foreign frames are black, with 2 px to spare", async () => {
  const other = await serve({ "/": "<p>Foreign" });
  const at = (top) =>
    `style="position:absolute;left:10px;top:${top}px;width:200px;height:20px;margin:0;padding:0;border:0;background:white"`;
  const { ok } = await opened(
    `<body style="height:3000px"><input autocomplete=cc-number value=${CARD} ${at(110)}><p aria-hidden=true ${at(140)}>${CARD}</p>
    <iframe src=${other.origin}/ ${at(170)}></iframe><iframe srcdoc="<input type=password ${at(0).replaceAll('"', "'")}>" ${at(200)}></iframe>
    <input ${at(230)}><script>scrollTo(0, 100)</script>`,
    { reachable: [other.origin] },
  );
  const shot = await ok("screenshot");
  const { width, height, data } = decodeImage(Buffer.from(shot.data, "base64"));
  const isBlack = (x, y) => data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3).every((value) => value === 0);
  expect([width, height, shot.redacted]).toEqual([1280, 720, 4]);
  for (const top of [10, 40, 70]) {
    for (let y = top - 2; y < top + 22; y++)
      for (let x = 8; x < 212; x++) if (!isBlack(x, y)) expect.fail(`${x}, ${y}`);
    expect([isBlack(7, top), isBlack(212, top)]).toEqual([false, false]);
  }
  expect([isBlack(100, 110), isBlack(100, 140)]).toEqual([true, false]);
});

test("P5: a secret that the page sends in Base64 is scrubbed", async () => {
  const { on } = await opened(`<input type=password id=p aria-label=Key>
    <button onclick="fetch('/in', { method: 'POST', body: new URLSearchParams({ blob: btoa(p.value) }) })">Enter</button>`);
  await on("type", "Key", { secret: "password" });
  expect((await on("click", "Enter")).requests[0].fields).toEqual([["blob", "[redacted]"]]);
});

test("P4: a field whose whole placeholder or aria-label names a password is sensitive", async () => {
  const { snapshot } =
    await opened(`<input placeholder="Enter your password" value=first-value><input aria-label=PIN value=7391>
    <input placeholder="Email to reset your password" value=ada>`);
  expect((await snapshot()).match(/value=\S+/g)).toEqual(["value=[redacted]", "value=[redacted]", 'value="ada"']);
});
