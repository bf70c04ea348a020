import type { Element } from "@stillpage/html-parser";
import { isDisabled } from "../controls/disabled.js";
import { isInput, isReadOnly, isTextControl } from "../controls/input-type.js";
import { editingHostOf } from "../editing/editing-host.js";
import { editorOf } from "../editing/editor.js";
import { selectByPress } from "../editing/selection-moves.js";
import { focus, focusedElement } from "../focus/focus.js";
import { setFilesByUser } from "../input/actions.js";
import type { Hit } from "../input/pointer.js";
import { filesAmong, type TransferItem, textOfType } from "./data-transfer.js";

/** What a drop on `target` does when no listener cancels it: a field takes text, and a file input files. */
export function defaultDropAction(target: Element, items: readonly TransferItem[]): ((hit: Hit) => void) | null {
  if (isDisabled(target) || isReadOnly(target)) return null;
  if (isInput(target, "file")) {
    const files = filesAmong(items);
    const fits = files.length === 1 || (files.length > 1 && target.hasAttribute("multiple"));
    return fits ? () => setFilesByUser(target, files) : null;
  }
  const field = isTextControl(target) ? target : editingHostOf(target);
  const text = textOfType(items, "text/plain");
  if (field === null || text === null) return null;
  return (hit) => {
    focus(field);
    const editor = editorOf(field);
    if (editor === null) return;
    selectByPress(hit, 1, false);
    const [start] = editor.span();
    editor.insertData(items, "insertFromDrop");
    // What was dropped stays selected.
    if (focusedElement(field.document) === field) editor.select([start, editor.span()[1]]);
  };
}
