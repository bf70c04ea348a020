import { createCdpServer } from "@stillpage/cdp-facade";
import { createBrowserHost } from "@stillpage/host-egress";
import { createEgress } from "@stillpage/host-egress/node";
import { expect, onTestFinished, test, vi } from "vitest";
import { startSite } from "./site.js";

test("with no socket, the delete form is ticked and submitted, and nothing is sent until the host sends it", async () => {
  const site = await startSite();
  const host = createBrowserHost({ egress: createEgress({ allow: [site.origin] }) });
  const server = createCdpServer(host);
  onTestFinished(site.stop);
  onTestFinished(() => void server.close());

  const messages = [];
  const connection = server.connect({ send: (text) => messages.push(JSON.parse(text)) });
  const awaited = (accepts) => vi.waitUntil(() => messages.find(accepts), { timeout: 20_000, interval: 5 });
  let lastId = 0;
  let sessionId: string | undefined;
  async function send(method, params = {}) {
    const id = ++lastId;
    connection.receive(JSON.stringify({ id, method, params, sessionId }));
    const { result, error } = await awaited((message) => message.id === id);
    expect(error).toBeUndefined();
    return result;
  }

  const { targetId } = await send("Target.createTarget", { url: "about:blank" });
  ({ sessionId } = await send("Target.attachToTarget", { targetId, flatten: true }));
  await send("Page.enable");
  await send("Page.navigate", { url: `${site.origin}/delete` });
  await awaited(({ method }) => method === "Page.loadEventFired");

  const { root } = await send("DOM.getDocument");
  const find = async (selector) => (await send("DOM.querySelector", { nodeId: root.nodeId, selector })).nodeId;
  async function click(selector) {
    const [[left, top, , , right, bottom]] = (await send("DOM.getContentQuads", { nodeId: await find(selector) }))
      .quads;
    for (const type of ["mousePressed", "mouseReleased"]) {
      await send("Input.dispatchMouseEvent", {
        type,
        x: (left + right) / 2,
        y: (top + bottom) / 2,
        button: "left",
        clickCount: 1,
      });
    }
  }
  expect(await find(":checked")).toBe(0);
  await click("label");
  expect(await find(":checked")).toBe(await find("input"));
  await click("button");

  const { record } = (await awaited(({ method }) => method === "Stillpage.recordHeld")).params;
  expect(record).toMatchObject({
    kind: "form",
    state: "held",
    method: "POST",
    url: `${site.origin}/projects/42/delete`,
    fields: [["confirm", "on"]],
  });
  expect((await send("Stillpage.getRecords")).records.at(-1)).toEqual(record);
  expect(site.seen.map(({ method }) => method)).toEqual(["GET"]);

  host.send(host.held()[0].id);
  await awaited(({ params }) => params?.frame?.url === `${site.origin}/me`);
  expect(site.seen.filter(({ method }) => method === "POST")).toMatchObject([{ body: "confirm=on" }]);
});
