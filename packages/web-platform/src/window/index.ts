import { barBindings } from "./bars.js";
import { broadcastChannelBinding } from "./broadcast-channel.js";
import { consoleBinding } from "./console.js";
import { cryptoBindings } from "./crypto.js";
import { dialogBinding } from "./dialogs.js";
import { messagingBindings } from "./messaging.js";
import { navigatorBindings } from "./navigator.js";
import { performanceBindings } from "./performance.js";
import { timerBindings } from "./timers.js";
import { eventCaptureBinding, globalScopeBinding, windowBinding } from "./window-binding.js";

export const windowBindings = [
  windowBinding,
  eventCaptureBinding,
  globalScopeBinding,
  broadcastChannelBinding,
  ...timerBindings,
  consoleBinding,
  dialogBinding,
  ...messagingBindings,
  ...navigatorBindings,
  ...barBindings,
  ...performanceBindings,
  ...cryptoBindings,
];
