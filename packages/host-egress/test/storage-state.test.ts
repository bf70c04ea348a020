import { expect, test } from "vitest";
import { createProfile } from "../src/index.js";

const withCookie = (fields) => createProfile({ cookies: [{ name: "a", value: "1", domain: "app.test", ...fields }] });

test.each([
  ["localhost:3000", "localhost"],
  [".app.test:443", ".app.test"],
  ["[::1]:8080", "[::1]"],
  ["::1", "[::1]"],
])("a cookie for %s is saved for %s, and opens again", async (domain, expected) => {
  const saved = await withCookie({ domain }).storageState();
  expect(saved.cookies[0].domain).toBe(expected);
  expect(await createProfile(saved).storageState()).toEqual(saved);
});

test.each(["[", ".", "..a", "about:blank", "[a]"])("%s is refused as a cookie's domain", (domain) => {
  expect(() => withCookie({ domain })).toThrow("cookies[0].domain must be a host name");
});

test("a sameSite that is no string is refused by name", () => {
  for (const sameSite of [{ toString: null }, ["Lax"]])
    expect(() => withCookie({ sameSite })).toThrow("cookies[0].sameSite must be");
});

test.each(["name", "value"])("a control character in a cookie's %s is refused", (field) => {
  expect(() => withCookie({ [field]: "\x1b[32ma" })).toThrow(
    `cookies[0].${field} must be free of semicolons and control`,
  );
});
