import { expect } from "vitest";
import { LOG } from "./visitor.js";

export function dialogs(rule, can) {
  const asking = `<button onclick="alert('Hello'); log(confirm('Sure?'), String(prompt('Who?')))">Ask</button><button>Idle</button>${LOG}`;

  rule(
    "D7 an alert is accepted, a confirm and a prompt are dismissed, and all are reported",
    async (t) => {
      await t.open(asking);
      expect(await t.click("Ask")).toMatchObject({
        changes: expect.stringContaining('"false:null;"'),
        dialogs: [
          { type: "alert", message: "Hello", accepted: true },
          { type: "confirm", message: "Sure?", accepted: false },
          { type: "prompt", message: "Who?", accepted: false },
        ],
      });
    },
    can.dialogs,
  );

  rule(
    "D7 an answer holds for the next action only",
    async (t) => {
      await t.open(asking);
      await t.ok("dialog", { accept: true, text: "Ada" });
      expect((await t.click("Ask")).changes).toContain('"true:Ada;"');
      expect((await t.click("Ask")).changes).toContain('"true:Ada;false:null;"');
      expect(t.prompts.map(({ action }) => action)).toEqual(can.requests === "held" ? [] : ["confirm"]);
    },
    can.dialogs,
  );

  rule(
    "D7 a dialog while a page loads, or from a timer, does not hang the tab",
    async (t) => {
      await t.open(`<a href="loud">Go</a>`, {
        pages: {
          loud: `<button onclick="setTimeout(() => log(confirm('Later')), 20)">Soon</button>${LOG}<script>alert("Early")</script>`,
        },
      });
      expect((await t.click("Go")).dialogs).toMatchObject([{ message: "Early" }]);
      expect(await t.click("Soon")).toMatchObject({
        dialogs: [{ message: "Later" }],
        changes: expect.stringContaining("false;"),
      });
    },
    can.dialogs,
  );

  rule(
    "D7 beforeunload is dismissed and reported, for a link, navigate and back, until it is accepted",
    async (t) => {
      const draft = `<button>Touch</button><a href="next">Next</a><script>onbeforeunload = (event) => event.preventDefault()</script>`;
      await t.open(`<a href="draft">Write</a>`, { pages: { draft } });
      await t.click("Write");
      await t.click("Touch");
      const stayed = { navigated: false, url: t.url("draft"), dialogs: [{ type: "beforeunload", accepted: false }] };
      expect(await t.click("Next")).toMatchObject(stayed);
      expect(await t.ok("navigate", { url: t.url("next") })).toMatchObject(stayed);
      expect(await t.ok("back")).toMatchObject(stayed);
      expect(t.seen).not.toContain("GET next");
      await t.ok("dialog", { accept: true });
      expect(await t.ok("navigate", { url: t.url("next") })).toMatchObject({
        navigated: true,
        dialogs: [{ type: "beforeunload", accepted: true }],
      });
    },
    can.dialogs,
  );

  rule(
    "D7 a dialog that cannot be answered gives outcome_unknown, and then page_blocked",
    async (t) => {
      await t.open(asking);
      await t.refused("unsupported_capability", "dialog", { accept: true });
      expect(await t.run("click", { ref: t.ref("Ask") })).toMatchObject({
        code: "outcome_unknown",
        cause: "page_blocked",
      });
      await t.refused("page_blocked", "snapshot");
      await t.refused("page_blocked", "click", { ref: t.ref("Idle") });
    },
    !can.dialogs,
  );
}
