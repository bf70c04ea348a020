import { consoleBinding } from "./console.js";
import { cryptoBindings } from "./crypto.js";
import { dialogBinding } from "./dialogs.js";
import { messagingBindings } from "./messaging.js";
import { navigatorBindings } from "./navigator.js";
import { performanceBindings } from "./performance.js";
import { timerBindings } from "./timers.js";
import { windowBinding } from "./window-binding.js";

export const windowBindings = [
  windowBinding,
  ...timerBindings,
  consoleBinding,
  dialogBinding,
  ...messagingBindings,
  ...navigatorBindings,
  ...performanceBindings,
  ...cryptoBindings,
];
