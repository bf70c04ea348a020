import { createRealm } from "@stillpage/page";
import { GROWTHS } from "../growth.js";
import { inTurn, type Task } from "./job.js";

/** Each "URL" is a name, a size and how many times to do it, and is followed by a mark. */
export const grow: Task = ({ urls, mark }) =>
  inTurn(urls, async (entry) => {
    const [name, size, times] = entry.split(":");
    const { page, script } = GROWTHS[name];
    const results = Array.from({ length: Number(times) }, () => {
      const realm = createRealm();
      realm.load(page(Number(size)));
      return String(realm.evaluate(script(Number(size))));
    });
    await mark();
    return [...new Set(results)].join();
  });
