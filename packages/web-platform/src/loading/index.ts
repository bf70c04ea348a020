import { documentWritingBinding } from "./document-writing.js";
import { frameOwnerBinding } from "./frames.js";
import { imageBinding } from "./images.js";
import { scriptBinding } from "./scripts.js";

export const loadingBindings = [scriptBinding, documentWritingBinding, imageBinding, frameOwnerBinding];
