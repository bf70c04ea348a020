import { createObject, installMembers, lazy, type Member, once, toStringTag } from "@stillpage/js-interpreter";
import type { Operation } from "./definition.js";
import { staticRows } from "./installer.js";

/** https://webidl.spec.whatwg.org/#namespace-object, as a row for the `members` of a partial Window. */
export function namespaceRow(name: string, describe: () => Readonly<Record<string, Operation<void>>>): Member {
  const rows = once(() => [...staticRows(name, { statics: describe() }), toStringTag(name)]);
  return lazy(name, (global) => installMembers(createObject(), rows(), global));
}
