// Checkboxes and radio buttons.
import { type Element, filterDescendants, type Node } from "@stillpage/html-parser";
import { formOwner } from "../forms/owner.js";
import { isWatched, notifyState } from "../state/document-state.js";
import { leaderBefore, setLeader } from "../state/leaders.js";
import { controlChanged, controlState, existingControlState } from "./control-state.js";
import { isInput } from "./input-type.js";

/** https://html.spec.whatwg.org/multipage/input.html#radio-button-group, as of one version of the tree. */
export interface RadioGroup {
  readonly version: number;
  readonly members: readonly Element[];
  readonly required: boolean;
  checked: Element | null;
}

export function isChecked(input: Element): boolean {
  return controlState(input).checked;
}

export function isIndeterminate(input: Element): boolean {
  return controlState(input).indeterminate;
}

export function setIndeterminate(input: Element, indeterminate: boolean): void {
  controlState(input).indeterminate = indeterminate;
  notifyState(input, "indeterminate");
}

/** Sets `checked` as a script does: no event fires. */
export function setChecked(input: Element, checked: boolean): void {
  controlState(input).checkedIsDirty = true;
  setCheckedness(input, checked);
}

export function resetChecked(input: Element): void {
  controlState(input).checkedIsDirty = false;
  setCheckedness(input, input.hasAttribute("checked"));
}

function setCheckedness(input: Element, checked: boolean): void {
  if (isChecked(input) === checked) return;
  store(input, checked);
  if (isInput(input, "radio")) settleGroup(input);
}

function store(input: Element, checked: boolean): void {
  controlState(input).checked = checked;
  notifyState(input, "checked");
  controlChanged(input);
}

function radiosNamedAs(radio: Element): Element[] {
  const name = radio.attribute("name");
  const root = radio.root();
  if (!name) return [radio];
  const named =
    radio.scope?.names.all(name) ??
    [root as Element, ...filterDescendants(root, () => true)].filter(
      (each) => each.isElement() && each.attribute("name") === name,
    );
  return named.filter((element) => isInput(element, "radio"));
}

/** Finds all the groups of one name together, since a page may repeat a form many times. */
function findGroups(radio: Element, version: number): void {
  const byForm = new Map<Element | null, Element[]>();
  for (const each of radiosNamedAs(radio)) {
    const form = formOwner(each);
    if (!byForm.get(form)?.push(each)) byForm.set(form, [each]);
  }
  for (const members of byForm.values()) {
    const required = members.some((member) => member.hasAttribute("required"));
    const group = { version, members, required, checked: members.find(isChecked) ?? null };
    for (const member of members) controlState(member).radioGroup = group;
  }
}

export function radioGroup(radio: Element): RadioGroup {
  const { version } = radio.document.family;
  if (controlState(radio).radioGroup?.version !== version) findGroups(radio, version);
  return controlState(radio).radioGroup as RadioGroup;
}

function containerOf(radio: Element): Node {
  return formOwner(radio) ?? radio.root();
}

export function checkedInGroup(radio: Element): Element | null {
  return radioGroup(radio).checked;
}

/** Makes the group agree with `radio`, whose checkedness is the newest. */
function settleGroup(radio: Element): void {
  const group = radioGroup(radio);
  const others = group.members.filter((member) => member !== radio && isChecked(member));
  if (isChecked(radio)) for (const other of others) store(other, false);
  for (const member of group.members) controlState(member).wasTabStop = false;
  group.checked = isChecked(radio) ? radio : (others[0] ?? null);
  if (isChecked(radio)) setLeader(radio, containerOf(radio));
  // Moving the tick from one button to another changes nothing for the rest.
  if (others.length > 0) return;
  for (const member of group.members) {
    notifyState(member, "indeterminate");
    if (group.required) controlChanged(member);
  }
}

/** `radio` has come into another group. */
export function radioGroupChanged(radio: Element): void {
  if (!radio.attribute("name") || !(existingControlState(radio)?.checked ?? radio.hasAttribute("checked"))) return;
  const container = containerOf(radio);
  const leader = leaderBefore(radio, container);
  setLeader(radio, container);
  if (leader !== null && isInput(leader, "radio") && isChecked(leader) && containerOf(leader) === container) {
    store(leader, false);
  } else if (isWatched(radio)) {
    // Not the group itself, whose other checked buttons may be arriving too.
    for (const each of radio.scope?.names.all(radio.attribute("name") ?? "") ?? []) {
      if (existingControlState(each)?.radioGroup) notifyState(each, "indeterminate", "valid", "invalid");
    }
  }
}

export function checkableAttributeChanged(input: Element, name: string): void {
  if (name === "checked") {
    const state = controlState(input);
    if (state.checkedIsDirty) return;
    store(input, input.hasAttribute("checked"));
    if (isInput(input, "radio")) settleGroup(input);
  } else if ((name === "name" || name === "type" || name === "form") && isInput(input, "radio")) {
    radioGroupChanged(input);
  }
}
