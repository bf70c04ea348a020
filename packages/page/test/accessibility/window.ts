import type { Window } from "@stillpage/web-platform";
import { Machine } from "../../src/realm/machine.js";
import { parseSettings } from "../../src/realm/options.js";
import { Realm } from "../../src/realm/realm.js";

export function windowWith(html: string): Window {
  const machine = new Machine(parseSettings({ url: "https://app.test/" }, "options"), undefined);
  new Realm(machine).load(html);
  return machine.engine.group.top.window;
}
