// https://html.spec.whatwg.org/multipage/input.html#htmlinputelement and form-elements.html#htmltextareaelement

import {
  controlValue,
  exposesSelection,
  filesOf,
  focus,
  inputType,
  isChecked,
  isIndeterminate,
  isInput,
  isTextControl,
  selectAllText,
  setChecked,
  setControlValue,
  setFiles,
  setIndeterminate,
  setRangeText,
  setSelectionRange,
  setValueAsNumber,
  setValueAsTime,
  stepBy,
  type TextSelection,
  textSelection,
  valueAsNumber,
  valueAsTime,
} from "@stillpage/dom-events";
import { childText, DomError, type Element, referencedElement, replaceAllWithText } from "@stillpage/html-parser";
import { DateClass, DateObject, type JSObject, type Tracer } from "@stillpage/js-interpreter";
import { FileList } from "../events/data-transfer.js";
import { layoutFor } from "../geometry/measure.js";
import { attribute, conversionError, type IdlType, idl, operation } from "../idl/index.js";
import { charged, chargeGroup } from "./charges.js";
import { sharedBy } from "./controls.js";
import { defineElement } from "./define-element.js";
import { retargeted } from "./element-references.js";
import { nonNegativeLong, type Reflected, reflect, unsignedLong, writesThrough } from "./reflect.js";

const DEFAULT_WIDTH_IN_CHARACTERS = 20;

function requireSelection(control: Element): TextSelection {
  if (exposesSelection(control)) return textSelection(control);
  throw new DomError(
    "InvalidStateError",
    `The input element's type ('${inputType(control)}') does not support selection.`,
  );
}

function selectionPart<T>(
  part: keyof TextSelection,
  type: IdlType<T>,
  change: (old: TextSelection, value: T) => readonly [number, number, string],
): Reflected {
  return attribute(
    type,
    (control) => (exposesSelection(control) ? textSelection(control)[part] : null),
    (control, value) => setSelectionRange(control, ...change(requireSelection(control), value)),
  );
}

function valueAsDate(input: Element): JSObject | null {
  const time = valueAsTime(input);
  return Number.isNaN(time) ? null : new DateObject(DateClass.prototype.of(), time);
}

function setValueAsDate(input: Element, date: JSObject | null): void {
  if (date !== null && !(date instanceof DateObject)) throw conversionError("The provided value is not a Date.");
  setValueAsTime(input, date?.time ?? Number.NaN);
}

const FILE_LIST = Symbol("FileList");

/** One list for each choice of files, as in Chromium: a page may keep the old one after clearing the input. */
function fileList(input: Element): FileList | null {
  if (!isInput(input, "file")) return null;
  if (filesOf(input).length === 0 && !(FILE_LIST in filesOf(input))) setFiles(input, []);
  const files: ReturnType<typeof filesOf> & { [FILE_LIST]?: FileList } = filesOf(input);
  files[FILE_LIST] ??= new FileList(() => files);
  return files[FILE_LIST];
}

function inputSize(): Reflected {
  const { get, set } = unsignedLong("size", DEFAULT_WIDTH_IN_CHARACTERS, 1);
  return attribute(idl.unsignedLong, get, (input, size) => {
    if (size === 0) throw new DomError("IndexSizeError", "The value provided is 0, which is an invalid size.");
    set?.(input, size);
  });
}

function suggestions(input: Element): Element | null {
  const list = referencedElement(input, "list");
  return list?.htmlTag === "datalist" ? list : null;
}

function traceValue(control: Element, tracer: Tracer): void {
  tracer.visit(controlValue(control));
  tracer.visit(filesOf(control));
}

export const textControlBindings = [
  defineElement("Input", "input", () => ({
    attributes: {
      ...reflect({
        string: "accept alt max min pattern step defaultValue=value align useMap",
        boolean: "defaultChecked=checked multiple",
        url: "src",
        unsignedLong: "width height",
      }),
      type: writesThrough("type", inputType),
      size: inputSize(),
      checked: attribute(idl.boolean, isChecked, charged(chargeGroup, setChecked)),
      indeterminate: attribute(idl.boolean, isIndeterminate, setIndeterminate),
      valueAsNumber: attribute(idl.unrestrictedDouble, valueAsNumber, setValueAsNumber),
      valueAsDate: attribute(idl.nullable(idl.object), valueAsDate, setValueAsDate),
      list: retargeted(suggestions),
      files: attribute(idl.nullable(idl.implementing<FileList>("FileList")), fileList, (input, list) => {
        if (list !== null && isInput(input, "file")) setFiles(input, list.read());
      }),
    },
    operations: {
      stepUp: operation([idl.optional(idl.long, 1)], stepBy),
      stepDown: operation([idl.optional(idl.long, 1)], (input, count) => stepBy(input, -count)),
    },
    trace: traceValue,
  })),
  defineElement("TextArea", "textarea", () => ({
    attributes: {
      ...reflect({ string: "wrap" }),
      type: () => "textarea",
      cols: unsignedLong("cols", DEFAULT_WIDTH_IN_CHARACTERS, 1),
      rows: unsignedLong("rows", 2, 1),
      defaultValue: attribute(idl.DOMString, childText, replaceAllWithText),
      textLength: (textarea) => controlValue(textarea).length,
    },
    trace: traceValue,
  })),
  sharedBy("Input TextArea", () => {
    const offset = idl.unsignedLong;
    const mode = idl.optional(idl.enumeration("select", "start", "end", "preserve"), "preserve");
    return {
      attributes: {
        ...reflect({ string: "placeholder dirName", boolean: "readOnly" }),
        maxLength: nonNegativeLong("maxlength"),
        minLength: nonNegativeLong("minlength"),
        value: attribute(idl.nullToEmptyString, controlValue, setControlValue),
        selectionStart: selectionPart("start", offset, (old, start) => [
          start,
          Math.max(start, old.end),
          old.direction,
        ]),
        selectionEnd: selectionPart("end", offset, (old, end) => [old.start, end, old.direction]),
        selectionDirection: selectionPart("direction", idl.DOMString, (old, direction) => [
          old.start,
          old.end,
          direction,
        ]),
      },
      operations: {
        select: operation([], (control) => {
          selectAllText(control);
          // Chromium also focuses it, which is how a copy button finds the text.
          if (isTextControl(control) && layoutFor(control) !== null) focus(control, { preventScroll: true });
        }),
        setSelectionRange: operation(
          [offset, offset, idl.optional(idl.DOMString)],
          (control, start, end, direction) => {
            requireSelection(control);
            setSelectionRange(control, start, end, direction);
          },
        ),
        setRangeText: operation(
          [idl.DOMString, idl.optional(offset), idl.optional(offset), mode],
          (control, text, start, end, how) => {
            const selection = requireSelection(control);
            setRangeText(control, text, start ?? selection.start, end ?? selection.end, how);
          },
        ),
      },
    };
  }),
];
