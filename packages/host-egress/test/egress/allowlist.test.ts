import { describe, expect, test } from "vitest";
import { createEgress } from "../../src/egress/egress.js";
import { Network } from "../../src/egress/network.js";
import { fakeInternet, PUBLIC_ADDRESS, recordingTransport } from "../support/network.js";
import { redirect, serve } from "../support/server.js";

async function outcome(allow: string[], url: string, options = {}, transport = recordingTransport()) {
  const egress = createEgress({ allow, network: new Network({ transport }), ...options });
  const code = await egress.fetch(url).then(
    () => (transport.requests[0].publicOnly ? "sent if public" : "sent"),
    (error) => error.code,
  );
  if (!code.startsWith("sent")) expect(transport.requests).toEqual([]);
  return code;
}

describe("rules", () => {
  test.each([
    [[], "https://example.com/", "origin"],
    [["https://example.com"], "https://example.com/a?b", "sent"],
    [["https://EXAMPLE.com:443/"], "https://example.com/", "sent"],
    [["https://example.com"], "http://example.com/", "origin"],
    [["https://example.com"], "https://example.com:8443/", "origin"],
    [["https://example.com"], "https://www.example.com/", "origin"],
    [["https://example.com"], "https://example.com.other.test/", "origin"],
    [["*.example.com"], "https://a.b.example.com/", "sent if public"],
    [["*.example.com"], "http://a.example.com/", "sent if public"],
    [["*.example.com"], "https://example.com/", "origin"],
    [["*.example.com"], "https://notexample.com/", "origin"],
    [["*.example.com"], "https://a.example.com:8443/", "origin"],
    [["*.example.com:8443"], "https://a.example.com:8443/", "sent if public"],
    [["https://*.example.com"], "http://a.example.com/", "origin"],
    [["*.bücher.example"], "https://a.xn--bcher-kva.example/", "sent if public"],
    [["public"], "https://example.com:8443/", "sent if public"],
    [["public"], "http://example.com:25/", "port"],
    [["public"], "ftp://example.com/", "scheme"],
    [["public"], "file:///page.html", "scheme"],
    [["public"], "data:text/html,hi", "scheme"],
    [["public", "http://10.0.0.7"], "http://10.0.0.7/", "sent"],
  ])("%j and %s: %s", async (allow, url, expected) => {
    expect(await outcome(allow, url)).toBe(expected);
  });

  test.each(["example.com", "*", "https://*", "ftp://example.com", "https://example.com/app", ""])(
    "%j is refused as a rule",
    (rule) => expect(() => createEgress({ allow: [rule] })).toThrow(`cannot allow "${rule}"`),
  );

  test("a veto refuses what the allowlist passes", async () => {
    expect(await outcome(["https://example.com"], "https://example.com/", { veto: () => "no" })).toBe("veto");
  });
});

describe("addresses", () => {
  const literals = `127.0.0.1 127.1 0x7f000001 2130706433 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1
    224.0.0.1 [::1] [::] [::ffff:127.0.0.1] [::127.0.0.1] [fe80::1] [fd00::1] [64:ff9b::a00:1] [2002:a00:1::]
    localhost localhost. app.localhost`;

  test.each(literals.split(/\s+/))("public does not cover %s", async (host) => {
    expect(await outcome(["public"], `http://${host}/`)).toBe("address");
  });

  test("a transport that cannot see addresses is given no name under a pattern, unless the host vouches", async () => {
    const blind = () => recordingTransport(false);
    expect(await outcome(["public"], "https://example.com/", {}, blind())).toBe("address-unknown");
    expect(await outcome(["public"], "https://example.com/", { trustNetwork: true }, blind())).toBe("sent");
    expect(await outcome(["public"], "http://10.1.2.3/", { trustNetwork: true }, blind())).toBe("address");
  });

  test.each(["127.0.0.1", "10.0.0.5", "169.254.1.1", "::1", "::ffff:10.0.0.5"])(
    "a name that resolves to %s is never dialled",
    async (address) => {
      const { network, dialled } = fakeInternet({ server: await serve(), resolve: () => [address] });
      const egress = createEgress({ allow: ["*.site.test"], network });
      await expect(egress.fetch("http://a.site.test/")).rejects.toMatchObject({ code: "address", refused: true });
      expect(dialled).toEqual([]);
    },
  );

  test("only the public addresses of a mixed answer are dialled", async () => {
    const server = await serve({ "/": "hello" });
    const { network, dialled } = fakeInternet({ server, resolve: () => ["10.0.0.5", PUBLIC_ADDRESS] });
    const response = await createEgress({ allow: ["public"], network }).fetch("http://site.test/");
    expect(await response.text()).toBe("hello");
    expect(dialled).toEqual([`${PUBLIC_ADDRESS}:80`]);
    expect(server.seen[0].headers.host).toBe("site.test");
  });

  test("nothing is written to a connection that landed on a private address", async () => {
    const server = await serve();
    const { network } = fakeInternet({ server, peer: "192.168.0.9" });
    const egress = createEgress({ allow: ["public"], network });
    await expect(egress.fetch("http://site.test/")).rejects.toThrow("site.test is at 192.168.0.9");
    expect(server.seen).toEqual([]);
  });

  test("a redirect to a name at a private address is refused", async () => {
    const server = await serve({ "/": redirect("http://inner.test/admin") });
    const { network } = fakeInternet({
      server,
      resolve: (name) => [name === "inner.test" ? "10.0.0.5" : PUBLIC_ADDRESS],
    });
    await expect(createEgress({ allow: ["public"], network }).fetch("http://site.test/")).rejects.toThrow("(private)");
    expect(server.lines()).toEqual(["GET /"]);
  });

  test("a listed origin may be private, and its connection is not lent to a handle that lacks the listing", async () => {
    const server = await serve({ "/": "inside" });
    const { network } = fakeInternet({ server, resolve: () => ["10.0.0.5"] });
    await createEgress({ allow: ["http://inner.test"], network }).fetch("http://inner.test/");
    await expect(createEgress({ allow: ["public"], network }).fetch("http://inner.test/")).rejects.toThrow("(private)");
    expect(server.lines()).toEqual(["GET /"]);
  });
});
