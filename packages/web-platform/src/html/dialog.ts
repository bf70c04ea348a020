import {
  closeDialog,
  closedBy,
  dialogReturnValue,
  requestCloseDialog,
  setDialogReturnValue,
  showDialog,
} from "@stillpage/dom-events";
import { attribute, idl, operation } from "../idl/index.js";
import { defineElement } from "./define-element.js";
import { reflect, writesThrough } from "./reflect.js";

/** https://html.spec.whatwg.org/multipage/interactive-elements.html#htmldialogelement */
export const dialogElementBinding = defineElement("Dialog", "dialog", () => ({
  attributes: {
    ...reflect({ boolean: "open" }),
    returnValue: attribute(idl.DOMString, dialogReturnValue, setDialogReturnValue),
    closedBy: writesThrough("closedby", closedBy),
  },
  operations: {
    show: operation([], (dialog) => showDialog(dialog, false)),
    showModal: operation([], (dialog) => showDialog(dialog, true)),
    close: operation([idl.optional(idl.DOMString)], (dialog, result) => closeDialog(dialog, result)),
    requestClose: operation([idl.optional(idl.DOMString)], (dialog, result) => requestCloseDialog(dialog, result)),
  },
}));
