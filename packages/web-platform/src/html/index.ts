import { controlBindings } from "./controls.js";
import { datasetBinding } from "./dataset.js";
import { dialogElementBinding } from "./dialog.js";
import { editingBindings } from "./editing.js";
import { embeddedBindings } from "./embedded.js";
import { formBindings } from "./form.js";
import { htmlElementBindings } from "./html-element.js";
import { hyperlinkBindings } from "./hyperlinks.js";
import { mediaBindings } from "./media.js";
import { plainElementBindings } from "./plain-elements.js";
import { selectBindings } from "./select.js";
import { slotBinding } from "./slot.js";
import { tableBindings } from "./tables.js";
import { textControlBindings } from "./text-controls.js";

export const htmlBindings = [
  ...htmlElementBindings,
  datasetBinding,
  ...plainElementBindings,
  ...hyperlinkBindings,
  ...mediaBindings,
  ...embeddedBindings,
  ...tableBindings,
  ...formBindings,
  ...controlBindings,
  ...textControlBindings,
  ...selectBindings,
  ...editingBindings,
  dialogElementBinding,
  slotBinding,
];
