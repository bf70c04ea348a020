// https://html.spec.whatwg.org/multipage/form-elements.html#the-select-element
import {
  type Element,
  following,
  followingSkippingChildren,
  isScript,
  type Node,
  parseInteger,
  stripAndCollapseWhitespace,
} from "@stillpage/html-parser";
import { notifyState } from "../state/document-state.js";
import { controlChanged, controlState } from "./control-state.js";
import { isDisabled } from "./disabled.js";

const LIST_BOX_ROWS = 4;
const OPAQUE_TO_OPTIONS = new Set(["select", "datalist", "hr", "option"]);
const LIST_PARTS = new Set(["select", "optgroup", "option"]);

/** Kept up to date change by change, so that filling or emptying a long list takes linear time. */
export class SelectState {
  options: Element[] | null = null;
  /** The one selected option of a select without `multiple`. */
  picked: Element | null = null;
  /** A drop-down has lost its selection, and takes the first enabled option when next asked. */
  wantsDefault = false;
}

function isListPart(node: Node | null): boolean {
  return node?.isElement() === true && LIST_PARTS.has(node.htmlTag);
}

function isGroup(node: Node | null): boolean {
  return node?.isElement() === true && node.htmlTag === "optgroup";
}

function optionsBelow(root: Element): Element[] {
  const options: Element[] = [];
  let node = root.firstChild;
  while (node !== null) {
    if (node.isElement() && node.htmlTag === "option") options.push(node);
    const isOpaque =
      node.isElement() && (OPAQUE_TO_OPTIONS.has(node.htmlTag) || (isGroup(node) && selectAround(node) === null));
    node = isOpaque ? followingSkippingChildren(node, root) : following(node, root);
  }
  return options;
}

/** https://html.spec.whatwg.org/multipage/form-elements.html#option-element-nearest-ancestor-select */
function selectAround(start: Node | null, groupsPassed = 0): Element | null {
  let [node, groups] = [start, groupsPassed];
  for (; node?.isElement() && !OPAQUE_TO_OPTIONS.has(node.htmlTag); node = node.parent) groups += Number(isGroup(node));
  return node?.isElement() && node.htmlTag === "select" && groups < 2 ? node : null;
}

export function selectOf(option: Element): Element | null {
  return selectAround(option.parent);
}

function selectState(select: Element): SelectState {
  const state = controlState(select);
  if (state.select === null) {
    state.select = new SelectState();
    if (!isMultiple(select)) keepOnly(select, optionsOf(select).findLast(hasSelectedness) ?? null);
  }
  return state.select;
}

/** https://html.spec.whatwg.org/multipage/form-elements.html#concept-select-option-list */
export function optionsOf(select: Element): readonly Element[] {
  const state = selectState(select);
  state.options ??= optionsBelow(select);
  return state.options;
}

export function isMultiple(select: Element): boolean {
  return select.hasAttribute("multiple");
}

export function displaySize(select: Element): number {
  const size = parseInteger(select.attribute("size")) ?? 0;
  if (size > 0) return size;
  return isMultiple(select) ? LIST_BOX_ROWS : 1;
}

export function isDropDown(select: Element): boolean {
  return !isMultiple(select) && displaySize(select) === 1;
}

function hasSelectedness(option: Element): boolean {
  return controlState(option).checked;
}

function store(option: Element, selected: boolean): void {
  if (hasSelectedness(option) === selected) return;
  controlState(option).checked = selected;
  notifyState(option, "checked");
}

function pick(state: SelectState, option: Element | null): void {
  if (state.picked !== null && state.picked !== option) store(state.picked, false);
  if (option !== null) store(option, true);
  state.picked = option;
  state.wantsDefault = false;
}

function keepOnly(select: Element, kept: Element | null): void {
  for (const option of optionsOf(select)) store(option, option === kept);
  const state = selectState(select);
  state.picked = kept;
  state.wantsDefault = kept === null;
}

/** https://html.spec.whatwg.org/multipage/form-elements.html#selectedness-setting-algorithm */
function settle(select: Element): SelectState {
  const state = selectState(select);
  if (!state.wantsDefault) return state;
  state.wantsDefault = false;
  const first = isDropDown(select) ? optionsOf(select).find((option) => !isDisabled(option)) : undefined;
  if (first !== undefined) {
    // Not announced: this runs while styles are read, and the loss of the old selection already was.
    controlState(first).checked = true;
    state.picked = first;
  }
  return state;
}

function askForDefault(select: Element): void {
  const state = selectState(select);
  state.wantsDefault = state.picked === null;
  let first = select.firstElementChild;
  if (first?.htmlTag === "optgroup") first = first.firstElementChild;
  if (state.wantsDefault && first !== null) notifyState(first, "checked");
}

export function isSelected(option: Element): boolean {
  const select = selectOf(option);
  if (select !== null) settle(select);
  return hasSelectedness(option);
}

export function selectedOptions(select: Element): Element[] {
  const { picked } = settle(select);
  if (isMultiple(select)) return optionsOf(select).filter(hasSelectedness);
  return picked === null ? [] : [picked];
}

export function selectedIndex(select: Element): number {
  return optionsOf(select).indexOf(selectedOptions(select)[0]);
}

function setSelectedness(option: Element, selected: boolean): void {
  const select = selectOf(option);
  if (select === null || isMultiple(select)) {
    store(option, selected);
  } else if (selected) {
    pick(selectState(select), option);
  } else if (selectState(select).picked === option) {
    pick(selectState(select), null);
    askForDefault(select);
  }
  if (select !== null) controlChanged(select);
}

/** Sets `selected` as a script does: no event fires. */
export function setSelected(option: Element, selected: boolean, dirty = true): void {
  controlState(option).checkedIsDirty = dirty;
  setSelectedness(option, selected);
}

/** Selects exactly these options, which may be none even in a drop-down. */
export function setSelectedOptions(select: Element, options: readonly Element[]): void {
  const chosen = new Set(options);
  if (isMultiple(select)) for (const option of optionsOf(select)) store(option, chosen.has(option));
  else pick(selectState(select), options[0] ?? null);
  for (const option of options) controlState(option).checkedIsDirty = true;
  controlChanged(select);
}

export function setSelectedIndex(select: Element, index: number): void {
  setSelectedOptions(select, index < 0 ? [] : optionsOf(select).slice(index, index + 1));
}

export function setSelectValue(select: Element, value: string): void {
  setSelectedIndex(
    select,
    optionsOf(select).findIndex((option) => optionValue(option) === value),
  );
}

export function resetSelect(select: Element): void {
  for (const option of optionsOf(select)) {
    controlState(option).checkedIsDirty = false;
    store(option, option.hasAttribute("selected"));
  }
  if (isMultiple(select)) return;
  keepOnly(select, optionsOf(select).findLast(hasSelectedness) ?? null);
  askForDefault(select);
}

/** https://html.spec.whatwg.org/multipage/form-elements.html#dom-option-text */
export function optionText(option: Element): string {
  let text = "";
  let node = option.firstChild;
  while (node !== null) {
    if (node.isText()) text += node.data;
    const isCode = node.isElement() && isScript(node);
    node = isCode ? followingSkippingChildren(node, option) : following(node, option);
  }
  return stripAndCollapseWhitespace(text);
}

export function optionValue(option: Element): string {
  return option.attribute("value") ?? optionText(option);
}

/** https://html.spec.whatwg.org/multipage/form-elements.html#concept-option-label */
export function optionLabel(option: Element): string {
  return option.attribute("label") || optionText(option);
}

/** The select whose list changes when `root` enters or leaves `parent`, and the options that come or go. */
function affected(root: Element, parent: Node | null): [Element, Element[]] | null {
  const isOption = root.htmlTag === "option";
  // Every insertion comes here, so the ancestors are looked at only where an option is near.
  const isNear =
    LIST_PARTS.has(root.htmlTag) ||
    isListPart(parent) ||
    (root.firstChild !== null && isListPart(root.firstElementChild));
  const select = isNear ? selectAround(parent, Number(isGroup(root))) : null;
  if (select === null || (!isOption && OPAQUE_TO_OPTIONS.has(root.htmlTag))) return null;
  return [select, isOption ? [root] : optionsBelow(root)];
}

export function optionsInserted(root: Element): void {
  const change = affected(root, root.parent);
  if (change === null) return;
  const [select, added] = change;
  const isNew = controlState(select).select === null;
  const state = selectState(select);
  const isAtEnd = followingSkippingChildren(root, select) === null;
  if (!isNew && isAtEnd) for (const option of added) state.options?.push(option);
  else if (!isNew) state.options = null;

  if (!isMultiple(select)) {
    for (const option of added.filter(hasSelectedness)) pick(state, option);
    state.wantsDefault = state.picked === null;
    // At once, or an option that is later put in front would take the selection.
    if (added.some((option) => !isDisabled(option))) settle(select);
  }
  controlChanged(select);
}

export function optionsRemoved(root: Element, oldParent: Node): void {
  const [select, removed] = affected(root, oldParent) ?? [];
  if (select === undefined || removed === undefined) return;
  const state = selectState(select);
  if (removed.length === 1 && state.options?.at(-1) === removed[0]) state.options.pop();
  else if (removed.length === 1 && state.options?.[0] === removed[0]) state.options.shift();
  else state.options = null;
  if (state.picked !== null && removed.includes(state.picked)) state.picked = null;
  askForDefault(select);
  controlChanged(select);
}

export function optionTextChanged(option: Element): void {
  const select = selectOf(option);
  if (select !== null) controlChanged(select);
}

export function selectAttributeChanged(element: Element, name: string, oldValue: string | null): void {
  if (element.htmlTag === "option") {
    if (name === "value" || name === "label") optionTextChanged(element);
    if (name !== "selected") return;
    notifyState(element, "default");
    if (!controlState(element).checkedIsDirty) setSelectedness(element, element.hasAttribute("selected"));
  } else if (name === "multiple" && isMultiple(element) !== (oldValue !== null)) {
    multipleChanged(element);
  } else if (name === "size") {
    askForDefault(element);
    controlChanged(element);
  }
}

function multipleChanged(select: Element): void {
  const state = selectState(select);
  if (isMultiple(select)) {
    state.picked = null;
    state.wantsDefault = false;
  } else {
    keepOnly(select, optionsOf(select).find(hasSelectedness) ?? null);
  }
}
