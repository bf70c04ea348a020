import { type Event, MouseEvent } from "@stillpage/dom-events";
import { idl, type Operation } from "../idl/index.js";
import { DataEvent, type Fields, flag } from "./define-event.js";

/** A method such as `initMouseEvent`, whose arguments after the first three set the fields in `names`. */
export function legacyInitializer(dictionary: Fields, names: string): Operation<Event> {
  const fields = names.split(" ");
  const run = (event: Event, type: string, bubbles: boolean, cancelable: boolean, ...values: unknown[]): void => {
    if (!event.initialize(type, bubbles, cancelable)) return;
    const assigned = Object.fromEntries(fields.map((field, index) => [field, values[index]]));
    if (event instanceof DataEvent) event.data = assigned;
    else Object.assign(event, assigned);
    if (event instanceof MouseEvent) event.which = event.button + 1;
  };
  return { args: [idl.DOMString, flag(), flag(), ...fields.map((field) => dictionary[field])], run };
}
