export { isInteractive } from "./activation/activation.js";
export { buttonCommand } from "./activation/buttons.js";
export { click } from "./activation/click.js";
export { type AreaShape, areaAt, areasOf, imageOfArea, mapOfImage, shapeOf } from "./activation/image-map.js";
export type { LinkRecord, NavigationTarget } from "./activation/links.js";
export { showPicker } from "./activation/pickers.js";
export { autofillValue } from "./controls/autocomplete.js";
export { isChecked, isIndeterminate, setChecked, setIndeterminate } from "./controls/checkable.js";
export { controlVersion } from "./controls/control-state.js";
export { disabledControlAt, isDisabled } from "./controls/disabled.js";
export { displayedText, shownPlaceholder } from "./controls/display.js";
export {
  buttonType,
  exposesSelection,
  type InputType,
  inputType,
  isInput,
  isTextControl,
  keywordOf,
} from "./controls/input-type.js";
export {
  type CustomControl,
  customControl,
  existingInternals,
  internalsOf,
  setFormAssociated,
  setValidity,
} from "./controls/internals.js";
export { isLabelable, labeledControl, labelsOf } from "./controls/labels.js";
export {
  meterValues,
  progressValues,
  rangeFraction,
  setValueAsNumber,
  setValueAsTime,
  stepBy,
  valueAsNumber,
  valueAsTime,
} from "./controls/numeric.js";
export {
  displaySize,
  isDropDown,
  isSelected,
  optionLabel,
  optionsOf,
  optionText,
  optionValue,
  selectedIndex,
  selectedOptions,
  selectOf,
  setSelected,
  setSelectedIndex,
} from "./controls/select.js";
export {
  type SelectionMode,
  selectAllText,
  setRangeText,
  setSelectionRange,
  type TextSelection,
  textSelection,
} from "./controls/text-selection.js";
export {
  controlValue,
  filesOf,
  outputDefaultValue,
  setControlValue,
  setFiles,
  setOutputDefaultValue,
} from "./controls/value.js";
export {
  commandState,
  commandValue,
  isCommandEnabled,
  isCommandMixed,
  isCommandSupported,
  runCommand,
} from "./editing/commands.js";
export {
  editableState,
  isContentEditable,
  isDesignMode,
  setDesignMode,
} from "./editing/editing-host.js";
export type { Granularity } from "./editing/movement.js";
export { renderedTextOf } from "./editing/rendered-text.js";
export { caretAtPoint, modifySelection, offsetAtPoint } from "./editing/selection-moves.js";
export { dispatchEvent, fire } from "./events/dispatch.js";
export { Event, type EventInit, EventPhase } from "./events/event.js";
export { CommandEvent, FormDataEvent, SubmitEvent, ToggleEvent } from "./events/html-events.js";
export { retarget } from "./events/path.js";
export {
  addListener,
  type EventCallback,
  type EventTarget,
  eventHandler,
  hasListener,
  type Listener,
  type ListenerOptions,
  listenersOf,
  moveListeners,
  PlainEventTarget,
  removeAllListeners,
  removeListener,
  setEventHandler,
} from "./events/target.js";
export {
  ClipboardEvent,
  DragEvent,
  FocusEvent,
  type InitOf,
  InputEvent,
  KeyboardEvent,
  type Modifiers,
  MouseEvent,
  PointerEvent,
  TextEvent,
  UIEvent,
  WheelEvent,
} from "./events/ui-events.js";
export {
  activeElement,
  blur,
  type FocusOptions,
  fixUpFocus,
  focus,
  focusedElement,
  runAutofocus,
} from "./focus/focus.js";
export { isFocusable, tabIndex } from "./focus/focusable.js";
export { encodeMultipart, multipartBoundary } from "./forms/encoding.js";
export { type FileEntry, type FormEntry, formDataEntries } from "./forms/entries.js";
export { formControls, formOwner, isListed } from "./forms/owner.js";
export type { Enctype, FormRecord } from "./forms/record.js";
export { resetForm } from "./forms/reset.js";
export { requestSubmit, submitForm } from "./forms/submission.js";
export { checkValidity, reportValidity } from "./forms/validation.js";
export { validationMessage } from "./forms/validation-message.js";
export {
  isValid,
  setCustomValidity,
  suffersFrom,
  VALIDITY_FLAGS,
  type ValidityFlag,
  willValidate,
} from "./forms/validity.js";
export type { InteractionHost, LinePiece, Notice, NoticeKind } from "./host.js";
export { fill, selectOptions, setFilesByUser } from "./input/actions.js";
export { Keyboard } from "./input/keyboard.js";
export { type Key, requireKey } from "./input/keys.js";
export { type ButtonOptions, type Hit, type MouseButton, Pointer } from "./input/pointer.js";
export { hasPointerCapture, releasePointerCapture, setPointerCapture } from "./input/pointer-capture.js";
export { describeElement, InputError } from "./notices.js";
export { type Anchor, anchorsAt, attachAnchor, detachAnchor } from "./ranges/anchors.js";
export {
  after as boundaryAfter,
  type Boundary,
  before as boundaryBefore,
  checkedBoundary,
  compareBoundaries,
  nodeLength,
} from "./ranges/boundary.js";
export {
  cloneContents,
  deleteContents,
  extractContents,
  insertIntoRange,
  surroundContents,
} from "./ranges/contents.js";
export { AbstractRange, moveRangesToMergedText, Range, splitText } from "./ranges/range.js";
export { Selection, selectionOf } from "./ranges/selection.js";
export {
  connectHost,
  notifyState,
  type StateChange,
  type StateWatcher,
  setTargetElement,
  watchState,
} from "./state/document-state.js";
export { elementState } from "./state/element-state.js";
export { blockingDialog, isInert, isInTopLayer, topLayer } from "./state/top-layer.js";
export { DataTransfer, type DropEffect, filesAmong, type TransferItem, textOfType } from "./transfer/data-transfer.js";
export { allowsEffect, type DragData } from "./transfer/drag.js";
export { isDraggable } from "./transfer/drag-source.js";
export { summaryOf } from "./widgets/details.js";
export {
  closeDialog,
  closedBy,
  dialogReturnValue,
  requestCloseDialog,
  setDialogReturnValue,
  showDialog,
} from "./widgets/dialog.js";
export {
  hidePopover,
  popoverType,
  showPopover,
  togglePopover,
} from "./widgets/popover.js";
export { reveal } from "./widgets/reveal.js";
