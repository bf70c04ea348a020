// Keeps the state of controls and widgets in step with the tree.
import {
  type Attribute,
  type Element,
  filterDescendants,
  findAncestor,
  findDescendant,
  forEachShadowIncluding,
  isInclusiveAncestor,
  type Node,
  type ParentNode,
  type TreeObserver,
} from "@stillpage/html-parser";
import { checkableAttributeChanged, radioGroupChanged } from "../controls/checkable.js";
import { controlChanged, copyControlState, notifyFieldsetsAround, notifyForm } from "../controls/control-state.js";
import { canBeDisabled } from "../controls/disabled.js";
import { isInput } from "../controls/input-type.js";
import { optionsInserted, optionsRemoved, optionTextChanged, selectAttributeChanged } from "../controls/select.js";
import { defaultTextChanged } from "../controls/text-selection.js";
import { inputAttributeChanged } from "../controls/value.js";
import { fixUpFocus, runAutofocus } from "../focus/focus.js";
import { defaultButton, formControls, formOwner, isListed, isSubmitButton } from "../forms/owner.js";
import { anchorsAdopted, releaseAnchorsIn } from "../ranges/anchors.js";
import { shiftRangesAround, shiftRangesInData } from "../ranges/range.js";
import { detailsAttributeChanged, detailsInserted } from "../widgets/details.js";
import { dialogRemoved, syncDialog } from "../widgets/dialog.js";
import { hidePopoverSilently, popoverAttributeChanged } from "../widgets/popover.js";
import { documentState, isWatched, notifyState, type StateChange } from "./document-state.js";
import { releaseIfHeldByKey } from "./element-chain.js";

const STATES_OF_DISABLED: StateChange[] = ["disabled", "enabled", "read-only", "read-write"];
const STATES_OF_TYPE: StateChange[] = ["checked", "default", "indeterminate", "optional", "required"];
const CONTROL_ATTRIBUTES = new Set(
  "type value checked required readonly placeholder min max step pattern minlength maxlength multiple form".split(" "),
);

function nodeConnected(element: Node): void {
  if (!element.isElement()) return;
  if (element.attributes.length > 0 && element.hasAttribute("autofocus")) {
    const state = documentState(element.document);
    if (!state.autofocusDone) {
      if (state.autofocusHasRun && state.autofocusCandidates.size === 0)
        state.host?.queueTask(() => runAutofocus(element.document));
      state.autofocusCandidates.delete(element);
      state.autofocusCandidates.add(element);
    }
  }
  if (element.htmlTag === "details") detailsInserted(element);
  else if (element.htmlTag === "dialog") syncDialog(element);
  if (!isListed(element)) return;
  dropRedundantParserForm(element);
  if (element.hasAttribute("form") || element.rare?.parserForm !== undefined) {
    documentState(element.document).hasRemoteControls = true;
  }
  if (isInput(element, "radio")) radioGroupChanged(element);
  notifyForm(element);
}

/** The parser's association matters only where it differs from the tree's, which alone follows later moves. */
function dropRedundantParserForm(element: Element): void {
  const { rare } = element;
  if (rare?.parserForm === undefined) return;
  if (findAncestor(element, ({ htmlTag }) => htmlTag === "form") === rare.parserForm) rare.parserForm = undefined;
}

/** The fieldsets inside a subtree keep their controls, and those around it need hear only once. */
function controlsMoved(root: Element): void {
  if (isWatched(root) && (isListed(root) || findDescendant(root, isListed) !== null)) notifyFieldsetsAround(root);
}

/** A subtree that moves keeps the focus and the pointer, but has other ancestors to share them with. */
function moved(root: Element): void {
  const { focus, hover, active, host } = documentState(root.document);
  for (const chain of [focus, hover, active]) if (chain.has(root)) chain.moveTo(chain.element);
  if (focus.has(root)) host?.queueTask(() => fixUpFocus(root.document));
}

function inserted(root: Node, isMove = false): void {
  shiftRangesAround(root, 1);
  if (!root.isElement()) return;
  if (isMove) moved(root);
  if (root.rare !== null) dropRedundantParserForm(root);
  optionsInserted(root);
  if (root.isConnected) {
    forEachShadowIncluding(root, nodeConnected);
    controlsMoved(root);
  } else if (isInput(root, "radio") && formOwner(root) !== null) radioGroupChanged(root);
}

/** While the subtree still has its place, so that the forms and fieldsets around it can be told. */
function removing(root: Node, isMove: boolean): void {
  releaseAnchorsIn(root);
  shiftRangesAround(root, -1);
  if (!root.isConnected || !root.isElement()) return;
  const state = documentState(root.document);
  controlsMoved(root);
  if (state.focus.has(root) && !isMove) state.tabStart = root.previousSibling ?? root.parent;
  forEachShadowIncluding(root, (node) => {
    if (!node.isElement()) return;
    if (node === state.focus.element && !isMove) state.focus.moveTo(null);
    if (isListed(node)) notifyForm(node);
    if (node.rare?.parserForm && !isInclusiveAncestor(root, node.rare.parserForm)) node.rare.parserForm = undefined;
    if (node.controlData === undefined || isMove) return;
    if (node.htmlTag === "dialog") dialogRemoved(node);
    hidePopoverSilently(node);
  });
}

function removed(root: Node, oldParent: ParentNode, isMove: boolean): void {
  if (!root.isElement()) return;
  optionsRemoved(root, oldParent);
  if (root.rare !== null) root.rare.parserForm = undefined;
  if (!oldParent.isConnected || isMove) return;
  const state = documentState(root.document);
  const survivor = oldParent.isShadowRoot() ? oldParent.host : oldParent;
  for (const chain of [state.hover, state.active]) {
    if (chain.element?.isConnected === false) chain.moveTo(survivor.isElement() ? survivor : null);
  }
  for (const pressed of state.pressed) if (!pressed.isConnected) state.pressed.delete(pressed);
  if (state.pointerCapture?.isConnected === false) state.pointerCapture = null;
}

function disabledChanged(element: Element): void {
  if (element.hasAttribute("disabled")) releaseIfHeldByKey(element);
  if (!isWatched(element) || !canBeDisabled(element)) return;
  for (const each of [element, ...filterDescendants(element, canBeDisabled)]) {
    notifyState(each, ...STATES_OF_DISABLED);
    controlChanged(each);
  }
}

function editableChanged(element: Element): void {
  if (!isWatched(element)) return;
  for (const each of [element, ...filterDescendants(element, () => true)]) notifyState(each, "read-only", "read-write");
}

function formAttributeChanged(control: Element): void {
  documentState(control.document).hasRemoteControls = true;
  if (control.rare !== null) control.rare.parserForm = undefined;
}

/** A button that becomes or ceases to be a submit button may take `:default` from another, or give it. */
function notifyDefaultButtons(control: Element): void {
  const form = isWatched(control) ? formOwner(control) : null;
  if (form === null || defaultButton(form) === null) return;
  for (const button of formControls(form).filter(isSubmitButton).slice(0, 2)) notifyState(button, "default");
}

function controlAttributeChanged(control: Element, name: string, oldValue: string | null): void {
  if (name === "form") formAttributeChanged(control);
  if (control.htmlTag === "input") {
    inputAttributeChanged(control, name, oldValue);
    checkableAttributeChanged(control, name);
  }
  if (!CONTROL_ATTRIBUTES.has(name)) return;
  if (name === "type" && isSubmitButton(control)) notifyDefaultButtons(control);
  if (name !== "value") notifyState(control, ...STATES_OF_TYPE, "read-only", "read-write");
  controlChanged(control);
}

function attributeChanged(element: Element, attribute: Attribute, oldValue: string | null, value: string | null): void {
  const { localName: name } = attribute;
  const tag = element.htmlTag;
  if (attribute.namespace !== null || tag === "" || name === "class" || name === "style") return;
  if (name === "disabled") disabledChanged(element);
  else if (name === "contenteditable") editableChanged(element);
  else if (name === "popover") popoverAttributeChanged(element, oldValue);
  else if (name === "open") notifyState(element, "open");

  if (tag === "select" || tag === "option") selectAttributeChanged(element, name, oldValue);
  if (tag === "details") detailsAttributeChanged(element, name, oldValue, value);
  else if (tag === "dialog" && name === "open") syncDialog(element);
  else if (tag === "progress" || tag === "meter") notifyState(element, "indeterminate", "value");
  else if (isListed(element)) controlAttributeChanged(element, name, oldValue);
}

function textChanged(parent: ParentNode | null): void {
  if (!parent?.isElement()) return;
  if (parent.htmlTag === "textarea") defaultTextChanged(parent);
  else if (parent.htmlTag === "option") optionTextChanged(parent);
}

export const stateObserver = {
  inserted,
  removing,
  removed,
  attributeChanged,
  childrenChanged: ({ parent }) => textChanged(parent),
  dataChanged: (node, _oldData, offset, removedCount, insertedCount) => {
    shiftRangesInData(node, offset, removedCount, insertedCount);
    textChanged(node.parent);
    // The tree's version does not count these.
    const sharedText = documentState(node.document).editing?.sharedText;
    if (sharedText) sharedText.model = null;
  },
  adopted: (node, oldDocument) => anchorsAdopted(node, oldDocument),
  cloned: (source, copy) => copyControlState(source, copy),
} satisfies TreeObserver;
