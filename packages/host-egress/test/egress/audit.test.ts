import { expect, test } from "vitest";
import { AuditLog } from "../../src/egress/audit.js";

test("keeps the latest 10,000 entries, oldest first", () => {
  const log = new AuditLog();
  const urls = Array.from({ length: 25_000 }, (_, index) => `https://site.test/${index}`);
  for (const url of urls) log.add("GET", url, { outcome: "allowed", rule: "public" });
  expect(log.latest().map(({ url }) => url)).toEqual(urls.slice(-10_000));
});

test("a log that keeps nothing still tells its listener", () => {
  const heard: string[] = [];
  const log = new AuditLog(({ url }) => heard.push(url), false);
  log.add("GET", "https://site.test/", { outcome: "allowed", rule: "public" });
  expect([heard, log.latest()]).toEqual([["https://site.test/"], []]);
});
