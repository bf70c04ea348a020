import { once } from "node:events";
import tls from "node:tls";
import { expect, onTestFinished, test, vi } from "vitest";
import { createEgress } from "../../src/node.js";
import { certificateFor } from "../support/certificate.js";
import { fakeInternet, PUBLIC_ADDRESS } from "../support/network.js";
import { serve } from "../support/server.js";

/** Adds an authority and changes no check. Node reads NODE_EXTRA_CA_CERTS only as it starts. */
function trust(ca: string): void {
  const { createSecureContext } = tls;
  const spy = vi.spyOn(tls, "createSecureContext");
  spy.mockImplementation((options) => createSecureContext({ ...options, ca }));
  onTestFinished(() => spy.mockRestore());
}

/** A site behind TLS, with a certificate for site.test. Every name leads to it, or to a proxy in front of it. */
async function secureSite({ isTrusted = true, isProxied = false } = {}) {
  const site = await serve({ "/": "secret", "/drop": (response) => response.socket?.destroy() });
  const identity = certificateFor("site.test");
  const namesAsked: unknown[] = [];
  const front = tls.createServer(identity, (socket) => {
    namesAsked.push(socket.servername);
    site.server.emit("connection", socket);
  });
  await once(front.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void front.close());
  if (isTrusted) trust(identity.cert);

  const proxy = await serve();
  const tunnels: unknown[] = [];
  proxy.server.on("connect", (request, socket) => {
    tunnels.push(request.url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    front.emit("connection", socket);
  });
  const { network, dialled } = fakeInternet(
    isProxied
      ? { server: proxy, env: { https_proxy: "http://ada:secret@proxy.test:3128" } }
      : { server: { ...site, port: (front.address() as { port: number }).port } },
  );
  return { egress: createEgress({ allow: ["public"], network }), site, dialled, tunnels, namesAsked };
}

test.each([false, true])("https goes to the checked address, on one connection (proxied: %s)", async (isProxied) => {
  const { egress, site, dialled, tunnels, namesAsked } = await secureSite({ isProxied });
  expect(await (await egress.fetch("https://site.test/")).text()).toBe("secret");
  await egress.fetch("https://site.test/", { method: "POST", body: "order" });
  expect(site.lines()).toEqual(["GET /", "POST /"]);
  expect(String(site.seen[1].body)).toBe("order");
  expect(site.seen[0].headers.host).toBe("site.test");
  expect(site.seen[0].headers["proxy-authorization"]).toBeUndefined();
  expect(isProxied ? tunnels : dialled).toEqual([`${PUBLIC_ADDRESS}:443`]);
  expect(namesAsked).toEqual(["site.test"]);
});

test.each([false, true])("a certificate that nobody vouches for gets no request (proxied: %s)", async (isProxied) => {
  const { egress, site } = await secureSite({ isTrusted: false, isProxied });
  await expect(egress.fetch("https://site.test/")).rejects.toThrow("the certificate is not trusted: self-signed");
  expect(site.seen).toEqual([]);
});

test.each([false, true])("a certificate for another name gets no request (proxied: %s)", async (isProxied) => {
  const { egress, site } = await secureSite({ isProxied });
  // Neither this connection nor its TLS session may serve the other name, though the address is the same.
  await egress.fetch("https://site.test/");
  await expect(egress.fetch("https://other.test/")).rejects.toThrow("does not match certificate's altnames");
  expect(site.seen).toHaveLength(1);
});

test("a POST on a kept connection that is dropped is not sent again", async () => {
  const { egress, site, dialled } = await secureSite();
  await egress.fetch("https://site.test/");
  const sent = egress.fetch("https://site.test/drop", { method: "POST", body: "order" });
  await expect(sent).rejects.toMatchObject({ code: "network", refused: false });
  expect([site.lines(), dialled.length]).toEqual([["GET /", "POST /drop"], 1]);
});
