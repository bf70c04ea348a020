// The Standard build's service worker.
import { scriptBackend } from "./backends/script.js";
import { start } from "./start.js";

start(() => scriptBackend);
