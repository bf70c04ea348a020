// The Advanced build's service worker.
import { debuggerBackend } from "./backends/debugger.js";
import { start } from "./start.js";

start(debuggerBackend);
