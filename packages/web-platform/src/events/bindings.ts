import { abortBindings } from "./abort.js";
import { dataTransferBindings } from "./data-transfer.js";
import { eventTargetBinding } from "./listeners.js";
import { eventInterfaces, eventPartials } from "./partials.js";

export const eventBindings = [
  eventTargetBinding,
  ...eventInterfaces.map(({ binding }) => binding),
  ...eventPartials,
  ...abortBindings,
  ...dataTransferBindings,
];
