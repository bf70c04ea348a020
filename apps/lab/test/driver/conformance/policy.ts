import { expect } from "vitest";
import { LOG, lines, never, PLANTED } from "./visitor.js";

const BUTTON = `<button onclick="log('clicked')">Go</button>${LOG}`;

export function policy(rule, can) {
  rule("P1 a grant for reading lets nothing act", async (t) => {
    await t.open(`${BUTTON}<input aria-label="Name">`, { capability: "read" });
    await t.refused("capability_not_granted", "click", { ref: t.ref("Go") });
    await t.refused("capability_not_granted", "type", { ref: t.ref("Name"), text: "x" });
    await t.refused("capability_not_granted", "press", { key: "a" });
    expect(await t.snapshot()).not.toContain("clicked");
  });

  rule("P1 commands are data, and are checked strictly", async (t) => {
    await t.open(BUTTON);
    await t.refused("invalid_params", "Runtime.evaluate", { expression: "1" });
    await t.refused("invalid_params", "click", { ref: "button" });
    await t.refused("invalid_params", "click", { ref: t.ref("Go"), approved: true });
    await t.refused("tab_not_owned", "snapshot", { tab: "t999" });
  });

  rule("P2 Pause, revocation and expiry each refuse by name", async (t) => {
    await t.open(BUTTON);
    await t.seat.control("pause");
    await t.refused("device_paused", "click", { ref: t.ref("Go") });
    await t.seat.control("resume");
    expect(await t.snapshot()).not.toContain("clicked");
    if (t.seat.expire !== undefined) {
      await t.seat.expire();
      await t.refused("grant_expired", "snapshot");
    }
    await t.seat.control("revoke");
    await t.refused("grant_revoked", "snapshot");
  });

  rule("P2 an address outside the grant is never asked for", async (t) => {
    await t.open(BUTTON);
    for (const action of ["open", "navigate"])
      await t.refused("origin_not_granted", action, { url: t.url("outside", t.origins.foreign) });
    expect(t.seen).not.toContain("GET outside");
  });

  rule("P2 a page that ends up outside the grant gives away no content, title or path", async (t) => {
    const noisy = `<title>${PLANTED.foreign}</title><p>${PLANTED.foreign}<script>console.error("${PLANTED.foreign}"); fetch("private-path")</script>`;
    const leave = (response) => response.writeHead(302, { location: t.url("private-page", t.origins.foreign) }).end();
    await t.open(`<h1>Home</h1><a href="leave">Leave</a>`, { pages: { leave, "private-page": noisy } });
    const outcome = await t.click("Leave");
    // A host that can refuse the redirect never leaves the page.
    if (outcome.navigated) {
      expect(outcome).toMatchObject({ title: "", changes: "" });
      for (const action of ["snapshot", "read"]) await t.refused("origin_not_granted", action);
      await t.refused("origin_not_granted", "press", { key: "a" });
      await t.ok("tabs");
      await t.ok("back");
    }
    expect(await t.snapshot()).toContain("Home");
    await t.run("console");
    await t.run("requests", { static: true });
    expect(JSON.stringify(t.results)).not.toContain("private-path");
    if (outcome.navigated) expect(JSON.stringify(t.results)).not.toContain("private-page");
  });

  rule("P2 a tab that open leads outside the grant is closed", async (t) => {
    await t.prepare((response) => response.writeHead(302, { location: t.url("outside", t.origins.foreign) }).end());
    await t.refused("origin_not_granted", "open", { url: t.url() });
    expect((await t.ok("tabs")).tabs).toEqual([]);
  });

  rule("P2 a frame outside the grant is not read, nor are its console and its requests", async (t) => {
    const noisy = `<p>${PLANTED.foreign}<script>console.error("${PLANTED.foreign}"); fetch("private-path")</script><iframe srcdoc="${PLANTED.foreign}"></iframe>`;
    const snapshot = await t.open(
      `<iframe title="Payment" src="FOREIGN/noisy"></iframe><iframe title="Far" src="CROSS/noisy"></iframe>
      <iframe title="Boxed" sandbox src="outside"></iframe><iframe title="Data" src="data:text/html,Inline"></iframe>`,
      { pages: { noisy } },
    );
    expect(lines(snapshot)).toEqual(
      ["Payment", "Far", "Boxed", "Data"].map((name) => `frame "${name}" (not readable)`),
    );
    for (const format of ["markdown", "text", "links", "html"]) await t.run("read", { format });
    expect((await t.ok("find", { text: "words" })).matches).toBe(0);
    await t.run("console");
    await t.run("requests", { static: true });
    expect(JSON.stringify(t.results)).not.toContain("private-path");
  });

  rule(
    "P2 the words of a dialog from a frame outside the grant are not passed on",
    async (t) => {
      const loud = `<script>onmessage = () => alert("${PLANTED.foreign}")</script>`;
      await t.open(
        `<button onclick="frames[0].postMessage('', '*')">Poke</button><iframe src="FOREIGN/loud"></iframe>`,
        { pages: { loud } },
      );
      expect((await t.click("Poke")).settled).toBe(true);
    },
    can.dialogs,
  );

  rule("P3 restricted addresses", async (t) => {
    await t.open(BUTTON);
    const withCredentials = t.url().replace("//", "//ada:pw@");
    for (const url of ["about:blank", "data:text/html,x", "javascript:void 0", withCredentials])
      await t.refused("restricted_page", "navigate", { url });
  });

  rule("P3 a tab runs one command at a time, and a cancel before any input is only a cancel", async (t) => {
    await t.open(BUTTON, { pages: { never } });
    const controller = new AbortController();
    const waiting = t.run("navigate", { url: t.url("never") }, controller.signal);
    await t.asked("GET never");
    await t.refused("busy", "snapshot");
    controller.abort();
    expect((await waiting).code).toBe("cancelled");
    expect((await t.ok("navigate", { url: t.url() })).changes).toContain("Go");
  });

  for (const [control, cause] of [
    ["pause", "device_paused"],
    ["revoke", "grant_revoked"],
  ]) {
    rule(`P3 ${control} after a click has landed gives outcome_unknown`, async (t) => {
      await t.open(`<a href="never">Go</a>`, { pages: { never } });
      const clicking = t.run("click", { ref: t.ref("Go") });
      await t.asked("GET never");
      await t.seat.control(control);
      expect(await clicking).toMatchObject({
        code: "outcome_unknown",
        cause,
        message: expect.stringContaining("snapshot"),
      });
      expect(t.seen.filter((line) => line === "GET never")).toHaveLength(1);
    });
  }

  rule("P3 Stop takes the agent's tabs away", async (t) => {
    await t.open(BUTTON);
    await t.seat.control("stop");
    await t.refused("device_paused", "snapshot");
    await t.seat.control("resume");
    expect((await t.run("click", { ref: t.ref("Go") })).code).toMatch(/tab_closed|tab_not_owned|grant_revoked/);
  });
}
