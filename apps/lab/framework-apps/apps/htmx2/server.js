// The version that most sites run. It uses XMLHttpRequest, where version 4 uses fetch.
export { render } from "../htmx/server.js";
