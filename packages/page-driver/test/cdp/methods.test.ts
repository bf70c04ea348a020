import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { CdpAdapter, CdpError, PAGE_METHODS } from "../../src/cdp/index.js";
import { sender } from "../../src/cdp/send.js";
import { HOST_METHODS } from "../../src/cdp-socket/index.js";
import { codeOf, fakeCall, ORIGIN } from "../support/call.js";
import { FakeClock } from "../support/clock.js";

const SOURCE = fileURLToPath(new URL("../../src", import.meta.url));

function filesWith(pattern) {
  const files = readdirSync(SOURCE, { recursive: true })
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => name.endsWith(".ts"));
  return files.filter((name) => pattern.test(readFileSync(join(SOURCE, name), "utf8"))).sort();
}

// Changing either list needs a security review: see AGENTS.md.
test("C1 the adapter's methods are these 21", () => {
  expect(PAGE_METHODS.join(" ")).toBe(
    [
      "Accessibility.getFullAXTree Accessibility.getPartialAXTree",
      "DOM.enable DOM.getDocument DOM.describeNode DOM.getContentQuads DOM.getNodeForLocation DOM.focus",
      "DOM.scrollIntoViewIfNeeded DOMSnapshot.captureSnapshot",
      "Page.enable Page.handleJavaScriptDialog Page.getFrameTree Page.getLayoutMetrics Page.captureScreenshot",
      "Input.dispatchMouseEvent Input.dispatchKeyEvent Input.insertText",
      "Overlay.enable Overlay.highlightNode Overlay.hideHighlight",
    ].join(" "),
  );
});

test("C2 the socket's host adds these 8", () => {
  expect(HOST_METHODS.join(" ")).toBe(
    [
      "Target.createTarget Target.attachToTarget Target.closeTarget",
      "Page.navigate Page.getNavigationHistory Page.navigateToHistoryEntry Runtime.enable Network.enable",
    ].join(" "),
  );
});

test("C1 a method that is not listed never reaches the link, nor does any after a cancel", async () => {
  const sent = [];
  const call = fakeCall();
  const send = sender({ call: async (method) => sent.push(method) }, PAGE_METHODS, call);
  for (const method of ["Runtime.evaluate", "Network.getCookies", ...HOST_METHODS])
    expect(await codeOf(send(method))).toBe("internal");
  await send("Page.enable");
  call.abort("device_paused");
  expect([await codeOf(send("Page.enable")), sent]).toEqual(["device_paused", ["Page.enable"]]);
});

test("C1 only the sender calls a link, but for a link that wraps another", () => {
  expect(filesWith(/\blink\.call\(/i)).toEqual(["cdp-socket/loads.ts", "cdp/send.ts"]);
});

test("C2 nothing outside the socket's folder imports it, and nothing but the two imports the adapter", () => {
  expect(filesWith(/from "[./]+\/cdp-socket\//)).toEqual([]);
  expect(filesWith(/from "[./]+\/cdp\//).filter((name) => !name.startsWith("cdp-socket/"))).toEqual([]);
});

test("C1 without DOMSnapshot the page is still read, with its attributes and states", async () => {
  const node = (backendNodeId, nodeName, more) => ({ backendNodeId, nodeName, nodeType: 1, nodeValue: "", ...more });
  const checked = [{ name: "checked", value: { value: "true" } }];
  const replies = {
    "DOM.getDocument": {
      root: node(1, "#document", {
        documentURL: `${ORIGIN}/`,
        children: [node(2, "INPUT", { attributes: ["type", "checkbox"] })],
      }),
    },
    "Accessibility.getFullAXTree": {
      nodes: [
        { nodeId: "1", backendDOMNodeId: 1, childIds: ["2"] },
        { nodeId: "2", parentId: "1", backendDOMNodeId: 2, role: { value: "checkbox" }, properties: checked },
      ],
    },
  };
  const link = { call: async (method) => replies[method] ?? Promise.reject(new CdpError(-32601, "not found")) };
  expect(await new CdpAdapter(link, fakeCall(), { clock: new FakeClock(), note() {} }).tree()).toMatchObject({
    nodes: [{ role: "checkbox", element: { attributes: { type: "checkbox" } }, clickable: false }],
    controls: [{ id: 2, checked: true }],
  });
});
