import { abortBindings } from "./abort.js";
import { dataTransferBindings } from "./data-transfer.js";
import { eventTargetBinding } from "./listeners.js";
import { eventInterfaces, eventPartials } from "./partials.js";
import { touchBindings } from "./touch.js";

export const eventBindings = [
  eventTargetBinding,
  ...eventInterfaces.map(({ binding }) => binding),
  ...eventPartials,
  ...touchBindings,
  ...abortBindings,
  ...dataTransferBindings,
];
