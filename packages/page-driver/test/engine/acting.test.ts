import { expect, test, vi } from "vitest";
import { told } from "../support/agent.js";
import { opened, redirect, reply, serve } from "../support/engine.js";

test("D3: a target is scrolled into view, and a covered or disabled one is refused with the reason", async () => {
  const { on } =
    await opened(`<button>Under</button><div id=veil style="position:absolute;inset:0;height:50px">Cookies?</div>
    <p style="height:3000px"></p><button onclick="document.title = scrollY > 0">Far</button><button disabled>Off</button>
    <input id=c type=checkbox style="position:absolute;left:-999px"><label for=c>Styled</label>`);
  expect(await on("click", "Under")).toMatchObject({
    code: "element_not_interactable",
    message: expect.stringContaining('covered by <div id="veil"> "Cookies?"'),
  });
  expect(await on("click", "Far")).toMatchObject({ title: "true" });
  expect((await on("click", "Off")).message).toContain("it is disabled");
  expect((await on("check", "Styled", { checked: true })).changes).toMatch(/^~ \[e\d\] checkbox "Styled" checked/);
});

test("D4: an outcome tells what changed, what failed, and when nothing did", async () => {
  const { on, site } = await opened(`<p id=a>Old</p><p id=b>Gone</p><button>Idle</button>
    <button onclick="a.textContent = 'New'; b.remove(); this.after('Added')">Change</button>
    <button onclick="for (let n = 0; n < 6; n++) console.error('e' + n)">Log</button><button id=t>Throw</button>
    <a href=/x onclick="return false">Cancelled</a><form><input required aria-label=Q><button>Go</button></form>
    <script>t.onclick = () => null.x</script>`);
  expect(told(await on("click", "Idle"))).toBe("Nothing was seen to happen.");
  expect((await on("click", "Change")).changes).toBe('- text "Gone"\n~ text "New"\n+ text "Added"');
  expect(await on("click", "Log")).toMatchObject({ errors: { length: 5 }, notes: ["1 more error left out."] });
  expect((await on("click", "Throw")).errors).toEqual([
    {
      level: "error",
      text: expect.stringContaining("TypeError"),
      location: expect.stringMatching(`^${site.origin}/:\\d+:\\d+$`),
    },
  ]);
  expect(told(await on("click", "Cancelled"))).toMatch(/^note: .*cancelled/);
  expect(told(await on("click", "Go"))).toMatch(/^note: .*was not submitted/);
});

test("D4: a new order of the same lines is a change, and a navigation gives the start of the new page", async () => {
  const { on } = await opened(
    `<div id=l><p>A<p>B<p>C</div><button onclick="l.append(l.firstChild)">Sort</button><a href=/long>Next</a>`,
    {
      routes: { "/long": "<p>Some text".repeat(1000) },
    },
  );
  expect((await on("click", "Sort")).changes).toBe('- text "A"\n+ text "A"');
  const { navigated, changes, requests } = await on("click", "Next");
  expect([navigated, changes.length <= 4000, requests]).toMatchObject([
    true,
    true,
    [{ cause: "link", state: "sent", status: 200 }],
  ]);
  expect(changes).toMatch(/^text "Some text"\n[\s\S]*cursor=\d+$/);
});

test("D4: notes name a missing feature, a pop-up and an error status", async () => {
  const { on } = await opened(`<button onclick="window.RTCPeerConnection">Call</button>
    <a href=/p target=_blank>Pop</a><a href=/missing>Lost</a>`);
  expect(told(await on("click", "Call"))).toContain("looked for RTCPeerConnection");
  expect(told(await on("click", "Pop"))).toContain("pop-up");
  expect(told(await on("click", "Lost"))).toContain("The server answered 404.");
});

test("D6: requests and a second of timers are seen through, and a later timer is announced", async () => {
  const { on, ok, run } = await opened(
    `<p id=o>Idle</p><button onclick="setTimeout(async () => o.textContent = await (await fetch('/d.txt')).text(), 900)">Soon</button>
    <button onclick="setTimeout(() => o.textContent = 'Arrived', 3000)">Later</button><button>Idle</button><script>setInterval(() => {}, 300)</script>`,
    { routes: { "/d.txt": "Fetched" } },
  );
  expect(await on("click", "Soon")).toMatchObject({ changes: '~ text "Fetched"', settled: true, notes: [] });
  expect(told(await on("click", "Later"))).toBe(
    "note: The page set a timer that is due in 2 s. Wait, to see what it does.",
  );
  expect(await ok("wait", { text: "arrived" })).toMatchObject({ changes: '~ text "Arrived"' });
  expect(await run("wait", { textGone: "Arrived" })).toMatchObject({ code: "timeout" });
});

test("D6: after 5 s the result is not settled, and the request goes on", async () => {
  let answer: () => void;
  const { on, ok, clock } = await opened(
    `<button onclick="fetch('/slow').then(() => this.after('Done'))">Go</button>`,
    {
      routes: { "/slow": (response) => (answer = () => response.end()) },
    },
  );
  const clicking = on("click", "Go");
  await vi.waitFor(() => expect(answer).toBeDefined(), 20_000);
  await clock.advance(5000);
  expect(await clicking).toMatchObject({ settled: false, requests: [{ state: "sent", reason: "no answer yet" }] });
  answer();
  expect(await ok("wait", { text: "Done" })).toMatchObject({ settled: true, requests: [{ id: "r1", status: 200 }] });
});

test("D7: an alert is accepted, the rest are dismissed, and an answer serves the next act command only", async () => {
  const { on, ok, run, site } =
    await opened(`<button onclick="alert('Hi'); document.title = confirm('Sure?') + prompt('Name?')">Ask</button>
    <button onclick="onbeforeunload = (event) => event.preventDefault()">Guard</button>`);
  expect(told(await on("click", "Ask"))).toBe(
    'accepted alert "Hi"\ndismissed confirm "Sure?"\ndismissed prompt "Name?"\nnote: The title changed.',
  );
  await ok("dialog", { accept: true, text: "Ada" });
  expect(await on("click", "Ask")).toMatchObject({ title: "trueAda" });
  expect(await on("click", "Ask")).toMatchObject({ title: "0" });

  await on("click", "Guard");
  expect(told(await run("navigate", { url: site.origin }))).toMatch(
    /^dismissed beforeunload ""\nnote: The page was not left/,
  );
  await ok("dialog", { accept: true });
  expect(await ok("navigate", { url: site.origin })).toMatchObject({
    navigated: true,
    dialogs: [{ type: "beforeunload", accepted: true }],
  });
});

test("D8: a preview runs the handlers on a fork, and changes and sends nothing", async () => {
  const { on, ok, snapshot, site } = await opened(`<form method=post action=/delete onsubmit="return confirm('Sure?')">
    <input type=hidden name=csrf value=abc><button onclick="fetch('/log'); this.insertAdjacentHTML('afterend', '<a href=/u>Undo</a>')">Go</button></form>`);
  const before = await snapshot();
  await ok("dialog", { accept: true });
  const preview = await on("preview", "Go");
  expect(told(preview)).toContain(
    'would-send GET /log\nwould-hold POST /delete csrf=[hidden]\naccepted confirm "Sure?"',
  );
  expect(preview.changes).toBe('+ link "Undo"');
  expect([await snapshot(), site.lines(), (await ok("held")).requests]).toEqual([before, ["GET /"], []]);
  expect(told(await on("click", "Go"))).toContain("held r2 POST /delete");
});

test("D8: where no fork can be made, a preview says what the markup would do", async () => {
  const { on } = await opened("<form method=post action=/a><input name=q value=x><button>Go</button></form>", {
    session: { limits: { max_journal_bytes: 10 } },
  });
  expect(await on("preview", "Go")).toMatchObject({
    kind: "prediction",
    request: { method: "POST", fields: [["q", "x"]] },
  });
});

test("type, check, select, press, hover and a double click do what a person's would", async () => {
  const { on, ok, site } =
    await opened(`<form action=/s><input name=q value=old aria-label=Q><input type=checkbox name=c aria-label=C>
    <select name=s aria-label=S><option value=1>One<option value=2>Two<option disabled>Three</select>
    <input type=number aria-label=N><input type=checkbox aria-label=Stuck onclick="return false"><button>Go</button></form>
    <button onmouseover="this.after('Over')" ondblclick="document.title = 'twice'">Tip</button><div contenteditable aria-label=E></div>`);
  expect((await on("check", "C", { checked: true })).changes).toContain('checkbox "C" checked');
  expect(told(await on("check", "C", { checked: true }))).toContain("was checked already");
  expect(told(await on("check", "Stuck", { checked: true }))).toContain("did not become checked");
  expect((await on("select", "S", { values: ["Two"] })).changes).toContain('value="Two"');
  expect(await on("select", "S", { values: ["Four"] })).toMatchObject({ code: "element_not_found" });
  expect(await on("select", "S", { values: ["Three"] })).toMatchObject({ code: "element_not_interactable" });
  expect(await on("type", "N", { text: "abc" })).toMatchObject({ code: "element_not_interactable" });
  expect(await on("type", "Go", { text: "abc" })).toMatchObject({ code: "element_not_interactable" });
  expect((await on("type", "E", { text: "Rich" })).changes).toContain('textbox "E" value="Rich"');
  expect((await ok("press", { key: "Shift+Tab" })).changes).toMatch(/^~ \[e\d\] button "Tip" focused$/);
  expect((await on("hover", "Tip")).changes).toBe('+ text "Over"');
  expect(await on("click", "Tip", { double: true })).toMatchObject({ title: "twice" });
  expect(await on("type", "Q", { text: "new", submit: true })).toMatchObject({
    navigated: true,
    url: `${site.origin}/s?q=new&c=on&s=2`,
  });
  expect(await ok("back")).toMatchObject({ url: `${site.origin}/` });
});

test("fill checks every field first, and a failure says which were filled", async () => {
  const { ref, run, snapshot } =
    await opened(`<input aria-label=A><input aria-label=B type=number><input type=password aria-label=P>
    <input type=checkbox aria-label=C>`);
  const [a, b, p, c] = [await ref("A"), await ref("B"), await ref("P"), await ref("C")];
  const fill = (...fields) => run("fill", { fields });
  expect(await fill({ ref: a, text: "1" }, { ref: p, text: "2" })).toMatchObject({ code: "sensitive_field" });
  expect(await snapshot()).not.toContain('value="1"');
  expect(await fill({ ref: a, text: "1" }, { ref: b, text: "two" })).toMatchObject({
    code: "outcome_unknown",
    cause: "element_not_interactable",
    message: expect.stringContaining(`Filled: ${a}. Not filled: ${b}.`),
  });
  expect((await fill({ ref: a, text: "3" }, { ref: c, checked: true })).changes).toMatch(/value="3"\n.*"C" checked/);
});

test("scroll moves the page or a pane, and says when nothing moved", async () => {
  const { ok, ref } = await opened(`<div style="height:100px;overflow:auto" onscroll="document.title = this.scrollTop">
    <button>In</button><p style="height:900px"></div><p style="height:2000px"><script>onscroll = () => document.body.append("More")</script>`);
  expect(await ok("scroll", { direction: "down", amount: "half", ref: await ref("In") })).toMatchObject({
    title: "50",
  });
  expect(told(await ok("scroll", { direction: "up" }))).toBe("note: Nothing was seen to scroll up.");
  expect(told(await ok("scroll", { direction: "down" }))).toBe('note: Scrolled to x=0 y=720.\n+ text "More"');
});

test("upload gives a field the files that the host reads, and nothing else", async () => {
  const readUpload = async (path) => {
    if (path !== "a.txt") throw new Error("it is outside the folder");
    return { name: path, type: "text/plain", bytes: new Uint8Array(3) };
  };
  const { on } = await opened(`<input type=file aria-label=F onchange="document.title = this.files[0].size">`, {
    readUpload,
  });
  expect(await on("upload", "F", { files: ["../b"] })).toMatchObject({ code: "invalid_params" });
  expect(await on("upload", "F", { files: ["a.txt"] })).toMatchObject({
    title: "3",
    changes: expect.stringContaining("a.txt"),
  });
});

test("P2: a page outside the grant yields its origin and no more", async () => {
  const other = await serve({
    "/private":
      "<title>Private title</title><script>console.error('Private log'); alert('Private')</script>Private text",
  });
  const { on, ok, run, site, said } = await opened("<a href=/away>Away</a>", {
    reachable: [other.origin],
    routes: { "/away": redirect(`${other.origin}/private`) },
  });
  expect(await on("click", "Away")).toMatchObject({ url: other.origin, title: "", changes: "" });
  for (const action of ["snapshot", "read", "screenshot", "console", "requests"])
    expect(await run(action)).toMatchObject({ code: "origin_not_granted" });
  await ok("tabs");
  await ok("back");
  await Promise.all([await ok("console"), await ok("requests")]);
  expect(await run("open", { url: `${site.origin}/away` })).toMatchObject({ code: "origin_not_granted" });
  expect((await ok("tabs")).tabs).toHaveLength(1);
  expect(said.join()).not.toMatch(/private/i);
});

test("P2: nothing of a frame outside the grant is told: no request, log, dialog or element", async () => {
  const other = await serve({
    "/": `<input id=private style="position:fixed;inset:0;width:100%;height:100%"><script>onmessage = () => {
      fetch("/private"); console.error("Private"); alert("Private"); throw new Error("Private") }</script>`,
  });
  const { on, ok, said } = await opened(
    `<button>Under</button><iframe id=f src=${other.origin}/ style="position:absolute;inset:0;height:50px"></iframe>
    <p style="height:99px"></p><button onclick="f.contentWindow.postMessage(0, '*')">Wake</button>`,
    { reachable: [other.origin] },
  );
  expect((await on("click", "Under")).message).toContain('covered by <iframe id="f">');
  for (const action of ["preview", "click"]) expect((await on(action, "Wake")).dialogs).toHaveLength(1);
  for (const action of ["console", "requests"]) await ok(action);
  expect(other.lines()).toContain("GET /private");
  expect(said.join()).not.toMatch(/private/i);
});

test("D4: a download is noted, and a field that would not take the text is refused", async () => {
  const { on } = await opened(
    `<a href=/f>File</a><input aria-label=Fixed readonly><input aria-label=Short maxlength=2>
    <input aria-label=Shy readonly onfocus="this.readOnly = false">`,
    { routes: { "/f": reply(200, { "content-type": "application/zip" }, "PK") } },
  );
  expect(told(await on("click", "File"))).toContain("download");
  for (const name of ["Fixed", "Short"])
    expect(await on("type", name, { text: "abc" })).toMatchObject({ code: "element_not_interactable" });
  expect((await on("type", "Shy", { text: "abc" })).changes).toContain('value="abc"');
});

test("a value that a field cannot hold is refused with advice that fits", async () => {
  const { on } = await opened("<input type=number aria-label=Count>");
  expect((await on("type", "Count", { text: "many" })).message).toMatch(
    /not a number\. Type a value that this field takes\.$/,
  );
});
