import { createRealm } from "@stillpage/page";
import { GROWTHS } from "../growth.js";
import { inTurn, type Task } from "./job.js";

/** Each "URL" is a name and a size, and is followed by a mark. */
export const grow: Task = ({ urls, mark }) =>
  inTurn(urls, async (entry) => {
    const [name, size] = entry.split(":");
    const { page, script } = GROWTHS[name];
    const realm = createRealm();
    realm.load(page(Number(size)));
    const result = String(realm.evaluate(script(Number(size))));
    await mark();
    return result;
  });
