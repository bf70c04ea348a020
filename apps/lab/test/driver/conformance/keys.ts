import { expect } from "vitest";
import { LOG, PLANTED } from "./visitor.js";

const TYPING = `<body onkeydown="fetch('key')" oninput="fetch('key')">`;

export function keys(rule) {
  const password = '<input id="f" type="password">';
  const hidingPlaces = {
    "the page": [password, "f"],
    "an open shadow root": [
      `<p id="host"><template shadowrootmode="open">${password}</template></p>`,
      "host.shadowRoot.firstChild",
    ],
    "a closed shadow root": [
      `<p id="host"></p><script>var root = host.attachShadow({ mode: "closed" }); root.innerHTML = '${password}'</script>`,
      "root.firstChild",
    ],
    "a frame": ['<iframe src="inner"></iframe>', "frames[0].f"],
    "a part that is hidden from the tree": [`<p aria-hidden="true">${password}</p>`, "f"],
  };
  for (const [place, [html, field]] of Object.entries(hidingPlaces)) {
    rule(`K1 no key goes to a sensitive field in ${place}`, async (t) => {
      await t.open(`${TYPING}<button onclick="${field}.focus()">Aim</button>${html}`, {
        pages: { inner: TYPING + password },
      });
      await t.click("Aim");
      await t.refused("sensitive_field", "press", { key: "a" });
      expect(t.seen).not.toContain("GET key");
    });
  }

  for (const origin of ["FOREIGN", "CROSS"]) {
    rule(
      `K1 no key goes to a ${origin === "CROSS" ? "cross-site" : "same-site"} frame outside the grant`,
      async (t) => {
        const inner = `${TYPING}<input id="f" value="${PLANTED.foreign}"><script>onmessage = () => f.focus()</script>`;
        await t.open(
          `<button onclick="nextSibling.focus(); frames[0].postMessage('', '*')">Aim</button><iframe src="${origin}/inner"></iframe>`,
          { pages: { inner } },
        );
        await t.click("Aim");
        await t.refused("origin_not_granted", "press", { key: "a" });
        expect(t.seen).not.toContain("GET key");
      },
    );
  }

  rule("K2 no key goes to a foreign frame inside a closed shadow root", async (t) => {
    await t.open(
      `<button onclick="root.firstChild.focus()">Aim</button><p id="host"></p>
      <script>var root = host.attachShadow({ mode: "closed" }); root.innerHTML = '<iframe src="CROSS/inner"></iframe>'</script>`,
      { pages: { inner: `${TYPING}<input>` } },
    );
    await t.click("Aim");
    await t.refused("origin_not_granted", "press", { key: "a" });
    expect(t.seen).not.toContain("GET key");
  });

  rule("K1 keys follow the focus into a granted frame, beside a foreign one", async (t) => {
    await t.open(`<iframe src="SECOND/inner"></iframe><iframe src="FOREIGN/quiet"></iframe>`, {
      pages: { inner: '<input aria-label="Word">' },
    });
    await t.type("Word", "ca");
    expect((await t.ok("press", { key: "t" })).changes).toContain('value="cat"');
  });

  rule("K1 more than 10 frames refuse a key", async (t) => {
    await t.open('<iframe width="9" height="9"></iframe>'.repeat(11));
    await t.refused("origin_not_granted", "press", { key: "a" });
  });

  rule("K1 type stops if the page moves the focus, before the text or before Enter", async (t) => {
    await t.open(`<input aria-label="Early" onfocus="f.focus()"><input aria-label="Late" oninput="f.focus()">
      <input id="f" type="password" oninput="log('text')" onkeydown="log(event.key)">${LOG}`);
    expect(await t.run("type", { ref: t.ref("Late"), text: "x", submit: true })).toMatchObject({
      code: "outcome_unknown",
      cause: "sensitive_field",
    });
    await t.refused("sensitive_field", "type", { ref: t.ref("Early"), text: "x" });
    expect(await t.snapshot()).not.toMatch(/text;|Enter;/);
  });

  rule("K2 a key goes to a page in which nothing has been focused", async (t) => {
    await t.open(`<body onkeydown="log(event.key)">${LOG}`);
    expect((await t.ok("press", { key: "Escape" })).changes).toContain("Escape;");
  });
}
