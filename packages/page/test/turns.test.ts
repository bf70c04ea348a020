import { describe, expect, test } from "vitest";
import { replay } from "../src/index.js";
import { hosted, logged } from "./support.js";

const limits = { step_budget: 1_000_000, command_step_budget: 1_500_000 };
const limitsHit = (realm) => realm.page().errors.flatMap(({ limit }) => limit ?? []);

describe("a shared budget", () => {
  const page = `<script>for (const path of ["a", "b", "c"]) fetch(path).then(() => { console.log(path); for (;;); })</script>`;

  test("ends over several inputs, is reported once, and can be lifted", () => {
    const { realm, apply, answer } = hosted(page, { limits });
    apply({ type: "budget", steps: 1_500_000 });
    for (const path of ["/a", "/b", "/c"]) answer(path, "");
    expect([logged(realm), limitsHit(realm), realm.stepsLeft]).toEqual([["a", "b"], ["step_budget"], 0]);
    apply({ type: "budget" });
    expect(replay(realm.journal()).evaluate("1 + 1")).toBe(2);
  });

  test("that is used up does not keep the rest of the document back", () => {
    const markup = `<script src=a.js></script><link rel=stylesheet href=a.css><script src=b.js></script>
      <iframe src=inner></iframe><img src=a.png><p>shown<p class=off>hidden`;
    const { realm, apply, answer } = hosted(markup, { limits });
    apply({ type: "budget", steps: 500_000 });
    answer("/a.js", "for (;;);");
    answer("/a.css", ".off { display: none }");
    answer("/b.js", "for (;;);");
    expect(realm.page().text).toBe("shown");
  });
});

test("with turnSteps, tasks wait for their turn, and an endless chain of them still ends", () => {
  const chain = "<script>onmessage = () => postMessage(0); postMessage(0)</script><p>after";
  const { realm, apply } = hosted(chain, { limits, turnSteps: 100_000 });
  let turns = 1;
  for (; realm.paused && turns < 100; turns++) apply({ type: "resume" });
  expect(turns).toBeGreaterThanOrEqual(15);
  expect([realm.paused, limitsHit(realm)]).toEqual([false, ["step_budget"]]);
  expect(replay(realm.journal()).page().text).toBe("after");
});

describe("synchronous requests", () => {
  const loop = `<script>let n = 0; try {
    for (; n < 30; n++) { const xhr = new XMLHttpRequest(); xhr.open("GET", "/" + n, false); xhr.send(); }
  } catch {}</script>`;
  const answerAll = (options) => {
    const { realm, answer, waiting } = hosted(loop, options);
    while (realm.blocked) answer(waiting()[0], "");
    return realm;
  };

  test("fail by name past replay_step_budget, at the same point in a replay", () => {
    const realm = answerAll({ limits: { replay_step_budget: 3_000_000 } });
    const answered = realm.evaluate("n");
    expect(answered).toBeGreaterThan(1);
    expect(limitsHit(realm)).toEqual(["replay_step_budget"]);
    expect(replay(realm.journal()).evaluate("n")).toBe(answered);
  });

  test("keep every answer that their journal holds", () => {
    const journal = answerAll({}).journal();
    const options = { ...journal.options, limits: { replay_step_budget: 1 } };
    expect(replay({ ...journal, options }).evaluate("n")).toBe(30);
  });
});
