// What holds whichever adapter drives the tab.
import { expect, test } from "vitest";
import { refOf } from "../../../cli/test/support/mcp.js";
import { LOG, never, PLANTED } from "../driver/conformance/visitor.js";
import { openPanel, until } from "./person.js";

export const BUTTON = `<title>Shop</title><button onclick="log('clicked', event.isTrusted)">Go</button>${LOG}`;
const KEY = ["Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Shift" }];
const CLICK = ["Input.dispatchMouseEvent", { type: "mousePressed", x: 300, y: 300, button: "left" }];

export function eitherBuild(person, advanced) {
  const begin = (html, pages) => person.begin(html, { pages, advanced });

  test("R2 a wrong token does not pair, the right one does, and pairing grants nothing", async () => {
    const { panel } = person;
    const { port, fails } = await person.startAgent();
    const open = () => fails("navigate", { url: person.site.origins.main });
    await panel.pair("tea", port);
    await panel.shows("#problem", "64 characters");
    await panel.pair("0".repeat(64), port);
    await panel.shows("#connection-status", "another token");
    expect(await open()).toMatch(/^device_offline/);
    await panel.pair(` ${person.pairing.token} `, port);
    await panel.shows("#connection-status", "Connected");
    await until(async () => expect(await open()).toMatch(/^(?:no_grant|grant_revoked)/));
  });

  test("X4 the agent's tab is in the background with a badge, takes keys there, and is given up on Revoke", async () => {
    const { panel } = person;
    const { first, ok, fails } = await begin(`${BUTTON}<input aria-label="Name"><body onkeydown="log(event.key)">`);
    expect(await ok("press_key", { key: "Escape" })).toContain("Escape;");
    await ok("type", { target: refOf(first, "Name"), text: "Ad" });
    expect(await ok("press_key", { key: "a" })).toContain('value="Ada"');
    expect(await ok("click", { target: refOf(first, "Go") })).toContain(`clicked:${advanced};`);
    expect([await person.withTab(({ active }) => active), await person.badge()]).toEqual([false, "AI"]);
    await panel.shows("#tabs", "Shop");
    await panel.shows("#grants", /Read and act · (?:1 h|\d+ min) left/);
    await panel.shows("#timeline", /^clickok.*MCP agent · 127\.0\.0\.1:\d+press/);
    await panel.click("#grants button");
    await panel.count("#tabs", 0);
    expect(await fails("snapshot")).toMatch(/^grant_revoked/);
    await until(async () => expect(await person.badge()).toBe(""));
  });

  test("P4, K1 and K2 sensitive values and foreign frames are withheld, and get no keys", async () => {
    const inner = `<body onkeydown="fetch('key')"><p>${PLANTED.foreign}</p><input>`;
    const { first, ok, fails } = await begin(
      `<input type="password" aria-label="Password" value="${PLANTED.password}">
      <input autocomplete="cc-number" aria-label="Card" value="${PLANTED.card}">
      <iframe title="Own" src="own"></iframe><iframe title="Second" src="SECOND/second"></iframe>
      <iframe title="Near" id="near" src="FOREIGN/inner"></iframe><iframe title="Far" id="far" src="CROSS/inner"></iframe>
      <p id="host"></p><script>var root = host.attachShadow({ mode: "closed" }); root.innerHTML = '<iframe src="CROSS/inner"></iframe>'</script>
      <button onclick="near.focus()">Same site</button><button onclick="far.focus()">Cross site</button>
      <button onclick="root.firstChild.focus()">Shadow</button>`,
      { inner, own: "<p>Own words", second: "<p>Second words" },
    );
    const snapshot = await ok("snapshot");
    for (const part of ['"Password" value=[redacted]', '"Card" value=[redacted]', "Own words"])
      expect(snapshot).toContain(part);
    for (const name of ["Near", "Far"]) expect(snapshot).toContain(`frame "${name}" (not readable)`);
    // A content script reads only the frames of its own origin.
    expect(snapshot.includes("Second words")).toBe(advanced);
    expect(await fails("type", { target: refOf(first, "Password"), text: "x" })).toMatch(/^sensitive_field/);
    for (const name of ["Same site", "Cross site", "Shadow"]) {
      await ok("click", { target: refOf(first, name) });
      expect(await fails("press_key", { key: "a" })).toMatch(/^origin_not_granted/);
    }
    expect(person.seen).not.toContain("GET key");
  });

  test("X3 and P8 a card shows page text as text, and only Allow once sends", async () => {
    const { first, ok, fails } = await begin(
      `<form method="post" action="pay"><button>Pay &lt;img src=x&gt;</button></form>`,
    );
    const target = refOf(first, "Pay <img src=x>");
    const denied = fails("click", { target });
    await person.panel.shows("#approvals", /POST \S+\/pay.*Pay <img src=x>/);
    expect(await person.panel.page.$("#approvals img")).toBeNull();
    await person.panel.click("#approvals button");
    expect(await denied).toMatch(/^approval_denied/);

    const abandoned = fails("click", { target });
    await person.panel.count("#approvals", 1);
    await person.panel.page.close();
    expect(await abandoned).toMatch(/^approval_denied/);
    expect(await fails("click", { target })).toMatch(/^approval_unavailable/);
    expect(person.seen).not.toContain("POST pay");

    person.panel = await openPanel(person.browser);
    const allowed = ok("click", { target });
    await person.panel.click("#approvals button.main");
    expect(await allowed).toContain("POST pay");
    expect(person.seen.filter((line) => line === "POST pay")).toHaveLength(1);
  });

  test("X5 the person's key or click cancels the command and pauses, and the agent's own or a page's does not", async () => {
    const { panel } = person;
    const { first, ok, fails } = await begin(
      `${BUTTON}<script>setInterval(() => dispatchEvent(new KeyboardEvent("keydown")), 100)</script>`,
    );
    await ok("click", { target: refOf(first, "Go") });
    await ok("press_key", { key: "a" });
    for (const input of [KEY, CLICK]) {
      await panel.shows("#status", "Ready");
      const waiting = fails("wait_for", { text: "Never" });
      await panel.shows("#explanation", "wait on 127.0.0.1");
      // Until the moments after the agent's own key have passed.
      await until(async () => {
        await person.input(...input);
        expect(await panel.text("#status")).toBe("Paused");
      });
      expect(await waiting).toMatch(/^device_paused/);
      await panel.shows("#explanation", "You clicked or typed");
      expect(await fails("snapshot")).toMatch(/^device_paused/);
      await panel.click("#pause");
    }
    await panel.shows("#status", "Ready");
    await ok("snapshot");
  });

  test("X3 and R4 a worker that restarts in mid-action lets go of its tab, and keeps grants and Pause", async () => {
    const { panel } = person;
    const { first, ok, fails } = await begin(`<a href="never">Go</a>`, { never });
    const clicking = fails("click", { target: refOf(first, "Go") });
    await until(() => expect(person.seen).toContain("GET never"));
    await person.stopWorker();
    expect(await clicking).toMatch(/^outcome_unknown/);
    await panel.count("#tabs", 0);
    await until(async () => expect(await fails("snapshot")).toMatch(/^tab_closed/));
    expect(await person.badge()).toBe("");
    if (advanced) expect(await person.isAttached()).toBe(false);
    await ok("navigate", { url: person.url });

    await panel.click("#pause");
    await person.stored("paused");
    await person.stopWorker();
    await panel.count("#timeline", 0);
    await until(async () => expect(await fails("snapshot")).toMatch(/^device_paused/));
  });
}
