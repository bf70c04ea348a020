// Choosing options as a person does, since the adapter may run no script.
import type { Point } from "../interface/adapter.js";
import { DriverError } from "../interface/errors.js";
import { propertiesOf } from "./ax-tree.js";
import { optionNodes, optionOf } from "./controls.js";
import type { DomNode } from "./dom-index.js";
import { aim } from "./geometry.js";
import { CONTROL, click, META, press } from "./input.js";
import type { Reading } from "./read-page.js";
import type { Send } from "./send.js";

const AIM_ATTEMPTS = 3;

async function axProperty(send: Send, { id }: DomNode, name: string): Promise<boolean> {
  const { nodes } = await send("Accessibility.getPartialAXTree", { backendNodeId: id, fetchRelatives: false });
  return nodes.length > 0 && propertiesOf(nodes[0])[name] === true;
}

/** The fewest keys that lead from one option to another: a closed list fires `change` at each. */
function keysBetween(options: readonly DomNode[], from: number, to: number): string[] {
  const initials = options.map((option) => optionOf(option).label.charAt(0).toLowerCase());
  const walk = (start: number): string[] => Array(Math.abs(to - start)).fill(to > start ? "ArrowDown" : "ArrowUp");
  const routes = [["Home", ...walk(0)], ["End", ...walk(options.length - 1)], ...(from < 0 ? [] : [walk(from)])];
  // An initial goes to the next option that has it.
  const next = initials.indexOf(initials[to], from + 1);
  if (/^[a-z\d]$/.test(initials[to]))
    routes.push([initials[to], ...walk(next < 0 ? initials.indexOf(initials[to]) : next)]);
  return routes.reduce((best, route) => (route.length < best.length ? route : best));
}

async function chooseInDropDown(
  send: Send,
  select: DomNode,
  wanted: DomNode,
  note: (text: string) => void,
): Promise<void> {
  const options = optionNodes(select).filter(
    (node) => !optionOf(node).disabled && node.attributes.hidden === undefined,
  );
  const [from, to] = [options.findIndex(({ checked }) => checked), options.indexOf(wanted)];
  if (to < 0)
    throw new DriverError("element_not_interactable", "That option is hidden or disabled.", { nothingSent: true });
  await send("DOM.focus", { backendNodeId: select.id });
  if (from === to) return;
  const keys = keysBetween(options, from, to);
  // An open list commits once, on Enter. It does not open in a background tab.
  if (keys.length > 1) await press(send, "Space");
  const isOpen = keys.length > 1 && (await axProperty(send, select, "expanded"));
  if (keys.length > 1 && !isOpen)
    note(`The list was stepped through with keys, so the page saw ${keys.length - 1} other choice(s) first.`);
  for (const key of isOpen ? [...keys, "Enter"] : keys) {
    // A handler may have moved the focus, and the next key would then go to something else.
    if (!(await axProperty(send, select, isOpen ? "expanded" : "focused")) && key !== keys[0])
      throw new DriverError("element_not_interactable", "The list lost the focus before the option was reached.");
    await press(send, key);
  }
}

/** A list scrolls to a clicked option in a later task, which can undo the scroll to the next. So it is looked at twice. */
async function steadyPointOf(send: Send, reading: Reading, option: DomNode): Promise<Point | null> {
  for (let attempt = 0; attempt < AIM_ATTEMPTS; attempt++) {
    await aim(send, reading, option, true);
    const aimed = await aim(send, reading, option, false);
    if (aimed?.hit.some(({ id }) => id === option.id)) return aimed.point;
  }
  return null;
}

async function chooseInListBox(
  send: Send,
  reading: Reading,
  options: readonly DomNode[],
  wanted: readonly DomNode[],
): Promise<void> {
  const clicks = wanted.length > 0 ? wanted : options.filter(({ checked }) => checked);
  for (const option of clicks) {
    const point = await steadyPointOf(send, reading, option);
    if (point === null)
      throw new DriverError("element_not_interactable", "An option of the list is hidden or covered.", {
        nothingSent: option === clicks[0],
      });
    // The key that adds to a selection is Meta on a Mac, and Control elsewhere.
    await click(send, point, 1, option === wanted[0] ? 0 : CONTROL | META);
  }
}

export async function selectOptions(
  send: Send,
  reading: Reading,
  select: DomNode,
  indexes: readonly number[],
  note: (text: string) => void,
): Promise<void> {
  const options = optionNodes(select);
  const wanted = indexes.map((index) => options[index]);
  const { multiple, size } = select.attributes;
  if (multiple !== undefined || Number(size) > 1) await chooseInListBox(send, reading, options, wanted);
  else await chooseInDropDown(send, select, wanted[0], note);
}
