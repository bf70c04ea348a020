// A damaged journal either replays or is refused by name. That whole ones replay is packages/page/test/replay-property.test.ts.
import { createSession, replaySession, type SessionJournal, SessionJournalError } from "@stillpage/host-egress";
import { JournalError } from "@stillpage/page";
import { applyEdits, type Edit, edits } from "../generators/json.js";
import { memoryEgress, ORIGIN } from "../site.js";
import { ensure, ensureSame, type Target } from "../target.js";

/** Digests are most of a journal, and any change to one is the same case. */
const DIGESTS = /\/outputs\/(?!0$)/;

async function record(): Promise<SessionJournal> {
  const session = createSession({
    egress: memoryEgress(),
    journal: true,
    seed: 1,
    startTime: 0,
    dialogs: () => ({ accept: true }),
  });
  await session.open(`${ORIGIN}/`);
  await session.fill("[name=q]", "tea");
  await session.select("select", "b");
  await session.press("Tab");
  await session.click("#ask");
  await session.perform({ type: "pointer", action: "down", x: 9, y: 12, clickCount: 1 });
  await session.perform({ type: "wheel", x: 9, y: 12, deltaX: 0, deltaY: 5 });
  await session.perform({ type: "key", action: "down", key: { key: "a", code: "KeyA", keyCode: 65, text: "a" } });
  await session.input({ type: "scroll", across: 0, down: 1 });
  await session.evaluate("new Date().toLocaleString() + Math.random()");
  await session.click("#send");
  await session.send(session.held()[0].id);
  return session.journal();
}

let recorded: SessionJournal;

export const journals: Target<Edit[]> = {
  async prepare() {
    recorded ??= await record();
    replaySession(recorded);
  },
  cases: edits,
  show: (list) => applyEdits(recorded, list, DIGESTS).done.join("\n"),
  check(list) {
    let report: ReturnType<typeof replaySession>["report"];
    try {
      ({ report } = replaySession(applyEdits(recorded, list, DIGESTS).data));
    } catch (error) {
      if (!(error instanceof SessionJournalError)) throw error;
      const errors =
        error.cause instanceof JournalError && error.cause.realm?.blocked === null
          ? error.cause.realm.page().errors
          : [];
      ensureSame(
        errors.filter(({ name }) => name === "InternalError"),
        [],
        "An input causes an internal error",
      );
      return;
    }
    const isStatus = (status: unknown): boolean => status === undefined || Number.isInteger(status);
    ensure(isStatus(report.status), "The report's status is no number");
    for (const record of report.records) {
      const { state, status, reason = "", redirectedTo = "" } = record;
      const isSound = /^(?:held|sent|refused|failed)$/.test(state) && isStatus(status) && !("0" in record);
      ensure(
        isSound && typeof reason === "string" && typeof redirectedTo === "string",
        "A record is malformed",
        JSON.stringify(record),
      );
    }
  },
};
