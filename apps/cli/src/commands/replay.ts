import { replaySession, SessionJournalError } from "@stillpage/host-egress";
import { describeFileError, readJsonFile } from "@stillpage/host-egress/node";
import { Failure } from "../failure.js";
import { print, safeJson } from "../output/terminal.js";

export async function replay(path: string): Promise<number> {
  const failure = (code: string, reason: string): Failure => new Failure(code, `cannot replay ${path}: ${reason}`);
  const data = await readJsonFile(path).catch((error) => {
    throw failure("file", describeFileError(error));
  });
  if (data === undefined) throw failure("file", "it is empty");
  try {
    print(safeJson(replaySession(data).report, 2));
  } catch (error) {
    throw error instanceof SessionJournalError ? failure(error.code, error.message) : error;
  }
  return 0;
}
