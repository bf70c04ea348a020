import { expect, test } from "vitest";
import { runExample } from "../../host-egress/test/support/example.js";
import { serve } from "./support/engine.js";

test("the README's example holds a form, asks, and sends nothing", async () => {
  const site = await serve({ "/": "<form method=post action=/delete><button>Delete</button></form>" });
  const { stdout } = await runExample(new URL("..", import.meta.url), "README.md", [site.origin]);
  expect(stdout).toMatch(/^held r1 POST \/delete\n"example" asks to send a request[\s\S]*^approval_denied: /m);
  expect(site.lines()).toEqual(["GET /"]);
});
