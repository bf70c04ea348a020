import { expect } from "vitest";
import { createRealm, type RealmInput, type RequestRecord } from "../../src/index.js";

function answer({ id, url }: RequestRecord, files): RealmInput[] {
  const { pathname } = new URL(url);
  if (pathname === "/never") return [];
  if (!(pathname in files)) return [{ type: "failure", id, state: "failed", reason: "no such file" }];
  const [type, text] = files[pathname];
  const response = {
    url,
    status: 200,
    headers: [["Content-Type", type] as const],
    body: new TextEncoder().encode(text),
  };
  return [{ type: "response", id, response }];
}

/** Runs a script as a host would: answering its requests, and then moving the clock. */
export function runHosted(source: string, files, ms = 1000) {
  const realm = createRealm({ url: "http://app.test/dir/page", network: "host" });
  realm.load("<!doctype html>");
  const records: RequestRecord[] = [];
  const pump = (input: RealmInput) => {
    const { outputs, error } = realm.apply(input);
    expect(error).toBeUndefined();
    for (const output of outputs) {
      if (output.type !== "request") continue;
      records.push(output.record);
      answer(output.record, files).forEach(pump);
    }
  };
  pump({ type: "evaluate", source: `${source}; undefined` });
  pump({ type: "advance", ms });
  return { page: realm.page(), records };
}
