import dragging from "./dragging.js";
import editing from "./editing.js";
import pointing from "./pointing.js";
import selecting from "./selecting.js";

export default { dragging, editing, pointing, selecting };
