export { AbortSignal, dependentSignal } from "./abort.js";
export { eventBindings } from "./bindings.js";
export { eventHandlers, inlineHandlerObserver } from "./handlers.js";
export { traceListeners } from "./listeners.js";
export {
  BeforeUnloadEvent,
  CloseEvent,
  ErrorEvent,
  HashChangeEvent,
  MediaQueryListEvent,
  MessageEvent,
  PageRevealEvent,
  PageSwapEvent,
  PageTransitionEvent,
  PopStateEvent,
  ProgressEvent,
  PromiseRejectionEvent,
  StorageEvent,
} from "./platform-events.js";
