import { expect, test } from "vitest";
import { createRealm, replay } from "../../src/index.js";
import { logged, open } from "../support.js";

const RATING_FORM = `<form method=post action=/rate><x-rating name=stars>Rate</x-rating><button>Send</button></form>
  <script>
    customElements.define("x-rating", class extends HTMLElement {
      static formAssociated = true;
      #internals = this.attachInternals();
      connectedCallback() {
        this.#internals.setValidity({ valueMissing: true }, "Choose a rating");
        this.onclick = () => { this.#internals.setFormValue("5"); this.#internals.setValidity({}); };
      }
    });
  </script>`;

test("a form-associated element holds its form back until it is valid, and then shows in the record", () => {
  const realm = open(RATING_FORM);
  realm.click("button");
  expect(realm.page().records).toEqual([]);
  realm.click("x-rating");
  realm.click("button");
  expect(realm.page().records).toMatchObject([{ kind: "form", fields: [["stars", "5"]] }]);
  expect(replay(realm.journal()).page().records).toEqual(realm.page().records);
});

test.each(["constructor() { super(); for (;;); }", "connectedCallback() { for (;;); }"])(
  "the rest of the document is parsed after %s",
  (member) => {
    const html = `<script>customElements.define("x-a", class extends HTMLElement { ${member} })</script>
      <x-a>inside</x-a> after<script>console.log("ran")</script>`;
    const realm = open(html, { limits: { step_budget: 1_000_000 } });
    const { errors, text } = realm.page();
    expect([errors.map(({ limit }) => limit), text, logged(realm)]).toEqual([["step_budget"], "inside after", ["ran"]]);
  },
);

test("an XHTML document constructs its elements as it meets them, and is parsed on past a runaway one", () => {
  const realm = createRealm({ limits: { step_budget: 1_000_000 } });
  const body = `<html xmlns="http://www.w3.org/1999/xhtml"><script>
    customElements.define("x-a", class extends HTMLElement {
      constructor() { super(); console.log(this.attributes.length); }
      connectedCallback() { console.log(this.childNodes.length); while (this.id); }
    })</script><body><x-a title="">one </x-a><x-a id="loops">two</x-a> three</body></html>`;
  realm.apply({ type: "load", body, headers: [["content-type", "application/xhtml+xml"]] });
  const { errors, text } = realm.page();
  expect([errors.map(({ limit }) => limit), text, logged(realm).join("")]).toEqual([
    ["step_budget"],
    "one two three",
    "0000",
  ]);
});

test("what only a definition or a custom state holds counts against the heap budget", () => {
  const limitsHit = (body) =>
    open(`<script>${body}</script>`, { limits: { heap_budget_bytes: 4_000_000 } })
      .page()
      .errors.map(({ limit }) => limit);
  const definitions = `for (let i = 0; i < 400; i++)
    customElements.define("x-" + i, class extends HTMLElement { static load = Array(10000).fill(i) })`;
  const states = `customElements.define("x-a", class extends HTMLElement {});
    const { states } = document.createElement("x-a").attachInternals();
    for (let i = 0; i < 200000; i++) states.add("state" + i)`;
  expect([limitsHit(definitions), limitsHit(states)]).toEqual([["heap_budget_bytes"], ["heap_budget_bytes"]]);
});
