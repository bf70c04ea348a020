import accessKeys from "./access-keys.js";
import controls from "./controls.js";
import devices from "./devices.js";
import dragging from "./dragging.js";
import editing from "./editing.js";
import pointing from "./pointing.js";
import selecting from "./selecting.js";

export default { "access-keys": accessKeys, controls, devices, dragging, editing, pointing, selecting };
